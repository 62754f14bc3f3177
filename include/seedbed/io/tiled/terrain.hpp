#pragma once

#include <seedbed/draw/terrain_tiling.hpp>
#include <seedbed/io/detail/tiled/tile_layers.hpp>
#include <seedbed/io/terrain.hpp>
#include <seedbed/io/tiled/map.hpp>
#include <seedbed/terrain/map.hpp>

#include <string_view>

namespace seedbed::io::tiled {

/// A piece of land as a map. Trees, rocks and peaks are decoration, and other features are objects.
inline map terrain_map(const terrain::map& land, std::string_view seed_text) {
    draw::tiling laid = draw::terrain_tiling(land);
    map out = detail::tile_layers(laid, "terrain", seed_text, [&](const draw::tileset_tile& shown) {
        const terrain::band& ground = land.legend[shown.index];
        if (shown.use == draw::tile_use::ground) {
            properties own;
            own.add("name", ground.name).add("walk", ground.walk).add("water", ground.water).add("from", ground.from);
            return tile{"ground", own.data(ground.data)};
        }
        const terrain::feature& kind = ground.features[shown.variant];
        return tile{shown.use == draw::tile_use::decor ? "decor" : "feature",
                    properties{}.add("name", kind.name).data(kind.data)};
    });
    out.properties.add("view", "top_down").add("x", concat(land.area.x)).add("y", concat(land.area.y));
    json_writer heights;
    out.layers.front().properties.add("heights", write_heights(heights, land).take());
    out.layers.push_back({.name = "entities"});
    auto next_tile = laid.things.begin();
    for (const terrain::placed_feature one : land.features) {
        const terrain::feature& kind = land.kind_of(one);
        if (!draw::is_scenery(kind))
            out.add({0, kind.name, "feature", standing_on(one.at), *next_tile++}).properties.data(kind.data);
    }
    return out;
}

} // namespace seedbed::io::tiled
