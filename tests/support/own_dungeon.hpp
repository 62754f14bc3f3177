#pragma once

#include <seedbed/dungeon.hpp>

namespace testing {

/// A tiny game's own dungeon content, which shares no name with the built-in one.
inline seedbed::dungeon::content own_dungeon() {
    namespace dungeon = seedbed::dungeon;
    dungeon::content all = dungeon::empty_content();
    all.rules = {{"quad", "a:void -gap- b:void -gap- c:void -gap- d:void -gap- a => "
                          "a:start -path> b:cabin -path> c:bay -e:path> d:goal -valve> a, e.patrol = 1, $card = b.id"},
                 {"seal", "a:cabin -path> b:bay => a -e:lock> b, e.key = $card"},
                 {"mock", "a:bay -gap- v:void => a -secret> v:decoy, v.prize = 1"},
                 {"annex", "a:cabin/bay/room -gap- v:void => a -path> v:room", "dead_end"}};
    all.patterns = {{"deck", "quad seal mock"}};
    all.tiles = {
        {.name = "space", .glyph = " "}, {.name = "hull", .glyph = "X"}, {.name = "plate", .glyph = "_", .walk = true}};
    all.tile_roles = {"space", "hull", "hull", "hull", "plate", "plate", "plate"};
    all.themes = {{.name = "ship",
                   .caves = 0,
                   .shapes = {{"octagon"}, {"ell"}},
                   .river = "space",
                   .river_chance = 0,
                   .pool = "space",
                   .goals = {"core"},
                   .door = "hatch",
                   .valve = "airlock",
                   .secret = "vent",
                   .hint = "hiss",
                   .start = "dock",
                   .decoy = "{goal} replica"}};
    all.locks = {{.name = "bulkhead", .key = "card"},
                 {.name = "field", .type = dungeon::lock_type::lever, .key = "panel"}};
    all.key_names = {"alpha", "beta"};
    all.treasures = {{"battery"}};
    all.marks = {{.name = "X", .tile = "hull"}, {.name = "_"}};
    all.templates = {{.name = "pod", .rows = {"XX+XX", "X___X", "XXXXX"}}};
    all.bestiary.enemies = {{.name = "drone", .tags = {"rover"}}, {.name = "mainframe", .cost = 9, .tags = {"chief"}}};
    all.bestiary.reserved_tags = {"chief"};
    all.shared_key = "spare";
    all.boss_tag = "chief";
    all.patrol_tag = "rover";
    return all;
}

} // namespace testing
