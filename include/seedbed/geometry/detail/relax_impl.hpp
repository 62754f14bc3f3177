#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/relax.hpp>

#include <cstdint>
#include <numeric>
#include <utility>

namespace seedbed::geometry {

SEEDBED_FUNC result<std::vector<point>> relax(const lattice& box, vector_of<point> points, int rounds, context& run) {
    if (rounds < 0 || rounds > most_relax_rounds) {
        return bad_input(rounds, " rounds of relaxation are out of range; use 0 to ", most_relax_rounds);
    }
    if (auto wrong = detail::check_points(box, points)) return *wrong;
    step_meter meter(run);
    vector_of<int> labels;
    meter.grow_to(labels, count_of(points));
    for (int round = 0; round < rounds; ++round) {
        // Cells that are numbered along a curve lie close in memory, which halves the time for a million.
        std::iota(labels.begin(), labels.end(), 0);
        detail::sort_along_curve(points, labels, meter);
        if (const fault& over = meter.stopped()) return *over;
        const result<diagram> cells = diagram::make(box, points, run);
        if (!cells) return cells.error();
        meter.repeat(count_of(points), 12, [&](int cell) { points[labels[cell]] = cells->centroid(cell); });
    }
    if (const fault& over = meter.stopped()) return *over;
    return std::vector<point>(std::move(points));
}

SEEDBED_FUNC result<std::vector<point>> relax(const lattice& box, vector_of<point> points, int rounds) {
    const run_options endless{.step_budget = INT64_MAX};
    context alone(endless);
    return relax(box, std::move(points), rounds, alone);
}

} // namespace seedbed::geometry
