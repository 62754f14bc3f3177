#pragma once

#include <seedbed/level/level.hpp>

#include <array>
#include <string_view>

namespace testing {

/// A small safe level with a key and its door, a lever and its gate, a valve, a secret door and a patrol.
inline seedbed::level vault() {
    using namespace seedbed;
    constexpr array_of<std::string_view, 7> rows{{"###########", //
                                                  "#...#,,,,,#", //
                                                  "#....,,≈,,#", //
                                                  "#.#.###,###", //
                                                  "#.#.......#", //
                                                  "#...#...#.#", //
                                                  "###########"}};
    level map{.theme = "vault",
              .legend = {{.name = "wall", .glyph = "#", .look = tile_look::wall},
                         {.name = "floor", .glyph = ".", .walk = true, .look = tile_look::paving},
                         {.name = "earth", .glyph = ",", .walk = true, .look = tile_look::earth},
                         {.name = "lava", .glyph = "≈", .walk = true, .needs = {"boots"}, .look = tile_look::liquid}},
              .tiles = grid<tile_id>(11, 7),
              .decor_legend = {{}, {.name = "torch", .glyph = "i"}},
              .decor = grid<tile_id>(11, 7),
              .room_of = grid<std::int16_t>(11, 7, -1),
              .rooms = {{.bounds = {1, 1, 3, 5}, .center = {2, 2}, .role = "start", .cycle = 0},
                        {.bounds = {5, 1, 5, 2}, .center = {6, 1}, .role = "key", .cycle = 0},
                        {.bounds = {5, 4, 5, 2}, .center = {6, 4}, .role = "goal", .cycle = 0}},
              .passages = {{0, 1, passage_kind::door, {4, 2}, 0},
                           {1, 2, passage_kind::gate, {7, 3}, 0},
                           {2, 0, passage_kind::valve, {4, 4}, 0}},
              .cycles = {"two keys"},
              .round_trip = true};
    for (int y = 0; y < 7; ++y) {
        std::string_view rest = rows[y];
        for (tile_id& id : map.tiles.row(y)) {
            while (!rest.starts_with(map.legend[id].glyph)) ++id;
            rest.remove_prefix(map.legend[id].glyph.size());
        }
    }
    for (std::int16_t i = 0; i < 3; ++i) map.room_of.fill(map.rooms[i].bounds, i);
    map.decor[{3, 1}] = 1;
    map.add({.role = entity_role::start, .at = {1, 1}});
    map.add({.role = entity_role::goal, .at = {9, 5}});
    map.add({.role = entity_role::key, .at = {1, 5}, .kind = "iron key", .id = "red"});
    map.add({.role = entity_role::door, .at = {4, 2}, .kind = "iron door", .needs = {"red"}, .consumes = true});
    map.add({.role = entity_role::lever, .at = {9, 1}, .id = "winch"});
    map.add({.role = entity_role::gate, .at = {7, 3}, .id = "winch"});
    map.add({.role = entity_role::valve, .at = {4, 4}, .facing = direction::west});
    map.add({.role = entity_role::secret, .at = {1, 3}});
    map.add(
        {.role = entity_role::enemy, .at = {5, 5}, .kind = "rat", .route = {{5, 5}, {7, 5}}, .data = {R"({"hp":3})"}});
    return map;
}

} // namespace testing
