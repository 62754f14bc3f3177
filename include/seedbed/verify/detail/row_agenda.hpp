#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <bit>
#include <cstdint>
#include <utility>

namespace seedbed::verify::detail {

/// The rows that a search from the side has yet to look at.
///
/// Each row is one bit in the word of its block, so a row that is added many times is taken once. The search stays
/// in a block until none of its rows is due, and takes the blocks in the order in which they became due. So it spreads
/// evenly over a large map, and the walk that is read from it is fairly direct.
class row_agenda {
public:
    /// The rows that a look at one row makes due. Those close to it are gathered in a word, with no branch to predict.
    class additions {
    public:
        /// Adds a row if it is `due`.
        SEEDBED_INLINE void add(int index, bool due) {
            const int offset = index - center_;
            if (offset >= -radius && offset <= radius) nearby_ |= std::uint64_t{due} << (offset + radius);
            else if (due) agenda_.add(index);
        }

    private:
        friend row_agenda;
        additions(row_agenda& agenda, int center) : agenda_(agenda), center_(center) {}

        row_agenda& agenda_;
        int center_;
        std::uint64_t nearby_ = 0; ///< The lowest bit is for the row `radius` above the center.
    };

    /// `longest_fall` tells what a look at a row may cost.
    row_agenda(const side_terrain& ground, int longest_fall, step_meter* meter)
        : blocks_(ground.row_count() / block_rows + 1), meter_(meter),
          look_steps_(16 + 8 * ground.highest_jump() + lesser(longest_fall, ground.bounds().height) / 32) {}

    /// Adds a row of the map, not of its margin.
    void add(int index) {
        const int place = index - side_terrain::least_margin;
        add_to(place / block_rows, std::uint64_t{1} << place % block_rows);
    }

    /// Calls `look_at(index, additions&)` for each row that is due or becomes so, until none is left or the
    /// meter stops.
    template <class Look> SEEDBED_INLINE void work_off(Look look_at) {
        // `due` has the block's rows in its middle, and `radius` rows of the neighboring blocks at either end.
        constexpr std::uint64_t middle = bit_row::between(radius, radius + block_rows).word();
        for (int steps = 0; first_ >= 0 && goes_on(meter_, std::exchange(steps, 0));) {
            const int number = std::exchange(first_, blocks_[first_].next);
            const int top = side_terrain::least_margin + number * block_rows - radius;
            std::uint64_t due = std::exchange(blocks_[number].due, 0) << radius;
            while ((due & middle) != 0) {
                // The row nearest the bottom of the map first, which takes the fewest looks.
                const int place = 63 ^ std::countl_zero(due & middle);
                additions added(*this, top + place);
                look_at(top + place, added);
                steps += look_steps_;
                due = (due ^ std::uint64_t{1} << place) | added.nearby_ << (place - radius);
            }
            if (due == 0) continue;
            add_to(number + 1, due >> (radius + block_rows));
            add_to(number - 1, (due & bit_row::between(0, radius).word()) << (block_rows - radius));
        }
    }

private:
    static constexpr int radius = 12;
    static constexpr int block_rows = 64 - 2 * radius;

    struct block {
        std::uint64_t due = 0; ///< Its top row in the lowest bit. The block is in the queue while any is set.
        int next = 0;          ///< In the queue, or -1 at its end.
    };

    void add_to(int number, std::uint64_t rows) {
        if (rows == 0) return;
        block& into = blocks_[number];
        if (std::exchange(into.due, into.due | rows) != 0) return;
        into.next = -1;
        (first_ < 0 ? first_ : blocks_[last_].next) = number;
        last_ = number;
    }

    vector_of<block> blocks_;
    step_meter* meter_;
    int look_steps_;
    int first_ = -1; ///< Of the queue of blocks.
    int last_ = -1;
};

} // namespace seedbed::verify::detail
