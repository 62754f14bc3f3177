#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/geometry/poisson.hpp>
#include <seedbed/voronoi/generate.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace seedbed::voronoi {

namespace detail {

/// Puts the other stages after the one that gives about `count` points.
template <class Points>
result<generator> finish(const geometry::lattice& box, Points points, std::int64_t count, int rounds) {
    if (count * rounds > most_relaxed_cells) {
        return bad_input("voronoi.relax: ", rounds, " rounds are too many for ", count, " cells; use up to ",
                         most_relaxed_cells / count);
    }
    return generator(box, pipeline<geometry::lattice>{}
                              .then("points", std::move(points))
                              .then("relax", relax_points{rounds})
                              .then("cells", build_cells{}));
}

inline result<generator> from_listed(const geometry::lattice& box, const content& given) {
    std::vector<geometry::position> points;
    points.reserve(given.points->size());
    for (const std::vector<double>& pair : *given.points) {
        if (pair.size() != 2) {
            return bad_input("voronoi.points[", points.size(), "]: has ", pair.size(), " numbers; write it as [x, y]");
        }
        points.push_back({pair[0], pair[1]});
    }
    if (const auto snapped = box.snap_all(points, "voronoi.points"); !snapped) return snapped.error();
    return finish(box, list_points(std::move(points)), count_of(*given.points), given.relax.value_or(0));
}

inline result<generator> from_scattered(const geometry::lattice& box, const content& given) {
    const int rounds = given.relax.value_or(given.scatter == spread::random ? 2 : 0);
    if (given.spacing && given.scatter != spread::poisson) {
        return bad_input(
            "voronoi.spacing: only poisson points have one; set \"scatter\" to \"poisson\", or leave it out");
    }
    if (given.scatter != spread::poisson || (given.count == 0 && !given.spacing)) {
        const spread scatter = given.count == 0 ? spread::random : given.scatter;
        return finish(box, scatter_points{scatter, given.count, given.jitter}, given.count, rounds);
    }
    const int least = geometry::poisson_spacing(box, most_cells);
    const int spacing = given.spacing ? box.steps(*given.spacing) : geometry::poisson_spacing(box, given.count);
    if (spacing < least) {
        return bad_input("voronoi.spacing: is too small, and would give over ", most_cells, " cells; use ",
                         decimal::from_millionths(decimal(least * box.step()).millionths() + 1), " or more");
    }
    return finish(box, scatter_points{.scatter = spread::poisson, .spacing = spacing},
                  given.spacing ? geometry::poisson_count(box, spacing) : given.count, rounds);
}

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, int edition) {
    const auto kept = for_edition(std::move(given), "voronoi", edition);
    if (!kept) return kept.error();
    const auto box = geometry::lattice::make(kept->width, kept->height);
    if (!box) return box.error();
    return kept->points ? detail::from_listed(*box, *kept) : detail::from_scattered(*box, *kept);
}

SEEDBED_FUNC result<map> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::voronoi
