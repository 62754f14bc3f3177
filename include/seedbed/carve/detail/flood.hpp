#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/carve/detail/unseen_places.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>

namespace seedbed::carve::detail {

/// Searches by fewest steps.
class flood {
public:
    flood(const bit_grid& open, bool diagonals, step_meter& meter)
        : open_(open), diagonals_(diagonals), meter_(meter) {}

    /// Finds the places in reach, and no more. False if the run is over.
    bool spread_from(int start) { return spread<false>(start); }

    /// The same, and it also finds the dead ends. Call it only once.
    bool measure_from(int start) { return spread<true>(start); }

    /// Whether an open place is in reach.
    bool reached(int place) const { return !unseen_.has(place); }
    int count() const { return count_; }
    int farthest() const { return order_[count_ - 1]; }

    /// The farthest place in reach that is one of some tiles, or else the start.
    int farthest_among(const bit_grid& tiles) const {
        int rank = count_ - 1;
        while (rank > 0 && !tiles.has(open_.point_at(order_[rank]))) --rank;
        return order_[rank];
    }

    /// Visits the places that have no farther one at any side, the nearest first.
    template <class Visit> void for_each_dead_end(Visit visit) const {
        meter_.repeat(leaf_count_, 4, [&](int index) { visit(leaves_[index]); });
    }

private:
    template <bool Measures> bool spread(int start) {
        if (!meter_.grow_to(order_, open_.count() + unseen_places::slack) || !unseen_.reset(open_, meter_))
            return false;
        if (Measures &&
            (!meter_.grow_to(depths_, open_.places(), depth::unknown) || !meter_.grow_to(leaves_, count_of(order_))))
            return false;
        if (diagonals_) search<true, Measures>(start);
        else search<false, Measures>(start);
        if (Measures) keep_dead_ends();
        return !meter_.is_over();
    }

    void keep_dead_ends() {
        const int pitch = open_.pitch();
        int kept = 0;
        meter_.repeat(leaf_count_, 4, [&](int index) {
            const int place = leaves_[kept] = leaves_[index];
            const depth* const own = &depths_[place];
            const depth farther = after(*own);
            kept += int{own[-pitch] != farther} & int{own[1] != farther} & int{own[pitch] != farther} &
                    int{own[-1] != farther};
        });
        leaf_count_ = kept;
    }

    template <bool Diagonals, bool Measures> void search(int start) {
        depth* const depths = depths_.data();
        int* leaf = leaves_.data();
        int* next = order_.data();
        int* end = unseen_.take(start, next);
        const int pitch = open_.pitch();
        for (depth layer = depth::first; next != end && meter_.spend(2 * (end - next)); layer = after(layer)) {
            for (const int* const layer_end = end; next != layer_end; ++next) {
                const int here = *next;
                [[maybe_unused]] const int* const before = end;
                end = unseen_.take_beside(here, end);
                if constexpr (Measures) {
                    depths[here] = layer;
                    *leaf = here;
                    leaf += int{end == before};
                }
                if constexpr (Diagonals) {
                    for (const int step : {-pitch - 1, 1 - pitch, pitch - 1, pitch + 1})
                        end = unseen_.take(here + step, end);
                }
            }
        }
        count_ = static_cast<int>(end - order_.data());
        leaf_count_ = static_cast<int>(leaf - leaves_.data());
    }

    const bit_grid& open_;
    bool diagonals_;
    step_meter& meter_;
    unseen_places unseen_;
    vector_of<depth> depths_; ///< For each place.
    vector_of<int> order_;    ///< The places reached, the nearest first.
    vector_of<int> leaves_;   ///< Those that led to no new one at a side. Only they can be dead ends.
    int count_ = 0;
    int leaf_count_ = 0;
};

} // namespace seedbed::carve::detail
