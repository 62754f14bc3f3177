#pragma once

#include <seedbed/classic.hpp>
#include <seedbed/draw/level_picture.hpp>
#include <seedbed/io/level_dot.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/tiled/level.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/tile_level.hpp>
#include <seedbed/spawn/measures.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::registry {

namespace detail {

inline draw::picture classic_picture(const level& map, std::string_view seed_text) {
    return draw::level_picture(map, {.title = "classic level", .seed_text = std::string(seed_text)});
}

inline void classic_entries(sweep::entry_list& out, const io::content_set& all) {
    const auto own = all.get<classic::content>("classic");
    out.add("locks", own.locks).add("treasures", own.treasures);
    out.add("enemies", own.bestiary.enemies).add("traps", own.bestiary.traps);
}

inline vector_of<metric<level>> classic_metrics() {
    const auto loops_on = [](const level& floor) { return count_of(floor.passages) + 1 - count_of(floor.rooms); };
    return {{"rooms", count_rooms},
            {"loops", [=](const level& map) { return sum_over_floors(map, loops_on); }},
            {"locks", count_entities<entity_role::door, entity_role::gate>},
            {"keys", count_entities<entity_role::key, entity_role::lever>},
            {"enemies", count_entities<entity_role::enemy>},
            {"traps", count_entities<entity_role::trap>},
            {"treasures", count_entities<entity_role::treasure>},
            {"floor", count_floor_tiles},
            {"steps", count_steps},
            {"threat", spawn::threat_of},
            {"calm_percent", spawn::calm_percent},
            {"backtracking_percent", spawn::backtracking_percent}};
}

inline io::setting_hints classic_hints() {
    return {.main_settings = "method width height floors difficulty max_locks diagonals",
            .choices = {
                {"tile_roles.rock tile_roles.wall tile_roles.floor tile_roles.earth tile_roles.pool", "classic.tiles"},
                {"locks.themes treasures.themes bestiary.enemies.themes bestiary.traps.themes", "",
                 joined(names_of(classic::carver{}), " ")}}};
}

} // namespace detail

inline row classic_row() {
    const auto views = [](const io::content_set& /*all*/, int /*edition*/) {
        return std::vector{view_of<level>(write_pruned, detail::classic_picture).with_text<level>(io::print_level)};
    };
    return row_from<classic::generator>({
        .name = "classic",
        .summary = "Caves, a maze, partitioned rooms or a drunkard's walk, proved safe",
        .sections = {io::section_of<classic::content>("classic")},
        .hints = detail::classic_hints,
        .make = [](const io::content_set& all,
                   int edition) { return classic::make(all.get<classic::content>("classic"), edition); },
        .json = io::write_level,
        .text = io::print_level,
        .picture = detail::classic_picture,
        .dot = io::to_dot,
        .metrics = detail::classic_metrics(),
        .check = check_tile_level<io::view::top_down>,
        .tiled = [](const level& map,
                    std::string_view seed_text) { return io::tiled::level_maps(map, "classic", seed_text); },
        .views = views,
        .entries = detail::classic_entries,
        .compared = write_pruned,
    });
}

} // namespace seedbed::registry
