#pragma once

#include <seedbed/core/containers.hpp>

#include <string>

namespace seedbed::draw {

/// What a map of a level shows.
struct map_options {
    std::string title = "dungeon"; ///< What kind of level it is.
    std::string seed_text{};
    double tile_size = 18;          ///< In pixels.
    bool cycle = true;              ///< The band along the major cycle.
    bool solution = true;           ///< The winning walk.
    bool legend = true;             ///< The column with the title, the plan and the signs.
    std::string name{};             ///< The heading; empty for the level's theme.
    vector_of<std::string> notes{}; ///< Lines under it, in place of the one that names the prize.
};

} // namespace seedbed::draw
