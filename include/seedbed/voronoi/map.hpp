#pragma once

#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>

#include <vector>

namespace seedbed::voronoi {

/// Points in a box, in its own units.
struct sites {
    geometry::lattice box{};
    std::vector<geometry::position> points{};
};

/// The result: a diagram, and its points as they were before they were snapped to its lattice.
struct map {
    geometry::diagram cells{};
    std::vector<geometry::position> points{};
};

} // namespace seedbed::voronoi
