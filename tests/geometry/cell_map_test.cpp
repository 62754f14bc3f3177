#include "support/testing.hpp"

#include <seedbed/geometry.hpp>

#include <algorithm>

namespace geometry_cell_map_test {

using namespace seedbed;
using namespace seedbed::geometry;
using testing::value_of;

namespace {

/// Square cells, numbered row by row.
diagram squares(int columns, int rows) {
    const lattice box = value_of(lattice::make(columns, rows));
    return value_of(diagram::make(box, value_of(jittered_points(box, columns * rows, seed(1), 0))));
}

} // namespace

TEST_CASE("a cell map holds data on cells, edges and corners, and copies keep their own") {
    cell_map<char, int, int> map(squares(3, 2), '.', 7);
    const auto before = map;
    map[4] = '#';
    map.edge(map.shape().side_toward(0, 1)->edge) = 9;
    map.corner(2) = 5;
    CHECK(std::string(map.cells().begin(), map.cells().end()) == "....#.");
    CHECK(map.edge(map.shape().side_toward(1, 0)->edge) == 9);
    CHECK(before.edge(map.shape().side_toward(1, 0)->edge) == 7);
    CHECK(before.corner(2) == 0);
    CHECK(&before.shape() == &map.shape());
    CHECK(cell_map<int>().size() == 0);

    const graph<char, cell_edge> joined = map.to_graph();
    CHECK(joined.node(4) == '#');
    REQUIRE(joined.edge_ids() == 7);
    for (int id = 0; id < 7; ++id)
        CHECK(map.shape().side_toward(joined.from(id), joined.to(id))->edge == joined.edge(id).id);
}

TEST_CASE("paths go round blocked edges and dear cells") {
    cell_map<int, char> map(squares(3, 3), 1);
    map.edge(map.shape().side_toward(0, 1)->edge) = '|';
    const auto open = [&](side step) { return map.edge(step.edge) != '|'; };
    CHECK(map.fewest_steps(0, open).path_to(1) == std::vector{0, 3, 4, 1});
    CHECK(map.fewest_steps({0, 8}, open).cost == std::vector{0, 3, 2, 1, 2, 1, 2, 1, 0});
    map[4] = 10;
    const auto tree = map.least_cost(0, [&](side step) { return open(step) ? map[step.neighbor] : blocked; });
    CHECK(tree.path_to(1) == std::vector{0, 3, 6, 7, 8, 5, 2, 1});
    CHECK(tree.cost[4] == 11);
}

TEST_CASE("a river runs along the edges") {
    const cell_map<int> map(squares(4, 4));
    const diagram& shape = map.shape();
    const auto corner_at = [&](double x, double y) {
        int id = 0;
        while (shape.box().place(shape.corner(id)) != position{x, y}) ++id;
        return id;
    };
    CHECK(map.links(corner_at(0, 0)).size() == 2);
    CHECK(map.links(corner_at(1, 0)).size() == 3);
    CHECK(map.links(corner_at(1, 1)).size() == 4);
    const auto tree = map.least_cost_along_edges(corner_at(1, 1), [&](int from, corner_link link) {
        const side edge = shape.edge(link.edge);
        REQUIRE(std::minmax(edge.from, edge.to) == std::minmax(from, link.other));
        return shape.corner(link.other).y < shape.corner(from).y ? blocked : 1;
    });
    CHECK(tree.cost[corner_at(4, 3)] == 5);
    CHECK_FALSE(tree.reached(corner_at(1, 0)));
}

TEST_CASE("regions grow in one piece each, by their seed, and never into what is blocked") {
    const cell_map<int> map(squares(12, 12));
    const vector_of<int> starts{0, 77, 143, 77};
    const auto off_the_lake = [](side step) { return step.neighbor / 12 == 4 && step.neighbor % 12 > 2 ? blocked : 1; };
    for (int number = 0; number < 20; ++number) {
        const vector_of<int> regions = map.grow_regions(starts, seed(number), off_the_lake);
        CHECK(std::count(regions.begin(), regions.end(), -1) == 9);
        for (int i = 0; i < 3; ++i) {
            const auto within = map.fewest_steps(starts[i], [&](side step) { return regions[step.neighbor] == i; });
            CHECK(count_of(within.order) == std::count(regions.begin(), regions.end(), i));
        }
    }
    CHECK(map.grow_regions(starts, seed(1)) == map.grow_regions(starts, seed(1)));
    CHECK(map.grow_regions(starts, seed(1)) != map.grow_regions(starts, seed(2)));

    const std::vector<int> forest = map.grow_region(77, 30, seed(1), off_the_lake);
    const auto wooded = [&](side step) { return std::count(forest.begin(), forest.end(), step.neighbor) == 1; };
    CHECK(forest.size() == 30);
    CHECK(map.fewest_steps(77, wooded).order.size() == 30);
    CHECK(map.grow_region(77, 999, seed(1), off_the_lake).size() == 144 - 9);
    CHECK(map.grow_region(77, 0, seed(1), off_the_lake).empty());
}

} // namespace geometry_cell_map_test
