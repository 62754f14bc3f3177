#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/mission/plan.hpp>
#include <seedbed/mission/promises.hpp>

#include <algorithm>
#include <optional>

// Brings the start and the goal of a major cycle to the cells where they are wanted. The rules draw it anywhere, and
// their variables may hold its ids, so it is not moved: the grid is turned round it, and passages lead the rest of
// the way.

namespace seedbed::mission::detail {

/// A way to lay a grid onto itself.
struct symmetry {
    point size{};
    bool across = false;
    bool down = false;
    bool transposed = false; ///< Only for a square.

    point cell_of(int node) const { return flipped(swapped({node % size.x, node / size.x})); }

    int node_at(point cell) const {
        const point at = swapped(flipped(cell));
        return at.y * size.x + at.x;
    }

private:
    point flipped(point at) const { return {across ? size.x - 1 - at.x : at.x, down ? size.y - 1 - at.y : at.y}; }
    point swapped(point at) const { return transposed ? point{at.y, at.x} : at; }
};

/// One floor, between its major cycle and its minor ones.
struct floor_draft {
    plan<> cells{};
    symmetry pose{};
    vector_of<int> variables{}; ///< As the major cycle left them.
    int start = 0;
    int goal = 0;
    vector_of<int> taken{}; ///< The other rooms that have a way to another floor.
};

/// Whether a room is promised to be seen, and so must stay where the pattern drew it.
inline bool is_on_show(const plan<>& cells, int node) {
    return std::ranges::any_of(
        cells.promises, [&](const promise& each) { return each.kind == promise_kind::seen && each.what.room == node; });
}

/// Makes a passage from a room to its neighbor.
inline void join(plan<>& cells, int from, int to, const passage& way) {
    for (const auto link : cells.links(from)) {
        if (link.other != to) continue;
        cells.edge(link.edge) = way;
        if (!link.outgoing) cells.reverse_edge(link.edge);
        return;
    }
}

/// Makes plain rooms of a row of cells, and joins each to the next.
inline void dig_along(plan<>& cells, span_of<const int> nodes, int cycle) {
    for (int i = 0; i < count_of(nodes); ++i) {
        cells.node(nodes[i]) = {.label = "room"};
        if (i > 0) join(cells, nodes[i - 1], nodes[i], {.label = "path", .cycle = cycle});
    }
}

/// The ways from a cell through void ones.
inline path_tree<int> ways_through_rock(const plan<>& cells, int from) {
    return fewest_steps(cells.node_ids(), from, [&](int node, auto visit) {
        for (const auto link : cells.links(node)) {
            if (!cells.node(link.other).used()) visit(link.other);
        }
    });
}

/// The nearest node of a search that lies in an area, or -1.
inline int nearest_in(const path_tree<int>& ways, const symmetry& pose, rect area) {
    for (const int node : ways.order) {
        if (area.contains(pose.cell_of(node))) return node;
    }
    return -1;
}

/// Moves the start or the goal into an area, at the end of new rooms. False if rooms bar the way.
inline bool move_into(floor_draft& floor, int& end, const std::optional<rect>& area) {
    if (!area || area->contains(floor.pose.cell_of(end))) return true;
    const path_tree<int> ways = ways_through_rock(floor.cells, end);
    const int target = nearest_in(ways, floor.pose, *area);
    if (target < 0) return false;
    const room moved = floor.cells.node(end);
    vector_of<int> nodes = ways.path_to(target);
    if (end == floor.start) std::reverse(nodes.begin(), nodes.end());
    dig_along(floor.cells, nodes, -1);
    for (promise& each : floor.cells.promises) {
        const int edge = each.what.passage;
        if (each.kind == promise_kind::seen && each.what.room == end) each.required = false;
        // A lock that was seen from the start is still to be seen from that room, so it must point from there.
        if (each.kind == promise_kind::seen && end == floor.start && floor.cells.has_edge(edge) &&
            floor.cells.to(edge) == end && is_locked(floor.cells.edge(edge).kind()))
            floor.cells.reverse_edge(edge);
        each.for_parts([&](level_part& part) { part.room = part.room == end ? target : part.room; });
    }
    floor.cells.node(end = target) = moved;
    return true;
}

/// Takes the symmetry that needs the fewest new rooms, trying them from number `first` on. False if none will do.
inline bool pin_ends(floor_draft& floor, const std::optional<rect>& start, const std::optional<rect>& goal, int first,
                     bool may_hide_goal) {
    if (!start && !goal) return true;
    const bool goal_stays = !may_hide_goal && is_on_show(floor.cells, floor.goal);
    const path_tree<int> from_start = start ? ways_through_rock(floor.cells, floor.start) : path_tree<int>{};
    const path_tree<int> from_goal = goal ? ways_through_rock(floor.cells, floor.goal) : path_tree<int>{};
    const point size = floor.pose.size;
    const int too_far = size.x * size.y;
    int least = too_far;
    for (int number = first; number < first + (size.x == size.y ? 8 : 4) && least > 0; ++number) {
        const symmetry pose{size, (number & 1) != 0, (number & 2) != 0, (number & 4) != 0 && size.x == size.y};
        const auto rooms_to = [&](const std::optional<rect>& area, const path_tree<int>& ways) {
            if (!area) return 0;
            const int node = nearest_in(ways, pose, *area);
            return node < 0 ? too_far : ways.cost[node];
        };
        const int to_goal = rooms_to(goal, from_goal);
        const int rooms = goal_stays && to_goal > 0 ? too_far : rooms_to(start, from_start) + to_goal;
        if (rooms < least) floor.pose = pose;
        least = lesser(least, rooms);
    }
    return least < too_far && move_into(floor, floor.start, start) && move_into(floor, floor.goal, goal);
}

} // namespace seedbed::mission::detail
