#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/mission/plan.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/platformer/outline.hpp>

namespace seedbed::platformer {

/// The way through a grid of cells: a chain of rooms from a "start" at one edge to a "goal" at the opposite one, by
/// open passages that never lead against the shape's direction. A room's `cell` counts row by row, and one of `danger`
/// 0 stays calm.
struct plan : mission::plan<> {
    outline shape{}; ///< With its theme chosen.
};

/// One room of that chain.
struct path_room {
    point cell{};
    int danger = 1;
};

/// The plan whose rooms lie in some cells, from the entrance to the exit. A single room is the start, and the goal too.
plan plan_of(outline shape, span_of<const point> cells);

/// A plan's rooms from the entrance to the exit, or why the platformer cannot build it.
result<vector_of<path_room>> path_of(const plan& route);

/// The stage "path": chooses the theme and the way from one edge of the grid to the opposite one.
struct plan_path {
    shared_catalog from;

    result<plan> operator()(outline shape, seed own, context& run) const;
};

} // namespace seedbed::platformer

#if SEEDBED_HEADER_ONLY
#include <seedbed/platformer/detail/plan_path_impl.hpp>
#endif
