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

/// The openings that are joined to the tile on which the hero rests at `hub`. Adds to `joined` the tiles that would
/// give the same.
inline openings openings_from(const verify::side_terrain& ground, rect room, point hub, vector_of<bit_row>& joined) {
    verify::side_flood flood(ground, verify::falls::gentle);
    flood.add(hub);
    const vector_of<bit_row> out = flood.spots();
    const auto out_at = [&](point at) { return out[ground.index_of(at)].has(verify::column_of(at)); };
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
    ground.each_row(room,
                    [&](int index, point corner, bit_row) { joined[corner.y] |= out[index] & back.spots(index); });
    back.add(ground.index_of({0, room.height - 1}), found[direction::south]);
    ground.each_row(room,
                    [&](int index, point, bit_row) { found.dead_ends += (out[index] - back.spots(index)).count(); });
    return found;
}

} // namespace detail

SEEDBED_FUNC openings openings_from_side(const grid<tile_physics>& tiles, const hero_moves& hero) {
    SEEDBED_ASSERT(tiles.width() <= longest_side && tiles.height() <= longest_side, "the room is too large to survey");
    verify::side_terrain ground(tiles, [](tile_physics each) { return each; }, hero);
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
    vector_of<bit_row> tried(tiles.height());
    for (int y = tiles.height() - 2; y >= 0; --y) {
        const bit_row rests = ground[ground.index_of({0, y})].rests;
        while ((rests - tried[y]).any()) {
            const openings found =
                detail::openings_from(ground, tiles.bounds(), {(rests - tried[y]).first(), y}, tried);
            if (merit(found) > merit(best)) best = found;
        }
    }
    const auto is_gap = [&](direction, point at) { return !ground.has(&verify::terrain_row::solid, at); };
    best.gaps = openings_where(tiles.bounds(), is_gap).tiles;
    return best;
}

} // namespace seedbed::rooms
