#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <cstdint>
#include <vector>

namespace seedbed::geometry {

/// About how many points `poisson_points` gives for a spacing of one step or more.
std::int64_t poisson_count(const lattice& box, int spacing);

/// The least spacing, in steps, for which `poisson_count` is not above `count`.
int poisson_spacing(const lattice& box, int count);

/// Poisson-disk points: lattice points at random, no two closer than `spacing` steps, until there is hardly room for
/// another. They come in rows from the top, about 0.65 to a square of that spacing. See `lattice::steps`.
result<std::vector<point>> poisson_points(const lattice& box, int spacing, seed from, context& run = by_hand());

} // namespace seedbed::geometry

#if SEEDBED_HEADER_ONLY
#include <seedbed/geometry/detail/poisson_impl.hpp>
#endif
