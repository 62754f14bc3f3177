#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/detail/row_agenda.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <utility>

namespace seedbed::verify {

/// Of the tiles that a flood has found, those from which the hero can get to some targets. They *lead*, and the others
/// are *lost*.
///
/// It searches backward. A tile that leads is followed up through the air, which marks the *ends*: the tiles from which
/// a fall lands on it. A lost tile from which a step or a jump reaches an end then leads too.
class way_back {
public:
    /// Tiles that were found together. From each stretch of them a move leads to an earlier find, unless they are
    /// targets.
    struct find {
        bit_row tiles;
        int index;
        bool is_target;
    };

    /// The flood must outlive it.
    way_back(const side_flood& flood, falls allowed)
        : flood_(flood), ground_(flood.ground()), longest_(verify::longest_fall(ground_, allowed)),
          rows_(detail::filled_list<row>(flood.meter(), ground_.row_count())),
          agenda_(ground_, longest_, flood.meter()) {
        for (int top = 0; top < ground_.row_count() && detail::goes_on(meter(), ground_.stride());
             top += ground_.stride()) {
            for (int i = top; i < top + ground_.stride(); ++i) take_in(i);
        }
        finds_.reserve(ground_.bounds().width * ground_.bounds().height / 16);
    }

    /// Adds targets. Those that the flood has not found do not count.
    void add(int index, bit_row tiles);
    void add(point at) {
        if (ground_.bounds().contains(at)) add(ground_.index_of(at), bit_of(at));
    }

    /// Catches up after the tiles in `changed` were made to allow more moves, and the flood went over `revisited`.
    void revisit(rect changed, side_flood::row_range revisited);

    /// The tiles of a row that lead to a target, and those that the flood found and that do not.
    bit_row spots(int index) const { return rows_[index].leading; }
    bit_row lost(int index) const { return rows_[index].lost; }
    bool has(point at) const { return ground_.bounds().contains(at) && spots(ground_.index_of(at)).has(column_of(at)); }

    /// For a walk: offers those of some `tiles` that lead as its next landing. Offer each row at most once.
    SEEDBED_INLINE void offer(int index, bit_row tiles) {
        row& here = rows_[index];
        here.offered = tiles & here.leading;
        rows_on_offer_ += here.offered.any() ? 1 : 0;
    }

    /// The earliest find that has a tile on offer, of which there must be one, and those of its tiles. It is taken back
    /// with all later finds, so that they no longer lead, and a walk cannot circle.
    SEEDBED_INLINE std::pair<find, bit_row> take_earliest() {
        for (int rows_left = std::exchange(rows_on_offer_, 0);;) {
            const find last = finds_.back();
            finds_.pop_back();
            row& here = rows_[last.index];
            const bit_row offered = here.offered;
            here.leading &= ~last.tiles;
            here.offered &= ~last.tiles;
            rows_left -= (offered.any() ? 1 : 0) - (here.offered.any() ? 1 : 0);
            if (rows_left == 0) return {last, offered};
        }
    }

    const side_terrain& ground() const { return ground_; }
    step_meter* meter() const { return flood_.meter(); }
    int longest_fall() const { return longest_; }

private:
    struct row {
        bit_row leading = 0;
        bit_row lost = 0;
        bit_row ends = 0; ///< Where a step or a jump may end, for the fall to end on a leading tile.
        bit_row offered = 0;
    };

    /// Counts as lost the tiles of a row that the flood has found since. Play ends on a stop, so none is lost.
    void take_in(int index) { rows_[index].lost = flood_.spots(index) & ~ground_[index].stops & ~spots(index); }

    SEEDBED_INLINE void note(find found) {
        rows_[found.index].leading |= found.tiles;
        rows_[found.index].lost &= ~found.tiles;
        finds_.push_back(found);
    }

    /// Marks the ends above some `tiles` that lead. Calls `add(index, due)` for the rows of their band around those
    /// ends, where a row is due if it has a lost tile within a jump of them.
    template <class Moves, class Add>
    SEEDBED_INLINE void draw_in(const Moves& moves, int index, bit_row tiles, Add add);

    /// The same outside a search, and also for the bands beside them.
    void draw_in(int index, bit_row tiles);

    /// Makes due the rows of other bands from which a move may end on some `tiles`.
    void draw_across(int index, bit_row tiles);

    void follow();

    template <class Moves> void follow_with(const Moves& moves);

    const side_flood& flood_;
    const side_terrain& ground_;
    int longest_;
    vector_of<row> rows_;
    vector_of<find> finds_; ///< In their order.
    detail::row_agenda agenda_;
    int rows_on_offer_ = 0;
};

} // namespace seedbed::verify

#if SEEDBED_HEADER_ONLY
#include <seedbed/verify/detail/side_view_way_back_impl.hpp>
#endif
