#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/detail/mesh.hpp>
#include <seedbed/geometry/lattice.hpp>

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
        context alone;
        step_meter meter(alone);
        return triangulation(*box, *std::move(snapped), meter);
    }

    /// From lattice points.
    static result<triangulation> make(const lattice& box, std::vector<point> points, context& run = by_hand());

    const lattice& box() const { return box_; }

    /// Lists the triangles, each clockwise on a screen. There are none if all points lie on a line.
    std::vector<std::array<int, 3>> triangles() const;

    /// Lists each edge once.
    std::vector<std::array<int, 2>> edges() const;

    /// Lists the points on the convex hull, clockwise. If all lie on a line, it runs there and back.
    std::vector<int> hull() const;

private:
    friend class diagram;

    triangulation(const lattice& box, std::vector<point> points, step_meter& meter);

    lattice box_;
    detail::mesh mesh_;
};

} // namespace seedbed::geometry

#if SEEDBED_HEADER_ONLY
#include <seedbed/geometry/detail/triangulation_impl.hpp>
#endif
