#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/rooms/trace_route.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace seedbed::rooms {

namespace detail {

/// The free cells of a shortest way between two cells, or nothing. It strays two cells at most from the box round them.
inline std::optional<std::vector<point>> way_between(point from, point to, const grid<std::uint8_t>& taken) {
    const rect area = spanning(from, to).inset(-2).clipped(taken.bounds());
    grid<std::uint8_t> closed(area.width, area.height);
    for_each_point(area, [&](point at) { closed[at - area.corner()] = at == to ? 0 : taken[at]; });
    const std::vector<int> path = fewest_steps(closed, from - area.corner(), [](std::uint8_t cell) {
                                      return cell == 0;
                                  }).path_to(closed.index_of(to - area.corner()));
    if (path.empty()) return std::nullopt;
    std::vector<point> cells;
    for (std::size_t i = 1; i + 1 < path.size(); ++i) cells.push_back(closed.point_at(path[i]) + area.corner());
    return cells;
}

} // namespace detail

SEEDBED_FUNC result<std::vector<stop>> join_stops(span_of<const stop> stops, std::string_view passage) {
    point extent;
    for (const stop& each : stops) {
        if (!rect{0, 0, longest_level_side, longest_level_side}.contains(each.cell)) {
            return bad_input("the \"", each.kind, "\" lies in cell ", each.cell.x, ", ", each.cell.y,
                             "; use cells from 0 to ", longest_level_side - 1);
        }
        extent = {greater(extent.x, each.cell.x + 2), greater(extent.y, each.cell.y + 2)};
    }
    grid<std::uint8_t> taken(extent.x, extent.y);
    for (const stop& each : stops) {
        if (taken[each.cell]++ != 0)
            return failure("the \"", each.kind, "\" is in the cell of an earlier stop; use smaller cells");
    }
    std::vector<stop> route;
    for (const stop& each : stops) {
        const auto way =
            route.empty() ? std::vector<point>{} : detail::way_between(route.back().cell, each.cell, taken);
        if (!way)
            return failure("the route cannot reach the \"", each.kind, "\" without crossing itself; use smaller cells");
        for (const point cell : *way) {
            taken[cell] = 1;
            route.push_back({cell, std::string(passage)});
        }
        route.push_back(each);
    }
    return route;
}

SEEDBED_FUNC result<std::vector<stop>> trace_route::follow(span_of<const waypoint> nodes) const {
    if (cell_size < 1) return bad_input("a cell_size of ", cell_size, " is out of range; use 1 or more");
    int first = -1;
    int edges = 0;
    for (int id = 0; id < count_of(nodes); ++id) {
        if (nodes[id].ways_in > 1 || nodes[id].ways_out > 1) {
            return failure("the \"", edge.text(), "\" edges fork or meet at node ", id, "; make them one path");
        }
        if (nodes[id].ways_out > nodes[id].ways_in) first = id;
        edges += nodes[id].ways_out;
    }
    if (edges == 0) return failure("no edge has the label \"", edge.text(), "\"; have a rule set it");
    vector_of<stop> stops;
    for (int id = first; id >= 0; id = nodes[id].next) {
        const point site = nodes[id].site;
        if (site.x < 0 || site.y < 0) return bad_input("the site of node ", id, " is below 0; move it");
        stops.push_back({{site.x / cell_size, site.y / cell_size}, std::string(nodes[id].kind)});
    }
    if (count_of(stops) != edges + 1)
        return failure("the \"", edge.text(), "\" edges form a loop or several paths; make them one path");
    return join_stops(stops, passage);
}

} // namespace seedbed::rooms
