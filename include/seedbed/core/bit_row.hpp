#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>

#include <bit>
#include <cstdint>

namespace seedbed {

/// A set of the columns 0 to 63 of a row, held in one word, so that one operation works on all of its tiles.
/// Column 0 is the leftmost, and is the lowest bit.
class bit_row {
public:
    static constexpr int width = 64;

    /// Like an integer, it is empty after `bit_row{}` and unset after a bare declaration.
    bit_row() = default;
    constexpr bit_row(std::uint64_t word) : word_(word) {}

    static constexpr bit_row all() { return ~std::uint64_t{0}; }

    /// One column, from 0 to 63. Empty unless `wanted`.
    static constexpr bit_row only(int column, bool wanted = true) { return std::uint64_t{wanted} << column; }

    /// The columns from `first` to just before `end`. Both may lie outside the row.
    static constexpr bit_row between(int first, int end) { return before(end) - before(first); }

    constexpr std::uint64_t word() const { return word_; }
    constexpr bool empty() const { return word_ == 0; }
    constexpr bool any() const { return word_ != 0; }
    constexpr bool has(int column) const { return (word_ >> column & 1U) != 0; }
    constexpr bool meets(bit_row other) const { return (word_ & other.word_) != 0; }
    /// Compilers make one instruction of this where the CPU has it. Elsewhere, GCC's `std::popcount` is a call.
    constexpr int count() const {
        const std::uint64_t pairs = word_ - (word_ >> 1 & 0x5555555555555555U);
        const std::uint64_t fours = (pairs & 0x3333333333333333U) + (pairs >> 2 & 0x3333333333333333U);
        return static_cast<int>(((fours + (fours >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
    }

    /// The leftmost column, or 64 if there is none.
    constexpr int first() const { return std::countr_zero(word_); }
    /// The rightmost column, or -1 if there is none.
    constexpr int last() const { return width - 1 - std::countl_zero(word_); }

    /// The column nearest to `x`, which may lie outside the row. The right one wins a tie. The row must not be empty.
    constexpr int nearest_to(int x) const {
        constexpr int far_off = 1 << 20;
        const bit_row on_left = *this & before(x);
        const bit_row on_right = *this - on_left;
        const int left = (on_left | only(0)).last() - (on_left.empty() ? far_off : 0);
        const int right = (on_right | only(width - 1)).first() + (on_right.empty() ? far_off : 0);
        return x - left < right - x ? left : right;
    }

    /// The first column from a random place between the first and the last. The row must not be empty.
    constexpr int pick(std::uint64_t random) const {
        const int span = last() + 1 - first();
        const int from = first() + static_cast<int>(multiply_wide(random, static_cast<std::uint64_t>(span)).high);
        return from + moved_left(from).first();
    }

    /// Moved by 0 to 63 columns. What leaves the row is lost.
    constexpr bit_row moved_left(int columns = 1) const { return word_ >> columns; }
    constexpr bit_row moved_right(int columns = 1) const { return word_ << columns; }
    /// Moved by any number of columns. What leaves the row comes in at the other end.
    constexpr bit_row rotated_left(int columns) const { return std::rotr(word_, columns); }

    /// The columns that have one of these to their left or right.
    constexpr bit_row neighbors() const { return moved_left() | moved_right(); }

    /// The unbroken run of columns around one of them.
    constexpr bit_row run_at(int column) const {
        return between(column + 1 - std::countl_one(word_ << (width - 1 - column)),
                       column + std::countr_one(word_ >> column));
    }

    /// These columns, which must be `open`, and all that are joined to their right through `open`.
    constexpr bit_row filled_right(bit_row open) const {
        // Adding a bit to a run of ones clears the run from that bit up.
        return *this | (open - (open.word_ + word_));
    }

    /// These columns, and those up to `steps` to their left through `open`.
    SEEDBED_INLINE constexpr bit_row spread_left(bit_row open, int steps) const {
        // Strides of 1, 2, 4... columns, and then single steps for the rest.
        const int doublings = bit_row(static_cast<std::uint64_t>(steps) + 1).last();
        bit_row reached = *this;
        bit_row clear = open; // where an open run begins that is as long as the next stride
        SEEDBED_UNROLL
        for (int n = 0; n < doublings; ++n) {
            reached |= clear & reached.moved_left(1 << n);
            clear &= clear.moved_left(1 << n);
        }
        SEEDBED_UNROLL
        for (int done = 1 << doublings; done <= steps; ++done) reached |= open & reached.moved_left();
        return reached;
    }

    /// These columns, which must be `open`, and those up to `steps` to either side through `open`.
    SEEDBED_INLINE constexpr bit_row spread(bit_row open, int steps) const {
        const int doublings = bit_row(static_cast<std::uint64_t>(steps) + 1).last();
        bit_row in_range = *this; // close enough to the right, whatever is in the way
        SEEDBED_UNROLL
        for (int n = 0; n < doublings; ++n) in_range |= in_range.moved_right(1 << n);
        SEEDBED_UNROLL
        for (int done = 1 << doublings; done <= steps; ++done) in_range |= in_range.moved_right();
        return spread_left(open, steps) | ((open - (open.word_ + word_)) & in_range);
    }

    friend constexpr bit_row operator&(bit_row a, bit_row b) { return a.word_ & b.word_; }
    friend constexpr bit_row operator|(bit_row a, bit_row b) { return a.word_ | b.word_; }
    friend constexpr bit_row operator^(bit_row a, bit_row b) { return a.word_ ^ b.word_; }
    /// The columns of `a` that are not in `b`.
    friend constexpr bit_row operator-(bit_row a, bit_row b) { return a.word_ & ~b.word_; }
    constexpr bit_row operator~() const { return ~word_; }
    constexpr bit_row& operator&=(bit_row other) { return *this = *this & other; }
    constexpr bit_row& operator|=(bit_row other) { return *this = *this | other; }
    constexpr bit_row& operator^=(bit_row other) { return *this = *this ^ other; }
    constexpr bit_row& operator-=(bit_row other) { return *this = *this - other; }
    friend constexpr bool operator==(bit_row, bit_row) = default;

    /// For `for (int column : row)`, from left to right.
    struct iterator {
        std::uint64_t rest = 0;

        constexpr int operator*() const { return std::countr_zero(rest); }
        constexpr void operator++() { rest &= rest - 1; }
        friend constexpr bool operator==(iterator, iterator) = default;
    };

    constexpr iterator begin() const { return {word_}; }
    static constexpr iterator end() { return {}; }

private:
    static constexpr bit_row before(int column) {
        return column >= width ? all() : bit_row((std::uint64_t{1} << greater(column, 0)) - 1);
    }

    std::uint64_t word_;
};

} // namespace seedbed
