#pragma once

// The hero's moves, tried from all tiles of a row at once: where they end, and where those to some tiles begin.
//
// A move has two parts. A step or a jump takes the hero to an *end*, and from there it falls to a *landing*.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

namespace seedbed::verify::detail {

/// The default moves. Known when compiling, they make a search much quicker.
struct usual_moves {
    static constexpr int highest_jump() { return 2; }
    static constexpr int carry(int rise) { return rise == 1 ? 4 : 2; }
    static constexpr int longest_carry() { return 4; }
    static constexpr int safe_fall() { return 7; } ///< Or more.
};

/// Calls `search(moves)` with what gives the hero's jumps and safe fall, as a `side_terrain` does.
template <class Search> void with_moves(const side_terrain& ground, Search search) {
    const usual_moves usual;
    if (ground.highest_jump() == usual.highest_jump() && ground.carry(1) == usual.carry(1) &&
        ground.carry(2) == usual.carry(2) && ground.safe_fall() >= usual.safe_fall()) {
        search(usual);
    } else {
        search(ground);
    }
}

/// Some `tiles` of a `floor`, and those that the hero walks to: all to the right, and 7 to the left. A search gets the
/// rest when it looks at the row again.
SEEDBED_INLINE bit_row along(bit_row floor, bit_row tiles) {
    return tiles.filled_right(floor) | tiles.spread_left(floor, 7);
}

/// Where a jump that carries so far gets from some `tiles` of the row `from` in the row `to`, which is beside it in the
/// next band.
inline bit_row spill(const side_terrain& ground, int from, bit_row tiles, int to, int carry) {
    const bool rightward = to > from;
    // How many columns lie between a row's right or left end and the nearest of some.
    const auto gap_to = [](bit_row some, bool from_right) {
        return from_right ? bit_row::width - 1 - some.last() : some.first();
    };
    // Only the tile nearest to the seam matters.
    const int gap = gap_to(tiles, rightward);
    if (gap >= gap_to(~ground[from].fits, rightward)) return {};
    const int count = lesser(carry - gap, gap_to(~ground[to].fits, !rightward));
    return rightward ? bit_row::between(0, count) : bit_row::between(bit_row::width - count, bit_row::width);
}

/// Whether a move from or to some `tiles` of a row may cross into another band.
SEEDBED_INLINE bool at_band_edge(const side_terrain& ground, bit_row tiles) { return tiles.meets(ground.edges()); }

/// Calls `visit(beside)` with the index of a row's neighbor in each band that is within a jump of some `tiles`.
template <class Visit> void each_band_beside(const side_terrain& ground, int index, bit_row tiles, Visit visit) {
    for (const int beside : {index - ground.stride(), index + ground.stride()}) {
        const int gap = beside < index ? tiles.first() : bit_row::width - 1 - tiles.last();
        if (gap < ground.longest_carry() && beside >= 0 && beside < ground.row_count()) visit(beside);
    }
}

/// The ends of steps and jumps, at `rise + 1`: first those one row below the hero, then those in its row, and so on up.
using releases = array_of<bit_row, side_terrain::most_jumps + 2>;

/// Follows every fall to its end.
struct all_the_way {
    bit_row operator()(int /*index*/, bit_row falling) const { return falling; }
};

/// Lets the hero fall from all `ends` at once, and calls `land(index, tiles)` for the rows in turn, also for some with
/// no tiles. Returns whether a fall was longer than `longest`, and so left out. Far down a shaft, only the tiles
/// that `deep(index, falling)` returns fall on.
template <class Moves, class Land, class Deep>
SEEDBED_INLINE bool fall(const side_terrain& ground, const Moves& moves, int index, const releases& ends, int longest,
                         Land land, Deep deep) {
    const int highest = moves.highest_jump();
    const terrain_row* const row = &ground[index];
    bit_row falling = 0;
    bit_row left_out = 0;
    // Takes the falling tiles through the row `down` below the hero's, and says whether any fall on.
    const auto pass = [&](int down) SEEDBED_INLINE_LAMBDA {
        // From here on a fall may be too long, so a column goes on only if it has an end that is close enough above.
        // For the usual moves the first test is decided when compiling.
        if (down + highest > moves.safe_fall() && down + highest > longest) {
            bit_row low_ends = 0;
            SEEDBED_UNROLL
            for (int rise = -1; rise <= highest; ++rise) {
                low_ends |= down + rise >= 0 && down + rise <= longest ? ends[rise + 1] : 0;
            }
            left_out |= (falling - low_ends) & row[down].fits;
            falling &= low_ends;
        }
        land(index + down, falling & row[down].rests);
        falling &= row[down].air;
        return falling.any();
    };
    // Most falls end within so many rows, and a test at each would be hard to predict.
    constexpr int untested = 6;
    static_assert(untested <= side_terrain::least_margin);
    SEEDBED_UNROLL
    for (int down = -highest; down < untested; ++down) {
        falling |= down <= 1 ? ends[1 - down] : 0;
        pass(down);
    }
    bool falls_on = falling.any();
    for (int down = untested; falls_on; ++down) {
        if (down > 32) [[unlikely]]
            falling = deep(index + down, falling);
        falls_on = pass(down);
    }
    return left_out.any();
}

/// Tries each move from some `tiles` of a row that ends in their own band. The rest is as for `fall`.
template <class Moves, class Land, class Deep = all_the_way>
SEEDBED_INLINE bool play_within(const side_terrain& ground, const Moves& moves, int index, bit_row tiles, int longest,
                                Land land, Deep deep = {}) {
    const terrain_row* const row = &ground[index];
    const int highest = moves.highest_jump();
    releases ends; // NOLINT(*-member-init): filled as far as it is read
    ends[0] = tiles;
    ends[1] = tiles.neighbors();
    SEEDBED_UNROLL
    for (int rise = 1; rise <= highest; ++rise) {
        tiles &= row[-rise].fits;
        ends[rise + 1] = tiles.spread(row[-rise].fits, moves.carry(rise));
    }
    return fall(ground, moves, index, ends, longest, land, deep);
}

/// The same for those that end in the bands beside it.
template <class Land, class Deep = all_the_way>
bool play_across(const side_terrain& ground, int index, bit_row tiles, int longest, Land land, Deep deep = {}) {
    bool left_out = false;
    each_band_beside(ground, index, tiles, [&](int beside) {
        releases ends; // NOLINT(*-member-init): filled as far as it is read
        ends[0] = 0;
        bit_row any = 0;
        bit_row rising = tiles;
        for (int rise = 0; rise <= ground.highest_jump(); ++rise) {
            rising &= ground[index - rise].fits;
            ends[rise + 1] = spill(ground, index - rise, rising, beside - rise, ground.carry(rise));
            any |= ends[rise + 1];
        }
        if (any.any()) left_out = fall(ground, ground, beside, ends, longest, land, deep) || left_out;
    });
    return left_out;
}

/// Those of some `tiles` of a row from which a step or a jump ends on one of the `ends(index)` in a band beside it.
template <class Ends> bit_row starts_across(const side_terrain& ground, int index, bit_row tiles, Ends ends) {
    bit_row starts = 0;
    each_band_beside(ground, index, tiles, [&](int beside) {
        bit_row rising = tiles;
        for (int rise = 0; rise <= ground.highest_jump(); ++rise) {
            rising &= ground[index - rise].fits;
            const bit_row there = ends(beside - rise);
            if (at_band_edge(ground, there))
                starts |= rising & spill(ground, beside - rise, there, index - rise, ground.carry(rise));
        }
    });
    return starts;
}

/// The same for `ends` in any band. The hero must fit on them. Jumps are followed backward: sideways from the ends in
/// each row, and then down to the hero's own.
template <class Moves, class Ends>
SEEDBED_INLINE bit_row starts_of(const side_terrain& ground, const Moves& moves, int index, bit_row tiles, Ends ends) {
    const terrain_row* const row = &ground[index];
    bit_row starts = 0;
    SEEDBED_UNROLL
    for (int rise = moves.highest_jump(); rise > 0; --rise) {
        starts = (starts & row[-rise].fits) | ends(index - rise).spread(row[-rise].fits, moves.carry(rise));
    }
    starts = (starts | ends(index).neighbors() | ends(index + 1)) & tiles;
    if (at_band_edge(ground, tiles)) [[unlikely]]
        starts |= starts_across(ground, index, tiles, ends);
    return starts;
}

} // namespace seedbed::verify::detail
