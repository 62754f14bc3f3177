#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <vector>

namespace seedbed::geometry {

/// The most rounds in one call of `relax`.
inline constexpr int most_relax_rounds = 1000;

/// Lloyd's relaxation: moves each lattice point to the centroid of its cell, `rounds` times. That evens out the cells.
/// Each round costs one diagram.
result<std::vector<point>> relax(const lattice& box, vector_of<point> points, int rounds, context& run);

/// The same outside a run.
result<std::vector<point>> relax(const lattice& box, vector_of<point> points, int rounds);

} // namespace seedbed::geometry

#if SEEDBED_HEADER_ONLY
#include <seedbed/geometry/detail/relax_impl.hpp>
#endif
