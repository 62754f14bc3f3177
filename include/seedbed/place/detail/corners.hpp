#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/place/detail/setting.hpp>

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

namespace seedbed::place::detail {

/// Mends one place where two open tiles meet only at a corner: it clears the wilds or a bank, or else fills a wild tile
/// or a nook of the yard. False if it may do neither.
inline bool mend_corner(draft& work, const land_tiles& land, grid<std::uint8_t>& open, point corner) {
    const auto is_nook = [&](point at) {
        int ways = 0;
        for (const direction way : directions) ways += open.get(at + step(way), 0);
        return ways <= 1 && work.taken[at] == 0 && is_open_yard(work.zones[at]);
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
    grid<std::uint8_t> open = work.map.tiles;
    const span_of<std::uint8_t> all = open.tiles();
    SEEDBED_UNROLL
    for (std::uint8_t& each : all) each = walks[each];
    const int width = open.width();
    std::vector<point> doubtful;
    doubtful.reserve(64);
    // It takes one tile, or eight in a word.
    const auto pinches = [&](point at, auto word) {
        const auto read = [&](point by) {
            std::memcpy(&word, &all[(at.y + by.y) * width + at.x + by.x], sizeof word);
            return word;
        };
        const auto upper = read({0, 0});
        const auto beside = read({1, 0});
        const auto lower = read({0, 1});
        return ((upper ^ beside) & (upper ^ lower) & (lower ^ read({1, 1}))) != 0;
    };
    const rect corners{0, 0, width - 1, open.height() - 1};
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

} // namespace seedbed::place::detail
