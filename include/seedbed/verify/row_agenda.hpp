#pragma once

// The rows that a search from the side has yet to look at. They are bits of a word wherever possible, so a row that
// is added many times is taken once, and no branch is hard to predict.

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <bit>
#include <cstdint>
#include <vector>

namespace seedbed::verify::detail {

/// The rows that a look at one row makes due. Those far from it join a list of waiting ones.
class due_rows {
public:
    static constexpr int radius = 12;

    due_rows(int center, std::vector<int>& waiting) : center_(center), waiting_(waiting) {}

    /// Adds a row if it is `due`.
    SEEDBED_INLINE void add(int index, bool due) {
        const int offset = index - center_;
        if (offset >= -radius && offset <= radius) nearby_ |= std::uint64_t{due} << (offset + radius);
        else if (due) put_off(waiting_, index);
    }

    /// The lowest bit is for the row `radius` above the center.
    std::uint64_t nearby() const { return nearby_; }

private:
    SEEDBED_COLD static void put_off(std::vector<int>& waiting, int index) { waiting.push_back(index); }

    int center_;
    std::uint64_t nearby_ = 0;
    std::vector<int>& waiting_;
};

/// Calls `look_at(index, due_rows&)` for the `waiting` rows of a map, and for those that it adds, until none is left.
/// It works through a window of 64 rows at a time.
template <class Look>
SEEDBED_INLINE void work_off(const side_terrain& ground, std::vector<int>& waiting, Look look_at) {
    // What is added from the middle of the window lies in it.
    constexpr tile_bits middle = bits_between(due_rows::radius, 64 - due_rows::radius);
    constexpr int overhang = due_rows::radius - side_terrain::least_margin;
    while (!waiting.empty()) {
        const int first = greater(lesser(waiting.back() - 32, ground.row_count() + overhang - 64), -overhang);
        std::uint64_t due = 0;
        for (; !waiting.empty() && magnitude(waiting.back() - first - 32) < 32; waiting.pop_back()) {
            due |= std::uint64_t{1} << (waiting.back() - first);
        }
        while ((due & middle) != 0) {
            // The lowest row first takes the fewest turns.
            const int place = 63 ^ std::countl_zero(due & middle);
            due_rows added(first + place, waiting);
            look_at(first + place, added);
            due = (due ^ std::uint64_t{1} << place) | added.nearby() << (place - due_rows::radius);
        }
        for (; due != 0; due &= due - 1) waiting.push_back(first + std::countr_zero(due));
    }
}

} // namespace seedbed::verify::detail
