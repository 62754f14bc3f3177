#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/rooms/openings.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::rooms {

/// How the hero passes the top and the bottom of a room.
enum class travel : std::uint8_t {
    falling, ///< In by the top, and out by the bottom.
    /// In by a jump from right under the bottom, and out by coming to rest in the top row or on it. So two rooms can be
    /// climbed if they share an opening.
    climbing,
};

/// The openings of a room seen from the side.
///
/// It looks for the best hub: a tile to rest on to which the hero can come, and from which it can leave, by the top and
/// the bottom, and which is joined both ways to the left and the right. No fall may hurt.
openings openings_from_side(const grid<tile_physics>& tiles, const hero_moves& hero, travel way = travel::falling);

/// A survey for rooms seen from the side, where `physics_of(tile)` gives a `tile_physics`.
template <class Physics> auto survey_from_side(Physics physics_of, hero_moves hero, travel way = travel::falling) {
    return [physics_of, hero = std::move(hero), way]<class Tile>(const grid<Tile>& tiles) {
        const auto physics = [&](const Tile& tile) -> tile_physics { return physics_of(tile); };
        return openings_from_side(tiles.map(physics), hero, way);
    };
}

} // namespace seedbed::rooms

#if SEEDBED_HEADER_ONLY
#include <seedbed/rooms/detail/side_survey_impl.hpp>
#endif
