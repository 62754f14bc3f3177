#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/geometry/detail/mesh.hpp>

#include <span>
#include <utility>

namespace seedbed::geometry::detail {

/// An edge as one of its two cells sees it. Edge `e` has the halves `2 * e` and `2 * e + 1`.
struct cell_half {
    int cell;
    int corner; ///< Where it ends, going clockwise round its cell.
};

/// Where a cell's halves are listed.
struct ring_span {
    int first;
    int count;
};

/// Clipped Voronoi cells in flat arrays.
struct cell_mesh {
    vector_of<point> corners;
    vector_of<cell_half> halves;
    vector_of<int> rings; ///< The halves of each cell, clockwise.
    vector_of<ring_span> spans;
    vector_of<std::pair<int, int>> touching; ///< Cells whose edge has no length, both ways round and in order.

    int corner(int half) const { return halves[half].corner; }
    std::span<const int> ring(int cell) const {
        return span_of<const int>(rings).subspan(spans[cell].first, spans[cell].count);
    }
};

} // namespace seedbed::geometry::detail
