#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/geometry/detail/cell_builder.hpp>
#include <seedbed/geometry/detail/weld.hpp>
#include <seedbed/geometry/diagram.hpp>

#include <algorithm>

namespace seedbed::geometry {

SEEDBED_FUNC result<diagram> diagram::make(const lattice& box, std::vector<point> points, context& run) {
    result<triangulation> triangles = triangulation::make(box, std::move(points), run);
    if (!triangles) return triangles.error();
    diagram made;
    if (auto over = made.build(*triangles, run)) return *over;
    return made;
}

SEEDBED_FUNC std::int64_t diagram::doubled_area(int cell) const {
    std::int64_t total = 0;
    for (const side each : sides(cell)) total += turn(corner(each.from), corner(each.to), site(cell));
    return total;
}

SEEDBED_FUNC point diagram::centroid(int cell) const {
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

SEEDBED_FUNC int diagram::cell_at(point at) const {
    if (sites_.empty() || !box_.contains(at)) return outside;
    int cell = starts_[buckets_.bucket_of(buckets_.within(at))];
    for (int steps = 0;; ++steps) {
        const int nearer = nearer_cell(cell, at);
        if (nearer == cell) return cell;
        // A long walk means that the sites are clustered or in lines, where the buckets are little help.
        cell = steps == 12 ? nearest_of_sample(nearer, at) : nearer;
    }
}

SEEDBED_FUNC fault diagram::build(triangulation& from, context& run) {
    step_meter meter(run);
    box_ = from.box_;
    cells_ = detail::cell_builder::build(from.mesh_, box_.extent(), meter);
    from.mesh_.halves = std::vector<detail::half_edge>();
    index_sites(from.mesh_, meter);
    detail::welder(cells_, meter).weld();
    return meter.stopped();
}

SEEDBED_FUNC void diagram::index_sites(const detail::mesh& mesh, step_meter& meter) {
    if (mesh.points.empty()) return;
    meter.grow_to(sites_, count_of(mesh.points));
    buckets_ = detail::bucket_grid(mesh.points, count_of(mesh.points) / 2, 1);
    meter.grow_to(starts_, buckets_.size(), outside);
    int last = outside;
    meter.repeat(cell_count(), 4, [&](int vertex) {
        const int cell = mesh.label(vertex);
        sites_[cell] = mesh.at(vertex);
        if (!cells_.ring(cell).empty()) last = starts_[buckets_.bucket_of(mesh.at(vertex))] = cell;
    });
    for (int& start : starts_) last = start = start == outside ? last : start;
}

SEEDBED_FUNC int diagram::nearest_of_sample(int cell, point at) const {
    const int stride = static_cast<int>(square_root(sites_.size()));
    for (int first = 0; first + stride <= cell_count(); first += stride) {
        // At uneven places, so that no pattern in the order of the sites hides some of them.
        const int other =
            first + static_cast<int>(mix(static_cast<std::uint64_t>(first)) % static_cast<std::uint64_t>(stride));
        const bool nearer = squared_distance(site(other), at) < squared_distance(site(cell), at);
        if (nearer && !sides(other).empty()) cell = other;
    }
    return cell;
}

SEEDBED_FUNC int diagram::nearer_cell(int cell, point at) const {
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

} // namespace seedbed::geometry
