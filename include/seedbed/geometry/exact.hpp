#pragma once

#include <seedbed/core/extensions.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>

#include <bit>
#include <cstdint>

// Exact tests on lattice points. With coordinates from 0 to 2^30, a product of two differences fits in 64 bits and a
// product of four in 128, so nothing here needs a float or a tolerance.

namespace seedbed::geometry {

/// The highest lattice coordinate.
inline constexpr int lattice_limit = 1 << 30;

/// Twice the area of a triangle: above 0 if a, b, c run clockwise on a screen, and 0 if they lie on a line.
constexpr std::int64_t turn(point a, point b, point c) {
    return (std::int64_t{a.x} - c.x) * (std::int64_t{b.y} - c.y) -
           (std::int64_t{a.y} - c.y) * (std::int64_t{b.x} - c.x);
}

/// The dot product of the ways from `c` to `a` and to `b`: below 0 if the angle at `c` is obtuse.
constexpr std::int64_t dot_at(point a, point b, point c) {
    return (std::int64_t{a.x} - c.x) * (std::int64_t{b.x} - c.x) +
           (std::int64_t{a.y} - c.y) * (std::int64_t{b.y} - c.y);
}

constexpr std::int64_t squared_distance(point a, point b) { return dot_at(a, a, b); }

/// The distance in lattice steps, rounded down.
constexpr int distance_between(point a, point b) {
    return static_cast<int>(square_root(static_cast<std::uint64_t>(squared_distance(a, b))));
}

namespace detail {

/// A signed product, in two's complement.
constexpr wide product_by_unsigned(std::int64_t a, std::int64_t b) {
    const auto left = static_cast<std::uint64_t>(a);
    const auto right = static_cast<std::uint64_t>(b);
    const wide whole = multiply_wide(left, right);
    return {whole.high - (a < 0 ? right : 0) - (b < 0 ? left : 0), whole.low};
}

constexpr wide sum(wide a, wide b) { return {a.high + b.high + (a.low + b.low < a.low ? 1U : 0U), a.low + b.low}; }

/// a * b + c * d, in two's complement.
constexpr wide sum_of_products(std::int64_t a, std::int64_t b, std::int64_t c, std::int64_t d) {
#if SEEDBED_INT128
    const auto total = static_cast<__uint128_t>(static_cast<__int128_t>(a) * b + static_cast<__int128_t>(c) * d);
    return {static_cast<std::uint64_t>(total >> 64), static_cast<std::uint64_t>(total)};
#else
    return sum(product_by_unsigned(a, b), product_by_unsigned(c, d));
#endif
}

constexpr wide product(std::int64_t a, std::int64_t b) { return sum_of_products(a, b, 0, 0); }

constexpr bool is_negative(wide value) { return (value.high >> 63) != 0; }

/// `top / bottom` to the nearest whole number, if the fraction is from 0 to `most`; otherwise -1.
/// `bottom` is above 0, and `most` is a lattice coordinate.
constexpr int quotient_up_to(wide top, std::int64_t bottom, int most) {
    const auto divisor = static_cast<std::uint64_t>(bottom);
    if (top > multiply_wide(divisor, static_cast<std::uint64_t>(most))) return -1;
    top = sum(top, {0, divisor / 2});
    // The divisor's first 32 bits give a quotient that is right or one too high.
    const int dropped = 64 - std::countl_zero(divisor >> 32);
    const std::uint64_t guess = ((top.high << 1 << (63 - dropped)) | (top.low >> dropped)) / (divisor >> dropped);
    return static_cast<int>(guess - ((top.low - guess * divisor) >> 63));
}

/// Whether `p` lies strictly inside the circle through the clockwise triangle a, b, c.
constexpr bool in_circle(point a, point b, point c, point p) {
    // The sine of the sum of the angles at c and p, which passes a half turn as p enters the circle.
    return is_negative(sum_of_products(turn(a, b, c), dot_at(a, b, p), turn(b, a, p), dot_at(a, b, c)));
}

/// The lattice point nearest to the centre of the circle through the clockwise triangle a, b, c. A coordinate
/// is -1 if the centre lies outside the box from (0, 0) to `extent`.
constexpr point circle_center(point a, point b, point c, point extent) {
    // From the middle of a and b, the centre lies half the cotangent of the angle at c along their bisector.
    const std::int64_t sine = turn(a, b, c);
    const std::int64_t cosine = dot_at(a, b, c);
    const int x = quotient_up_to(sum_of_products(std::int64_t{a.x} + b.x, sine, a.y - b.y, cosine), 2 * sine, extent.x);
    const int y = quotient_up_to(sum_of_products(std::int64_t{a.y} + b.y, sine, b.x - a.x, cosine), 2 * sine, extent.y);
    return {x, y};
}

/// Where the bisector of a and b meets the line x = `at`, or -1 if that is not from y = 0 to `most`.
constexpr int bisector_at(point a, point b, int at, int most) {
    if (a.y == b.y) return -1;
    const std::int64_t gap = squared_distance(b, {at, 0}) - squared_distance(a, {at, 0});
    return quotient_up_to(product(gap, b.y > a.y ? 1 : -1), 2 * std::int64_t{magnitude(b.y - a.y)}, most);
}

/// The lattice point nearest to where the bisector of a and b leaves the box, on their clockwise side.
constexpr point bisector_exit(point a, point b, point extent) {
    const int x = a.y > b.y ? extent.x : 0;
    if (const int y = bisector_at(a, b, x, extent.y); y >= 0) return {x, y};
    const int y = b.x > a.x ? extent.y : 0;
    return {bisector_at({a.y, a.x}, {b.y, b.x}, y, extent.x), y};
}

} // namespace detail
} // namespace seedbed::geometry
