#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>

#include <cstdint>
#include <type_traits>

namespace seedbed {

/// A sequence of random numbers from a seed. It is a standard `uniform_random_bit_generator`, but the standard
/// library's distributions differ between platforms: use the members here for anything that shapes a level.
///
/// The algorithm is Wang Yi's wyrand: 64 bits of state, a period of 2^64, and one multiplication a draw.
class stream {
public:
    using result_type = std::uint64_t;

    constexpr explicit stream(seed from) : state_(from.bits()) {}

    /// The whole state, as a seed: `stream(s.state())` goes on exactly as `s` would. Save its `text()` or `bits()`.
    constexpr seed state() const { return seed::from_bits(state_); }

    // In brackets, since engines define these names as macros.
    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return ~result_type{0}; }

    /// 64 random bits.
    constexpr result_type operator()() {
        state_ += 0xa0761d6478bd642fU;
        const wide product = multiply_wide(state_, state_ ^ 0xe7037ed1a0b428dbU);
        return product.high ^ product.low;
    }

    /// A number from 0 to `count - 1`, without bias (Lemire's method).
    template <whole_number Whole> constexpr Whole below(Whole count) {
        SEEDBED_ASSERT(count > 0, "there is no number from 0 to below this count");
        const auto bound = static_cast<std::uint64_t>(count);
        wide scaled = multiply_wide((*this)(), bound);
        if (scaled.low < bound) [[unlikely]] {
            const std::uint64_t surplus = (0 - bound) % bound;
            while (scaled.low < surplus) scaled = multiply_wide((*this)(), bound);
        }
        return static_cast<Whole>(scaled.high);
    }

    /// A number from `low` to `high`, with both ends.
    template <whole_number Whole> constexpr Whole between(Whole low, std::type_identity_t<Whole> high) {
        SEEDBED_ASSERT(low <= high, "the range is empty");
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        return static_cast<Whole>(static_cast<std::uint64_t>(low) + (count == 0 ? (*this)() : below(count)));
    }

    /// True `times` in `out_of`.
    constexpr bool chance(int times, int out_of) { return below(out_of) < times; }

    /// True with a probability from 0 to 1.
    constexpr bool chance(decimal probability) { return below(decimal::unit) < probability.millionths(); }

    /// An amount of 0 or more, rounded up or down at random so that it is right on average.
    constexpr int rounded(decimal amount) {
        return static_cast<int>((amount.millionths() + below(decimal::unit)) / decimal::unit);
    }

    constexpr bool coin() { return ((*this)() >> 63) != 0; }

    /// A whole number from a bell curve, never more than six deviations from the mean.
    constexpr int bell(decimal mean, decimal deviation) {
        SEEDBED_ASSERT(deviation >= decimal{} && deviation <= decimal{100'000'000}, "the deviation is out of range");
        // The sum of twelve uniform numbers has a deviation of 1 and is close to normal.
        constexpr std::int64_t top = (1 << 21) - 1;
        std::int64_t sum = -6 * top;
        for (int draw = 0; draw < 4; ++draw) {
            const auto bits = static_cast<std::int64_t>((*this)() >> 1);
            sum += (bits & top) + ((bits >> 21) & top) + (bits >> 42);
        }
        const std::int64_t spread = deviation.millionths();
        const std::int64_t value = mean.millionths() + sum * (spread / top) + sum * (spread % top) / top;
        return static_cast<int>((value + (value < 0 ? -1 : 1) * decimal::unit / 2) / decimal::unit);
    }

    friend constexpr bool operator==(stream, stream) = default;

private:
    std::uint64_t state_;
};

} // namespace seedbed
