#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/detail/cart.hpp>
#include <seedbed/spawn/detail/knapsack.hpp>
#include <seedbed/spawn/detail/sieve.hpp>
#include <seedbed/spawn/enemy.hpp>

#include <cstdint>
#include <numeric>
#include <utility>

namespace seedbed::spawn::detail {

/// Changes a drafted cart as little as it takes to spend the rest of its points, or all that can be spent.
class repair {
public:
    repair(stream& source, context& run) : source_(source), run_(run) {}

    /// A search mostly takes long because it cannot know that no mix spends more. So once it has
    /// cost as much as a sieve would, the sieve tells what can be spent, and gives a mix to fall back on.
    fault apply(cart& wave, int slack) {
        int tolerated = greater(slack, surely_stranded(wave));
        if (wave.points <= tolerated) return {};
        const int first = source_.below(count_of(wave.offers));
        const std::int64_t patience = 1000 + sieve::steps_for(wave);
        result<bool> done = rework(wave, tolerated, first, patience);
        if (!done) return done.error();
        if (*done) return {};

        cart best = emptied(wave);
        if (auto wrong = sieve::fill(best, run_)) return wrong;
        // With too little room for that mix, only a search can tell. It drops more, the better the mix it has to beat.
        if (best.room < 0) {
            cart dearest = dearest_first(emptied(wave));
            if (dearest.points < wave.points) wave = std::move(dearest);
        }
        tolerated = greater(tolerated, best.points);
        done = rework(wave, tolerated, first, best.room >= 0 ? patience : INT64_MAX);
        if (!done) return done.error();
        if (!*done) wave = std::move(best);
        return {};
    }

private:
    /// Points that no mix can spend, as far as the costs' common divisor and the caps tell.
    static int surely_stranded(const cart& wave) {
        int divisor = 0;
        std::int64_t heads = wave.room;
        std::int64_t by_caps = 0;
        std::int64_t dearest = 0;
        for (const offer& kind : wave.offers) {
            const std::int64_t packs = kind.plain + kind.elites;
            if (packs + kind.left == 0) continue;
            divisor = std::gcd(divisor, kind.cost());
            heads += packs * kind.size;
            by_caps += lesser<std::int64_t>((packs + kind.left) * kind.cost() * kind.multiple, most_points);
            dearest = greater<std::int64_t>(dearest, std::int64_t{kind.each} * kind.multiple);
        }
        const std::int64_t budget = wave.budget();
        const std::int64_t most = lesser(budget, lesser(by_caps, heads * dearest));
        return static_cast<int>(budget - most + most % greater(divisor, 1));
    }

    /// Gives back up to `packs` packs, shared among the types. False if the cart is then empty.
    static bool give_back(cart& wave, std::int64_t packs, int first) {
        int lines = 0;
        for (const offer& kind : wave.offers) lines += (kind.plain > 0 ? 1 : 0) + (kind.elites > 0 ? 1 : 0);
        const std::int64_t share = 1 + packs / greater(lines, 1);
        const auto take = [&](int bought) {
            const std::int64_t taken = lesser<std::int64_t>(bought, lesser(share, packs));
            packs -= taken;
            return static_cast<int>(taken);
        };
        bool any_left = false;
        for (int i = 0; i < count_of(wave.offers); ++i) {
            offer& kind = wave.offers[(first + i) % count_of(wave.offers)];
            const int plain = take(kind.plain);
            const int elites = take(kind.elites);
            wave.buy(kind, -plain, -elites);
            any_left = any_left || kind.plain + kind.elites > 0;
        }
        return any_left;
    }

    static cart emptied(cart wave) {
        for (offer& kind : wave.offers) wave.buy(kind, -kind.plain, -kind.elites);
        return wave;
    }

    static cart dearest_first(cart wave) {
        for (offer& kind : wave.offers) {
            if (kind.multiple > 1) wave.buy(kind, 0, wave.most_packs(kind, kind.multiple));
            wave.buy(kind, wave.most_packs(kind, 1), 0);
        }
        return wave;
    }

    /// Gives back ever more of the draft and searches the rest, so that the wave keeps as much of its character as
    /// it can. The last round searches everything, and so finds the best that there is. False if that would take
    /// more steps than `patience`.
    result<bool> rework(cart& wave, int tolerated, int first, std::int64_t patience) {
        const cart drafted = wave;
        cart trial;
        bool partial = true;
        for (std::int64_t packs = 2; partial && wave.points > tolerated && patience >= 0; packs *= 4) {
            trial = drafted;
            partial = give_back(trial, packs, first);
            const knapsack::aim wanted{trial.points - wave.points + 1, trial.points - tolerated};
            if (auto wrong = knapsack::fill(trial, wanted, patience, run_)) return *wrong;
            if (trial.points < wave.points) std::swap(wave, trial);
        }
        return patience >= 0 || wave.points <= tolerated;
    }

    stream& source_;
    context& run_;
};

} // namespace seedbed::spawn::detail
