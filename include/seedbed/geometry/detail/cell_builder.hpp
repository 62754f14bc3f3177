#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/geometry/detail/cell_mesh.hpp>
#include <seedbed/geometry/detail/mesh.hpp>
#include <seedbed/geometry/exact.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace seedbed::geometry::detail {

/// Turns a Delaunay mesh into its dual, clipped to the box. Each half keeps its number, and becomes the side of its
/// origin's cell that faces its target. The edges that the box cuts away make room for those along its border.
class cell_builder {
public:
    /// Some of the result's edges may have no length. If the run is cancelled, the cells are unfinished.
    static cell_mesh build(const mesh& triangles, point extent, step_meter& meter) {
        cell_builder builder(triangles, extent, meter);
        if (!builder.make_room()) return {};
        const int halves = count_of(triangles.halves);
        if (halves == 0) {
            if (!triangles.points.empty()) builder.fill_box();
        } else {
            meter.repeat(halves, [&](int half) { builder.name_cell(half); });
            meter.repeat(triangles.batch_count(), mesh::batch, [&](int batch) { builder.find_centers(batch); });
            meter.repeat(halves / 2, [&](int edge) { builder.clip_edge(2 * edge); });
            meter.repeat(count_of(triangles.points), 6, [&](int vertex) { builder.list_ring(vertex); });
        }
        return std::move(builder.cells_);
    }

private:
    static constexpr int none = -1;

    cell_builder(const mesh& triangles, point extent, step_meter& meter)
        : mesh_(triangles), extent_(extent), meter_(meter) {}

    bool make_room() {
        const int points = count_of(mesh_.points);
        const int halves = count_of(mesh_.halves);
        cells_.corners.reserve(2 * points + 4);
        cells_.halves.reserve(halves + 8);
        return meter_.grow_to(spokes_, points + 1, none) && meter_.grow_to(cut_, halves / 2) &&
               meter_.grow_to(cells_.halves, halves) && meter_.grow_to(cells_.rings, halves + 4) &&
               meter_.grow_to(cells_.spans, points);
    }

    int add_corner(point at) {
        cells_.corners.push_back(at);
        return count_of(cells_.corners) - 1;
    }

    void name_cell(int half) {
        const int vertex = mesh_.origin(half);
        spokes_[vertex + 1] = half;
        // An edge to `outside` is cut away, so any label will do for it.
        cells_.halves[half] = {mesh_.label(greater(vertex, 0)), none};
    }

    SEEDBED_FLATTEN void find_centers(int batch) {
        mesh_.each_triangle_of(batch, [&](int half, int a, int b, int c) {
            const point center = circle_center(mesh_.at(a), mesh_.at(b), mesh_.at(c), extent_);
            if ((center.x | center.y) < 0) return;
            const int corner = add_corner(center);
            cells_.halves[half].corner = corner;
            cells_.halves[mesh_.next(half)].corner = corner;
            cells_.halves[mesh_.next(mesh_.next(half))].corner = corner;
        });
    }

    /// An edge lies on the bisector of two points, whose middle is in the box. So an end outside the box either lies
    /// on its own side of that middle, and the edge runs out to the border, or takes the whole edge with it.
    bool reaches_box(int half) const {
        const int a = mesh_.origin(half);
        const int b = mesh_.target(half);
        const int c = mesh_.apex(half);
        if (a == outside || b == outside) return false;
        return cells_.corner(half) != none || c == outside || dot_at(mesh_.at(a), mesh_.at(b), mesh_.at(c)) > 0;
    }

    SEEDBED_INLINE void clip_edge(int first) {
        if (cells_.corner(first) != none && cells_.corner(first + 1) != none) return;
        if (!reaches_box(first) || !reaches_box(first + 1)) {
            cut_[first / 2] = 1;
            return;
        }
        for (const int half : {first, first + 1}) {
            if (cells_.corner(half) != none) continue;
            const point exit = bisector_exit(mesh_.at(mesh_.origin(half)), mesh_.at(mesh_.target(half)), extent_);
            cells_.halves[half].corner = add_corner(exit);
        }
    }

    SEEDBED_INLINE void list_ring(int vertex) {
        int first = spokes_[vertex + 1];
        if (first == none) return;
        const int cell = mesh_.label(vertex);
        const auto clockwise = [&](int half) { return mesh_.next(mesh_.next(half)) ^ 1; };
        while (cut_[first >> 1] != 0) first = clockwise(first);
        const int begin = listed_;
        int half = first;
        do {
            cells_.rings[listed_++] = half;
            const int end = cells_.corner(half);
            half = clockwise(half);
            while (cut_[half >> 1] != 0) half = clockwise(half);
            if (cells_.corner(half ^ 1) != end) [[unlikely]]
                follow_border(cell, end, cells_.corner(half ^ 1));
        } while (half != first);
        cells_.spans[cell] = {begin, listed_ - begin};
    }

    std::array<point, 4> box_corners() const { return {{{0, 0}, {extent_.x, 0}, extent_, {0, extent_.y}}}; }

    /// How far a point on the border lies from (0, 0), clockwise.
    std::int64_t along_border(point at) const {
        const std::int64_t steps = std::int64_t{at.x} + at.y;
        return at.y == 0 || at.x == extent_.x ? steps : perimeter() - steps;
    }

    std::int64_t perimeter() const { return 2 * (std::int64_t{extent_.x} + extent_.y); }

    /// Adds the sides that run clockwise along the border between two corners.
    void follow_border(int cell, int from, int to) {
        const std::int64_t start = along_border(cells_.corners[from]);
        std::int64_t stop = along_border(cells_.corners[to]);
        if (stop < start) stop += perimeter();
        for (const std::int64_t lap : {std::int64_t{0}, perimeter()}) {
            for (const point at : box_corners()) {
                const std::int64_t way = lap + along_border(at);
                if (way > start && way < stop) from = add_border(cell, from, add_corner(at));
            }
        }
        add_border(cell, from, to);
    }

    /// Gives `to`.
    int add_border(int cell, int from, int to) {
        // The border has at least as many edges as were cut away, and at most four more.
        while (reused_ < cut_.size() && cut_[reused_] == 0) ++reused_;
        const std::size_t half = 2 * reused_++;
        if (half == cells_.halves.size()) cells_.halves.resize(half + 2);
        cells_.halves[half] = {cell, to};
        cells_.halves[half + 1] = {outside, from};
        cells_.rings[listed_++] = static_cast<int>(half);
        return to;
    }

    /// The first point's cell, where all others repeat it.
    void fill_box() {
        for (const point at : box_corners()) add_corner(at);
        for (int corner = 0; corner < 4; ++corner) add_border(0, corner, (corner + 1) % 4);
        cells_.spans.front() = {0, 4};
    }

    const mesh& mesh_;
    point extent_;
    step_meter& meter_;
    cell_mesh cells_;
    vector_of<int> spokes_;       ///< For `outside` and then each vertex, a half that leaves it. A repeat has none.
    vector_of<std::uint8_t> cut_; ///< For each edge, whether it lies wholly outside the box.
    std::size_t reused_ = 0;      ///< No cut edge before this one is free.
    int listed_ = 0;
};

} // namespace seedbed::geometry::detail
