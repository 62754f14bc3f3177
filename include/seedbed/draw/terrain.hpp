#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/draw/terrain_colors.hpp>
#include <seedbed/terrain/map.hpp>

#include <string_view>

namespace seedbed::draw {

/// A shaded relief map with a key. Features are drawn while the tiles are large enough to tell them apart.
picture terrain_picture(const terrain::map& land, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/terrain_impl.hpp>
#endif
