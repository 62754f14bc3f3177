#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/detail/mesh_builder.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/geometry/mesh.hpp>

#include <array>
#include <utility>
#include <vector>

namespace seedbed::geometry {

/// The Delaunay triangulation of points in a box: no point lies inside the circle through any triangle.
///
/// Results name points by their index. Of points that snap to one place, only the first takes part.
class triangulation {
public:
    /// From the game's own points, in the units of the box from (0, 0) to (width, height).
    template <point_list Points>
    static result<triangulation> make(const double& width, const double& height, const Points& points) {
        const result<lattice> box = lattice::make(width, height);
        if (!box) return box.error();
        result<std::vector<point>> snapped = box->snap_all(points);
        if (!snapped) return snapped.error();
        return triangulation(*box, *std::move(snapped));
    }

    /// From lattice points.
    static result<triangulation> make(const lattice& box, std::vector<point> points) {
        if (auto wrong = detail::check_points(box, points)) return *wrong;
        return triangulation(box, std::move(points));
    }

    const lattice& box() const { return box_; }

    /// Lists the triangles, each clockwise on a screen. There are none if all points lie on a line.
    std::vector<std::array<int, 3>> triangles() const {
        std::vector<std::array<int, 3>> all(mesh_.halves.size() / 3);
        std::size_t count = 0;
        mesh_.each_triangle([&](int /*half*/, int a, int b, int c) {
            all[count++] = {mesh_.label(a), mesh_.label(b), mesh_.label(c)};
        });
        all.resize(count);
        return all;
    }

    /// Lists each edge once.
    std::vector<std::array<int, 2>> edges() const {
        std::vector<std::array<int, 2>> all;
        all.reserve(mesh_.halves.size() / 2);
        for (int half = 0; half < count_of(mesh_.halves); half += 2) {
            if (mesh_.origin(half) == outside || mesh_.target(half) == outside) continue;
            all.push_back({mesh_.label(mesh_.origin(half)), mesh_.label(mesh_.target(half))});
        }
        return all;
    }

    /// Lists the points on the convex hull, clockwise. If all lie on a line, it runs there and back.
    std::vector<int> hull() const {
        std::vector<int> all;
        if (mesh_.halves.empty()) return std::vector<int>(mesh_.points.empty() ? 0 : 1, 0);
        int first = 0;
        while (mesh_.origin(first) != outside) ++first;
        for (int half = first; all.empty() || half != first; half = mesh_.around(half)) {
            all.push_back(mesh_.label(mesh_.target(half)));
        }
        return all;
    }

private:
    friend class diagram;

    triangulation(const lattice& box, std::vector<point> points)
        : box_(box), mesh_(detail::mesh_builder::build(std::move(points))) {}

    lattice box_;
    detail::mesh mesh_;
};

} // namespace seedbed::geometry
