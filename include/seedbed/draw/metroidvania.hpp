#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/level/level.hpp>

#include <string>

namespace seedbed::draw {

/// What a picture of a metroidvania shows.
struct metroidvania_options {
    std::string seed_text{};
    double tile_size = 18; ///< In pixels. A large map has smaller tiles, so that no side is over 8,000.
    bool progress = true;  ///< A number on each key, lever and ability in the order of play, and on what it opens.
    bool solution = true;  ///< The winning walk, in the colour of what it leads to next.
    bool legend = true;    ///< The title above, and below the regions, the order of play and the signs.
};

/// A level seen from the side, with each region in its own stone.
picture metroidvania_picture(const level& whole, const metroidvania_options& options = {});

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/metroidvania_impl.hpp>
#endif
