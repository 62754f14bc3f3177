#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/world/map.hpp>

#include <string_view>

namespace seedbed::draw {

/// An illustrated map of a world, or of as much of one as its stages have built. Past some 3,000 cells it shows only
/// the ground, the peaks, the rivers, the roads, a dot for each site and the names of large regions.
picture world_picture(const world::map& land, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/world_impl.hpp>
#endif
