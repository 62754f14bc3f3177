#pragma once

#include <seedbed/core/integer.hpp>

namespace seedbed::draw::detail {

/// The root of some `degree` of a number above 0, by Newton's method. The last bit of `std::pow` and `std::cbrt`
/// differs between C libraries, and would change the bytes of a picture.
constexpr double nth_root(double value, int degree) {
    // Each guess lies above the root, until rounding stops their fall.
    for (double guess = greater(value, 1.0);;) {
        double quotient = value;
        for (int i = 1; i < degree; ++i) quotient /= guess;
        const double next = ((degree - 1) * guess + quotient) / degree;
        if (!(next < guess)) return guess;
        guess = next;
    }
}

} // namespace seedbed::draw::detail
