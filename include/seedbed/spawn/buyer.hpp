#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/pipeline/context.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/cart.hpp>
#include <seedbed/spawn/knapsack.hpp>
#include <seedbed/spawn/rules.hpp>

#include <cstdint>
#include <numeric>
#include <utility>

namespace seedbed::spawn::detail {

/// Fills a cart: first by weights and character, then with the least change that spends the rest.
class buyer {
public:
    buyer(const spending& rules, seed from, context& run) : rules_(rules), source_(from), run_(run) {}

    fault fill(cart& wave, const character& sort) {
        for (offer& kind : wave.offers) {
            if (kind.debuts && wave.can_buy(kind)) wave.buy(kind, 1, 0);
        }
        const int kinds = source_.between(sort.fewest_kinds, sort.most_kinds);
        return spend(wave, sort.prefers, kinds, rules_.slack);
    }

    /// By chance, trades a pack of the dearest type for small enemies of the same worth. Gives its entry, or -1.
    result<int> maybe_swap(cart& wave) {
        if (!source_.chance(rules_.swap_chance)) return -1;
        int hard = 0;
        const auto can_go = [](const offer& kind) { return kind.plain > (kind.debuts ? 1 : 0); };
        while (hard < count_of(wave.offers) && !can_go(wave.offers[slot(hard)])) ++hard;
        if (hard == count_of(wave.offers)) return -1;
        offer& traded = wave.offers[slot(hard)];

        cart minions{wave.offers, traded.cost(), wave.room + traded.size};
        for (offer& kind : minions.offers) {
            if (4 * kind.each > traded.each) kind.left = 0;
            kind.plain = kind.elites = 0;
            kind.multiple = 1;
        }
        if (auto wrong = spend(minions, taste::cheap, 1, 0)) return *wrong;
        if (minions.points > 0) return -1;
        wave.buy(traded, -1, 0);
        for (std::size_t i = 0; i < wave.offers.size(); ++i) wave.buy(wave.offers[i], minions.offers[i].plain, 0);
        return traded.entry;
    }

private:
    fault spend(cart& wave, taste prefers, int kinds, int slack) {
        // The bound is for a cap on all enemies, under which a type may be picked again and again.
        const int most_picks = kinds + count_of(wave.offers);
        for (int picks = 0; picks < most_picks && wave.points > (picks < kinds ? 0 : slack); ++picks) {
            if (auto wrong = run_.spend(count_of(wave.offers))) return wrong;
            if (!draft(wave, prefers, kinds - picks)) break;
        }
        return wave.points > slack ? repair(wave, slack) : fault{};
    }

    /// The most that one enemy still on offer can take from the budget.
    static std::int64_t dearest_head(const cart& wave) {
        int dearest = 0;
        for (const offer& kind : wave.offers) {
            if (!wave.can_buy(kind)) continue;
            dearest = greater(dearest, kind.each * (kind.cost() * kind.multiple <= wave.points ? kind.multiple : 1));
        }
        return dearest;
    }

    /// Picks a type and buys its share, as one of `sharers` that are still to be picked. False if none can be.
    bool draft(cart& wave, taste prefers, int sharers) {
        // Points beyond the budget that the room could hold. A cheap enemy uses some up; one that would use
        // more than there are has become too cheap for this wave.
        const std::int64_t dearest = dearest_head(wave);
        const std::int64_t spare = greater<std::int64_t>(wave.room * dearest - wave.points, 0);
        const int chosen = pick(wave, prefers, [&](const offer& kind) {
            return wave.can_buy(kind) && (dearest - kind.each) * kind.size <= spare;
        });
        if (chosen < 0) return false;
        offer& kind = wave.offers[slot(chosen)];
        int packs = wave.most_packs(kind, 1);
        const std::int64_t waste = (dearest - kind.each) * kind.size;
        if (waste * packs > spare) packs = static_cast<int>(spare / waste);
        if (sharers > 1) packs = source_.between(1, greater(2 * packs / sharers, 1));

        const bool promotes = kind.multiple > 1 && packs >= kind.multiple && source_.chance(rules_.elite_chance);
        const int elites = promotes ? source_.between(1, packs / kind.multiple) : 0;
        wave.buy(kind, packs - elites * kind.multiple, elites);
        return true;
    }

    /// Races the open offers that are to the wave's taste, and of those the ones not yet bought, if any.
    template <class Open> int pick(const cart& wave, taste prefers, Open open) {
        int cheapest = most_points;
        int dearest = 0;
        for (const offer& kind : wave.offers) {
            if (prefers == taste::any || !open(kind)) continue;
            cheapest = lesser(cheapest, kind.each);
            dearest = greater(dearest, kind.each);
        }
        const int least = prefers == taste::dear ? dearest / 3 + 1 : 0;
        const int most = prefers == taste::cheap ? 3 * cheapest : most_points;
        const seed from = seed::from_bits(source_());
        for (const bool repeats : {false, true}) {
            race contest(from);
            for (int i = 0; i < count_of(wave.offers); ++i) {
                const offer& kind = wave.offers[slot(i)];
                const bool bought = kind.plain + kind.elites > 0;
                if (bought == repeats && kind.each >= least && kind.each <= most && open(kind)) {
                    contest.enter(i, kind.odds);
                }
            }
            if (contest.winner() >= 0) return contest.winner();
        }
        return -1;
    }

    /// Points that no mix can spend, as far as the costs' common divisor and the caps tell.
    static int surely_stranded(const cart& wave) {
        int divisor = 0;
        std::int64_t spent = 0;
        std::int64_t heads = wave.room;
        std::int64_t by_caps = 0;
        std::int64_t dearest = 0;
        for (const offer& kind : wave.offers) {
            const std::int64_t packs = kind.plain + kind.elites;
            if (packs + kind.left == 0) continue;
            divisor = std::gcd(divisor, kind.cost());
            spent += std::int64_t{kind.plain + kind.elites * kind.multiple} * kind.cost();
            heads += packs * kind.size;
            by_caps += lesser<std::int64_t>((packs + kind.left) * kind.cost() * kind.multiple, most_points);
            dearest = greater<std::int64_t>(dearest, std::int64_t{kind.each} * kind.multiple);
        }
        const std::int64_t budget = spent + wave.points;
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
            offer& kind = wave.offers[slot((first + i) % count_of(wave.offers))];
            const int plain = take(kind.plain);
            const int elites = take(kind.elites);
            wave.buy(kind, -plain, -elites);
            any_left = any_left || kind.plain + kind.elites > 0;
        }
        return any_left;
    }

    /// Gives back ever more of the draft and searches the rest, so that the wave keeps as much of its character as
    /// it can. The last round searches everything, and so finds the best that there is.
    fault repair(cart& wave, int slack) {
        const int tolerated = greater(slack, surely_stranded(wave));
        if (wave.points <= tolerated) return {};
        const cart drafted = wave;
        const int first = source_.below(count_of(wave.offers));
        cart trial;
        bool partial = true;
        for (std::int64_t packs = 2; partial && wave.points > tolerated; packs *= 4) {
            trial = drafted;
            partial = give_back(trial, packs, first);
            if (auto wrong = knapsack::fill(trial, trial.points - tolerated, run_)) return wrong;
            if (trial.points < wave.points) std::swap(wave, trial);
        }
        return {};
    }

    const spending& rules_;
    stream source_;
    context& run_;
};

} // namespace seedbed::spawn::detail
