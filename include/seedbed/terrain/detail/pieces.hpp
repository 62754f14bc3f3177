#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstdint>

// What the stages share.

namespace seedbed::terrain::detail {

/// Shares from 0 to 1 have 24 binary places here.
inline constexpr int share_bits = 24;
inline constexpr std::int64_t whole_share = std::int64_t{1} << share_bits;

constexpr std::int64_t share_of(std::int64_t value, std::int64_t share) { return (value * share) >> share_bits; }

/// Stages work on pieces of a map, so that their noise stays in the cache and a long run can be cancelled.
inline constexpr point piece_size{256, 64};

/// Calls `work(rect)` for each piece of an area, and books `cost` steps for each tile. The first fault ends it.
template <class Work> fault for_each_piece(const noise::region& area, point size, int cost, context& run, Work work) {
    for (int y = 0; y < area.height; y += size.y) {
        for (int x = 0; x < area.width; x += size.x) {
            const rect piece{x, y, lesser(size.x, area.width - x), lesser(size.y, area.height - y)};
            if (auto wrong = run.spend(std::int64_t{cost} * piece.width * piece.height)) return wrong;
            if (auto wrong = work(piece)) return wrong;
        }
    }
    return {};
}

/// Where a piece of a map lies in the land.
inline noise::region region_of(rect piece, const noise::region& area) {
    return {area.x + piece.x, area.y + piece.y, piece.width, piece.height};
}

/// A fault unless one of a map's grids covers its area.
template <class Tile>
fault check_grid(const map& land, const grid<Tile>& tiles, std::string_view name, std::string_view stage) {
    if (auto wrong = noise::check_region(land.area, "terrain")) return wrong;
    if (tiles.width() == land.area.width && tiles.height() == land.area.height) return {};
    return bad_input("the map's ", name, " are ", tiles.width(), " by ", tiles.height(), ", but its area is ",
                     land.area.width, " by ", land.area.height, "; run ", stage, " first, and keep their size");
}

} // namespace seedbed::terrain::detail
