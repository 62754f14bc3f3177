#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/draw/tiling.hpp>
#include <seedbed/terrain/map.hpp>

namespace seedbed::draw {

/// Whether a feature is scenery, as a tree is, and not something that a game spawns.
constexpr bool is_scenery(const terrain::feature& kind) {
    return kind.look >= terrain::feature_look::tree && kind.look <= terrain::feature_look::peak;
}

/// A tileset drawn for a piece of land, and the land laid out in it. A feature's tile has its band as `index` and its
/// kind as `variant`. Scenery lies in `decor`, and `things` has a tile for each of the other features.
tiling terrain_tiling(const terrain::map& land);

} // namespace seedbed::draw

#if SEEDBED_HEADER_ONLY
#include <seedbed/draw/detail/terrain_tiling_impl.hpp>
#endif
