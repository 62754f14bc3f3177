#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/random/race.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace seedbed {

/// Runners sorted for many races. It gives the winners that `race_among` gives, and sooner where weights repeat:
/// among runners of one weight the lowest hash wins, so only the winner of each such heat needs a time.
class heats {
public:
    heats() = default;

    explicit heats(span_of<const runner> runners) {
        const auto heavier = [&](int a, int b) { return runners[a].weight > runners[b].weight; };
        for (const int i : stable_order(count_of(runners), heavier)) {
            if (runners[i].weight > 0) lanes_.push_back({runners[i], i});
        }
        for (std::size_t i = 1; i <= lanes_.size(); ++i) {
            if (i == lanes_.size() || lanes_[i].odds.weight != lanes_[i - 1].odds.weight) ends_.push_back(i);
        }
        lanes_.push_back({{}, -1});
        numbers_ = std::bit_ceil(std::uint64_t{lanes_.size()}) - 1;
    }

    /// The index that wins among those for which `allowed(index)` holds, or -1.
    template <class Allowed> int winner(seed from, Allowed allowed) const {
        return ends_.size() == 1 ? first_in(0, ends_[0], from, allowed).index : last_round(from, allowed);
    }

    int winner(seed from) const {
        return winner(from, [](int) { return true; });
    }

private:
    struct lane {
        runner odds;
        int index = 0;
    };

    template <class Allowed> SEEDBED_OUTLINE SEEDBED_FLATTEN int last_round(seed from, Allowed allowed) const {
        race contest(from);
        std::size_t at = 0;
        for (const std::size_t end : ends_) {
            const lane& first = first_in(std::exchange(at, end), end, from, allowed);
            if (first.index >= 0) contest.enter(first.index, first.odds);
        }
        return contest.winner();
    }

    /// The winner of one heat, or the empty lane. No branch depends on `allowed`, which is hard to predict.
    template <class Allowed>
    SEEDBED_INLINE const lane& first_in(std::size_t at, std::size_t end, seed from, Allowed allowed) const {
        // A lane's number takes the place of the last bits of its luck, so that one comparison keeps both.
        const auto key = [&](std::size_t i) SEEDBED_INLINE_LAMBDA {
            const std::uint64_t barred = allowed(lanes_[i].index) ? 0 : 1;
            return (detail::luck_of(from, lanes_[i].odds.name) & ~numbers_) | i | (0 - barred);
        };
        std::uint64_t lowest = key(end - 1);
        for (; at + 1 < end; at += 2) lowest = lesser(lowest, lesser(key(at), key(at + 1)));
        return lanes_[lesser(static_cast<std::size_t>(lowest & numbers_), lanes_.size() - 1)];
    }

    std::uint64_t numbers_ = 0;   ///< The bits that hold the number of any lane.
    vector_of<lane> lanes_;       ///< The last is empty.
    vector_of<std::size_t> ends_; ///< Where each heat ends in `lanes_`.
};

} // namespace seedbed
