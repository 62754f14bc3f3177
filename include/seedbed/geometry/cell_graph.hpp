#pragma once

#include <seedbed/core/graph.hpp>
#include <seedbed/core/label.hpp>
#include <seedbed/geometry/side.hpp>

namespace seedbed::geometry {

/// The edge between two cells in a graph of them.
struct cell_edge {
    graph_label label{};
    int id = -1; ///< That of the diagram's edge. One that a rule adds has -1.
};

/// Adds the edge for one side of a cell to a graph whose nodes are the cells, unless it lies on the border.
template <class Node, class Link> void join_cells(graph<Node, Link>& cells, side between, graph_label label) {
    if (between.neighbor == outside) return;
    Link& made = cells.edge(cells.add_edge(between.cell, between.neighbor));
    made.label = label;
    if constexpr (requires { made.id; }) made.id = between.edge;
}

} // namespace seedbed::geometry
