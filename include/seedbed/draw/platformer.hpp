#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/level/level.hpp>

#include <string>

namespace seedbed::draw {

/// What a picture of a level seen from the side shows.
struct platformer_options {
    std::string seed_text{};
    double tile_size = 24; ///< In pixels.
    bool room_path = true; ///< A frame round the rooms on the path, with their numbers.
    bool solution = true;  ///< The winning walk.
    bool legend = true;    ///< The title above and the signs below.
};

/// A level seen from the side, as a game might show it.
picture platformer_picture(const level& whole, const platformer_options& options = {});

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/platformer_impl.hpp>
#endif
