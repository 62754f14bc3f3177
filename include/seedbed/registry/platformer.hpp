#pragma once

#include <seedbed/draw/platformer.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/platformer.hpp>
#include <seedbed/io/tiled/level.hpp>
#include <seedbed/platformer.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/registry/tile_level.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::registry {

inline row platformer_row() {
    const auto path_rooms = [](const level& map) -> std::int64_t {
        return std::ranges::count(map.rooms, true, &room::on_path);
    };
    const auto special_rooms = [](const level& map) -> std::int64_t {
        return std::ranges::count_if(map.rooms, [](const room& each) { return !each.on_path && each.role != "side"; });
    };
    const auto hazards = [](const level& map) -> std::int64_t {
        return std::ranges::count(map.tiles.tiles(), tile_physics::hazard,
                                  [&](tile_id id) { return map.legend[id].physics; });
    };
    return row_from<platformer::generator>({
        .name = "platformer",
        .summary = "A cave seen from the side, proved safe with the hero's jumps",
        .sections = {io::section_of<platformer::content>("platformer")},
        .make = [](const io::content_set& all,
                   int edition) { return platformer::make(all.get<platformer::content>("platformer"), edition); },
        .json = io::write_level,
        .text = [](io::text_writer& out, const level& map) { io::print_platformer(out, map); },
        .picture =
            [](const level& map, std::string_view seed_text) {
                return draw::cave_picture(map, {.seed_text = std::string(seed_text)});
            },
        .metrics = {{"rooms", [](const level& map) -> std::int64_t { return count_of(map.rooms); }},
                    {"path_rooms", path_rooms},
                    {"special_rooms", special_rooms},
                    {"enemies", count_role<entity_role::enemy>},
                    {"traps", count_role<entity_role::trap>},
                    {"treasures", count_role<entity_role::treasure>},
                    {"hazards", hazards},
                    {"moves", [](const level& map) -> std::int64_t { return count_of(map.walk) - 1; }}},
        .check = check_tile_level<io::view::side>,
        .tiled =
            [](const level& map, std::string_view seed_text) {
                return std::vector{io::tiled::level_map(map, "platformer", seed_text)};
            },
    });
}

} // namespace seedbed::registry
