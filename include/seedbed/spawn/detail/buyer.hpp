#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/spawn/detail/cart.hpp>
#include <seedbed/spawn/detail/repair.hpp>
#include <seedbed/spawn/rules.hpp>

#include <cstdint>

namespace seedbed::spawn::detail {

/// Fills a cart: first by weights and character, then with the least change that spends the rest.
class buyer {
public:
    buyer(const spending& rules, seed from, context& run) : rules_(rules), source_(from), run_(run) {}

    fault fill(cart& wave, const character& sort) {
        for (offer& kind : wave.offers) {
            if (kind.debuts && wave.can_buy(kind)) wave.buy(kind, 1, 0);
        }
        const int kinds = source_.between(sort.min_kinds, sort.max_kinds);
        return spend(wave, sort.prefers, kinds, rules_.slack);
    }

    /// By chance, trades a pack of the dearest type for small enemies of the same worth. Gives its entry, or -1.
    result<int> maybe_swap(cart& wave) {
        if (!source_.chance(rules_.swap_chance)) return -1;
        int hard = 0;
        const auto can_go = [](const offer& kind) { return kind.plain > (kind.debuts ? 1 : 0); };
        while (hard < count_of(wave.offers) && !can_go(wave.offers[hard])) ++hard;
        if (hard == count_of(wave.offers)) return -1;
        offer& traded = wave.offers[hard];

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
        return wave.points > slack ? repair(source_, run_).apply(wave, slack) : fault{};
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

    /// The least that a pack of some type not yet bought, but for one, costs, or 0.
    static int cheapest_new_pack(const cart& wave, const offer* but = nullptr) {
        int cheapest = 0;
        for (const offer& kind : wave.offers) {
            if (!wave.can_buy(kind) || kind.plain + kind.elites > 0 || &kind == but) continue;
            cheapest = cheapest == 0 ? kind.cost() : lesser(cheapest, kind.cost());
        }
        return cheapest;
    }

    /// Picks a type and buys its share, as one of `sharers` that are still to be picked. False if none can be.
    bool draft(cart& wave, taste prefers, int sharers) {
        // Points beyond the budget that the room could hold. A cheap enemy uses some up; one that would use
        // more than there are has become too cheap for this wave.
        const std::int64_t dearest = dearest_head(wave);
        const std::int64_t spare = greater<std::int64_t>(wave.room * dearest - wave.points, 0);
        const auto open = [&](const offer& kind) {
            return wave.can_buy(kind) && (dearest - kind.each) * kind.size <= spare;
        };
        // A sharer leaves the next one enough for a pack, if any type can.
        const int kept = sharers > 1 ? cheapest_new_pack(wave) : 0;
        const auto shares = [&](const offer& kind) { return open(kind) && kind.cost() + kept <= wave.points; };
        int chosen = pick(wave, prefers, shares);
        if (chosen < 0 && kept > 0) chosen = pick(wave, prefers, open);
        if (chosen < 0) return false;
        offer& kind = wave.offers[chosen];
        int packs = wave.most_packs(kind, 1);
        const std::int64_t waste = (dearest - kind.each) * kind.size;
        if (waste * packs > spare) packs = static_cast<int>(spare / waste);
        if (sharers > 1) {
            const int most = lesser(2 * packs / sharers, (wave.points - cheapest_new_pack(wave, &kind)) / kind.cost());
            packs = source_.between(1, greater(most, 1));
        }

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
                const offer& kind = wave.offers[i];
                const bool bought = kind.plain + kind.elites > 0;
                if (bought == repeats && kind.each >= least && kind.each <= most && open(kind)) {
                    contest.enter(i, kind.odds);
                }
            }
            if (contest.winner() >= 0) return contest.winner();
        }
        return -1;
    }

    const spending& rules_;
    stream source_;
    context& run_;
};

} // namespace seedbed::spawn::detail
