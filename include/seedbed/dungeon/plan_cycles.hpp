#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/dungeon/plan.hpp>

namespace seedbed::dungeon {

/// The stage that runs the grammar: from an outline with its pattern chosen to a graph of rooms on the grid.
///
/// Where many attempts have failed it gives ground, since a level that differs from its outline is better than none.
struct plan_cycles {
    static constexpr int first_larger_grid = 600;   ///< The attempt from which the grid grows.
    static constexpr int first_other_pattern = 900; ///< The attempt from which any pattern will do.
    static constexpr int usual_attempts = 1000;

    shared_catalog parts;
    /// Whether a malformed plan is bad input. Otherwise it is retried, so that a rule's rare slip costs no player a
    /// level.
    bool strict = false;

    result<plan> operator()(outline brief, seed from, context& run) const;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/plan_cycles_impl.hpp>
#endif
