#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/rooms/side_survey.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_moves.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <bit>
#include <optional>

namespace seedbed::rooms {

namespace detail {

/// A room under `height` more rows, which are open only where a climber could stand at its top.
inline grid<tile_physics> with_head_room(const grid<tile_physics>& tiles, int height) {
    grid<tile_physics> taller(tiles.width(), tiles.height() + height, tile_physics::solid);
    for_each_point(tiles.bounds(), [&](point at) { taller[{at.x, at.y + height}] = tiles[at]; });
    for (int x = 0; x < tiles.width(); ++x) {
        const bool over_air = tiles[{x, 0}] == tile_physics::open && tiles.get({x, 1}, {}) == tile_physics::open;
        if (tiles[{x, 0}] != tile_physics::solid && !over_air) taller.fill({x, 0, 1, height}, tile_physics::open);
    }
    return taller;
}

/// Calls `visit(point)` for each tile on which a hero comes to rest unhurt after entering a room in column `x`.
template <class Visit> void each_arrival(const verify::side_terrain& ground, travel way, int x, Visit visit) {
    const auto let_go = [&](point feet) {
        const std::optional<point> floor = verify::landing_below(ground, feet);
        if (floor && floor->y - feet.y <= ground.safe_fall()) visit(*floor);
    };
    if (way == travel::falling) return let_go({x, ground.hero_height() - 1});
    const int below = ground.bounds().height;
    for (int rise = 1; rise <= ground.highest_jump() && ground.fits({x, below - rise}); ++rise) {
        for (const int side : {-1, 1}) {
            for (int run = 0; run <= ground.carry(rise) && ground.fits({x + side * run, below - rise}); ++run) {
                let_go({x + side * run, below - rise});
            }
        }
    }
}

/// The openings that are joined to the tile on which the hero rests at `hub`. Adds to `joined` the tiles that would
/// give the same.
inline openings openings_from(const verify::side_terrain& ground, rect room, travel way, point hub,
                              vector_of<bit_row>& joined) {
    verify::side_flood flood(ground, verify::falls::gentle);
    flood.add(hub);
    const vector_of<bit_row> out = flood.spots();
    const auto out_at = [&](point at) { return out[ground.index_of(at)].has(verify::column_of(at)); };
    for (int x = 0; x < room.width; ++x) each_arrival(ground, way, x, [&](point at) { flood.add(at); });
    verify::way_back back(flood, verify::falls::gentle);
    back.add(hub);

    const direction way_out = way == travel::falling ? direction::south : direction::north;
    openings found = openings_where(room, [&](direction side, point at) {
        if (side == way_out) return out_at(at) || (way == travel::climbing && out_at(at + step(side)));
        if (side == opposite(way_out)) {
            bool leads = false;
            each_arrival(ground, way, at.x, [&](point floor) { leads = leads || back.has(floor); });
            return leads;
        }
        // The air above a floor counts too, as high as the hero jumps, so that a step up to the next room is a way.
        const std::optional<point> floor = verify::landing_below(ground, at);
        return floor && floor->y - at.y <= ground.highest_jump() && out_at(*floor) && back.has(*floor);
    });
    ground.each_row(room,
                    [&](int index, point corner, bit_row) { joined[corner.y] |= out[index] & back.spots(index); });
    back.add(ground.index_of({0, room.bottom() - 1}), bit_row::all());
    if (way == travel::climbing) back.add(ground.index_of({0, room.y - 1}), bit_row::all());
    ground.each_row(room,
                    [&](int index, point, bit_row) { found.dead_ends += (out[index] - back.spots(index)).count(); });
    return found;
}

} // namespace detail

SEEDBED_FUNC openings openings_from_side(const grid<tile_physics>& tiles, const hero_moves& hero, travel way) {
    SEEDBED_ASSERT(tiles.width() <= longest_side && tiles.height() <= longest_side, "the room is too large to survey");
    const rect room = tiles.bounds().moved({0, way == travel::climbing ? hero.height : 0});
    const auto as_is = [](tile_physics each) { return each; };
    verify::side_terrain ground = room.y == 0
                                      ? verify::side_terrain(tiles, as_is, hero)
                                      : verify::side_terrain(detail::with_head_room(tiles, room.y), as_is, hero);
    // What lies beyond a hole in the floor or the roof is not known, so the hero who gets there has left the room.
    for (int x = 0; x < room.width; ++x) {
        const point at{x, room.bottom() - 1};
        if (!ground.has(&verify::terrain_row::ladder, at)) ground.stop_at(at);
        if (room.y > 0) ground.stop_at({x, room.y - 1});
    }

    const auto merit = [](const openings& found) {
        const side_set level = found.sides() & sides_of({direction::west, direction::east});
        return std::popcount(level) * 2 + std::popcount(found.sides());
    };
    openings best;
    vector_of<bit_row> tried(room.bottom());
    for (int y = room.bottom() - 2; y >= room.y; --y) {
        const bit_row rests = ground[ground.index_of({0, y})].rests;
        while ((rests - tried[y]).any()) {
            const openings found = detail::openings_from(ground, room, way, {(rests - tried[y]).first(), y}, tried);
            if (merit(found) > merit(best)) best = found;
        }
    }
    const auto is_gap = [&](direction, point at) { return !ground.has(&verify::terrain_row::solid, at); };
    best.gaps = openings_where(room, is_gap).tiles;
    return best;
}

} // namespace seedbed::rooms
