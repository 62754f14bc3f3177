#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/geometry/poisson.hpp>
#include <seedbed/geometry/relax.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/voronoi/content.hpp>
#include <seedbed/voronoi/map.hpp>

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace seedbed::voronoi {

namespace detail {

/// What a diagram, or a scatter, takes from a run's budget for each point.
inline constexpr std::int64_t steps_per_point = 40;

} // namespace detail

/// The stage that gives the same points for every seed.
class list_points {
public:
    explicit list_points(std::vector<geometry::position> points)
        : points_(std::make_shared<std::vector<geometry::position>>(std::move(points))) {}

    sites operator()(const geometry::lattice& box, seed /*from*/) const { return {box, *points_}; }

private:
    std::shared_ptr<const std::vector<geometry::position>> points_;
};

/// The stage that scatters points over the box.
struct scatter_points {
    spread scatter = spread::random;
    int count = 80;       ///< For random and jittered points.
    decimal jitter = 0.7; ///< For jittered points.
    int spacing = 0;      ///< For poisson points, in lattice steps.

    result<sites> operator()(const geometry::lattice& box, seed from, context& run) const {
        const auto points = scatter == spread::poisson    ? geometry::poisson_points(box, spacing, from)
                            : scatter == spread::jittered ? geometry::jittered_points(box, count, from, jitter)
                                                          : geometry::random_points(box, count, from);
        if (!points) return points.error();
        if (auto wrong = run.spend(detail::steps_per_point * count_of(*points))) return *wrong;
        return sites{box, box.place_all(*points)};
    }
};

/// The stage that evens out the cells, by Lloyd's relaxation.
struct relax_points {
    int rounds = 0;

    result<sites> operator()(sites given, seed /*from*/, context& run) const {
        if (rounds <= 0) return given;
        auto points = given.box.snap_all(std::exchange(given.points, {}));
        for (int round = 0; points && round < rounds; ++round) {
            if (auto wrong = run.spend(detail::steps_per_point * count_of(*points))) return *wrong;
            points = geometry::relax(given.box, *std::move(points), 1);
        }
        if (!points) return points.error();
        return sites{given.box, given.box.place_all(*points)};
    }
};

/// The stage that makes the diagram.
struct build_cells {
    result<map> operator()(sites given, seed /*from*/, context& run) const {
        if (auto wrong = run.spend(detail::steps_per_point * count_of(given.points))) return *wrong;
        auto cells = geometry::diagram::make(given.box.width(), given.box.height(), given.points);
        if (!cells) return cells.error();
        return map{*std::move(cells), std::move(given.points)};
    }
};

} // namespace seedbed::voronoi
