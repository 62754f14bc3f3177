#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/converted_tiles.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/terrain/band.hpp>

#include <cstdint>
#include <vector>

namespace seedbed::terrain {

/// Heights are kept in ten-thousandths, so that the gentlest slope shows no steps.
inline constexpr std::int32_t height_unit = 10'000;
inline constexpr std::int32_t highest = 100 * height_unit;

/// A kept height as a number from 0 to 100.
constexpr decimal height_of(std::int32_t kept) {
    return decimal::from_millionths(kept * (decimal::unit / height_unit));
}

/// The band of a height, in a legend that has the lowest first.
inline tile_id band_of(const std::vector<band>& legend, decimal height) {
    // A binary search without branches, which a ragged coast would mispredict.
    std::size_t found = 0;
    for (std::size_t left = legend.size(); left > 1; left -= left / 2) {
        found += legend[found + left / 2].from.millionths() <= height.millionths() ? left / 2 : 0;
    }
    return static_cast<tile_id>(found);
}

/// A feature on a tile.
struct placed_feature {
    point at{};
    int kind = 0; ///< An index into the `features` of the tile's band.

    friend constexpr bool operator==(placed_feature, placed_feature) = default;
};

/// A piece of land. Points count from the corner of `area`.
struct map {
    noise::region area{};
    decimal period = 64;                  ///< The size of the largest hills, which pictures scale slopes by.
    grid<std::int32_t> heights{};         ///< From 0 to `highest`.
    vector_of<band> legend{};             ///< The lowest first.
    grid<tile_id> tiles{};                ///< Indices into `legend`.
    vector_of<placed_feature> features{}; ///< Row by row, and at most one on a tile.

    decimal height_at(point at) const { return height_of(heights[at]); }
    const band& band_at(point at) const { return legend[int{tiles[at]}]; }
    const feature& kind_of(placed_feature one) const { return band_at(one.at).features[one.kind]; }

    /// The ground in the game's own tile type. `convert(const band&)` is called once for each band.
    template <class Convert> auto tiles_as(Convert convert) const { return converted_tiles(tiles, legend, convert); }

    friend bool operator==(const map&, const map&) = default;
};

/// How many tiles each band of the legend has.
std::vector<std::int64_t> tiles_per_band(const map& land);

/// The kinds of feature that stand on a map, one of each name, in the order of the legend.
std::vector<const feature*> kinds_on(const map& land);

} // namespace seedbed::terrain

#if SEEDBED_HEADER_ONLY
#include <seedbed/terrain/detail/map_impl.hpp>
#endif
