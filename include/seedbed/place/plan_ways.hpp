#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/draft.hpp>

namespace seedbed::place {

/// The stage that runs the rules: the road to the gate, the variation, the other routes, a pattern of locks and
/// keys, and then the vault, patrols, nooks and hazards.
struct plan_ways {
    shared_catalog parts;
    bool strict = false; ///< Whether a plan that cannot be built is bad input, and not just a failed attempt.

    result<draft> operator()(draft work, seed from, context& run) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/plan_ways_impl.hpp>
#endif
