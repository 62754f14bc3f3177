#pragma once

#include <seedbed/draw/terrain_tiling.hpp>
#include <seedbed/io/detail/tiled/tile_layers.hpp>
#include <seedbed/io/terrain.hpp>
#include <seedbed/io/tiled/map.hpp>
#include <seedbed/terrain/map.hpp>

#include <memory>
#include <string_view>

namespace seedbed::io::tiled {

namespace detail {

/// What the choice of tiles needs of a piece of land.
inline level level_of(const terrain::map& land) {
    level out{.tiles = land.tiles, .decor_legend = {{}}, .decor = {land.tiles.width(), land.tiles.height()}};
    for (const terrain::band& each : land.legend) out.legend.push_back({.name = each.name, .walk = each.walk});
    for (const terrain::placed_feature one : land.features) {
        const terrain::feature& kind = land.kind_of(one);
        if (!draw::is_scenery(kind)) {
            out.add(entity_role::prop, one.at, kind.name);
            continue;
        }
        if (index_named(out.decor_legend, kind.name) < 0 && count_of(out.decor_legend) < most_tile_kinds)
            out.decor_legend.push_back({.name = kind.name});
        out.decor[one.at] = static_cast<tile_id>(greater(index_named(out.decor_legend, kind.name), 0));
    }
    return out;
}

} // namespace detail

/// A piece of land as a map. Trees, rocks and peaks are decoration, and other features are objects.
inline map terrain_map(const terrain::map& land, std::string_view seed_text) {
    map out = detail::blank_map(std::make_shared<const level>(detail::level_of(land)), 0, "terrain", seed_text);
    const auto describe = [&](const draw::tileset_tile& shown) {
        const terrain::band& ground = land.legend[shown.index];
        if (shown.use == draw::tile_use::ground) {
            properties own;
            own.add("name", ground.name).add("walk", ground.walk).add("water", ground.water).add("from", ground.from);
            return tile{"ground", own.data(ground.data)};
        }
        const terrain::feature& kind = ground.features[shown.variant];
        return tile{shown.use == draw::tile_use::decor ? "decor" : "feature",
                    properties{}.add("name", kind.name).data(kind.data)};
    };
    out.properties.add("view", "top_down").add("x", concat(land.area.x)).add("y", concat(land.area.y));
    json_writer heights;
    out.layers.front().properties.add("heights", write_heights(heights, land).take());
    out.layers.push_back({.name = "entities"});
    for (const terrain::placed_feature one : land.features) {
        const terrain::feature& kind = land.kind_of(one);
        if (!draw::is_scenery(kind)) out.add({0, kind.name, "feature", standing_on(one.at)}).properties.data(kind.data);
    }
    draw::tiling laid = draw::terrain_tiling(land);
    detail::set_tiles(out, laid, describe);
    return out;
}

} // namespace seedbed::io::tiled
