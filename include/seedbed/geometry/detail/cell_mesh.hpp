#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/geometry/mesh.hpp>

#include <algorithm>
#include <cstddef>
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
    std::span<const int> ring(int cell) const { return std::span(rings).subspan(spans[cell].first, spans[cell].count); }

    /// Takes out the edges that have no length, and joins their ends. Four points on a circle make such an edge.
    void weld() {
        int first = 0;
        while (first < count_of(halves) && has_length(first)) first += 2;
        if (first == count_of(halves)) return;
        join_corners();
        drop_loops();
    }

private:
    bool has_length(int half) const { return corners[corner(half)] != corners[corner(half ^ 1)]; }

    void join_corners() {
        disjoint_sets joined(count_of(corners));
        for (int half = 0; half < count_of(halves); half += 2) {
            if (!has_length(half)) joined.join(corner(half), corner(half + 1));
        }
        vector_of<int> ids(corners.size());
        int kept = 0;
        for (int i = 0; i < count_of(ids); ++i) {
            const int lowest = joined.root_of(i);
            if (lowest == i) corners[kept] = corners[i];
            ids[i] = lowest == i ? kept++ : ids[lowest];
        }
        corners.resize(kept);
        for (cell_half& half : halves) half.corner = ids[half.corner];
    }

    void drop_loops() {
        vector_of<int> moved_to(halves.size() / 2, -1);
        std::size_t kept = 0;
        for (std::size_t half = 0; half < halves.size(); half += 2) {
            const cell_half a = halves[half];
            const cell_half b = halves[half + 1];
            if (a.corner != b.corner) {
                moved_to[half / 2] = static_cast<int>(kept);
                halves[kept++] = a;
                halves[kept++] = b;
            } else if (a.cell != outside && b.cell != outside) {
                touching.emplace_back(a.cell, b.cell);
                touching.emplace_back(b.cell, a.cell);
            }
        }
        halves.resize(kept);
        std::sort(touching.begin(), touching.end());
        for (ring_span& span : spans) {
            const int end = span.first + std::exchange(span.count, 0);
            for (int i = span.first; i < end; ++i) {
                const int half = rings[i];
                const int to = moved_to[half / 2];
                if (to >= 0) rings[span.first + span.count++] = to + half % 2;
            }
        }
    }
};

} // namespace seedbed::geometry::detail
