#pragma once

#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace seedbed {

namespace detail {

/// -ln(1 - x) for x up to 1/2, both in units of 2^-64.
constexpr std::uint64_t log_series(std::uint64_t x, unsigned terms) {
    std::uint64_t sum = 0;
    std::uint64_t power = x;
    for (unsigned k = 1; k <= terms; ++k) {
        sum += power / k;
        power = multiply_wide(power, x).high;
    }
    return sum;
}

/// For x in [i/128, (i+1)/128): 1 - x is (1 - i/128) times a rest that is close to 1.
struct log_step {
    std::uint64_t log = 0;     ///< -ln(1 - i/128), in units of 2^-64.
    std::uint64_t inverse = 0; ///< 1 / (1 - i/128), in units of 2^-56.
};

inline constexpr std::array<log_step, 65> log_steps = [] {
    std::array<log_step, 65> steps{};
    for (std::uint64_t i = 0; i < steps.size(); ++i) {
        steps[static_cast<std::size_t>(i)] = {log_series(i << 57, 48), (std::uint64_t{1} << 63) / (128 - i)};
    }
    return steps;
}();

/// A lower bound on `waiting_time`, since -ln(1 - x) >= x.
constexpr std::uint64_t least_waiting_time(std::uint64_t bits) { return bits >> 8; }

/// Turns uniform bits into an exponentially distributed time: -ln(1 - bits / 2^64), in units of 2^-56.
constexpr std::uint64_t waiting_time(std::uint64_t bits) {
    const std::uint64_t rest = ~bits | 1;
    const int halvings = std::countl_zero(rest);
    const std::uint64_t x = ~(rest << halvings);
    const log_step& step = log_steps[static_cast<std::size_t>(x >> 57)];
    const std::uint64_t residue = multiply_wide(x << 7, step.inverse).high << 1;
    const std::uint64_t time =
        static_cast<std::uint64_t>(halvings) * (log_steps[64].log >> 8) + ((step.log + log_series(residue, 4)) >> 8);
    return greater(time, least_waiting_time(bits));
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
        const std::uint64_t bits = mix(seed_.bits() ^ entrant.name);
        // Most runners are out before their logarithm is worked out.
        const wide to_beat = multiply_wide(best_time_, entrant.weight);
        if (entrant.weight == 0 || multiply_wide(detail::least_waiting_time(bits), best_.weight) > to_beat) return;
        const std::uint64_t time = detail::waiting_time(bits);
        const wide taken = multiply_wide(time, best_.weight);
        if (taken > to_beat || (taken == to_beat && winner_ >= 0 && entrant.name >= best_.name)) return;
        winner_ = number;
        best_ = entrant;
        best_time_ = time;
    }

    /// The number of the fastest runner, or -1 if none had any weight.
    constexpr int winner() const { return winner_; }

private:
    seed seed_;
    int winner_ = -1;
    runner best_;
    std::uint64_t best_time_ = 1;
};

/// The runners for a list of entries, in its order.
template <named_entry Entry> std::vector<runner> runners_of(const std::vector<Entry>& entries) {
    std::vector<runner> runners;
    runners.reserve(entries.size());
    for (const Entry& entry : entries) runners.emplace_back(entry.name, weight_of(entry));
    return runners;
}

/// The index that wins a race among those runners for which `allowed(index)` holds, or -1.
template <class Allowed> int race_among(const std::vector<runner>& runners, seed from, Allowed allowed) {
    race contest(from);
    for (int i = 0; i < count_of(runners); ++i) {
        if (allowed(i)) contest.enter(i, runners[slot(i)]);
    }
    return contest.winner();
}

inline int race_among(const std::vector<runner>& runners, seed from) {
    return race_among(runners, from, [](int) { return true; });
}

} // namespace seedbed
