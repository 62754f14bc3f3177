#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/random/race.hpp>

#include <cstdint>

namespace seedbed::spawn::detail {

/// A type of enemy as one purchase sees it. It is bought by the pack.
struct offer {
    int entry = 0;
    int each = 1;     ///< The cost of one enemy.
    int size = 1;     ///< Enemies in a pack.
    int multiple = 1; ///< What an elite costs, in plain ones. 1 if there are no elites.
    int left = 0;     ///< Packs that its cap still allows.
    int plain = 0;    ///< Packs bought.
    int elites = 0;
    bool debuts = false;
    runner odds;

    int cost() const { return each * size; }
};

/// A wave while it is being bought. Every pack and elite pack on offer costs at most the whole budget.
struct cart {
    vector_of<offer> offers;
    int points = 0; ///< Not yet spent.
    int room = 0;   ///< How many more enemies are allowed.

    /// The points spent and not yet spent.
    int budget() const {
        int all = points;
        for (const offer& kind : offers) all += (kind.plain + kind.elites * kind.multiple) * kind.cost();
        return all;
    }

    bool can_buy(const offer& kind) const { return kind.left > 0 && kind.cost() <= points && kind.size <= room; }

    /// The most packs that can be added, at `multiple` times their cost.
    int most_packs(const offer& kind, int multiple) const {
        return lesser(kind.left, lesser(points / (kind.cost() * multiple), room / kind.size));
    }

    /// Negative numbers give packs back.
    void buy(offer& kind, int plain, int elites) {
        kind.plain += plain;
        kind.elites += elites;
        kind.left -= plain + elites;
        points -= (plain + elites * kind.multiple) * kind.cost();
        room -= (plain + elites) * kind.size;
    }
};

/// Packs of one type that a search takes or leaves together.
struct lot {
    int packs = 1;
    int points = 0;
    bool elite = false;
    bool or_plain = false; ///< An elite pack that may be taken as a plain one instead.
    int offer = 0;
};

/// Gives `take` lots that make every sum of up to `plain` plain packs and `elites` elite ones, within the type's cap.
template <class Take> void cut_in_lots(const offer& kind, int plain, int elites, Take take) {
    const bool elite = kind.multiple > 1 && elites > 0;
    const int cost = kind.cost() * (elite ? kind.multiple : 1);
    // `multiple` plain packs cost the same as an elite one and use more of the caps, so fewer are always enough.
    const int either = elite ? lesser(plain, kind.multiple - 1) : 0;
    for (int i = 0; i < either; ++i) take(lot{1, cost, true, true});
    // One or two lots of each power of two make every number up to `packs`.
    for (int size = 1, packs = elite ? lesser(elites, kind.left - either) : plain; packs > 0; size *= 2) {
        const int copies = 2 - packs % 2;
        for (int i = 0; i < copies; ++i) take(lot{size, size * cost, elite});
        packs = (packs - copies) / 2;
    }
}

} // namespace seedbed::spawn::detail
