#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <numeric>
#include <utility>
#include <vector>

namespace seedbed::geometry {

/// The most rounds in one call of `relax`.
inline constexpr int most_relax_rounds = 1000;

/// Lloyd's relaxation: moves each lattice point to the centroid of its cell, `rounds` times. That evens out the cells.
/// Each round costs one diagram.
inline result<std::vector<point>> relax(const lattice& box, vector_of<point> points, int rounds) {
    if (rounds < 0 || rounds > most_relax_rounds) {
        return bad_input(rounds, " rounds of relaxation are out of range; use 0 to ", most_relax_rounds);
    }
    if (auto wrong = detail::check_points(box, points)) return *wrong;
    vector_of<int> labels(points.size());
    for (int round = 0; round < rounds; ++round) {
        // Cells that are numbered along a curve lie close in memory, which halves the time for a million.
        std::iota(labels.begin(), labels.end(), 0);
        detail::sort_along_curve(points, labels);
        const diagram cells = *diagram::make(box, points);
        for (int cell = 0; cell < cells.cell_count(); ++cell) points[labels[cell]] = cells.centroid(cell);
    }
    return points;
}

} // namespace seedbed::geometry
