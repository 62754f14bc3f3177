#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/random/shuffle.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace seedbed::place {

namespace detail {

/// The level, from 0 to 256, that about a `share` of some noise lies above.
inline int level_for(decimal share) {
    if (share == decimal{}) return 1024;
    const std::int64_t off = 500 - share.millionths() / 1000;
    return static_cast<int>(128 + off * 130 / 1000 + off * off * off * 330 / 1'000'000'000);
}

/// Noise over at least some tiles. It is fastest in whole multiples of 64 across.
inline grid<std::uint8_t> noise_over(int width, int height, int period, seed from) {
    const auto field = noise::field::make({.period = period, .octaves = 2}, from);
    return *field->to_grid<std::uint8_t>({0, 0, (width + 63) / 64 * 64, height});
}

/// `sheets` are two unrelated sheets of noise over the map, one above the other.
inline void grow_masses(draft& work, const setting& with, const grid<std::uint8_t>& sheets) {
    const int width = work.zones.width();
    const int height = work.zones.height();
    constexpr int rim_depth = 7;
    const auto rim_strength = static_cast<int>(with.biome.rim.millionths() * 200 / decimal::unit);
    const auto rim = [&](int at, int size) {
        return greater(0, rim_depth - lesser(at, size - 1 - at)) * rim_strength / rim_depth;
    };
    std::vector<int> rim_across(slot(width));
    for (int x = 0; x < width; ++x) rim_across[slot(x)] = rim(x, width);

    // What grows on a tile, by its zone, by whether it is under a mass, and by its second noise.
    const land_tiles& land = with.land;
    const int feature_level = level_for(with.biome.feature_cover);
    const int patch_level = 256 - level_for(0.3);
    std::array<std::array<tile_id, 256>, 4> growth{};
    for (int value = 0; value < 256; ++value) {
        const tile_id open = value < patch_level ? land.patch : land.ground;
        growth[0][slot(value)] = value > feature_level ? land.feature : open;
        growth[1][slot(value)] = land.barrier;
        growth[2][slot(value)] = growth[3][slot(value)] = open;
    }
    const int barrier_level = level_for(with.biome.cover);
    const tile_id ground = land.ground;
    const int* const rims = rim_across.data();
    for (int y = 0; y < height; ++y) {
        const int threshold = barrier_level - rim(y, height);
        const std::uint8_t* const first = sheets.row(y).data();
        const std::uint8_t* const second = sheets.row(height + y).data();
        const zone* const zones = work.zones.row(y).data();
        tile_id* const tiles = work.map.tiles.row(y).data();
        for (int x = 0; x < width; ++x) {
            const std::size_t kind = (zones[x] != zone::wild ? 2U : 0U) + (first[x] + rims[x] > threshold ? 1U : 0U);
            const std::array<tile_id, 2> choices{tiles[x], growth[kind][second[x]]};
            tiles[x] = choices[tiles[x] == ground ? 1 : 0];
        }
    }
}

/// Lone trees and rocks are thickest near the masses, and decorations come in twos and threes.
inline void scatter(draft& work, const setting& with, const grid<std::uint8_t>& sheets, seed from) {
    stream source(from);
    const land_tiles& land = with.land;
    const rect map = work.zones.bounds();
    const auto part = [](std::uint64_t bits, int from_bit, int count) {
        return static_cast<int>((bits >> from_bit & 0xfffU) * slot(count) >> 12);
    };
    const auto bare = [&](tile_id tile) { return int{tile == land.ground} | int{tile == land.patch}; };
    const std::int64_t count =
        std::int64_t{2} * map.width * map.height * with.biome.scatter.millionths() / decimal::unit;
    for (std::int64_t i = 0; i < count; ++i) {
        const std::uint64_t bits = source();
        const point at{part(bits, 0, map.width), part(bits, 12, map.height)};
        // Sums, since branches here cannot be predicted.
        tile_id& tile = work.map.tiles[at];
        const int grows = int{work.zones[at] == zone::wild} & bare(tile) & int{part(bits, 24, 200) <= sheets[at]};
        tile = static_cast<tile_id>(tile + grows * (land.growth[slot(part(bits, 36, count_of(land.growth)))] - tile));
    }
    for (int i = 0; i < map.width * map.height / 48 && !land.decor.empty(); ++i) {
        const std::uint64_t bits = source();
        const point first{part(bits, 0, map.width - 2), part(bits, 12, map.height - 2)};
        for (const point at : {first, first + point{part(bits, 24, 3), part(bits, 36, 3)}}) {
            tile_id& decor = work.map.decor[at];
            const int fits = bare(work.map.tiles[at]) & int{work.taken[at] == 0} & int{decor == 0};
            decor = static_cast<tile_id>(decor + fits * land.decor[slot(part(bits, 48, count_of(land.decor)))]);
        }
    }
}

/// Mends one place where two open tiles meet only at a corner, by changing a wild tile. False if there is none.
inline bool mend_corner(draft& work, const land_tiles& land, grid<std::uint8_t>& open, point corner) {
    for (const bool opening : {true, false}) {
        for (const point by : {point{0, 0}, point{1, 0}, point{0, 1}, point{1, 1}}) {
            const point at = corner + by;
            if (work.zones[at] != zone::wild || (open[at] == 0) != opening) continue;
            // Leaving the wilds, it changes only once, so the mending ends.
            work.paint(at, opening ? land.ground : land.growth.back(), zone::built);
            work.map.decor[at] = 0;
            open[at] = opening ? 1 : 0;
            return true;
        }
    }
    return false;
}

inline void mend_corners(draft& work, const land_tiles& land) {
    std::array<std::uint8_t, most_tile_kinds> walks{};
    for (std::size_t id = 0; id < work.map.legend.size(); ++id) walks[id] = work.map.legend[id].walk ? 1 : 0;
    grid<std::uint8_t> open = work.map.tiles.map([&](tile_id id) { return walks[id]; });
    std::vector<point> doubtful;
    doubtful.reserve(64);
    const auto is_pinched = [](const std::uint8_t* upper, const std::uint8_t* lower) {
        return ((upper[0] ^ upper[1]) & (upper[0] ^ lower[0]) & (lower[0] ^ lower[1])) != 0;
    };
    for (int y = 0; y + 1 < open.height(); ++y) {
        const std::uint8_t* const upper = open.row(y).data();
        const std::uint8_t* const lower = open.row(y + 1).data();
        for (int x = 0, last = open.width() - 1; x < last; ++x) {
            if (is_pinched(upper + x, lower + x)) doubtful.push_back({x, y});
        }
    }
    const rect corners{0, 0, open.width() - 1, open.height() - 1};
    const auto needs_mending = [&](point at) {
        return corners.contains(at) && is_pinched(&open[at], &open[at + point{0, 1}]);
    };
    while (!doubtful.empty()) {
        const point at = doubtful.back();
        doubtful.pop_back();
        if (!needs_mending(at) || !mend_corner(work, land, open, at)) continue;
        for (int i = 0; i < 9; ++i) {
            if (const point next = at + point{i % 3 - 1, i / 3 - 1}; needs_mending(next)) doubtful.push_back(next);
        }
    }
}

} // namespace detail

/// The stage that grows the biome over all that the ways and the precinct have left.
struct grow_wilds {
    shared_catalog parts;

    draft operator()(draft work, seed from, context& /*run*/) const {
        const detail::setting with(*parts, work);
        const grid<std::uint8_t> sheets = detail::noise_over(work.zones.width(), 2 * work.zones.height(), 12, from);
        detail::grow_masses(work, with, sheets);
        detail::scatter(work, with, sheets, from.child("scatter"));
        detail::mend_corners(work, with.land);
        return work;
    }
};

} // namespace seedbed::place
