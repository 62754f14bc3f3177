#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/random/shuffle.hpp>

#include <array>
#include <cstdint>
#include <cstring>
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
inline grid<std::uint8_t> noise_over(int width, int height, int period, int octaves, seed from) {
    const auto field = noise::field::make({.period = period, .octaves = octaves}, from);
    return *field->to_grid<std::uint8_t>({0, 0, (width + 63) / 64 * 64, height});
}

/// Noise this many rows further down is unrelated, and serves as a second sheet.
inline constexpr int second_sheet = 19;

inline void grow_masses(draft& work, const setting& with, const grid<std::uint8_t>& sheet) {
    const int width = work.zones.width();
    const int height = work.zones.height();
    // The masses thicken toward the edges, and most toward the corners, so the open land is round.
    const int rim_strength = with.biome.rim.of(200);
    const auto rim = [&](int at, int size) {
        const int out = magnitude(2 * at + 1 - size) * 32 / size;
        return static_cast<std::int16_t>((out * out * out - 6000) * rim_strength / 32768);
    };
    vector_of<std::int16_t> rims(width);
    for (int x = 0; x < width; ++x) rims[x] = rim(x, width);

    const std::array<tile_id, 4> kinds{with.land.ground, with.land.patch, with.land.feature, with.land.barrier};
    const auto patch_level = static_cast<std::int16_t>(256 - level_for(0.3));
    const auto feature_level = static_cast<std::int16_t>(level_for(with.biome.feature_cover));
    const int barrier_level = level_for(with.biome.cover);
    // Blocks of a known length, with no branches, are vectorised. A row's last one overlaps, which changes nothing.
    constexpr int block = 16;
    for (int y = 0; y < height; ++y) {
        const auto threshold = static_cast<std::int16_t>(barrier_level - rim(y, height));
        for (int next = 0; next < width; next += block) {
            const point from{lesser(next, width - block), y};
            const std::uint8_t* const first = &sheet[from];
            const std::uint8_t* const second = &sheet[from + point{0, second_sheet}];
            const std::int16_t* const added = &rims[from.x];
            const zone* const zones = &work.zones[from];
            tile_id* const tiles = &work.map.tiles[from];
            std::array<tile_id, block> grown;
            for (std::size_t x = 0; x < block; ++x) {
                const auto either = [](bool holds, tile_id one, tile_id other) {
                    return static_cast<tile_id>(other ^ ((one ^ other) & -int{holds}));
                };
                const tile_id open = either(second[x] < patch_level, kinds[1], kinds[0]);
                const tile_id lesser_mass = either(second[x] > feature_level, kinds[2], open);
                const tile_id wild =
                    either(static_cast<std::int16_t>(first[x] + added[x]) > threshold, kinds[3], lesser_mass);
                grown[x] = either(tiles[x] == kinds[0], either(zones[x] == zone::wild, wild, open), tiles[x]);
            }
            std::memcpy(tiles, grown.data(), block);
        }
    }
}

/// Lone trees and rocks are thickest near the masses, and decorations come in twos and threes.
inline void scatter(draft& work, const setting& with, const grid<std::uint8_t>& sheet, seed from) {
    stream source(from);
    const land_tiles& land = with.land;
    const rect map = work.zones.bounds();
    const auto part = [](std::uint64_t bits, int from_bit, int count) {
        return static_cast<int>((bits >> from_bit & 0xfffU) * slot(count) >> 12);
    };
    const auto bare = [&](tile_id tile) { return int{tile == land.ground} | int{tile == land.patch}; };
    for (int left = with.biome.scatter.of(2 * map.width * map.height); left > 0; --left) {
        const std::uint64_t bits = source();
        const point at{part(bits, 0, map.width), part(bits, 12, map.height)};
        // Sums, since branches here cannot be predicted.
        tile_id& tile = work.map.tiles[at];
        const int grows = int{work.zones[at] == zone::wild} & bare(tile) & int{part(bits, 24, 200) <= sheet[at]};
        tile = static_cast<tile_id>(tile + grows * (land.growth[part(bits, 36, count_of(land.growth))] - tile));
    }
    for (int i = 0; i < map.width * map.height / 48 && !land.decor.empty(); ++i) {
        const std::uint64_t bits = source();
        const point first{part(bits, 0, map.width - 2), part(bits, 12, map.height - 2)};
        for (const point at : {first, first + point{part(bits, 24, 3), part(bits, 36, 3)}}) {
            tile_id& decor = work.map.decor[at];
            const int fits = bare(work.map.tiles[at]) & int{work.taken[at] == 0} & int{decor == 0};
            decor = static_cast<tile_id>(decor + fits * land.decor[part(bits, 48, count_of(land.decor))]);
        }
    }
}

