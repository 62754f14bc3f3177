#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/detail/cell_mesh.hpp>
#include <seedbed/geometry/exact.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/geometry/side.hpp>
#include <seedbed/geometry/triangulation.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace seedbed::geometry {

/// The Voronoi diagram of points in a box: each point's cell is the part of the box that is nearest to it.
///
/// Cell `i` belongs to point `i`, its site. A point that snaps onto an earlier one has an empty cell. Edges and corners
/// are numbered from 0 too, and shared by the cells that meet there. Corners are rounded to the lattice.
class diagram {
public:
    /// With no cells.
    diagram() = default;

    /// The dual of a triangulation. Move that in if it is no longer needed.
    explicit diagram(triangulation from) {
        context alone;
        build(from, alone);
    }

    /// From the game's own points, in the units of the box from (0, 0) to (width, height).
    template <point_list Points>
    static result<diagram> make(const double& width, const double& height, const Points& points) {
        result<triangulation> made = triangulation::make(width, height, points);
        if (!made) return made.error();
        return diagram(*std::move(made));
    }

    /// From lattice points.
    static result<diagram> make(const lattice& box, std::vector<point> points, context& run = by_hand());

    const lattice& box() const { return box_; }

    int cell_count() const { return count_of(sites_); }
    int edge_count() const { return count_of(cells_.halves) / 2; }
    int corner_count() const { return count_of(cells_.corners); }

    const std::vector<point>& sites() const { return sites_; }
    point site(int cell) const { return sites_[cell]; }
    point corner(int id) const { return cells_.corners[id]; }

    /// An edge as one of its cells sees it. On the border, its `neighbor` is `outside`.
    side edge(int id) const { return detail::side_of(cells_.halves.data(), 2 * id); }

    /// The sides of a cell, clockwise on a screen.
    side_range sides(int cell) const { return {cells_.halves.data(), cells_.ring(cell)}; }

    /// The cells that share an edge of some length with a cell, clockwise.
    neighbor_range neighbors(int cell) const { return neighbor_range(sides(cell)); }

    /// The side of `cell` that faces `other`, if there is one. Ask for `outside` to find a cell on the border.
    std::optional<side> side_toward(int cell, int other) const {
        for (const side each : sides(cell)) {
            if (each.neighbor == other) return each;
        }
        return std::nullopt;
    }

    /// The corners of a cell in the box's units, clockwise, as the game's own type.
    template <point_like Point = position> std::vector<Point> polygon(int cell) const {
        vector_of<Point> corners;
        corners.reserve(sides(cell).size());
        for (const side each : sides(cell)) corners.push_back(box_.place<Point>(corner(each.from)));
        return corners;
    }

    /// Twice a cell's area, in square steps. That is a whole number.
    std::int64_t doubled_area(int cell) const;

    /// The lattice point nearest to a cell's centre of mass. For an empty cell, its site.
    point centroid(int cell) const;

    /// A cell whose site is nearest to a lattice point. `outside` if that is not in the box, or there are no cells.
    int cell_at(point at) const;

    /// The same for a place in the box's units. `outside` also if it is not finite.
    template <point_like Point> int locate(const Point& at) const {
        const std::optional<point> snapped = box_.snap(at);
        return snapped ? cell_at(*snapped) : outside;
    }

private:
    fault build(triangulation& from, context& run);

    /// Puts the sites back in the caller's order, and notes a cell in or near each bucket, for searches to start from.
    void index_sites(const detail::mesh& mesh, step_meter& meter);

    /// Of a cell and the square root of all others, the one with the nearest site.
    int nearest_of_sample(int cell, point at) const;

    /// Of a cell and those that it meets, the one with the nearest site.
    int nearer_cell(int cell, point at) const;

    lattice box_;
    vector_of<point> sites_;
    detail::cell_mesh cells_;
    detail::bucket_grid buckets_;
    vector_of<int> starts_;
};

} // namespace seedbed::geometry

#if SEEDBED_HEADER_ONLY
#include <seedbed/geometry/detail/diagram_impl.hpp>
#endif
