#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/world/map.hpp>
#include <seedbed/world/travel.hpp>

#include <vector>

namespace seedbed::history::detail {

/// What the rules look up in a map's geography, which time never changes.
struct geography {
    explicit geography(const world::map& land)
        : ways(world::travel_graph(land)), landmark(land.cells.size(), -1), region_cells(land.regions.size()) {
        for (int id = 0; id < count_of(land.cells); ++id) {
            const world::cell& each = land.cells[id];
            if (!each.passable) continue;
            passable.push_back(id);
            region_cells[each.region].push_back(id);
        }
        std::vector<int> sites;
        sites.reserve(land.sites.size());
        for (const world::site& each : land.sites) sites.push_back(each.cell);
        const path_tree<int> tree = spread_from(sites);
        for (const int cell : tree.order) {
            const int before = tree.previous[cell];
            landmark[cell] = before < 0 ? land.cells[cell].site : landmark[before];
        }
    }

    /// Searches along the routes for which `open(from, to)` holds.
    template <class Open> path_tree<int> spread_from(const std::vector<int>& cells, Open open) const {
        return fewest_steps(ways.node_ids(), cells, [&](int cell, auto visit) {
            for (const auto way : ways.links(cell)) {
                if (open(cell, way.other)) visit(way.other);
            }
        });
    }

    path_tree<int> spread_from(const std::vector<int>& cells) const {
        return spread_from(cells, [](int, int) { return true; });
    }

    graph<nothing> ways;                      ///< Nodes are cells, and edges are routes.
    vector_of<int> passable;                  ///< The cells.
    vector_of<int> landmark;                  ///< For each cell, the nearest site.
    vector_of<std::vector<int>> region_cells; ///< The passable ones.
};

} // namespace seedbed::history::detail
