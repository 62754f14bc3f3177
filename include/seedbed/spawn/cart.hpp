#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/random/race.hpp>

#include <cstdint>
#include <vector>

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
    std::vector<offer> offers;
    int points = 0; ///< Not yet spent.
    int room = 0;   ///< How many more enemies are allowed.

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

} // namespace seedbed::spawn::detail
