#pragma once

#include <seedbed/draw/detail/terrain/features.hpp>
#include <seedbed/draw/detail/tileset/atlas.hpp>
#include <seedbed/draw/terrain_tiling.hpp>
#include <seedbed/level/autotile.hpp>

#include <cstdint>

namespace seedbed::draw {

namespace detail::tileset {

/// A band lies on the one below it, which shows at its edges.
inline void paint_band(const map::sheet& page, const tileset_tile& tile, const terrain::map& land) {
    const terrain::band& ground = land.legend[tile.index];
    const terrain::band& below = land.legend[greater(tile.index - 1, 0)];
    const color own = color_of(ground);
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    page.add(whole_tile(), {.fill = color_of(below)});
    if (ground.water) return paint_pool(page, tile, own);
    page.add(blob_outline(mask, 0.05, 0.45, 0.04),
             {.fill = below.water ? lighter(color_of(below), 0.6) : darker(own, 0.18)});
    page.add(blob_outline(mask, 0.14, 0.4, 0.04), {.fill = own});
    paint_flecks(page, tile, own, 2 + tile.variant, mask == surrounded ? 0.1 : 0.3);
}

} // namespace detail::tileset

SEEDBED_FUNC tiling terrain_tiling(const terrain::map& land) {
    detail::tileset::atlas tiles;
    tiles.made.ground = tiles.made.decor = grid<int>(land.tiles.width(), land.tiles.height(), tiling::no_tile);
    const auto ground = [&](const detail::map::sheet& page, const tileset_tile& tile) {
        detail::tileset::paint_band(page, tile, land);
    };
    const auto figure = [&](const detail::map::sheet& /*page*/, const tileset_tile& tile) {
        const terrain::feature& kind = land.legend[tile.index].features[tile.variant];
        const rect area = tiling::area_of(count_of(tiles.made.tiles));
        const double size = 0.38 * tiling::tile_size / detail::radius_of(kind);
        detail::paint_features(tiles.made.sheet, kind, {to_xy(area.center()) + xy{-1, 3}}, size);
    };
    const auto feature_tile = [&](int band, int kind) {
        const bool stays = is_scenery(land.legend[band].features[kind]);
        return tiles.add({stays ? tile_use::decor : tile_use::thing, band, {}, kind}, figure);
    };
    // All that the legend has comes first, so that the pieces of one land share their tileset.
    for (int variant = 0; variant < tiling::textures; ++variant)
        tiles.add({tile_use::ground, 0, detail::tileset::surrounded, variant}, ground);
    for (int band = 1; band < count_of(land.legend); ++band) tiles.add_blobs(tile_use::ground, band, ground);
    for (int band = 0; band < count_of(land.legend); ++band) {
        for (int kind = 0; kind < count_of(land.legend[band].features); ++kind) feature_tile(band, kind);
    }
    const grid<std::uint8_t> masks =
        autotile_masks(land.tiles, [](tile_id own, tile_id other) { return other >= own; });
    for_each_point(masks.bounds(), [&](point at) {
        tiles.made.ground[at] = tiles.add(detail::tileset::atlas::blob_at(land.tiles[at], masks[at], at), ground);
    });
    for (const terrain::placed_feature one : land.features) {
        const int tile = feature_tile(land.tiles[one.at], one.kind);
        if (is_scenery(land.kind_of(one))) tiles.made.decor[one.at] = tile;
        else tiles.made.things.push_back(tile);
    }
    return tiles.finish();
}

} // namespace seedbed::draw
