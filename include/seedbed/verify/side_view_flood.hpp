#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/detail/row_agenda.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <utility>
#include <vector>

namespace seedbed::verify {

/// Finds where the hero can come to rest. It tries every move from all the new tiles of a row, and looks again at
/// each row that gains a tile. The terrain must outlive it.
class side_flood {
public:
    /// Row indices from `first` to just before `end`.
    struct row_range {
        int first = 0;
        int end = 0;
    };

    /// If the meter stops, so do this flood and the ways back over it.
    side_flood(const side_terrain& ground, falls allowed, step_meter* meter = nullptr)
        : ground_(ground), meter_(meter), longest_(longest_fall(ground, allowed)),
          spots_(detail::filled_list<bit_row>(meter, ground.row_count())),
          played_(detail::filled_list<bit_row>(meter, ground.row_count())), agenda_(ground, longest_, meter) {
        if (allowed == falls::gentle) over_drops_.reserve(64);
    }

    /// Floods on from a tile, if the hero rests there.
    void add(point at);

    /// Floods on with falls of any length.
    void allow_hurt();

    /// Floods on after the tiles in `changed` were made to allow more moves, and no fewer. Returns the rows in which
    /// there may be new tiles or new moves.
    row_range revisit(rect changed);

    /// The tiles of a row on which the hero comes to rest.
    bit_row spots(int index) const { return spots_[index]; }
    const std::vector<bit_row>& spots() const& { return spots_; }
    std::vector<bit_row> spots() && { return std::move(spots_); }
    bool has(point at) const { return ground_.bounds().contains(at) && spots(ground_.index_of(at)).has(column_of(at)); }

    const side_terrain& ground() const { return ground_; }
    step_meter* meter() const { return meter_; }

private:
    void play_again(int index) {
        played_[index] = 0;
        agenda_.add(index);
    }

    row_range follow();

    template <class Moves> row_range follow_with(const Moves& moves);

    /// Those of some `falling` tiles that no deep fall has passed before. So a shaft is followed once, and not from
    /// each ledge beside it. Where falls are limited, a later one may get further.
    bit_row first_falls(int index, bit_row falling);

    const side_terrain& ground_;
    step_meter* meter_;
    int longest_;
    vector_of<bit_row> spots_;
    vector_of<bit_row> played_; ///< Those of the spots whose moves have been tried.
    vector_of<bit_row> fallen_; ///< By row index. Empty until there is a deep fall.
    detail::row_agenda agenda_;
    vector_of<int> over_drops_; ///< The rows from which a fall was left out, since it would hurt.
};

} // namespace seedbed::verify

#if SEEDBED_HEADER_ONLY
#include <seedbed/verify/detail/side_view_flood_impl.hpp>
#endif
