#pragma once

#include <seedbed/core/point.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/plan.hpp>

#include <utility>

namespace seedbed::place::detail {

/// A stage of the dungeon below. It mirrors the plan so that its start lies in the same quarter of the grid as the
/// stairs do in the yard. That is cheaper than drawing plans until one fits, and favours no pattern.
struct start_beneath {
    point stairs{}; ///< From the middle of the yard.

    dungeon::plan operator()(dungeon::plan made, seed /*unused*/) const {
        const point last{made.brief.columns - 1, made.brief.rows - 1};
        int start = 0;
        while (start + 1 < made.cells.node_ids() && made.cells.node(start).label != "start") ++start;
        const point from_middle = made.cell_of(start) * 2 - last;
        const bool across = from_middle.x * stairs.x < 0;
        const bool down = from_middle.y * stairs.y < 0;
        if (!across && !down) return made;

        const auto mirrored = [&](int node) {
            if (node < 0) return node;
            const point at = made.cell_of(node);
            return (down ? last.y - at.y : at.y) * made.brief.columns + (across ? last.x - at.x : at.x);
        };
        decltype(made.cells) cells;
        cells.reserve(made.cells.node_ids(), made.cells.edge_ids());
        for (int node = 0; node < made.cells.node_ids(); ++node) cells.add_node(made.cells.node(mirrored(node)));
        for (int edge = 0; edge < made.cells.edge_ids(); ++edge) {
            dungeon::plan_link link = made.cells.edge(edge);
            link.key = mirrored(link.key);
            link.second_key = mirrored(link.second_key);
            cells.add_edge(mirrored(made.cells.from(edge)), mirrored(made.cells.to(edge)), link);
        }
        made.cells = std::move(cells);
        return made;
    }
};

} // namespace seedbed::place::detail
