#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/detail/mesh.hpp>
#include <seedbed/geometry/exact.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace seedbed::geometry::detail {

/// Makes the Delaunay mesh by Lawson's method: each new point splits its triangle, and the edges round it are flipped
/// until every circle is empty.
class mesh_builder {
public:
    /// If the run is cancelled, the mesh is unfinished.
    static mesh build(std::vector<point> points, step_meter& meter) {
        mesh_builder builder(std::move(points), meter);
        if (builder.make_room()) builder.triangulate();
        return std::move(builder.mesh_);
    }

private:
    mesh_builder(std::vector<point> points, step_meter& meter) : meter_(meter) { mesh_.points = std::move(points); }

    bool make_room() {
        meter_.grow_to(mesh_.labels, size());
        std::iota(mesh_.labels.begin(), mesh_.labels.end(), 0);
        sort_along_curve(mesh_.points, mesh_.labels, meter_);
        return meter_.grow_to(mesh_.halves, 6 * size()) && meter_.grow_to(flips_, size() + 1);
    }

    int size() const { return count_of(mesh_.points); }

    void triangulate() {
        int second = 1;
        while (second < size() && mesh_.at(second) == mesh_.at(0)) ++second;
        int third = second + 1;
        while (third < size() && turn(mesh_.at(0), mesh_.at(second), mesh_.at(third)) == 0) ++third;
        if (third < size()) {
            join_line({0, second});
            if (meter_.spend(0)) insert_in_rounds(third);
        } else if (second < size()) {
            join_line(distinct_in_order());
        }
        mesh_.halves.resize(used_);
    }

    /// Each round fills in along the curve between the points of the rounds before, which keeps flips few.
    void insert_in_rounds(int third) {
        constexpr int growth = 8;
        constexpr std::int64_t insertion_cost = 16;
        int stride = 1;
        while (stride * growth < size()) stride *= growth;
        // The first vertices come up again, and are passed over like any repeat.
        int vertex = third;
        for (; stride > 0; stride /= growth) {
            for (int i = 1, end = (size() - 1) / stride; i <= end; ++i) {
                if (i % growth != 0) insert(std::exchange(vertex, i * stride), mesh_.at(i * stride));
                else if (!meter_.spend(growth * insertion_cost)) return;
            }
        }
        insert(vertex, {});
    }

    /// The vertices from left to right, without repeats.
    std::vector<int> distinct_in_order() {
        vector_of<int> order(size());
        std::iota(order.begin(), order.end(), 0);
        const auto key = [&](int vertex) { return std::tuple(mesh_.at(vertex).x, mesh_.at(vertex).y, vertex); };
        const auto before = [&](int a, int b) { return key(a) < key(b); };
        // A heap sort, since that can stop halfway.
        meter_.repeat(size(), 4, [&](int i) { std::push_heap(order.begin(), order.begin() + i + 1, before); });
        meter_.repeat(size(), 16, [&](int i) { std::pop_heap(order.begin(), order.end() - i, before); });
        const auto same = [&](int a, int b) { return mesh_.at(a) == mesh_.at(b); };
        order.erase(std::unique(order.begin(), order.end(), same), order.end());
        return order;
    }

    int add_edge() { return std::exchange(used_, used_ + 2); }

    /// Makes a triangle of three halves, each given after the vertex that it leaves.
    void set_triangle(int a, int ab, int b, int bc, int c, int ca) {
        mesh_.halves[static_cast<unsigned>(ab)] = {c, bc};
        mesh_.halves[static_cast<unsigned>(bc)] = {a, ca};
        mesh_.halves[static_cast<unsigned>(ca)] = {b, ab};
    }

    /// Joins vertices that lie in order on a line. Each edge has `outside` on both sides, and the first is half 2.
    void join_line(const std::vector<int>& line) {
        int left = add_edge();
        int right = left;
        for (std::size_t i = 1; i < line.size() && meter_.spend(2); ++i) {
            const int along = add_edge();
            const int next_left = add_edge();
            const int next_right = i + 1 < line.size() ? add_edge() : next_left;
            set_triangle(line[i - 1], along, line[i], next_left, outside, left ^ 1);
            set_triangle(line[i], along ^ 1, line[i - 1], right, outside, next_right ^ 1);
            left = next_left;
            right = next_right;
        }
    }

