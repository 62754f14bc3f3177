#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/lean_vector.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/random/race.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace seedbed {

/// Runners sorted for many races. It gives the winners that `race_among` gives, and sooner where weights repeat:
/// among runners of one weight the lowest hash wins, so only the winner of each such heat needs a time.
class heats {
public:
    heats() = default;

    SEEDBED_COLD explicit heats(std::span<const runner> runners) {
        const auto heavier = [&](int a, int b) { return runners[slot(a)].weight > runners[slot(b)].weight; };
        for (const int i : stable_order(count_of(runners), heavier)) {
            if (runners[slot(i)].weight > 0) lanes_.push_back({runners[slot(i)], i});
        }
        for (std::size_t i = 1; i <= lanes_.size(); ++i) {
            if (i == lanes_.size() || lanes_[i].odds.weight != lanes_[i - 1].odds.weight) ends_.push_back(i);
        }
    }

    /// The index that wins among those for which `allowed(index)` holds, or -1.
    template <class Allowed> SEEDBED_FLATTEN int winner(seed from, Allowed allowed) const {
        race last_round(from);
        std::size_t at = 0;
        for (const std::size_t end : ends_) {
            // No branch depends on `allowed`, which is hard to predict.
            std::size_t best = end;
            std::uint64_t lowest = ~std::uint64_t{0};
            for (; at < end; ++at) {
                const std::uint64_t barred = allowed(lanes_[at].index) ? 0 : 1;
                const std::uint64_t bits = detail::luck_of(from, lanes_[at].odds.name) >> 1 | (0 - barred);
                best = bits < lowest ? at : best;
                lowest = lesser(bits, lowest);
            }
            if (best == end) continue;
            if (ends_.size() == 1) return lanes_[best].index;
            last_round.enter(lanes_[best].index, lanes_[best].odds);
        }
        return last_round.winner();
    }

    int winner(seed from) const {
        return winner(from, [](int) { return true; });
    }

private:
    struct lane {
        runner odds;
        int index = 0;
    };

    lean_vector<lane> lanes_;
    lean_vector<std::size_t> ends_; ///< Where each heat ends in `lanes_`.
};

} // namespace seedbed
