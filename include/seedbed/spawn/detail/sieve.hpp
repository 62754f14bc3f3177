#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/spawn/detail/cart.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace seedbed::spawn::detail {

/// The sums from 0 to a limit that some purchases make, with a bit for each.
class sum_set {
public:
    explicit sum_set(int most) : words_(most / 64 + 1) { words_[0] = 1; }

    bool has(int sum) const { return (words_[sum / 64] >> (sum % 64) & 1U) != 0; }

    /// Lets each sum grow by any multiple of `cost`.
    void add_any_number(int cost) {
        for (; cost < 64; cost *= 2) add_one_of(cost, cost);
        for (int i = cost / 64; i < count_of(words_); ++i) words_[i] |= moved_to(i, cost);
        steps_ += count_of(words_) / 2;
    }

    /// Lets each sum grow once, by `lower` or by `higher`.
    void add_one_of(int lower, int higher) {
        for (int i = count_of(words_) - 1; i >= lower / 64; --i) {
            words_[i] |= moved_to(i, lower) | (higher > lower && i >= higher / 64 ? moved_to(i, higher) : 0);
        }
        steps_ += count_of(words_) / 2;
    }

    /// Books the work since the last call.
    fault book(context& run) {
        const std::int64_t steps = steps_;
        steps_ = 0;
        return run.spend(steps);
    }

private:
    /// The bits that land in a word when all sums grow by `cost`.
    std::uint64_t moved_to(int word, int cost) const {
        const int from = word - cost / 64;
        const std::uint64_t carried = from > 0 ? words_[from - 1] >> 1 >> (63 - cost % 64) : 0;
        return words_[from] << (cost % 64) | carried;
    }

    vector_of<std::uint64_t> words_;
    std::int64_t steps_ = 0;
};

/// Spends the most of an empty cart's points, within the cap of each type. It ignores the cap on all enemies, and
/// may leave `room` below 0. Its work follows the budget, and not the costs as that of `knapsack` does.
class sieve {
public:
    static fault fill(cart& wave, context& run) {
        const result<sum_set> all = sums_of(wave.offers, wave.points, run);
        if (!all) return all.error();
        int best = wave.points;
        while (!all->has(best)) --best;
        return buy_exactly(wave, wave.offers, best, run);
    }

    /// About the least work that `fill` takes for this cart, once emptied.
    static std::int64_t steps_for(const cart& wave) {
        return std::int64_t{count_of(wave.offers)} * (wave.budget() / 256);
    }

private:
    /// `offers` go from the dearest to the cheapest.
    static result<sum_set> sums_of(std::span<const offer> offers, int most, context& run) {
        sum_set sums(most);
        const auto is_capped = [&](const offer& kind) { return kind.left < most / kind.cost(); };
        // While no type is capped, one that costs as much as some cheaper ones together adds nothing.
        for (std::size_t i = offers.size(); i-- > 0;) {
            const offer& kind = offers[i];
            if (kind.cost() <= most && !is_capped(kind) && !sums.has(kind.cost())) sums.add_any_number(kind.cost());
            if (auto wrong = sums.book(run)) return *wrong;
        }
        for (const offer& kind : offers) {
            if (!is_capped(kind)) continue;
            cut_in_lots(kind, kind.left, lesser(kind.left, most / (kind.cost() * kind.multiple)), [&](const lot& each) {
                sums.add_one_of(each.or_plain ? kind.cost() : each.points, each.points);
            });
            if (auto wrong = sums.book(run)) return *wrong;
        }
        return sums;
    }

    /// The most of `points` that the first of two groups can spend, if the second is to spend the rest.
    static result<int> share_of(std::span<const offer> first, std::span<const offer> second, int points, context& run) {
        const result<sum_set> ours = sums_of(first, points, run);
        if (!ours) return ours.error();
        const result<sum_set> theirs = sums_of(second, points, run);
        if (!theirs) return theirs.error();
        int share = points;
        while (!ours->has(share) || !theirs->has(points - share)) --share;
        return share;
    }

    /// Halves the types until one is left, which needs no record of how each sum was made.
    static fault buy_exactly(cart& wave, std::span<offer> offers, int points, context& run) {
        if (points == 0) return {};
        if (offers.size() == 1) {
            offer& kind = offers[0];
            const int packs = points / kind.cost();
            const bool plain = packs <= kind.left && packs <= wave.room / kind.size;
            const int elites = plain || kind.multiple == 1 ? 0 : packs / kind.multiple;
            wave.buy(kind, packs - elites * kind.multiple, elites);
            return {};
        }
        const std::span<offer> dear = offers.first(offers.size() / 2);
        const std::span<offer> cheap = offers.subspan(dear.size());
        const result<int> share = share_of(dear, cheap, points, run);
        if (!share) return share.error();
        if (auto wrong = buy_exactly(wave, dear, *share, run)) return wrong;
        return buy_exactly(wave, cheap, points - *share, run);
    }
};

} // namespace seedbed::spawn::detail
