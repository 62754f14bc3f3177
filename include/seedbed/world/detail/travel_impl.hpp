#pragma once

#include <seedbed/world/detail/travel.hpp>
#include <seedbed/world/travel.hpp>

#include <cstdint>

namespace seedbed::world {

SEEDBED_FUNC graph<nothing> travel_graph(const map& land) {
    graph<nothing> net;
    net.reserve(count_of(land.cells), count_of(land.routes));
    for (int id = 0; id < count_of(land.cells); ++id) net.add_node();
    for (const route& each : land.routes) net.add_edge(each.a, each.b);
    return net;
}

SEEDBED_FUNC path_tree<std::int64_t> journeys_from(const map& land, int from) {
    context alone;
    step_meter meter(alone);
    return detail::route_index(land).journeys_from(from, meter);
}

} // namespace seedbed::world
