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

} // namespace seedbed::rooms
