#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/draw/detail/map/border.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>
#include <vector>

namespace seedbed::draw::detail::map {

inline bool is_mass(const tile_kind& kind) { return look_of(kind) <= tile_look::wall; }
inline bool is_hollow(const tile_kind& kind) { return !is_mass(kind); }

/// Whether a kind lies over the floor with an edge of its own: water, a chasm, or ground that needs gear.
inline bool is_cover(const tile_kind& kind) {
    return kind.look >= tile_look::liquid ||
           (!kind.needs.empty() && look_of(kind) >= tile_look::paving && kind.look != tile_look::bridge);
}

inline bool is_floor(const tile_kind& kind) {
    return (look_of(kind) == tile_look::paving || kind.look == tile_look::earth) && !is_cover(kind);
}

inline bool is_walkable(const level& whole, point at) { return whole.tiles.contains(at) && whole.kind_at(at).walk; }

template <class Wanted> tile_mask tiles_that(const level& whole, Wanted wanted) {
    return whole.tiles_as([&](const tile_kind& kind) -> std::uint8_t { return wanted(kind) ? 1 : 0; });
}

/// A tile, and how many steps away it is.
struct nearest_tile {
    point at{};
    int steps = -1; ///< -1 if there is none.
};

/// For each tile, the nearest whose kind is `wanted`, as the crow walks.
template <class Wanted> grid<nearest_tile> nearest_tiles(const level& whole, Wanted wanted) {
    const grid<tile_id>& tiles = whole.tiles;
    std::vector<int> starts;
    for_each_point(tiles.bounds(), [&](point at) {
        if (wanted(whole.kind_at(at))) starts.push_back(tiles.index_of(at));
    });
    const path_tree<int> tree = spread_over(tiles, starts, [](tile_id) { return true; });
    grid<nearest_tile> nearest(tiles.width(), tiles.height());
    for (const int place : tree.order) {
        const int before = tree.previous[place];
        nearest.tiles()[place] = {before < 0 ? tiles.point_at(place) : nearest.tiles()[before].at, tree.cost[place]};
    }
    return nearest;
}

/// What a map needs to know of each tile beyond its kind. Floors and covers run on under walls, so that they meet
/// the wall's line wherever the pen takes it.
struct survey {
    tile_mask open;  ///< Neither rock nor wall.
    tile_mask wild;  ///< Not built, so its walls flow.
    grid<int> floor; ///< The kind of floor on or under it, or -1.
    grid<int> cover; ///< The kind that covers it, or that a bridge crosses, or -1.

    explicit survey(const level& whole)
        : open(tiles_that(whole, is_hollow)), wild(open), floor(open.width(), open.height(), -1), cover(floor) {
        const auto floors = nearest_tiles(whole, is_floor);
        const auto covers = nearest_tiles(whole, is_cover);
        const auto hollows = nearest_tiles(whole, is_hollow);
        for_each_point(open.bounds(), [&](point at) {
            if (hollows[at].steps < 0 || hollows[at].steps > 2) return;
            const point hollow = hollows[at].at;
            const tile_kind& kind = whole.kind_at(hollow);
            const bool over =
                is_cover(kind) || (kind.look == tile_look::bridge && covers[hollow].steps >= 0) ||
                (kind.look == tile_look::pillar && covers[hollow].steps == 1 && floors[hollow].steps != 1);
            if (over) cover[at] = whole.tiles[covers[hollow].at];
            if (floors[at].steps >= 0) floor[at] = whole.tiles[floors[hollow].at];
            const bool on_earth = floor[at] >= 0 && whole.legend[floor[at]].look == tile_look::earth;
            wild[at] = on_earth || (is_cover(kind) && !kind.walk) ? 1 : 0;
        });
    }
};

} // namespace seedbed::draw::detail::map
