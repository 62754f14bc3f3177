#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/random/stream.hpp>

#include <vector>

namespace seedbed::rooms {

/// A route through a grid of cells, from the top row to the bottom one, by steps left, right and down. In each cell
/// it goes down with the chance `drop`, or when it meets the edge. Going down from the bottom row ends it.
inline std::vector<point> descent(int columns, int rows, decimal drop, seed from) {
    SEEDBED_ASSERT(columns > 0 && rows > 0, "a route needs a cell");
    stream source(from);
    vector_of<point> route;
    route.reserve(rows * lesser(columns, 4));
    for (point at{source.below(columns), 0}; at.y < rows; ++at.y) {
        const int way = at.x == 0 || (at.x < columns - 1 && source.coin()) ? 1 : -1;
        route.push_back(at);
        while (at.x + way >= 0 && at.x + way < columns && !source.chance(drop)) {
            at.x += way;
            route.push_back(at);
        }
    }
    return route;
}

/// A route that leads in any direction, from one edge of a grid of cells to the opposite one, and never steps back.
/// It also touches the two other edges, so it makes use of a grid of any shape. Where it need not step aside for that,
/// it goes on with the chance `onward`.
inline std::vector<point> route_across(int columns, int rows, direction way, decimal onward, seed from) {
    SEEDBED_ASSERT(columns > 0 && rows > 0, "a route needs a cell");
    stream source(from);
    const int length = is_horizontal(way) ? columns : rows;
    const int last_lane = (is_horizontal(way) ? rows : columns) - 1;
    const bool flipped = source.coin();
    const bool backward = way == direction::north || way == direction::west;
    vector_of<point> route;
    const auto visit = [&](int along, int lane) {
        const point at{backward ? length - 1 - along : along, flipped ? last_lane - lane : lane};
        route.push_back(is_horizontal(way) ? at : point{at.y, at.x});
    };
    // It heads for lane 0, then for the last lane, and is then free to wander.
    int lane = source.below(lesser(length, last_lane + 1) / 2 + 1);
    int owed = lane + last_lane;
    for (int along = 0; along < length; ++along) {
        const bool must_turn = owed > last_lane;
        const int ahead = length - 1 - along - (must_turn ? 1 : 0);
        const bool rises = lane == 0 || (owed > 0 ? !must_turn : lane < last_lane && source.coin());
        visit(along, lane);
        // The steps that it owes are shared out evenly, or they would bunch into long straight runs.
        int due = (owed + source.below(ahead + 1)) / (ahead + 1);
        while (lane != (rises ? last_lane : 0) && (due-- > 0 || !source.chance(onward))) {
            lane += rises ? 1 : -1;
            owed = greater(owed - 1, 0);
            visit(along, lane);
        }
    }
    return route;
}

} // namespace seedbed::rooms
