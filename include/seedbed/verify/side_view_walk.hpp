#pragma once

// Reads a walk from a `way_back`. From the stretch of floor under the hero some moves lead to tiles that were found
// earlier. The walk goes along the floor, makes the move to the earliest of those, and repeats until it is on a target.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <cstddef>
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

/// Adds the two ends of each move from the last of `turns` to a target.
template <class Moves> void add_turns(way_back& way, const Moves& moves, std::vector<point>& turns) {
    const side_terrain& ground = way.ground();
    point feet = turns.back();
    way.offer(ground.index_of(feet), bit_of(feet));
    for (way_back::find here = way.take_earliest().first; !here.is_target;) {
        const bit_row stretch = here.tiles.run_at(column_of(feet));
        offer_landings(way, moves, here.index, stretch);
        const auto [next, tiles] = way.take_earliest();
        const point landing = nearest_tile(ground, next.index, tiles, feet);
        turns.emplace_back() = take_off(way, moves, feet, stretch, landing);
        turns.emplace_back() = landing;
        feet = landing;
        here = next;
    }
}

/// A walk from its turns, where each even one and the next are the ends of a stretch of floor.
inline std::vector<point> filled_in(const std::vector<point>& turns) {
    constexpr int usual = 4; // so many steps are written in any case, since their number is hard to predict
    int length = 1;
    for (std::size_t i = 1; i < turns.size(); i += 2) length += magnitude(turns[i].x - turns[i - 1].x) + 1;
    vector_of<point> walk(length + usual);
    point* out = walk.data();
    for (std::size_t i = 1; i < turns.size(); i += 2) {
        const point from = turns[i - 1];
        const int way = from.x < turns[i].x ? 1 : -1;
        const int count = magnitude(turns[i].x - from.x) + 1;
        for (int done = 0; done < count; done += usual) {
            SEEDBED_UNROLL
            for (int n = 0; n < usual; ++n) out[done + n] = {from.x + way * (done + n), from.y};
        }
        out += count;
    }
    *out = turns.back();
    walk.resize(length);
    return walk;
}

} // namespace detail

/// The tiles on which the hero rests, one move apart, from a tile that a way `has` to one of its targets.
inline std::vector<point> walk_from(point start, way_back&& way) {
    std::vector<point> turns;
    turns.reserve(100);
    turns.push_back(start);
    detail::with_moves(way.ground(), [&](const auto& moves) { detail::add_turns(way, moves, turns); });
    return detail::filled_in(turns);
}

} // namespace seedbed::verify
