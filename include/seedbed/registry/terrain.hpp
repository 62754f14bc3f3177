#pragma once

#include <seedbed/draw/terrain.hpp>
#include <seedbed/io/terrain.hpp>
#include <seedbed/io/tiled/terrain.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/terrain.hpp>

#include <algorithm>
#include <cstdint>

namespace seedbed::registry {

inline row terrain_row() {
    using terrain::map;
    const auto bands = [](const map& land) -> std::int64_t {
        return count_of(land.legend) - std::ranges::count(terrain::tiles_per_band(land), 0);
    };
    const auto walkable = [](const map& land) -> std::int64_t {
        const std::int64_t tiles =
            std::ranges::count_if(land.tiles.tiles(), [&](tile_id id) { return land.legend[id].walk; });
        return 100 * tiles / count_of(land.tiles.tiles());
    };
    const auto lowest = [](const map& land) -> std::int64_t {
        return *std::ranges::min_element(land.heights.tiles()) / terrain::height_unit;
    };
    const auto highest = [](const map& land) -> std::int64_t {
        return *std::ranges::max_element(land.heights.tiles()) / terrain::height_unit;
    };
    return row_from<terrain::generator>({
        .name = "terrain",
        .summary = "Heights and bands of ground from noise, with trees, herds and traps",
        .sections = {io::section_of<terrain::content>("terrain")},
        .make = [](const io::content_set& all,
                   int edition) { return terrain::make(all.get<terrain::content>("terrain"), edition); },
        .json = io::write_terrain,
        .text = io::print_terrain,
        .picture = draw::terrain_picture,
        .metrics = {{"bands", bands},
                    {"walkable_percent", walkable},
                    {"lowest", lowest},
                    {"highest", highest},
                    {"features", [](const map& land) -> std::int64_t { return count_of(land.features); }}},
        .tiled = [](const map& land,
                    std::string_view seed_text) { return std::vector{io::tiled::terrain_map(land, seed_text)}; },
    });
}

} // namespace seedbed::registry