    /// Walks from `start_` to the triangle that holds `vertex`, or to a hull edge that faces it, and adds it there.
    /// `following` is the point that comes next.
    void insert(int vertex, point following) {
        const point p = mesh_.at(vertex);
        int half = start_;
        const std::int64_t side = turn(mesh_.at(mesh_.origin(half)), mesh_.at(mesh_.target(half)), p);
        if (side < 0 || (side == 0 && mesh_.apex(half) == outside)) [[unlikely]]
            half ^= 1;
        while (mesh_.apex(half) != outside) {
            const int second = mesh_.next(half);
            const int third = mesh_.next(second);
            const point apex = mesh_.at(mesh_.apex(half));
            const std::int64_t within_second = turn(mesh_.at(mesh_.apex(third)), apex, p);
            const std::int64_t within_third = turn(apex, mesh_.at(mesh_.apex(second)), p);
            if ((within_second | within_third) >= 0) {
                if (lesser(within_second, within_third) == 0 && merge_repeat(vertex, half)) return;
                break;
            }
            // A mask, since a branch here would be mispredicted half the time.
            half = second ^ 1 ^ ((second ^ third) & static_cast<int>(within_third >> 63));
        }
        split_and_flip(vertex, half, following);
    }

    /// Whether `vertex` repeats a corner of a half's triangle. If so, that corner takes the lower of their labels.
    bool merge_repeat(int vertex, int half) {
        for (const int other : {mesh_.origin(half), mesh_.target(half), mesh_.apex(half)}) {
            if (mesh_.at(other) != mesh_.at(vertex)) continue;
            int& kept = mesh_.labels[other];
            if (mesh_.label(vertex) < kept) std::swap(mesh_.labels[vertex], kept);
            start_ = half;
            return true;
        }
        return false;
    }

    /// Whether `p` lies in the circle of a triangle with `outside`: that is all beyond its edge, and the edge.
    bool beyond_hull(int a, int b, int c, point p) const {
        const point from = mesh_.at(c == outside ? a : a == outside ? b : c);
        const point to = mesh_.at(c == outside ? b : a == outside ? c : a);
        const std::int64_t side = turn(from, to, p);
        return side > 0 || (side == 0 && dot_at(from, to, p) < 0);
    }

    bool in_conflict(int a, int b, int c, point p) const {
        if ((a | b | c) < 0) [[unlikely]]
            return beyond_hull(a, b, c, p);
        return in_circle(mesh_.at(a), mesh_.at(b), mesh_.at(c), p);
    }

    /// Of the three newest edges, which run from `p` to `ends`, the half that leads best to `goal` and faces it.
    int spoke_toward(point goal, point p, const array_of<point, 3>& ends) const {
        const auto lead = [&](std::size_t i) { return dot_at(ends[i], goal, p); };
        int best = static_cast<int>(lead(1) > lead(0));
        best += (2 - best) * static_cast<int>(lead(2) > greater(lead(0), lead(1)));
        return used_ - 6 + 2 * best + static_cast<int>(turn(p, ends[best], goal) < 0);
    }

    /// Splits the triangle of `first` at `vertex`, and flips each edge round it whose far circle holds it.
    SEEDBED_FLATTEN void split_and_flip(int vertex, int first, point following) {
        const point p = mesh_.at(vertex);
        int* const queue = flips_.data();
        std::size_t queued = 0;
        // No branch depends on a test's outcome, which no processor can predict: all are written, and some kept.
        const auto offer = [&](int half, int a, int b) {
            queue[queued] = half;
            queued += static_cast<std::size_t>(in_conflict(a, b, mesh_.apex(half), p));
        };
        const int second = mesh_.next(first);
        const int third = mesh_.next(second);
        const int a = mesh_.apex(second);
        const int b = mesh_.apex(third);
        const int c = mesh_.apex(first);
        offer(first ^ 1, b, a);
        offer(second ^ 1, c, b);
        offer(third ^ 1, a, c);
        const int to_a = add_edge();
        const int to_b = add_edge();
        const int to_c = add_edge();
        set_triangle(vertex, to_a, a, first, b, to_b ^ 1);
        set_triangle(vertex, to_b, b, second, c, to_c ^ 1);
        set_triangle(vertex, to_c, c, third, a, to_a ^ 1);
        // Flips leave these edges alone. Choosing now lets the processor work on both at once.
        start_ = spoke_toward(following, p, {{mesh_.at(a), mesh_.at(b), mesh_.at(c == outside ? a : c)}});

        for (std::size_t done = 0; done < queued; ++done) {
            const int half = queue[done];
            const int left = mesh_.next(half);
            const int right = mesh_.next(left);
            const int from = mesh_.apex(left);
            const int to = mesh_.apex(right);
            const int apex = mesh_.apex(half);
            const int inward = mesh_.next(half ^ 1);
            set_triangle(vertex, mesh_.next(inward), to, left, apex, half);
            set_triangle(vertex, half ^ 1, apex, right, from, inward);
            offer(left ^ 1, apex, to);
            offer(right ^ 1, from, apex);
        }
    }

    step_meter& meter_;
    mesh mesh_;
    int used_ = 0;         ///< Halves.
    int start_ = 2;        ///< Where the next walk begins: a half between two points.
    vector_of<int> flips_; ///< The halves beyond the newest vertex that are to be flipped.
};

} // namespace seedbed::geometry::detail
