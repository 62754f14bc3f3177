#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/voronoi/content.hpp>
#include <seedbed/voronoi/map.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace seedbed::voronoi {

/// The stage that gives the same points for every seed.
class list_points {
public:
    explicit list_points(std::vector<geometry::position> points)
        : points_(std::make_shared<std::vector<geometry::position>>(std::move(points))) {}

    result<sites> operator()(const geometry::lattice& box, seed /*from*/, context& run = by_hand()) const;

private:
    std::shared_ptr<const std::vector<geometry::position>> points_;
};

/// The stage that scatters points over the box.
struct scatter_points {
    spread scatter = spread::random;
    int count = 80;       ///< For random and jittered points.
    decimal jitter = 0.7; ///< For jittered points.
    int spacing = 0;      ///< For poisson points, in lattice steps.

    result<sites> operator()(const geometry::lattice& box, seed from, context& run) const;
};

/// The stage that evens out the cells, by Lloyd's relaxation.
struct relax_points {
    int rounds = 0;

    result<sites> operator()(sites given, seed /*from*/, context& run) const;
};

/// The stage that makes the diagram.
struct build_cells {
    result<map> operator()(sites given, seed /*from*/, context& run) const;
};

} // namespace seedbed::voronoi

#if SEEDBED_HEADER_ONLY
#include <seedbed/voronoi/detail/stages_impl.hpp>
#endif
