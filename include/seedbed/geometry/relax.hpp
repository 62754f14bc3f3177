#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <utility>
#include <vector>

namespace seedbed::geometry {

/// The most rounds in one call of `relax`.
inline constexpr int most_relax_rounds = 1000;

/// Lloyd's relaxation: moves each lattice point to the centroid of its cell, `rounds` times. That evens out the cells.
/// Each round costs one diagram.
inline result<std::vector<point>> relax(const lattice& box, std::vector<point> points, int rounds) {
    if (rounds < 0 || rounds > most_relax_rounds) {
        return bad_input(rounds, " rounds of relaxation are out of range; use 0 to ", most_relax_rounds);
    }
    if (auto wrong = detail::check_points(box, points)) return *wrong;
    for (int round = 0; round < rounds; ++round) {
        const diagram cells = *diagram::make(box, std::move(points));
        points = cells.sites();
        for (int cell = 0; cell < cells.cell_count(); ++cell) points[slot(cell)] = cells.centroid(cell);
    }
    return points;
}

} // namespace seedbed::geometry
