#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

namespace seedbed::verify {

/// Of some `tiles`, at least one, in the row that begins in column `corner`, the column nearest to `x`.
inline int nearest_column(tile_bits tiles, int corner, int x) {
    const tile_bits on_left = tiles & bits_between(0, x - corner);
    const tile_bits on_right = tiles & ~on_left;
    const int left = corner + 63 - std::countl_zero(on_left);
    const int right = corner + std::countr_zero(on_right);
    return on_right == 0 || (on_left != 0 && x - left < right - x) ? left : right;
}

/// The tile on which a hero who is let go at `at` comes to rest. Empty if it does not fit there, or meets a hazard.
inline std::optional<point> landing_below(const side_terrain& ground, point at) {
    while (ground.fits(at) && !ground.rests(at)) ++at.y;
    return ground.fits(at) ? std::optional(at) : std::nullopt;
}

/// How the hero gets from one tile of a walk to the next: the tile on which the step or jump ends and the fall
/// begins, by the lowest jump that does it. Empty if no single move does.
inline std::optional<point> release_of(const side_terrain& ground, point from, point to) {
    if (!ground.rests(from) || !ground.rests(to)) return std::nullopt;
    // The highest tile from which the hero falls onto `to`.
    int top = to.y;
    for (const terrain_row* row = &ground[ground.index_of(to) - 1]; (row->fits & ~row->rests & bit_of(to)) != 0; --row)
        --top;
    if (from.x == to.x && from.y == top - 1) return point{to.x, top};
    const auto fits = [&](point at) { return (ground[ground.index_of(at)].fits & bit_of(at)) != 0; };
    for (int rise = 0; rise <= lesser(ground.highest_jump(), from.y - top); ++rise) {
        point at{from.x, from.y - rise};
        if (!fits(at)) break;
        if (at.y > to.y || magnitude(to.x - at.x) > ground.carry(rise)) continue;
        while (at.x != to.x && fits(at)) at.x += at.x < to.x ? 1 : -1;
        if (at.x == to.x && at != from) return at;
    }
    return std::nullopt;
}

/// The tiles on which the hero rests, one move apart, from the one seed of a flood to a tile that it `has`. No fall
/// hurts if the flood found that tile before it allowed one.
inline std::vector<point> walk_to(const side_flood& flood, point start, point end) {
    const side_terrain& ground = flood.ground();
    const floor_run* run = flood.runs().data();
    while (run->index != ground.index_of(end) || (run->tiles & bit_of(end)) == 0) ++run;

    std::vector<point> walk;
    walk.reserve(slot(ground.bounds().width + 2 * ground.bounds().height));
    walk.push_back(end);
    const auto walk_along = [&](int x) {
        for (point at = walk.back(); at.x != x; walk.push_back(at)) at.x += at.x < x ? 1 : -1;
    };
    while (!run->is_seed()) {
        const landing& move = flood.entry_of(*run);
        const floor_run& source = flood.runs()[slot(move.run)];
        const point corner = ground.corner_of(source.index);
        const bool gently = run->entered_gently();
        // The shortest move reads best: to the edge, and then off it.
        const int edge = nearest_column(source.tiles, corner.x, walk.back().x);
        walk_along(nearest_column(move.tiles & run->tiles, walk.back().x & ~63, edge));
        const point to = walk.back();
        for (tile_bits left = source.tiles; walk.back() == to;) {
            const point from{nearest_column(left, corner.x, to.x), corner.y};
            left &= ~bit_of(from);
            // The last tile that is left must be the one.
            const std::optional<point> release = left == 0 ? to : release_of(ground, from, to);
            if (release && (!gently || to.y - release->y <= ground.safe_fall())) walk.push_back(from);
        }
        run = &source;
    }
    walk_along(start.x);
    std::reverse(walk.begin(), walk.end());
    return walk;
}

} // namespace seedbed::verify
