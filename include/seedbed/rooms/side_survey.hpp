#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/rooms/openings.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <bit>
#include <optional>
#include <utility>
#include <vector>

namespace seedbed::rooms {

namespace detail {

/// The openings that are joined to the tile on which the hero rests at `hub`. Adds to `joined` the tiles that would
/// give the same.
inline openings openings_from(const verify::side_terrain& ground, rect room, point hub,
                              std::vector<verify::tile_bits>& joined) {
    verify::side_flood flood(ground, verify::falls::gentle);
    flood.add(hub);
    const vector_of<verify::tile_bits> out = flood.spots();
    const auto out_at = [&](point at) { return (out[ground.index_of(at)] & verify::bit_of(at)) != 0; };
    const auto from_top = [&](int x) {
        const point feet{x, ground.hero_height() - 1};
        const std::optional<point> floor = verify::landing_below(ground, feet);
        return floor && floor->y - feet.y <= ground.safe_fall() ? floor : std::nullopt;
    };
    for (int x = 0; x < room.width; ++x) {
        if (const std::optional<point> at = from_top(x)) flood.add(*at);
    }
    verify::way_back back(flood, verify::falls::gentle);
    back.add(hub);

    openings found = openings_where(room, [&](direction side, point at) {
        if (side == direction::south) return out_at(at);
        if (side == direction::north) return from_top(at.x) && back.has(*from_top(at.x));
        // The air above a floor counts too, as high as the hero jumps, so that a step up to the next room is a way.
        const std::optional<point> floor = verify::landing_below(ground, at);
        return floor && floor->y - at.y <= ground.highest_jump() && out_at(*floor) && back.has(*floor);
    });
    ground.each_row(
        room, [&](int index, point corner, verify::tile_bits) { joined[corner.y] |= out[index] & back.spots(index); });
    back.add(ground.index_of({0, room.height - 1}), found[direction::south]);
    ground.each_row(room, [&](int index, point, verify::tile_bits) {
        found.dead_ends += (out[index] - back.spots(index)).count();
    });
    return found;
}

} // namespace detail

/// A survey for rooms seen from the side, where `physics_of(tile)` gives a `tile_physics`.
///
/// It looks for the best hub: a tile to rest on from which the hero can leave by the bottom, to which the hero can
/// come from the top, and which is joined both ways to the left and the right. No fall may hurt.
template <class Physics> auto survey_from_side(Physics physics_of, hero_moves hero) {
    return [physics_of, hero = std::move(hero)]<class Tile>(const grid<Tile>& tiles) {
        verify::side_terrain ground(tiles, physics_of, hero);
        // What lies under a hole in the floor is not known, so the hero who gets there has left the room.
        for (int x = 0; x < tiles.width(); ++x) {
            const point at{x, tiles.height() - 1};
            if (!ground.has(&verify::terrain_row::ladder, at)) ground.stop_at(at);
        }

        const auto merit = [](const openings& found) {
            const side_set level = found.sides() & sides_of({direction::west, direction::east});
            return std::popcount(level) * 2 + std::popcount(found.sides());
        };
        openings best;
        vector_of<verify::tile_bits> tried(tiles.height());
        for (int y = tiles.height() - 2; y >= 0; --y) {
            while (const std::uint64_t left = (ground[ground.index_of({0, y})].rests - tried[y]).word()) {
                const openings found =
                    detail::openings_from(ground, tiles.bounds(), {std::countr_zero(left), y}, tried);
                if (merit(found) > merit(best)) best = found;
            }
        }
        const auto is_gap = [&](direction, point at) { return !ground.has(&verify::terrain_row::solid, at); };
        best.gaps = openings_where(tiles.bounds(), is_gap).tiles;
        return best;
    };
}

} // namespace seedbed::rooms
