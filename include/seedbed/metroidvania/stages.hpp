#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/metroidvania/catalog.hpp>
#include <seedbed/metroidvania/plan.hpp>

namespace seedbed::metroidvania {

/// Draws a cyclic mission on the grid. A pattern may not fit at the first try, so give it some attempts.
struct plan_mission {
    shared_catalog content;

    result<plan> operator()(const outline& shape, seed from, context& run) const;
};

/// Settles what each lock is, picks rooms whose doorways need just that, and lays their tiles, keys and barriers.
/// It fails if fewer than `min_abilities` can be placed.
struct build_rooms {
    shared_catalog content;

    result<level> operator()(plan drawn, seed from, context& run) const;
};

/// Fills the markers of each region with the enemies and traps of its theme.
struct populate_regions {
    shared_catalog content;

    result<level> operator()(level map, seed from, context& run) const;
};

} // namespace seedbed::metroidvania

#if SEEDBED_HEADER_ONLY
#include <seedbed/metroidvania/detail/stages_impl.hpp>
#endif
