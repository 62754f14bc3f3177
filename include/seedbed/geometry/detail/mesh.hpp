#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <array>
#include <cstddef>

namespace seedbed::geometry::detail {

/// One side of a triangle. Edge `e` has the halves `2 * e` and `2 * e + 1`, which run opposite ways.
struct half_edge {
    int apex; ///< The vertex that faces it. Searches need that first, so it is kept in place of the ends.
    int next; ///< The half after it, clockwise round its triangle.
};

/// A triangulation in flat arrays.
///
/// Each hull edge has a triangle with the vertex `outside`, so every half has a triangle and every vertex a full ring.
/// With fewer than two different points there are no halves.
struct mesh {
    vector_of<point> points; ///< The vertices, in an order that keeps neighbors close in memory.
    vector_of<int> labels;   ///< For each vertex, its index among the caller's points.
    vector_of<half_edge> halves;

    // An unsigned subscript needs no widening, which shortens each step through the mesh.
    point at(int vertex) const { return points[static_cast<unsigned>(vertex)]; }
    int apex(int half) const { return halves[static_cast<unsigned>(half)].apex; }
    int next(int half) const { return halves[static_cast<unsigned>(half)].next; }

    int label(int vertex) const { return labels[vertex]; }
    int origin(int half) const { return apex(next(half)); }
    int target(int half) const { return origin(half ^ 1); }

    /// The half after this one among those that leave its origin, anticlockwise.
    int around(int half) const { return next(half ^ 1); }

    /// Triangles are gathered in batches of so many halves, since a branch on each would often be mispredicted.
    static constexpr int batch = 512;

    int batch_count() const { return (count_of(halves) + batch - 1) / batch; }

    /// Calls `visit(half, a, b, c)` for each triangle of a batch that is without `outside`, with the half that runs
    /// from `a` to `b`.
    template <class Visit> void each_triangle_of(int number, Visit visit) const {
        std::array<int, batch> found;
        std::size_t count = 0;
        for (int half = number * batch, end = lesser(half + batch, count_of(halves)); half < end; ++half) {
            found[count] = half;
            count += static_cast<std::size_t>(half < lesser(next(half), next(next(half))));
        }
        for (std::size_t i = 0; i < count; ++i) {
            const int half = found[i];
            const int a = origin(half);
            const int b = origin(next(half));
            if ((a | b | apex(half)) >= 0) visit(half, a, b, apex(half));
        }
    }
};

} // namespace seedbed::geometry::detail
