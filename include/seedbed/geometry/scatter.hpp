#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <vector>

namespace seedbed::geometry {

/// `count` lattice points, each anywhere in the box. A higher count keeps the points of a lower one.
result<std::vector<point>> random_points(const lattice& box, int count, seed from, context& run = by_hand());

/// Exactly `count` lattice points, row by row, one in each of as many nearly square plots of equal area.
/// `jitter` is how much of its plot a point may stray over: from 0, the middle only, to 1.
result<std::vector<point>> jittered_points(const lattice& box, int count, seed from, decimal jitter = 0.7,
                                           context& run = by_hand());

} // namespace seedbed::geometry

#if SEEDBED_HEADER_ONLY
#include <seedbed/geometry/detail/scatter_impl.hpp>
#endif
