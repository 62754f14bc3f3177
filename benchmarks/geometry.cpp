#include "harness/harness.hpp"
#include "harness/points.hpp"
#include "peers/boost_polygon.hpp"
#include "peers/cgal.hpp"

#include <seedbed/geometry.hpp>
#include <seedbed/voronoi.hpp>

#include <algorithm>
#include <tuple>
#include <vector>

namespace geometry_timings {

using namespace seedbed;
using namespace seedbed::geometry;
using bench::box_side;

const lattice box = *lattice::make(box_side, box_side);

bench::work triangles(int count) {
    return [count](benchmark::State& state) {
        bench::on_fresh_points(state, count, [](const bench::positions& points) {
            return triangulation::make(box_side, box_side, points)->triangles();
        });
    };
}

bench::work cells(int count) {
    return [count](benchmark::State& state) {
        bench::on_fresh_points(
            state, count, [](const bench::positions& points) { return diagram::make(box_side, box_side, points); });
    };
}

/// Times the diagram of 100,000 uniform points after `arrange(points)`.
template <class Arrange> bench::work arranged_cells(Arrange arrange) {
    return [arrange](benchmark::State& state) {
        for (int number = 0; [[maybe_unused]] auto iteration : state) {
            state.PauseTiming();
            std::vector<point> points = *random_points(box, 100'000, seed(++number));
            arrange(points);
            state.ResumeTiming();
            benchmark::DoNotOptimize(diagram::make(box, points));
        }
    };
}

void sort_by_x(std::vector<point>& points) {
    std::sort(points.begin(), points.end(), [](point a, point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
}

/// Twenty clusters, from half the box across to a thousand steps.
void cluster(std::vector<point>& points) {
    for (std::size_t i = 20; i < points.size(); ++i) {
        const point hub = points[i % 20];
        points[i] = {hub.x / 2 + (points[i].x >> (1 + i % 20)), hub.y / 2 + (points[i].y >> (1 + i % 20))};
    }
}

void put_on_grid(std::vector<point>& points) {
    int i = 0;
    for (point& each : points) {
        each = point{i % 316, i / 316} * 3'000'000;
        ++i;
    }
}

void time_poisson(benchmark::State& state) {
    const int spacing = box.steps(2.55);
    for (int number = 0; [[maybe_unused]] auto iteration : state) {
        auto points = poisson_points(box, spacing, seed(++number));
        state.counters["points"] = count_of(*points);
        state.counters["per_square_radius"] = count_of(*points) * 2.55 * 2.55 / box_side / box_side;
        benchmark::DoNotOptimize(points);
    }
}

diagram fine_cells() { return *diagram::make(box, *jittered_points(box, 1200, seed(1))); }

void time_location(benchmark::State& state) {
    const diagram fine = fine_cells();
    stream source(seed(2));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(fine.cell_at({source.below(box.extent().x), source.below(box.extent().y)}));
    }
}

void time_regions(benchmark::State& state) {
    const cell_map<int> map(fine_cells());
    for (std::uint64_t number = 0; [[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(map.grow_regions({100, 500, 610, 1050}, seed::from_bits(++number)));
    }
}

bench::peer cgal(int count) {
    return {"CGAL Delaunay_triangulation_2", [count](benchmark::State& state) { peers::cgal_delaunay(state, count); }};
}

bench::peer boost_polygon(int count) {
    return {"Boost.Polygon", [count](benchmark::State& state) { peers::boost_voronoi(state, count); }};
}

const bench::entry few_triangles{"delaunay/1200", triangles(1200), cgal(1200), 2.7};
const bench::entry many_triangles{"delaunay/100000", triangles(100'000), cgal(100'000), 2};
const bench::entry few_cells{"voronoi/1200", cells(1200), boost_polygon(1200), 4};
const bench::entry many_cells{"voronoi/100000", cells(100'000), boost_polygon(100'000), 4};
const bench::entry poisson{"poisson", time_poisson, boost_polygon(100'000), 4};
const bench::entry sorted{"voronoi/sorted", arranged_cells(sort_by_x)};
const bench::entry clustered{"voronoi/clustered", arranged_cells(cluster)};
const bench::entry gridded{"voronoi/grid", arranged_cells(put_on_grid)};
const bench::entry million{
    "voronoi/1000000",
    bench::per_seed([](int number) { return diagram::make(box, *random_points(box, 1'000'000, seed(number))); }, 2)};
const bench::entry built_in{"voronoi/generate", bench::per_seed([](int number) { return voronoi::generate(number); })};
const bench::entry location{"cell_at/1200", time_location};
const bench::entry regions{"grow_regions/1200", time_regions};

} // namespace geometry_timings
