#pragma once

#include <seedbed/verify/detail/row_moves.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <utility>

namespace seedbed::verify {

SEEDBED_FUNC void way_back::add(int index, bit_row tiles) {
    tiles &= flood_.spots(index) & ~spots(index);
    if (tiles.empty()) return;
    note({tiles, index, true});
    draw_in(index, tiles);
    follow();
}

SEEDBED_FUNC void way_back::revisit(rect changed, side_flood::row_range revisited) {
    for (int i = revisited.first; i < revisited.end; ++i) {
        take_in(i);
        if (rows_[i].lost.any()) agenda_.add(i);
    }
    // A fall through the changed tiles may end far below them.
    changed.height += ground_.hero_height() + longest_;
    ground_.each_row(changed, [&](int i, point, bit_row columns) {
        if (spots(i).meets(columns)) draw_in(i, spots(i) & columns);
    });
    follow();
}

template <class Moves, class Add>
SEEDBED_INLINE void way_back::draw_in(const Moves& moves, int index, bit_row tiles, Add add) {
    row* const here = &rows_[index];
    const terrain_row* const terrain = &ground_[index];
    const int highest = moves.highest_jump();
    here->ends |= tiles;
    const bit_row columns = tiles.spread(bit_row::all(), moves.longest_carry());
    SEEDBED_UNROLL
    for (int down = -1; down <= highest; ++down) add(index + down, here[down].lost.meets(columns));
    const auto rise = [&](int up) SEEDBED_INLINE_LAMBDA {
        // For the usual moves the first test is decided when compiling.
        tiles &= up <= moves.safe_fall() || up <= longest_ ? terrain[-up].air : 0;
        here[-up].ends |= tiles;
        // The lesser of two words is 0 if either is, and needs no branch.
        add(index - up - 1, lesser(tiles.word(), (here[-up - 1].lost & columns).word()) != 0);
    };
    // The rows within the margin need no test, which would be hard to predict.
    SEEDBED_UNROLL
    for (int up = 1; up < side_terrain::least_margin; ++up) rise(up);
    for (int up = side_terrain::least_margin; up <= longest_ && tiles.any(); ++up) rise(up);
}

SEEDBED_FUNC void way_back::draw_in(int index, bit_row tiles) {
    draw_in(ground_, index, tiles, [&](int other, bool due) {
        if (due) agenda_.add(other);
    });
    draw_across(index, tiles);
}

SEEDBED_FUNC void way_back::draw_across(int index, bit_row tiles) {
    detail::each_band_beside(ground_, index, tiles, [&](int beside) {
        const int carry = ground_.longest_carry();
        const bit_row columns = beside < index ? bit_row::between(64 - carry, 64) : bit_row::between(0, carry);
        bit_row shaft = tiles & ground_.edges();
        int up = 0;
        while (up < longest_ && (shaft &= ground_[index - up - 1].air) != 0) ++up;
        for (int i = beside - up; i <= beside + ground_.highest_jump(); ++i) {
            if (lost(i).meets(columns)) agenda_.add(i);
        }
    });
}

template <class Moves> void way_back::follow_with(const Moves& moves) {
    const side_terrain& ground = ground_;
    const row* const rows = rows_.data();
    agenda_.work_off([&](int index, detail::row_agenda::additions& due) SEEDBED_INLINE_LAMBDA {
        const bit_row lost = rows[index].lost;
        const auto ends = [rows](int i) { return rows[i].ends; };
        const bit_row starts = detail::starts_of(ground, moves, index, lost, ends);
        if (starts.empty()) return;
        const bit_row tiles = detail::along(lost, starts);
        note({tiles, index, false});
        draw_in(moves, index, tiles, [&](int other, bool is_due) SEEDBED_INLINE_LAMBDA { due.add(other, is_due); });
        if (detail::at_band_edge(ground, tiles)) [[unlikely]]
            draw_across(index, tiles);
    });
}

SEEDBED_FUNC void way_back::follow() {
    detail::with_moves(ground_, [&](const auto& moves) { follow_with(moves); });
}

} // namespace seedbed::verify
