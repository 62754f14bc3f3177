#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace seedbed {

namespace detail {

/// -ln(1 - x) / x at x = i / 512, up to x = 1/2, in units of 2^-40. It is smooth enough to interpolate.
inline constexpr std::array<std::uint64_t, 257> log_ratios = [] {
    std::array<std::uint64_t, 257> ratios{};
    for (std::size_t i = 0; i < ratios.size(); ++i) {
        std::uint64_t power = std::uint64_t{1} << 52;
        for (unsigned k = 1; power != 0; ++k, power = power * i >> 9) ratios[i] += power / k;
        ratios[i] >>= 12;
    }
    return ratios;
}();

/// The luck of a name in one race. Both are hashes already, so one multiplication mixes them enough.
constexpr std::uint64_t luck_of(seed from, std::uint64_t name) {
    const std::uint64_t both = from.bits() ^ name;
    const std::uint64_t other = both ^ 0xe7037ed1a0b428dbU;
    // The low half is worked out apart, since GCC would take the whole product through memory.
    return multiply_wide(both, other).high ^ both * other;
}

/// A lower bound on `waiting_time`, since -ln(1 - x) >= x.
constexpr std::uint64_t least_waiting_time(std::uint64_t bits) { return bits >> 8; }

/// Turns uniform bits into an exponentially distributed time: -ln(1 - bits / 2^64), in units of 2^-56, to within
/// two parts in a million.
constexpr std::uint64_t waiting_time(std::uint64_t bits) {
    const std::uint64_t rest = ~bits | 1;
    const int halvings = std::countl_zero(rest);
    const std::uint64_t x = ~(rest << halvings);
    const auto below = static_cast<std::size_t>(x >> 55);
    const std::uint64_t rise = (log_ratios[below + 1] - log_ratios[below]) * ((x << 9) >> 40) >> 24;
    const std::uint64_t ln_2 = log_ratios[256] << 15;
    return static_cast<std::uint64_t>(halvings) * ln_2 + multiply_wide(x, (log_ratios[below] + rise) << 16).high;
}

} // namespace detail

/// An entry as a race sees it.
struct runner {
    std::uint64_t name = 0;   ///< The hash of its name.
    std::uint64_t weight = 0; ///< In any unit that all runners share.

    constexpr runner() = default;
    constexpr runner(std::string_view text, decimal odds)
        : name(hash_text(text)), weight(static_cast<std::uint64_t>(greater<std::int64_t>(odds.millionths(), 0))) {}
};

/// A weighted pick that is stable under changes to the content (weighted rendezvous hashing).
///
/// Each runner's time comes from the seed, its name and its weight, and the fastest wins. So the order of entries
/// means nothing, and a new entry changes only the picks that it wins.
class race {
public:
    constexpr explicit race(seed from) : seed_(from) {}

    /// Enters a runner under a number of the caller's choice. With weight 0 it never wins.
    constexpr void enter(int number, const runner& entrant) {
        const std::uint64_t bits = detail::luck_of(seed_, entrant.name);
        const wide to_beat = multiply_wide(best_time_, entrant.weight);
        // In a long race most runners are out before their logarithm is worked out. In a short one, that test
        // costs more in mispredicted branches than it saves.
        if (++entered_ > 8 && multiply_wide(detail::least_waiting_time(bits), best_.weight) > to_beat) return;
        const std::uint64_t time = detail::waiting_time(bits);
        const wide taken = multiply_wide(time, best_.weight);
        std::uint64_t wins = (taken.high - to_beat.high - (taken.low < to_beat.low ? 1 : 0)) >> 63;
        if (taken.low == to_beat.low && taken.high == to_beat.high) [[unlikely]] {
            wins = entrant.weight > 0 && entrant.name < best_.name ? 1 : 0;
        }
        const auto select = [&](std::uint64_t old, std::uint64_t next) { return old ^ ((old ^ next) & (0 - wins)); };
        winner_ += (number - winner_) * static_cast<int>(wins);
        best_.name = select(best_.name, entrant.name);
        best_.weight = select(best_.weight, entrant.weight);
        best_time_ = select(best_time_, time);
    }

    /// The number of the fastest runner, or -1 if none had any weight.
    constexpr int winner() const { return winner_; }

private:
    seed seed_;
    int winner_ = -1;
    int entered_ = 0;
    runner best_;
    std::uint64_t best_time_ = 1;
};

} // namespace seedbed
