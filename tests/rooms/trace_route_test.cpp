#include "support/testing.hpp"

#include <seedbed/rooms/trace_route.hpp>

namespace rooms_trace_route_test {

using namespace seedbed;

struct spot {
    graph_label label{};
    point site{};
};

using plan = graph<spot, spot>;

std::string text_of(const std::vector<rooms::stop>& stops) {
    std::string text;
    for (const rooms::stop& each : stops) text += concat(each.kind, each.cell.x, each.cell.y, ' ');
    return text;
}

TEST_CASE("a route follows its edges, and passages go round its other stops") {
    plan net;
    for (const spot& each : {spot{"c", {15, 5}}, {"a", {5, 5}}, {"b", {25, 5}}, {"x", {5, 5}}}) net.add_node(each);
    const rooms::trace_route trace{"road", "-", 10};
    testing::expect_error(trace(net, 1), {"no edge"}, error_code::failed);
    net.add_edge(1, 2, {"road"});
    net.add_edge(2, 0, {"road"});
    net.add_edge(2, 3, {"trail"});
    CHECK(text_of(testing::value_of(trace(net, 1))) == "a00 -01 -11 -21 b20 c10 ");
    testing::expect_error(rooms::trace_route{"road", "-", 20}(net, 1), {"earlier stop"}, error_code::failed);
    testing::expect_error(rooms::trace_route{"road", "-", 0}(net, 1), {"cell_size"});
    net.add_edge(0, 1, {"road"});
    testing::expect_error(trace(net, 1), {"loop"}, error_code::failed);
    net.add_edge(0, 3, {"road"});
    testing::expect_error(trace(net, 1), {"fork"}, error_code::failed);
}

TEST_CASE("a route that would cross itself may be retried") {
    const std::vector<rooms::stop> boxed{{{1, 0}, "a"}, {{1, 1}, "b"}, {{0, 1}, "c"}, {{0, 2}, "d"}, {{0, 0}, "e"}};
    testing::expect_error(rooms::join_stops(boxed, "-"), {"\"e\"", "crossing"}, error_code::failed);
    testing::expect_error(rooms::join_stops(std::vector<rooms::stop>{{{-1, 0}, "a"}}, "-"), {"-1, 0"});
}

} // namespace rooms_trace_route_test
