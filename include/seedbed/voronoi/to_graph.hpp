#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/label.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/cell_graph.hpp>
#include <seedbed/voronoi/map.hpp>

namespace seedbed::voronoi {

/// The stage that turns cells into a graph for the grammar engine. Node `i` is cell `i`, and an edge joins each two
/// neighbors. A `Node` needs a `label`. If it has a `site`, of any point type, that is set in the box's units.
template <class Node, class Edge = geometry::cell_edge> struct to_graph {
    graph_label inner = "cell";
    graph_label outer = "rim"; ///< For a cell on the border of the box.
    graph_label edge = "border";

    result<graph<Node, Edge>> operator()(const map& given, seed /*from*/, context& run) const {
        const geometry::diagram& cells = given.cells;
        step_meter meter(run);
        graph<Node, Edge> made;
        made.reserve(cells.cell_count(), cells.edge_count());
        meter.repeat(cells.cell_count(), 16, [&](int cell) {
            Node& node = made.node(made.add_node());
            node.label = cells.side_toward(cell, geometry::outside) ? outer : inner;
            if constexpr (requires { node.site; }) node.site = cells.box().place<decltype(node.site)>(cells.site(cell));
        });
        meter.repeat(cells.edge_count(), 8, [&](int id) { geometry::join_cells(made, cells.edge(id), edge); });
        if (const fault& over = meter.stopped()) return *over;
        return made;
    }
};

} // namespace seedbed::voronoi
