#pragma once

#include <seedbed/dungeon.hpp>
#include <seedbed/io/level_dot.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/tiled/level.hpp>
#include <seedbed/registry/dungeon_views.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/tile_level.hpp>
#include <seedbed/spawn/measures.hpp>
#include <seedbed/verify/figures.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::registry {

/// The check of a document that holds one level seen from above.
inline constexpr checker check_top_down = check_tile_level<io::view::top_down>;

namespace detail {

inline io::setting_hints dungeon_hints() {
    dungeon::tile_roles roles;
    const std::string parts = joined(names_in(io::field_ref_to(roles).type->members(&roles)), " ");
    return {.main_settings = "columns rows floors theme pattern difficulty round_trip",
            .choices = {{"theme patterns.themes locks.themes treasures.themes decor.themes templates.themes "
                         "bestiary.enemies.themes bestiary.traps.themes",
                         "dungeon.themes"},
                        {"pattern", "dungeon.patterns"},
                        {"set_pieces", "dungeon.templates"},
                        {"loot", "dungeon.treasures"},
                        {"tile_roles.rock tile_roles.wall tile_roles.pillar tile_roles.bars tile_roles.floor "
                         "tile_roles.earth tile_roles.bridge themes.river themes.pool themes.tints.name decor.ground",
                         "dungeon.tiles"},
                        {"marks.tile templates.marks.tile", "dungeon.tiles", concat(parts, ' ', dungeon::pool_part)},
                        {"marks.decor templates.marks.decor", "dungeon.decor"},
                        {"marks.tag templates.marks.tag",
                         "dungeon.bestiary.enemies.tags dungeon.bestiary.traps.tags dungeon.bestiary.reserved_tags"}},
            .drawings = {io::drawn_in("templates.rows", dungeon::template_glyphs)}};
}

} // namespace detail

inline row dungeon_row() {
    const auto percent_seen = [](const level& map) -> std::int64_t {
        const verify::room_figures rooms = verify::rooms_on_walk(map);
        return 100 * rooms.seen / greater(rooms.rooms, 1);
    };
    return row_from<dungeon::generator>({
        .name = "dungeon",
        .summary = "A cyclic dungeon of locks and keys, proved safe",
        .sections = {io::section_of<dungeon::content>("dungeon")},
        .hints = detail::dungeon_hints,
        .make = [](const io::content_set& all,
                   int edition) { return dungeon::make(all.get<dungeon::content>("dungeon"), edition); },
        .json = io::write_level,
        .text = io::print_level,
        .picture = dungeon_picture,
        .dot = io::to_dot,
        .metrics = {{"rooms", count_rooms},
                    {"locks", count_entities<entity_role::door, entity_role::gate>},
                    {"keys", count_entities<entity_role::key, entity_role::lever>},
                    {"secrets", count_entities<entity_role::secret>},
                    {"enemies", count_entities<entity_role::enemy>},
                    {"traps", count_entities<entity_role::trap>},
                    {"treasures", count_entities<entity_role::treasure>},
                    {"cycles", [](const level& map) -> std::int64_t { return count_of(map.cycles); }},
                    {"floor", count_floor_tiles},
                    {"steps", count_steps},
                    {"floors", [](const level& map) -> std::int64_t { return map.floor_count(); }},
                    {"threat", spawn::threat_of},
                    {"goal_threat", spawn::goal_threat_of},
                    {"strongest", spawn::strongest_of},
                    {"calm_percent", spawn::calm_percent},
                    {"backtracking_percent", spawn::backtracking_percent},
                    {"trap_free_win", spawn::has_trap_free_win},
                    {"rooms_seen_percent", percent_seen},
                    {"new_way_out",
                     [](const level& map) -> std::int64_t { return verify::rooms_on_walk(map).new_way_out; }},
                    {"locks_passed",
                     [](const level& map) -> std::int64_t { return verify::locks_on_walk(map).passed; }},
                    {"locks_seen_first",
                     [](const level& map) -> std::int64_t { return verify::locks_on_walk(map).seen_first; }},
                    {"locks_matter", [](const level& map) -> std::int64_t { return verify::locks_matter(map); }},
                    {"promises", [](const level& map) -> std::int64_t { return count_of(map.promises); }}},
        .check = check_top_down,
        .tiled = [](const level& map,
                    std::string_view seed_text) { return io::tiled::level_maps(map, "dungeon", seed_text); },
        .views = dungeon_views,
        .entries = dungeon_entries,
        .compared = write_pruned,
    });
}

} // namespace seedbed::registry
