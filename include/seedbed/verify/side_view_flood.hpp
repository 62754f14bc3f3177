#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/detail/row_agenda.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <utility>
#include <vector>

namespace seedbed::verify {

/// Finds where the hero can come to rest. It tries every move from all the known tiles of a row, and looks again at
/// each row that gains a tile. The terrain must outlive it.
class side_flood {
public:
    /// Row indices from `first` to just before `end`.
    struct row_range {
        int first = 0;
        int end = 0;
    };

    side_flood(const side_terrain& ground, falls allowed)
        : ground_(ground), longest_(detail::longest_fall(ground, allowed)), spots_(ground.row_count()),
          agenda_(ground) {}

    /// Floods on from a tile, if the hero rests there.
    void add(point at) {
        if (!ground_.rests(at)) return;
        const int index = ground_.index_of(at);
        spots_[index] |= bit_of(at);
        agenda_.add(index);
        follow();
    }

    /// Floods on with falls of any length.
    void allow_hurt() {
        longest_ = detail::longest_fall(ground_, falls::any);
        for (const int index : std::exchange(over_drops_, {})) agenda_.add(index);
        follow();
    }

    /// Floods on after the tiles in `changed` were made to allow more moves, and no fewer. Returns the rows in which
    /// there may be new tiles or new moves.
    row_range revisit(rect changed) {
        fallen_.clear();
        // A new move may begin a jump away from the changed tiles, or at the top of a shaft above them.
        const auto is_shaft = [&](int y) {
            bit_row air = 0;
            ground_.each_row({changed.x, y, changed.width, 1},
                             [&](int i, point, bit_row columns) { air |= ground_[i].air & columns; });
            return air.any();
        };
        const int height = ground_.hero_height();
        int top = changed.y - height - 1;
        while (is_shaft(top)) --top;
        const point from{changed.x - ground_.longest_carry(), top};
        const point to{changed.right() + ground_.longest_carry(), changed.bottom() + ground_.highest_jump() + height};
        ground_.each_row(spanning(from, to - point{1, 1}), [&](int i, point, bit_row columns) {
            if (spots(i).meets(columns)) agenda_.add(i);
        });
        return follow();
    }

    /// The tiles of a row on which the hero comes to rest.
    bit_row spots(int index) const { return spots_[index]; }
    const std::vector<bit_row>& spots() const& { return spots_; }
    std::vector<bit_row> spots() && { return std::move(spots_); }
    bool has(point at) const { return ground_.bounds().contains(at) && spots(ground_.index_of(at)).has(column_of(at)); }

    const side_terrain& ground() const { return ground_; }

private:
    row_range follow() {
        row_range played;
        detail::with_moves(ground_, [&](const auto& moves) { played = follow_with(moves); });
        return played;
    }

    template <class Moves> row_range follow_with(const Moves& moves) {
        row_range played{ground_.row_count(), 0};
        const side_terrain& ground = ground_;
        bit_row* const spots = spots_.data();
        const auto is_news = [spots](int index, bit_row tiles) SEEDBED_INLINE_LAMBDA {
            const bit_row known = std::exchange(spots[index], spots[index] | tiles);
            return spots[index] != known;
        };
        const auto deep = [this](int index, bit_row falling) { return first_falls(index, falling); };
        agenda_.work_off([&](int index, detail::row_agenda::additions& due) SEEDBED_INLINE_LAMBDA {
            played = {lesser(played.first, index), greater(played.end, index + 1)};
            // A walk along the floor is many moves, so it is taken first and at once.
            const bit_row floor = ground[index].rests & ~ground[index].stops;
            const bit_row tiles = detail::along(floor, spots[index] & floor);
            spots[index] |= tiles;
            const auto land = [&](int row, bit_row on) SEEDBED_INLINE_LAMBDA { due.add(row, is_news(row, on)); };
            if (detail::play_within(ground, moves, index, tiles, longest_, land, deep)) over_drops_.push_back(+index);
            if (!detail::at_band_edge(ground, tiles)) return;
            const auto land_across = [this, is_news](int row, bit_row on) {
                if (is_news(row, on)) agenda_.add(row);
            };
            if (detail::play_across(ground, index, tiles, longest_, land_across, deep)) over_drops_.push_back(+index);
        });
        return played;
    }

    /// Those of some `falling` tiles that no deep fall has passed before. So a shaft is followed once, and not from
    /// each ledge beside it. Where falls are limited, a later one may get further.
    bit_row first_falls(int index, bit_row falling) {
        if (longest_ < longest_level_side) return falling;
        fallen_.resize(spots_.size());
        return falling & ~std::exchange(fallen_[index], fallen_[index] | falling);
    }

    const side_terrain& ground_;
    int longest_;
    vector_of<bit_row> spots_;
    vector_of<bit_row> fallen_; ///< By row index. Empty until there is a deep fall.
    detail::row_agenda agenda_;
    vector_of<int> over_drops_; ///< The rows from which a fall was left out, since it would hurt.
};

} // namespace seedbed::verify
