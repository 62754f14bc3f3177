#pragma once

#include <seedbed/core/integer.hpp>

#include <bit>
#include <cstdint>
#include <string>

namespace seedbed {

/// A fixed-point number with six decimal places, for weights and chances. What a designer writes as 0.2 is
/// exactly 0.2, on every platform.
class decimal {
public:
    /// Millionths in 1.
    static constexpr std::int64_t unit = 1'000'000;
    /// The largest magnitude. Anything larger, and anything that is not a number, is held at this.
    static constexpr std::int64_t largest = 4'000'000'000'000;

    constexpr decimal() = default;

    template <whole_number Whole>
    constexpr decimal(Whole whole) : millionths_(nearest_millionths(static_cast<double>(whole))) {}

    /// Rounds to the nearest millionth.
    constexpr decimal(double value) : millionths_(nearest_millionths(value)) {}

    static constexpr decimal from_millionths(std::int64_t count) {
        decimal made;
        made.millionths_ = count;
        return made;
    }

    constexpr std::int64_t millionths() const { return millionths_; }

    /// This share of `whole`, rounded toward 0. Their product must be under 9 * 10^12.
    template <whole_number Whole> constexpr Whole of(Whole whole) const {
        return static_cast<Whole>(millionths_ * static_cast<std::int64_t>(whole) / unit);
    }

    /// For output only: no decision may depend on it.
    constexpr double to_double() const { return static_cast<double>(millionths_) / static_cast<double>(unit); }

    /// The shortest exact spelling: "3", "0.25", "-1.5".
    std::string text() const {
        const std::int64_t size = magnitude(millionths_);
        std::string out(millionths_ < 0 ? 1 : 0, '-');
        out += std::to_string(size / unit);
        std::int64_t rest = size % unit;
        if (rest != 0) out += '.';
        for (; rest != 0; rest = rest * 10 % unit) out += static_cast<char>('0' + rest * 10 / unit);
        return out;
    }

    friend constexpr auto operator<=>(const decimal&, const decimal&) = default;

private:
    // Works on the bits, since float arithmetic varies with the game's compiler flags.
    static constexpr std::int64_t nearest_millionths(double value) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        const std::int64_t sign = (bits >> 63) != 0 ? -1 : 1;
        const int exponent = static_cast<int>((bits >> 52) & 0x7ff) - 1023;
        if (exponent < -22) return 0;
        if (exponent > 41) return sign * largest * unit;
        // The high word of the product is the value in 2^-(42 - exponent) millionths.
        const std::uint64_t mantissa = (bits << 11) | (std::uint64_t{1} << 63);
        const std::uint64_t scaled = multiply_wide(mantissa, static_cast<std::uint64_t>(unit) << 43).high;
        const std::uint64_t halves = scaled >> (41 - exponent);
        return sign * lesser(static_cast<std::int64_t>((halves + 1) >> 1), largest * unit);
    }

    std::int64_t millionths_ = 0;
};

} // namespace seedbed
