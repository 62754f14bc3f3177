#pragma once

#include <seedbed/core/extensions.hpp>

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace seedbed {

/// An integer that stands for a number: not a `bool` or a `char`.
template <class T>
concept whole_number = std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char>;

/// The smaller of two values. Engines define `min` and `max` as macros, so the library calls neither.
template <class T> constexpr T lesser(T a, T b) { return b < a ? b : a; }

/// The larger of two values.
template <class T> constexpr T greater(T a, T b) { return a < b ? b : a; }

/// `value`, held between `low` and `high`.
template <class T> constexpr T clamped(T value, T low, T high) { return lesser(greater(value, low), high); }

/// The absolute value.
template <class T> constexpr T magnitude(T value) { return value < 0 ? -value : value; }

/// The size of a container as an `int`, the type of counts, coordinates and ids.
template <class Container> constexpr int count_of(const Container& items) { return static_cast<int>(items.size()); }

/// The sum of `measure(item)` over some items. A `bool` counts as 0 or 1.
template <class Items, class Measure> constexpr std::int64_t sum_over(const Items& items, Measure measure) {
    std::int64_t sum = 0;
    for (const auto& each : items) sum += measure(each);
    return sum;
}

/// An `int` id as a subscript of a game's own standard container. Those in `core/containers.hpp` need none.
constexpr std::size_t slot(int index) { return static_cast<std::size_t>(index); }

/// An unsigned 128-bit number.
struct wide {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    friend constexpr auto operator<=>(const wide&, const wide&) = default;
};

namespace detail {

constexpr wide multiply_by_halves(std::uint64_t a, std::uint64_t b) {
    constexpr std::uint64_t half = 0xffffffffU;
    const std::uint64_t lows = (a & half) * (b & half);
    const std::uint64_t cross = (a >> 32) * (b & half) + (lows >> 32);
    const std::uint64_t middle = (a & half) * (b >> 32) + (cross & half);
    return {(a >> 32) * (b >> 32) + (cross >> 32) + (middle >> 32), a * b};
}

} // namespace detail

/// The full product of two 64-bit numbers.
constexpr wide multiply_wide(std::uint64_t a, std::uint64_t b) {
#if SEEDBED_INT128
    const __uint128_t product = static_cast<__uint128_t>(a) * b;
    return {static_cast<std::uint64_t>(product >> 64), static_cast<std::uint64_t>(product)};
#else
    return detail::multiply_by_halves(a, b);
#endif
}

/// The square root, rounded down.
constexpr std::uint32_t square_root(std::uint64_t value) {
    std::uint64_t root = 0;
    std::uint64_t bit = std::uint64_t{1} << 62;
    while (bit > value) bit >>= 2;
    for (; bit != 0; bit >>= 2) {
        const bool fits = value >= root + bit;
        if (fits) value -= root + bit;
        root = (root >> 1) + (fits ? bit : 0);
    }
    return static_cast<std::uint32_t>(root);
}

} // namespace seedbed
