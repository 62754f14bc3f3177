#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/geometry/detail/cell_mesh.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::geometry::detail {

/// Takes out the edges that have no length, and joins their ends. Four points on a circle make such an edge.
class welder {
public:
    welder(cell_mesh& cells, step_meter& meter) : cells_(cells), meter_(meter), edges_(count_of(cells.halves) / 2) {}

    void weld() {
        vector_of<int> empty_edges;
        meter_.repeat(edges_, [&](int edge) {
            if (cells_.corners[cells_.corner(2 * edge)] == cells_.corners[cells_.corner(2 * edge + 1)])
                empty_edges.push_back(edge);
        });
        if (empty_edges.empty() || !meter_.spend(count_of(cells_.corners))) return;
        cells_.touching.reserve(2 * empty_edges.size());
        join_corners(empty_edges);
        drop_loops();
    }

private:
    void join_corners(span_of<const int> edges) {
        disjoint_sets joined(count_of(cells_.corners));
        meter_.repeat(count_of(edges), 4,
                      [&](int i) { joined.join(cells_.corner(2 * edges[i]), cells_.corner(2 * edges[i] + 1)); });
        vector_of<int> ids;
        meter_.grow_to(ids, count_of(cells_.corners));
        int kept = 0;
        meter_.repeat(count_of(ids), [&](int i) {
            const int lowest = joined.root_of(i);
            if (lowest == i) cells_.corners[kept] = cells_.corners[i];
            ids[i] = lowest == i ? kept++ : ids[lowest];
        });
        cells_.corners.resize(kept);
        meter_.repeat(2 * edges_, [&](int half) { cells_.halves[half].corner = ids[cells_.corner(half)]; });
    }

    void drop_loops() {
        meter_.grow_to(moved_to_, edges_, -1);
        int kept = 0;
        meter_.repeat(edges_, [&](int edge) {
            if (cells_.corner(2 * edge) != cells_.corner(2 * edge + 1)) moved_to_[edge] = std::exchange(kept, kept + 2);
        });
        meter_.repeat(count_of(cells_.spans), 6, [&](int cell) { shorten_ring(cell); });
        meter_.repeat(2 * edges_, [&](int half) {
            if (const int to = moved_to_[half / 2]; to >= 0) cells_.halves[to + half % 2] = cells_.halves[half];
        });
        cells_.halves.resize(kept);
    }

    void shorten_ring(int cell) {
        ring_span& span = cells_.spans[cell];
        const int touched = count_of(cells_.touching);
        const int end = span.first + std::exchange(span.count, 0);
        for (int i = span.first; i < end; ++i) {
            const int half = cells_.rings[i];
            const int to = moved_to_[half / 2];
            if (to >= 0) cells_.rings[span.first + span.count++] = to + half % 2;
            else if (const int other = cells_.halves[half ^ 1].cell; other != outside)
                cells_.touching.emplace_back(cell, other);
        }
        std::sort(cells_.touching.begin() + touched, cells_.touching.end());
    }

    cell_mesh& cells_;
    step_meter& meter_;
    int edges_;
    vector_of<int> moved_to_; ///< For each edge, its first half from now on, or -1.
};

} // namespace seedbed::geometry::detail
