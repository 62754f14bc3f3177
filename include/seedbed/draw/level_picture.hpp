#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/map_options.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::draw {

/// A level seen from above, as a map in pen and paper.
picture level_picture(const level& whole, const map_options& options = {});

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/level_picture_impl.hpp>
#endif
