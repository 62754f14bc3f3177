#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/level_picture.hpp>
#include <seedbed/place/scene.hpp>

#include <string_view>

namespace seedbed::draw {

/// A level under the open sky, seen from above.
picture outdoor_picture(const level& whole, const map_options& options = {});

/// The heading and the notes of a place's map.
map_options place_options(const place::scene& made, std::string_view seed_text);

/// A place, and beside it the dungeon below, if it has one.
picture place_picture(const place::scene& made, std::string_view seed_text);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/place_impl.hpp>
#endif
