#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>

#include <cstdint>
#include <cstring>

namespace seedbed::carve::detail {

/// Lists some of a place's four neighbors with one write. To write each in turn, a CPU must wait to learn where.
class neighbor_lister {
public:
    /// How many places it may write past the end of a list.
    static constexpr int slack = 4;

    explicit neighbor_lister(const array_of<int, 4>& steps) {
        for (int ways = 0; ways < 16; ++ways) {
            for (int count = 0; const int way : bit_row(static_cast<std::uint64_t>(ways)))
                steps_[ways][count++] = steps[way];
        }
    }

    /// Each side is 1 if its neighbor is wanted, and else 0. Gives the list's new end.
    SEEDBED_INLINE int* add(int* end, int place, int north, int east, int south, int west) const {
        array_of<int, 4> listed = steps_[north + 2 * east + 4 * (south + 2 * west)];
        for (int& each : listed) each += place;
        std::memcpy(end, listed.data(), sizeof listed);
        return end + (north + east + south + west);
    }

private:
    array_of<array_of<int, 4>, 16> steps_{};
};

/// Searches by fewest steps. Unlike `fewest_steps` it tests no bounds and has no branch on the tiles.
class flood {
public:
    flood(const bit_grid& open, bool diagonals, step_meter& meter)
        : open_(open), diagonals_(diagonals), meter_(meter) {}

    /// Finds the places in reach, and no more. False if the run is over.
    bool spread_from(int start) { return spread<false>(start); }

    /// The same, and it also finds the dead ends. Call it only once.
    bool measure_from(int start) { return spread<true>(start); }

    /// Whether an open place is in reach.
    bool reached(int place) const { return unseen_[place] == 0; }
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
        const int pitch = open_.pitch();
        meter_.repeat(leaf_count_, 4, [&](int index) {
            const int place = leaves_[index];
            const int beside = greater(steps_[place - 1], steps_[place + 1]);
            if (greater(beside, greater(steps_[place - pitch], steps_[place + pitch])) <= steps_[place]) visit(place);
        });
    }

private:
    template <bool Measures> bool spread(int start) {
        if (order_.empty() && (!meter_.grow_to(order_, open_.count() + neighbor_lister::slack) ||
                               !meter_.grow_to(unseen_, open_.places())))
            return false;
        if (Measures && (!meter_.grow_to(steps_, open_.places()) || !meter_.grow_to(leaves_, count_of(order_))))
            return false;
        std::uint8_t* unseen = unseen_.data();
        meter_.repeat(open_.end_word(), 16, [&](int index) {
            const std::uint64_t word = open_.word(index).word();
            std::uint8_t* const bytes = &unseen[index << 6];
            SEEDBED_UNROLL
            for (int first = 0; first < 64; first += 8)
                std::memcpy(bytes + first, bits_as_bytes[static_cast<int>(word >> first & 255)].data(), 8);
        });
        if (diagonals_) search<true, Measures>(start);
        else search<false, Measures>(start);
        return !meter_.is_over();
    }

    template <bool Diagonals, bool Measures> void search(int start) {
        std::uint8_t* const unseen = unseen_.data();
        int* const steps = steps_.data();
        int* leaf = leaves_.data();
        int* next = order_.data();
        int* end = next;
        const int pitch = open_.pitch();
        const neighbor_lister lister(open_.steps());
        const auto visit = [&](int place) SEEDBED_INLINE_LAMBDA {
            *end = place;
            end += unseen[place];
            unseen[place] = 0;
        };
        visit(start);
        for (int depth = 1; next != end && meter_.spend(2 * (end - next)); ++depth) {
            for (const int* const layer_end = end; next != layer_end; ++next) {
                const int here = *next;
                [[maybe_unused]] const int* const before = end;
                std::uint8_t* const own = unseen + here;
                end = lister.add(end, here, own[-pitch], own[1], own[pitch], own[-1]);
                own[-pitch] = own[1] = own[pitch] = own[-1] = 0;
                if constexpr (Measures) {
                    steps[here] = depth;
                    *leaf = here;
                    leaf += int{end == before};
                }
                if constexpr (Diagonals) {
                    for (const int step : {-pitch - 1, 1 - pitch, pitch - 1, pitch + 1}) visit(here + step);
                }
            }
        }
        count_ = static_cast<int>(end - order_.data());
        leaf_count_ = static_cast<int>(leaf - leaves_.data());
    }

    const bit_grid& open_;
    bool diagonals_;
    step_meter& meter_;
    vector_of<std::uint8_t> unseen_; ///< For each place: 1 if it is open, and not reached.
    vector_of<int> steps_;           ///< For each place: 0 for a wall, and 1 for the start.
    vector_of<int> order_;           ///< The places reached, the nearest first.
    vector_of<int> leaves_;          ///< Those that led to no new one at a side. Only they can be dead ends.
    int count_ = 0;
    int leaf_count_ = 0;
};

} // namespace seedbed::carve::detail
