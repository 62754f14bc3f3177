#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/place/detail/blob.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

// The plan is a grid, and the ways must not look it. So the points where they meet are moved before they are drawn.

namespace seedbed::place::detail {

/// Moves a point toward an aim, for as long as it keeps `room` from water and walls.
inline void edge_toward(const draft& work, point& at, point aim, int room) {
    const auto try_step = [&](direction way) {
        const point front = at + step(way) * room;
        const point aside = step(turned(way, 1)) * (room - 1);
        for (const point each : {front + step(way), front + aside, front - aside}) {
            if (work.zones.get(each, zone::wild) > zone::way) return false;
        }
        at = at + step(way);
        return true;
    };
    for (bool moves = true; moves;) {
        moves = at.x != aim.x && try_step(at.x < aim.x ? direction::east : direction::west);
        moves |= at.y != aim.y && try_step(at.y < aim.y ? direction::south : direction::north);
    }
}

/// A cell's anchor, drawn toward its neighbors if a way only passes through it.
inline point eased(const plan_graph& plan, int cell) {
    const point own = plan.node(cell).anchor;
    point sum = own * 2;
    int ways = 0;
    for (const auto link : plan.links(cell)) {
        const plan_link& way = plan.edge(link.edge);
        if (!way.used()) continue;
        if (way.wet || link.other < first_cell) return own;
        sum = sum + plan.node(link.other).anchor;
        ++ways;
    }
    return ways == 2 && plan.node(cell).entry == 0 ? point{sum.x / 4, sum.y / 4} : own;
}

/// The shift that bends the box of cells round a yard most of the way to an oval.
inline point rounding(rect yard, point at) {
    constexpr int gap = 9; // from the yard to the middles of those cells
    const point half{yard.width / 2 + gap, yard.height / 2 + gap};
    const point off = at - yard.center();
    const point way{off.x * 64 / half.x, off.y * 64 / half.y};
    const int boxed = greater(1, greater(magnitude(way.x), magnitude(way.y)));
    const int squared = way.x * way.x + way.y * way.y + 1;
    const auto round = static_cast<int>(square_root(static_cast<std::uint64_t>(squared)));
    const auto part = [&](int toward, int reach) { return toward * reach * (boxed - round) / round * 7 / (8 * boxed); };
    return {part(way.x, half.x), part(way.y, half.y)};
}

/// Lines up the two ends of each way over the river, so that bridges are straight.
inline void square_crossings(draft& work) {
    plan_graph& plan = work.plan;
    for (int id = 0; id < plan.edge_ids(); ++id) {
        if (!plan.edge(id).wet || !plan.edge(id).used()) continue;
        plan_node& one = plan.node(plan.from(id));
        plan_node& other = plan.node(plan.to(id));
        const auto line_up = [&](point& moved, point fixed) {
            edge_toward(work, moved, one.bounds.y == other.bounds.y ? point{moved.x, fixed.y} : point{fixed.x, moved.y},
                        1);
        };
        line_up(one.anchor, other.anchor);
        line_up(other.anchor, one.anchor);
    }
}

inline bool crosses_river(const plan_graph& plan, int cell) {
    for (const auto link : plan.links(cell)) {
        if (plan.edge(link.edge).wet && plan.edge(link.edge).used()) return true;
    }
    return false;
}

/// Round a precinct that is `astride` the river, the ways over that stay where they are sure to miss it.
inline void loosen_anchors(draft& work, bool astride, seed from) {
    plan_graph& plan = work.plan;
    // Each shift depends on the other axis alone, so rows and columns wind and still keep apart.
    const wobble across(from.child("across"), 4, 13);
    const wobble down(from.child("down"), 4, 13);
    stream source(from);
    vector_of<point> aims(plan.node_ids());
    for (int id = first_cell; id < plan.node_ids(); ++id) {
        if (!plan.node(id).used()) continue;
        const point at = eased(plan, id);
        aims[id] = at + rounding(plan.node(yard_node).bounds, at) + point{across.at(at.y), down.at(at.x)};
    }
    for (int id = first_cell; id < plan.node_ids(); ++id) {
        plan_node& cell = plan.node(id);
        if (!cell.used() || (astride && crosses_river(plan, id))) continue;
        const int room = cell.label == "glade" ? 4 : 3;
        edge_toward(work, cell.anchor, work.zones.bounds().inset(room - 1).nearest_to(aims[id]), room);
        cell.sway = source.between(-3, 3);
    }
    square_crossings(work);
}

} // namespace seedbed::place::detail
