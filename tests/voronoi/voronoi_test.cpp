#include "support/cancelling.hpp"
#include "support/testing.hpp"

#include <seedbed/geometry/cell_map.hpp>
#include <seedbed/grammar.hpp>
#include <seedbed/voronoi.hpp>

#include <cstring>

namespace voronoi_test {

using namespace seedbed;
using geometry::position;
using testing::expect_error;
using testing::value_of;

namespace {

using pairs = std::vector<std::vector<double>>;

voronoi::map map_of(const voronoi::content& given, int edition = latest_edition) {
    return value_of(value_of(voronoi::make(given, edition)).run(1));
}

/// A hash of all that a game can see, ids included.
std::uint64_t fingerprint(const geometry::diagram& cells) {
    std::uint64_t hash = 0;
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        for (const geometry::side each : cells.sides(cell)) {
            const point at = cells.corner(each.from);
            for (const int value : {each.edge, each.neighbor, each.from, at.x, at.y})
                hash = combine(hash, static_cast<std::uint32_t>(value));
        }
    }
    return hash;
}

} // namespace

TEST_CASE("a seed gives the same diagram on every platform") {
    const voronoi::map made = value_of(voronoi::generate("78GH21J9"));
    CHECK(made.cells.cell_count() == 80);
    CHECK(fingerprint(made.cells) == 0x6c747cf946e360daU);
    CHECK(fingerprint(map_of({.count = 500, .scatter = voronoi::spread::jittered}).cells) == 0xa37db2b179366e04U);
    CHECK(fingerprint(map_of({.count = 500, .scatter = voronoi::spread::poisson}).cells) == 0x57708f89bbcf6c28U);
    CHECK(fingerprint(made.cells) != fingerprint(value_of(voronoi::generate("78GH21J8")).cells));
    CHECK(fingerprint(map_of({}, 1).cells) == fingerprint(map_of({}, 2).cells));
}

TEST_CASE("given points stay as they were written, unless they are relaxed") {
    voronoi::content given{.width = 4, .height = 2, .points = pairs{{0.1, 1}, {3.9, 1}}};
    CHECK(map_of(given).points == std::vector<position>{{0.1, 1}, {3.9, 1}});
    given.relax = 1;
    CHECK(map_of(given).points == std::vector<position>{{1, 1}, {3, 1}});
    CHECK(map_of({.points = pairs{}}).cells.cell_count() == 0);
}

TEST_CASE("every scatter fills every box") {
    for (const auto scatter : {voronoi::spread::random, voronoi::spread::jittered, voronoi::spread::poisson}) {
        for (const position size : {position{0.001, 0.001}, {1e6, 0.001}, {0.001, 1e6}, {1e6, 1e6}}) {
            for (const int count : {0, 1, 200}) {
                const voronoi::map made =
                    map_of({.width = size.x, .height = size.y, .count = count, .scatter = scatter});
                const int slack = scatter == voronoi::spread::poisson ? (count + 7) / 8 : 0;
                CHECK(magnitude(made.cells.cell_count() - count) <= slack);
                CHECK(value_of(made.cells.box().snap_all(made.points)) == made.cells.sites());
            }
        }
    }
    CHECK(magnitude(map_of({.scatter = voronoi::spread::poisson, .spacing = 5}).cells.cell_count() - 410) < 25);
}

TEST_CASE("a game can add a stage of its own") {
    const voronoi::generator built_in = value_of(voronoi::make({}));
    CHECK(built_in.stages().paths() == std::vector<std::string>{"points", "relax", "cells"});
    const auto with_point = [&](position at) {
        const auto add = [at](voronoi::sites given, seed) {
            given.points.push_back(at);
            return given;
        };
        return value_of(built_in.stages().insert_after("points", "capital", add)).run(built_in.input(), 1);
    };
    CHECK(value_of(with_point({75, 50})).cells.cell_count() == 81);
    expect_error(with_point({-1, 50}), {"points[80]", "outside"});
    expect_error(built_in.run(1, {.step_budget = 5000}), {"budget"}, error_code::step_limit);
}

TEST_CASE("bad Voronoi content is refused with its place") {
    using voronoi::make;
    constexpr auto poisson = voronoi::spread::poisson;
    expect_error(make({.width = 0}), {"voronoi.width", "0.001 to 1000000"});
    expect_error(make({.height = 2e6}), {"voronoi.height"});
    expect_error(make({.points = pairs{{1, 1}, {1, 101}}}), {"voronoi.points[1]", "y is outside", "0 to 100"});
    pairs unreal{{1, 1}, {1, 1}};
    std::memset(unreal[1].data(), 0xff, sizeof(double)); // not a number, even under fast math
    expect_error(make({.points = unreal}), {"voronoi.points[1]"});
    expect_error(make({.points = pairs{{1, 2, 3}}}), {"voronoi.points[0]", "[x, y]"});
    expect_error(make({.count = -1}), {"voronoi.count", "2000000"});
    expect_error(make({.count = 1'000'000, .relax = 11}), {"voronoi.relax", "up to 10"});
    expect_error(make({.spacing = 3}), {"voronoi.spacing", "poisson"});
    expect_error(make({.scatter = poisson, .spacing = 0}), {"voronoi.spacing", "0.0701"});
    expect_error(make({.scatter = poisson, .spacing = 0.1, .relax = 99}), {"voronoi.relax"});
}

TEST_CASE("every phase of a diagram can be cancelled") {
    using testing::value_of;
    testing::expect_cancellable(value_of(voronoi::make({.count = 1500, .relax = 1})), 20);
    testing::expect_cancellable(value_of(voronoi::make({.count = 1500, .scatter = voronoi::spread::poisson})), 12);
    testing::expect_cancellable(
        value_of(voronoi::make(
            {.width = 64, .height = 32, .count = 2048, .scatter = voronoi::spread::jittered, .jitter = 0})),
        12);
    context run;
    testing::expect_error(voronoi::relax_points{-1}({}, 1, run), {"rounds"});
    testing::expect_error(voronoi::build_cells{}({.points = {{0.5, 0.5}, {2, 0}}}, 1, run), {"points[1]", "outside"});
}

TEST_CASE("the grammar takes the graph of some cells") {
    struct region {
        grammar::label label{};
        point site{};
    };
    const auto book = testing::value_of(grammar::rulebook<region, geometry::cell_edge>::make(
        {.rules = {{"pave", "a:cell -border- b:rim => a:town -road> b"}}}));
    const auto grid = testing::value_of(
        voronoi::make({.width = 30, .height = 30, .count = 9, .scatter = voronoi::spread::jittered, .jitter = 0}));
    const auto paved = testing::value_of(grid.stages()
                                             .then("graph", voronoi::to_graph<region>{})
                                             .then("pave", grammar::rewrite{book, "pave"})
                                             .run(grid.input(), 1));
    CHECK(paved.node(4).label == "town");
    CHECK(paved.node(4).site == point{15, 15});
    CHECK(paved.edge_ids() == 12);

    const geometry::cell_map<region> map(testing::value_of(grid.run(1)).cells, {"cell"});
    auto cells = map.to_graph();
    cells.node(0).label = "rim";
    context run;
    CHECK(grammar::rewrite{book, "pave"}(cells, 1, run));
}

} // namespace voronoi_test
