#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/platformer/detail/catalog.hpp>
#include <seedbed/platformer/plan_path.hpp>
#include <seedbed/rooms/route.hpp>

#include <utility>
#include <vector>

namespace seedbed::platformer {

namespace detail {

/// Whether a step may follow the rooms so far.
inline bool continues(const vector_of<path_room>& path, point cell) {
    if (path.empty()) return cell.y == 0;
    const point last = path.back().cell;
    return steps_between(last, cell) == 1 && cell.y >= last.y &&
           (path.size() < 2 || cell != path[path.size() - 2].cell);
}

/// The room after `node`, which was entered from `before`, or -1.
inline result<int> next_room(const plan& route, int node, int before) {
    int next = -1;
    for (const auto way : route.links(node)) {
        if (!route.edge(way.edge).used()) continue;
        if (route.edge(way.edge).label != "path" || route.edge(way.edge).patrol != 0) {
            return bad_input("the plan's edge ", way.edge, " is no plain \"path\", and the platformer builds no other");
        }
        if (way.other == before) continue;
        if (next >= 0) return bad_input("the plan's path forks at node ", node, "; give the platformer a single chain");
        next = way.other;
    }
    return next;
}

} // namespace detail

SEEDBED_FUNC plan plan_of(outline shape, span_of<const point> cells) {
    static constexpr grammar::label start = "start";
    static constexpr grammar::label middle = "room";
    static constexpr grammar::label goal = "goal";
    static constexpr mission::passage open{"path"};
    plan made{{}, std::move(shape)};
    const int count = count_of(cells);
    made.reserve(count, count);
    for (int i = 0; i < count; ++i) {
        const bool inside = rect{0, 0, made.shape.columns, made.shape.rows}.contains(cells[i]);
        made.add_node({.label = i == 0           ? start
                                : i + 1 == count ? goal
                                                 : middle,
                       .danger = i == 0 ? 0 : 1,
                       .cell = inside ? cells[i].y * made.shape.columns + cells[i].x : -1});
        if (i > 0) made.add_edge(i - 1, i, open);
    }
    return made;
}

SEEDBED_FUNC result<vector_of<path_room>> path_of(const plan& route) {
    if (auto wrong = validate(route.shape, "platformer")) return *wrong;
    const int columns = route.shape.columns;
    int left_out = 0;
    for (int node = 0; node < route.node_ids(); ++node) left_out += route.is_room(node) ? 1 : 0;
    vector_of<path_room> path;
    path.reserve(left_out);
    int before = -1;
    for (int node = route.find("start"); route.is_room(node); --left_out) {
        const mission::room& here = route.node(node);
        const point cell{here.cell % columns, here.cell / columns};
        if (here.cell < 0 || cell.y >= route.shape.rows || !detail::continues(path, cell)) break;
        if (here.traps != 0 || here.prize != 0 || here.held_key >= 0) {
            return bad_input("the plan's node ", node,
                             " has traps, a prize or a key; the platformer's budgets fill rooms");
        }
        path.push_back({cell, here.danger});
        const result<int> next = detail::next_room(route, node, before);
        if (!next) return next.error();
        const bool arrives = (here.label == "goal" || before < 0) && cell.y == route.shape.rows - 1;
        if (*next < 0 && left_out == 1 && arrives) return path;
        before = std::exchange(node, *next);
    }
    return bad_input(
        "the plan's path must lead from a start in the top row to a goal in the bottom one, by steps left, "
        "right and down, through all of its rooms, and enter no cell twice");
}

SEEDBED_FUNC result<plan> plan_path::operator()(outline shape, seed own, context& run) const {
    if (!from) return detail::no_catalog();
    if (auto wrong = validate(shape, "platformer")) return *wrong;
    if (shape.theme.empty()) shape.theme = from->source.themes[from->theme_odds.pick(own.child("theme"))].name;
    run.count_use("themes", shape.theme);
    std::vector<point> path = rooms::descent(shape.columns, shape.rows, from->source.drop_chance, own);
    // A path straight down can be won in a few moves.
    for (int again = 0; again < 4 && shape.columns > 1 && count_of(path) == shape.rows; ++again) {
        path = rooms::descent(shape.columns, shape.rows, from->source.drop_chance, own.child(again));
    }
    return plan_of(std::move(shape), path);
}

} // namespace seedbed::platformer
