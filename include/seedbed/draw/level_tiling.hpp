#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/tiling.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::draw {

/// A tileset drawn for a level, seen from above or from the side, and one floor of it laid out in that.
tiling level_tiling(const level& all, int floor = 0);

/// A figure to walk over a tiling, in a square of `size` pixels with a clear background.
picture hero_picture(double size);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/level_tiling_impl.hpp>
#endif
