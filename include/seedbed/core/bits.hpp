#pragma once

#include <seedbed/core/integer.hpp>

#include <bit>
#include <cstdint>

// A row of up to 64 tiles as one word, with the leftmost in bit 0.

namespace seedbed {

/// The bits from `first` to just before `end`. Both may lie outside the word.
constexpr std::uint64_t bits_between(int first, int end) {
    const auto lowest = [](int count) {
        return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << greater(count, 0)) - 1;
    };
    return lowest(end) & ~lowest(first);
}

/// One of the set bits, of which there must be some: the first from a random place between the lowest and the highest.
constexpr int any_bit(std::uint64_t bits, std::uint64_t random) {
    const int first = std::countr_zero(bits);
    const auto span = slot(64 - std::countl_zero(bits) - first);
    const int from = first + static_cast<int>(multiply_wide(random, span).high);
    return from + std::countr_zero(bits >> from);
}

} // namespace seedbed
