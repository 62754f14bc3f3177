#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/terrain/map.hpp>

#include <string_view>

namespace seedbed::draw {

/// The bare heights of some land, from black at 0 to white at 100. A large map is sampled.
picture heights_picture(const terrain::map& land, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/terrain_heights_impl.hpp>
#endif
