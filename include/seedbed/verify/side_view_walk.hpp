#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <vector>

namespace seedbed::verify {

/// The tiles on which the hero rests, one move apart, from a tile that a way `has` to one of its targets.
std::vector<point> walk_from(point start, way_back&& way);

} // namespace seedbed::verify

#if SEEDBED_HEADER_ONLY
#include <seedbed/verify/detail/side_view_walk_impl.hpp>
#endif