/// Mends one place where two open tiles meet only at a corner: it clears the wilds or a bank, or else fills a wild tile
/// or a nook of the yard. False if it may do neither.
inline bool mend_corner(draft& work, const land_tiles& land, grid<std::uint8_t>& open, point corner) {
    const auto is_nook = [&](point at) {
        int ways = 0;
        for (const direction way : directions) ways += open.get(at + step(way), 0);
        return ways <= 1 && work.taken[at] == 0 && (work.zones[at] == zone::yard || work.zones[at] == zone::lane);
    };
    for (const bool opening : {true, false}) {
        for (const point by : {point{0, 0}, point{1, 0}, point{0, 1}, point{1, 1}}) {
            const point at = corner + by;
            const bool is_wild = work.zones[at] == zone::wild;
            if ((open[at] == 0) != opening || !(is_wild || (opening ? work.zones[at] == zone::river : is_nook(at))))
                continue;
            // Once built, it cannot change again, so the mending ends.
            const tile_id filling = is_wild ? land.growth.back() : work.map.tiles[corner + point{1 - by.x, by.y}];
            work.paint(at, opening ? land.ground : filling, zone::built);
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
    // It takes one tile, or eight in a word.
    const auto pinches = [&](point at, auto word) {
        const auto read = [&](point by) {
            std::memcpy(&word, &open[at + by], sizeof word);
            return word;
        };
        const auto upper = read({0, 0});
        const auto beside = read({1, 0});
        const auto lower = read({0, 1});
        return ((upper ^ beside) & (upper ^ lower) & (lower ^ read({1, 1}))) != 0;
    };
    const rect corners{0, 0, open.width() - 1, open.height() - 1};
    const auto needs_mending = [&](point at) { return corners.contains(at) && pinches(at, std::uint8_t{}); };
    const auto doubt = [&](point at) {
        if (needs_mending(at)) doubtful.push_back(at);
    };
    for (int y = 0; y < corners.height; ++y) {
        for (int x = 0; x < corners.width; x += 8) {
            const rect eight{lesser(x, corners.width - 8), y, 8, 1};
            if (pinches(eight.corner(), std::uint64_t{})) for_each_point(eight, doubt);
        }
    }
    while (!doubtful.empty()) {
        const point at = doubtful.back();
        doubtful.pop_back();
        if (needs_mending(at) && mend_corner(work, land, open, at)) for_each_point(around(at), doubt);
    }
}

} // namespace detail

/// The stage that grows the biome over all that the ways and the precinct have left.
struct grow_wilds {
    shared_catalog parts;

    draft operator()(draft work, seed from, context& /*run*/) const {
        const detail::setting with(*parts, work);
        const grid<std::uint8_t> sheet =
            detail::noise_over(work.zones.width(), work.zones.height() + detail::second_sheet, 12, 2, from);
        detail::grow_masses(work, with, sheet);
        detail::scatter(work, with, sheet, from.child("scatter"));
        detail::mend_corners(work, with.land);
        return work;
    }
};

} // namespace seedbed::place
