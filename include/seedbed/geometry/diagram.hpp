#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/detail/cell_builder.hpp>
#include <seedbed/geometry/detail/cell_mesh.hpp>
#include <seedbed/geometry/exact.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/geometry/side.hpp>
#include <seedbed/geometry/triangulation.hpp>

#include <algorithm>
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
    explicit diagram(triangulation from) : box_(from.box_) {
        detail::mesh& mesh = from.mesh_;
        cells_ = detail::cell_builder::build(mesh, box_.extent());
        mesh.halves = std::vector<detail::half_edge>();
        index_sites(mesh);
        cells_.weld();
    }

    /// From the game's own points, in the units of the box from (0, 0) to (width, height).
    template <point_list Points>
    static result<diagram> make(const double& width, const double& height, const Points& points) {
        return dual_of(triangulation::make(width, height, points));
    }

    /// From lattice points.
    static result<diagram> make(const lattice& box, std::vector<point> points) {
        return dual_of(triangulation::make(box, std::move(points)));
    }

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
    std::int64_t doubled_area(int cell) const {
        std::int64_t total = 0;
        for (const side each : sides(cell)) total += turn(corner(each.from), corner(each.to), site(cell));
        return total;
    }

    /// The lattice point nearest to a cell's centre of mass. For an empty cell, its site.
    point centroid(int cell) const {
        const point hub = site(cell);
        std::int64_t mass = 0;
        wide x;
        wide y;
        for (const side each : sides(cell)) {
            const point a = corner(each.from);
            const point b = corner(each.to);
            const std::int64_t slice = turn(a, b, hub);
            mass += slice;
            x = detail::sum(x, detail::product(slice, std::int64_t{a.x} + b.x + hub.x));
            y = detail::sum(y, detail::product(slice, std::int64_t{a.y} + b.y + hub.y));
        }
        if (mass <= 0) return hub;
        const point center{detail::quotient_up_to(x, 3 * mass, box_.extent().x),
                           detail::quotient_up_to(y, 3 * mass, box_.extent().y)};
        return box_.contains(center) ? center : hub;
    }

    /// A cell whose site is nearest to a lattice point. `outside` if that is not in the box, or there are no cells.
    int cell_at(point at) const {
        if (sites_.empty() || !box_.contains(at)) return outside;
        int cell = starts_[buckets_.bucket_of(buckets_.within(at))];
        for (int steps = 0;; ++steps) {
            const int nearer = nearer_cell(cell, at);
            if (nearer == cell) return cell;
            // A long walk means that the sites are clustered or in lines, where the buckets are little help.
            cell = steps == 12 ? nearest_of_sample(nearer, at) : nearer;
        }
    }

    /// The same for a place in the box's units. `outside` also if it is not finite.
    template <point_like Point> int locate(const Point& at) const {
        const std::optional<point> snapped = box_.snap(at);
        return snapped ? cell_at(*snapped) : outside;
    }

private:
    static result<diagram> dual_of(result<triangulation> made) {
        if (!made) return made.error();
        return diagram(*std::move(made));
    }

    /// Puts the sites back in the caller's order, and notes a cell in or near each bucket, for searches to start from.
    void index_sites(const detail::mesh& mesh) {
        if (mesh.points.empty()) return;
        sites_.resize(mesh.points.size());
        buckets_ = detail::bucket_grid(mesh.points, cell_count() / 2, 1);
        starts_.assign(buckets_.size(), outside);
        int last = outside;
        for (int vertex = 0; vertex < cell_count(); ++vertex) {
            const int cell = mesh.label(vertex);
            sites_[cell] = mesh.at(vertex);
            if (!cells_.ring(cell).empty()) last = starts_[buckets_.bucket_of(mesh.at(vertex))] = cell;
        }
        for (int& start : starts_) last = start = start == outside ? last : start;
    }

    /// Of a cell and the square root of all others, the one with the nearest site.
    int nearest_of_sample(int cell, point at) const {
        const int stride = static_cast<int>(square_root(sites_.size()));
        for (int first = 0; first + stride <= cell_count(); first += stride) {
            // At uneven places, so that no pattern in the order of the sites hides some of them.
            const int other = first + static_cast<int>(mix(slot(first)) % slot(stride));
            const bool nearer = squared_distance(site(other), at) < squared_distance(site(cell), at);
            if (nearer && !sides(other).empty()) cell = other;
        }
        return cell;
    }

    /// Of a cell and those that it meets, the one with the nearest site.
    int nearer_cell(int cell, point at) const {
        int best = cell;
        std::int64_t least = squared_distance(site(cell), at);
        const auto offer = [&](int other) {
            const std::int64_t distance = squared_distance(site(other), at);
            best = distance < least ? other : best;
            least = lesser(least, distance);
        };
        for (const int other : neighbors(cell)) offer(other);
        if (best != cell) return best;
        // An edge that rounding took out may still be the way to a nearer site.
        auto pair = std::lower_bound(cells_.touching.begin(), cells_.touching.end(), std::pair(cell, 0));
        for (; pair != cells_.touching.end() && pair->first == cell; ++pair) offer(pair->second);
        return best;
    }

    lattice box_;
    vector_of<point> sites_;
    detail::cell_mesh cells_;
    detail::bucket_grid buckets_;
    vector_of<int> starts_;
};

} // namespace seedbed::geometry
