#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>

namespace seedbed::voronoi {

/// Points in a box, in its own units.
struct sites {
    geometry::lattice box{};
    vector_of<geometry::position> points{};
};

/// The result: a diagram, and its points as they were before they were snapped to its lattice.
struct map {
    geometry::diagram cells{};
    vector_of<geometry::position> points{};
};

} // namespace seedbed::voronoi
