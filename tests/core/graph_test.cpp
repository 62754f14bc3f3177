#include "support/testing.hpp"

#include <seedbed/core/graph.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/path.hpp>

#include <algorithm>

namespace core_graph_test {

using namespace seedbed;

namespace {

std::vector<int> neighbors_of(const graph<char, int>& net, int node) {
    std::vector<int> found;
    for (const auto link : net.links(node)) found.push_back(link.other);
    std::sort(found.begin(), found.end());
    return found;
}

} // namespace

TEST_CASE("a graph keeps its ids through removal and restoring") {
    graph<char, int> net;
    for (const char name : {'a', 'b', 'c'}) net.add_node(name);
    const int ab = net.add_edge(0, 1, 5);
    const int bc = net.add_edge(1, 2, 7);
    CHECK(neighbors_of(net, 1) == std::vector{0, 2});
    net.remove_node(0);
    CHECK_FALSE(net.has_edge(ab));
    CHECK(neighbors_of(net, 1) == std::vector{2});
    net.restore_node(0);
    net.restore_edge(ab);
    net.reverse_edge(bc);
    CHECK(neighbors_of(net, 1) == std::vector{0, 2});
    CHECK(net.from(bc) == 2);
    CHECK(net.edge(bc) == 7);
    net.pop_edge();
    net.pop_node();
    CHECK(net.node_ids() == 2);
    CHECK(neighbors_of(net, 1) == std::vector{0});
}

TEST_CASE("directions step and turn") {
    CHECK(step(direction::north) == point{0, -1});
    CHECK(step(direction::east) == point{1, 0});
    for (const direction way : directions) {
        CHECK(step(way) + step(opposite(way)) == point{});
        CHECK(heading({3, 3}, point{3, 3} + step(way) * 2) == way);
    }
}

TEST_CASE("a grid search goes round walls") {
    grid<char> tiles(4, 3, '.');
    tiles.fill({1, -5, 1, 7}, '#');
    const auto tree = fewest_steps(tiles, {0, 0}, [](char tile) { return tile == '.'; });
    CHECK(tree.cost[tiles.index_of({2, 0})] == 6);
    CHECK(tree.path_to(tiles.index_of({2, 0})).size() == 7);
    CHECK(tree.path_to(tiles.index_of({1, 0})).empty());
}

TEST_CASE("least_cost takes the cheap detour") {
    graph<char, int> net;
    for (const char name : {'a', 'b', 'c', 'd'}) net.add_node(name);
    net.add_edge(0, 2, 10);
    net.add_edge(0, 1, 3);
    net.add_edge(1, 2, 4);
    const auto tree = least_cost(net.node_ids(), 0, [&](int node, auto visit) {
        for (const auto link : net.links(node)) visit(link.other, net.edge(link.edge));
    });
    CHECK(tree.path_to(2) == std::vector{0, 1, 2});
    CHECK(tree.cost == std::vector<std::int64_t>{0, 3, 7, -1});
    CHECK(tree.order == std::vector{0, 1, 2});
}

TEST_CASE("groups are numbered by their lowest places") {
    const auto three_apart = [](int place, auto visit) {
        if (place >= 3) visit(place - 3);
        if (place < 4) visit(place + 3);
    };
    CHECK(connected_groups(7, three_apart) == std::vector{0, 1, 2, 0, 1, 2, 0});
}

} // namespace core_graph_test
