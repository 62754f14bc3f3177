#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/label.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/rooms/link.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::rooms {

/// Stops in their order, with rooms of the kind `passage` between those that are not neighbors. The error is `failed`
/// if two stops share a cell, or if the route would have to cross itself.
result<std::vector<stop>> join_stops(span_of<const stop> stops, std::string_view passage);

/// The stage that turns a path through a graph into the stops that `link` takes.
///
/// It follows the edges that have one label, in their direction. Each node on the way is a room of the kind that its
/// `label` names, in the cell that its `site` lies in.
struct trace_route {
    graph_label edge = "road";
    std::string passage = "passage"; ///< The kind of room that fills the gaps.
    int cell_size = 1;               ///< The side of a room's cell, in the units of the sites.

    template <class Node, class Edge>
    result<std::vector<stop>> operator()(const graph<Node, Edge>& plan, seed /*from*/) const {
        vector_of<waypoint> nodes(plan.node_ids());
        for (int id = 0; id < plan.edge_ids(); ++id) {
            if (!plan.has_edge(id) || plan.edge(id).label != edge) continue;
            nodes[plan.from(id)].next = plan.to(id);
            ++nodes[plan.from(id)].ways_out;
            ++nodes[plan.to(id)].ways_in;
        }
        for (int id = 0; id < plan.node_ids(); ++id) {
            nodes[id].site = plan.node(id).site;
            nodes[id].kind = plan.node(id).label.text();
        }
        return follow(nodes);
    }

private:
    struct waypoint {
        point site;
        std::string_view kind;
        int next = -1;
        int ways_in = 0;
        int ways_out = 0;
    };

    result<std::vector<stop>> follow(span_of<const waypoint> nodes) const;
};

} // namespace seedbed::rooms

#if SEEDBED_HEADER_ONLY
#include <seedbed/rooms/detail/trace_route_impl.hpp>
#endif
