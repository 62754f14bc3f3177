#pragma once

// Reads a walk from a `way_back`. From the stretch of floor under the hero some moves lead to tiles that were found
// earlier. The walk goes along the floor, makes the move to the earliest of those, and repeats until it is on a target.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/detail/row_moves.hpp>
#include <seedbed/verify/side_view_walk.hpp>

#include <vector>

namespace seedbed::verify {

namespace detail {

/// Offers the landings of all moves from a `stretch` of floor in a row.
template <class Moves>
SEEDBED_INLINE void offer_landings(way_back& way, const Moves& moves, int index, bit_row stretch) {
    const side_terrain& ground = way.ground();
    const auto land = [&way](int row, bit_row tiles) SEEDBED_INLINE_LAMBDA { way.offer(row, tiles); };
    play_within(ground, moves, index, stretch, way.longest_fall(), land);
    if (at_band_edge(ground, stretch)) play_across(ground, index, stretch, way.longest_fall(), land);
}

/// Of some `tiles` of a row, the nearest to the hero's `feet`.
SEEDBED_INLINE point nearest_tile(const side_terrain& ground, int index, bit_row tiles, point feet) {
    // Most rows are in the hero's own band, and then no division is needed.
    point corner{band_start(feet.x), feet.y + index - ground.index_of(feet)};
    if (corner.y < 0 || corner.y >= ground.bounds().height) corner = ground.corner_of(index);
    return {nearest_column(tiles, corner.x, feet.x), corner.y};
}

/// Where on a `stretch` the move to a `landing` begins. The shortest reads best: to the edge, and then off it.
template <class Moves>
SEEDBED_INLINE point take_off(const way_back& way, const Moves& moves, point feet, bit_row stretch, point landing) {
    const side_terrain& ground = way.ground();
    const auto column_if = [&](bool holds) { return bit_row::only(column_of(landing), holds); };
    const int drop = landing.y - feet.y;
    const int below = ground.index_of({landing.x, feet.y + 1});
    const int highest = moves.highest_jump();
    // The tiles from which the hero falls there. Below the hero's own row, the way is known to be clear.
    releases shaft; // NOLINT(*-member-init): filled as far as it is read
    shaft[0] = column_if(drop > 0);
    SEEDBED_UNROLL
    for (int rise = 0; rise <= highest; ++rise) {
        const bit_row falling = shaft[rise] & ground[below - 1 - rise].air;
        shaft[rise + 1] = (falling & column_if(drop + rise <= way.longest_fall())) | column_if(drop + rise == 0);
    }
    // A row above or below the shaft, or in another band, has no ends.
    const auto ends = [&](int i) { return i <= below && below - i <= highest + 1 ? shaft[below - i] : 0; };
    const bit_row starts = starts_of(ground, moves, ground.index_of(feet), stretch, ends);
    return {nearest_column(starts, band_start(feet.x), landing.x), feet.y};
}

/// Writes the steps along a floor after `from`, up to column `x`, and returns their number. It writes four at a time,
/// and so up to four too many, since the number is hard to predict.
SEEDBED_INLINE int write_steps(point from, int x, point* out) {
    const int stride = x > from.x ? 1 : -1;
    const int count = magnitude(x - from.x);
    int done = 0;
    do {
        SEEDBED_UNROLL
        for (int n = 0; n < 4; ++n) out[done + n] = {from.x + stride * (done + n + 1), from.y};
        done += 4;
    } while (done < count);
    return count;
}

template <class Moves> vector_of<point> read_walk(way_back& way, const Moves& moves, point feet) {
    constexpr int longest_move = bit_row::width + 4;
    const side_terrain& ground = way.ground();
    vector_of<point> path(2 * longest_move, feet);
    int length = 1;
    way.offer(ground.index_of(feet), bit_of(feet));
    for (way_back::find here = way.take_earliest().first; !here.is_target && detail::goes_on(way.meter(), 256);) {
        const bit_row stretch = here.tiles.run_at(column_of(feet));
        offer_landings(way, moves, here.index, stretch);
        const auto [next, tiles] = way.take_earliest();
        const point landing = nearest_tile(ground, next.index, tiles, feet);
        if (length + longest_move > count_of(path)) detail::lengthen(way.meter(), path, longest_move);
        length += write_steps(feet, take_off(way, moves, feet, stretch, landing).x, &path[length]);
        path[length++] = landing;
        feet = landing;
        here = next;
    }
    path.resize(length);
    return path;
}

} // namespace detail

SEEDBED_FUNC std::vector<point> walk_from(point start, way_back&& way) {
    vector_of<point> path;
    detail::with_moves(way.ground(), [&](const auto& moves) { path = detail::read_walk(way, moves, start); });
    return path;
}

} // namespace seedbed::verify
