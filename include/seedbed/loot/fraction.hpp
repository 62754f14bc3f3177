#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/text.hpp>

#include <cstdint>
#include <numeric>
#include <string>

namespace seedbed::loot {

/// A number of 0 or more, for listing odds: an exact fraction for as long as its lowest terms fit in 64 bits, and
/// from then on a double. No pick depends on it.
class fraction {
public:
    constexpr fraction() = default;

    constexpr fraction(std::uint64_t top, std::uint64_t bottom = 1)
        : top_(top / std::gcd(top, bottom)), bottom_(bottom / std::gcd(top, bottom)),
          value_(static_cast<double>(top) / static_cast<double>(bottom)) {}

    constexpr bool exact() const { return bottom_ != 0; }
    constexpr double value() const { return value_; }

    /// "3/40" or "2". Empty unless it is exact.
    std::string text() const { return !exact() ? "" : bottom_ == 1 ? concat(top_) : concat(top_, '/', bottom_); }

    friend constexpr fraction operator*(const fraction& a, const fraction& b) {
        if (a.value_ == 0 || b.value_ == 0) return {};
        if (!a.exact() || !b.exact()) return rounded(a.value_ * b.value_);
        const std::uint64_t across = std::gcd(a.top_, b.bottom_);
        const std::uint64_t back = std::gcd(b.top_, a.bottom_);
        const wide top = multiply_wide(a.top_ / across, b.top_ / back);
        const wide bottom = multiply_wide(a.bottom_ / back, b.bottom_ / across);
        return (top.high | bottom.high) == 0 ? fraction(top.low, bottom.low) : rounded(a.value_ * b.value_);
    }

    friend constexpr fraction operator+(const fraction& a, const fraction& b) {
        if (!a.exact() || !b.exact()) return rounded(a.value_ + b.value_);
        const std::uint64_t shared = std::gcd(a.bottom_, b.bottom_);
        const wide left = multiply_wide(a.top_, b.bottom_ / shared);
        const wide right = multiply_wide(b.top_, a.bottom_ / shared);
        const wide bottom = multiply_wide(a.bottom_, b.bottom_ / shared);
        const bool fits = (left.high | right.high | bottom.high) == 0 && left.low <= ~right.low;
        return fits ? fraction(left.low + right.low, bottom.low) : rounded(a.value_ + b.value_);
    }

    /// What is left of 1, for a chance.
    constexpr fraction complement() const {
        return exact() ? fraction(bottom_ - top_, bottom_) : rounded(greater(1 - value_, 0.0));
    }

private:
    static constexpr fraction rounded(double value) {
        fraction made;
        made.bottom_ = 0;
        made.value_ = value;
        return made;
    }

    std::uint64_t top_ = 0;
    std::uint64_t bottom_ = 1;
    double value_ = 0;
};

} // namespace seedbed::loot
