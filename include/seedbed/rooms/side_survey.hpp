#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/rooms/openings.hpp>

#include <utility>

namespace seedbed::rooms {

/// The openings of a room seen from the side.
///
/// It looks for the best hub: a tile to rest on from which the hero can leave by the bottom, to which the hero can
/// come from the top, and which is joined both ways to the left and the right. No fall may hurt.
openings openings_from_side(const grid<tile_physics>& tiles, const hero_moves& hero);

/// A survey for rooms seen from the side, where `physics_of(tile)` gives a `tile_physics`.
template <class Physics> auto survey_from_side(Physics physics_of, hero_moves hero) {
    return [physics_of, hero = std::move(hero)]<class Tile>(const grid<Tile>& tiles) {
        return openings_from_side(tiles.map([&](const Tile& tile) -> tile_physics { return physics_of(tile); }), hero);
    };
}

} // namespace seedbed::rooms

#if SEEDBED_HEADER_ONLY
#include <seedbed/rooms/detail/side_survey_impl.hpp>
#endif
