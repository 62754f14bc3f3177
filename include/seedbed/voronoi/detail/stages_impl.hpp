#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/geometry/poisson.hpp>
#include <seedbed/geometry/relax.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/voronoi/stages.hpp>

#include <functional>
#include <optional>

namespace seedbed::voronoi {

namespace detail {

/// `convert(item)` for each item, within a run.
template <class Made, class Item, class Convert>
result<vector_of<Made>> converted(span_of<const Item> items, context& run, Convert convert) {
    step_meter meter(run);
    vector_of<Made> all;
    all.reserve(items.size());
    meter.repeat(count_of(items), 2, [&](int i) { all.push_back(convert(items[i])); });
    if (const fault& over = meter.stopped()) return *over;
    return all;
}

inline result<vector_of<point>> snapped(const sites& given, context& run) {
    bool all_fit = true;
    auto points = converted<point, geometry::position>(given.points, run, [&](const geometry::position& at) {
        const std::optional<point> near_by = given.box.snap(at);
        all_fit = all_fit && near_by;
        return near_by.value_or(point{});
    });
    if (!all_fit) return given.box.snap_all(given.points).error();
    return points;
}

inline result<sites> placed(const geometry::lattice& box, const result<std::vector<point>>& points, context& run) {
    if (!points) return points.error();
    auto all = converted<geometry::position, point>(*points, run, [&](point at) { return box.place(at); });
    if (!all) return all.error();
    return sites{box, *std::move(all)};
}

} // namespace detail

SEEDBED_FUNC result<sites> list_points::operator()(const geometry::lattice& box, seed /*from*/, context& run) const {
    auto all = detail::converted<geometry::position, geometry::position>(*points_, run, std::identity{});
    if (!all) return all.error();
    return sites{box, *std::move(all)};
}

SEEDBED_FUNC result<sites> scatter_points::operator()(const geometry::lattice& box, seed from, context& run) const {
    if (auto wrong = validate(scatter, "voronoi.scatter")) return *wrong;
    if (scatter == spread::poisson) return detail::placed(box, geometry::poisson_points(box, spacing, from, run), run);
    if (scatter == spread::random) return detail::placed(box, geometry::random_points(box, count, from, run), run);
    return detail::placed(box, geometry::jittered_points(box, count, from, jitter, run), run);
}

SEEDBED_FUNC result<sites> relax_points::operator()(sites given, seed /*from*/, context& run) const {
    if (rounds == 0) return given;
    auto points = detail::snapped(given, run);
    if (!points) return points.error();
    given.points = vector_of<geometry::position>();
    return detail::placed(given.box, geometry::relax(given.box, *std::move(points), rounds, run), run);
}

SEEDBED_FUNC result<map> build_cells::operator()(sites given, seed /*from*/, context& run) const {
    auto points = detail::snapped(given, run);
    if (!points) return points.error();
    auto cells = geometry::diagram::make(given.box, *std::move(points), run);
    if (!cells) return cells.error();
    return map{*std::move(cells), std::move(given.points)};
}

} // namespace seedbed::voronoi
