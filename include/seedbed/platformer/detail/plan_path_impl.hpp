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
inline bool continues(const outline& shape, const vector_of<path_room>& path, point cell) {
    if (path.empty()) return progress_at(shape, cell) == 0;
    const point last = path.back().cell;
    return steps_between(last, cell) == 1 && progress_at(shape, cell) >= progress_at(shape, last) &&
           (path.size() < 2 || cell != path[path.size() - 2].cell);
}

inline std::vector<point> cells_for(const outline& shape, decimal drop, seed own) {
    if (shape.direction == course::up)
        return rooms::route_across(shape.columns, shape.rows, direction::north, drop, own);
    if (shape.direction == course::right) {
        const decimal onward = decimal::from_millionths(decimal::unit - drop.millionths());
        return rooms::route_across(shape.columns, shape.rows, direction::east, onward, own);
    }
    std::vector<point> cells = rooms::descent(shape.columns, shape.rows, drop, own);
    // A path straight down can be won in a few moves.
    for (int again = 0; again < 4 && shape.columns > 1 && count_of(cells) == shape.rows; ++again) {
        cells = rooms::descent(shape.columns, shape.rows, drop, own.child(again));
    }
    return cells;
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
    static constexpr mission::room start{.label = "start", .danger = 0};
    static constexpr mission::room middle{.label = "room", .danger = 1};
    static constexpr mission::room goal{.label = "goal", .danger = 1};
    static constexpr mission::passage open{"path"};
    plan made{{}, std::move(shape)};
    const int count = count_of(cells);
    made.reserve(count, count);
    for (int i = 0; i < count; ++i) {
        const bool inside = rect{0, 0, made.shape.columns, made.shape.rows}.contains(cells[i]);
        mission::room& added = made.node(made.add_node(i == 0 ? start : i + 1 == count ? goal : middle));
        added.cell = inside ? cells[i].y * made.shape.columns + cells[i].x : -1;
        if (i > 0) made.add_edge(i - 1, i, open);
    }
    return made;
}

SEEDBED_FUNC result<vector_of<path_room>> path_of(const plan& route) {
    if (auto wrong = validate(route.shape, "platformer")) return *wrong;
    const int columns = route.shape.columns;
    const int length = route.shape.direction == course::right ? columns : route.shape.rows;
    int left_out = 0;
    for (int node = 0; node < route.node_ids(); ++node) left_out += route.is_room(node) ? 1 : 0;
    vector_of<path_room> path;
    path.reserve(left_out);
    int before = -1;
    for (int node = route.find("start"); route.is_room(node); --left_out) {
        const mission::room& here = route.node(node);
        const point cell{here.cell % columns, here.cell / columns};
        if (here.cell < 0 || cell.y >= route.shape.rows || !detail::continues(route.shape, path, cell)) break;
        if (here.traps != 0 || here.prize != 0 || here.held_key >= 0) {
            return bad_input("the plan's node ", node,
                             " has traps, a prize or a key; the platformer's budgets fill rooms");
        }
        path.push_back({cell, here.danger});
        const result<int> next = detail::next_room(route, node, before);
        if (!next) return next.error();
        const bool arrives =
            (here.label == "goal" || before < 0) && detail::progress_at(route.shape, cell) == length - 1;
        if (*next < 0 && left_out == 1 && arrives) return path;
        before = std::exchange(node, *next);
    }
    constexpr array_of<std::string_view, 3> ways{"top row to a goal in the bottom one, by steps left, right and down",
                                                 "first column to a goal in the last one, by steps up, down and right",
                                                 "bottom row to a goal in the top one, by steps left, right and up"};
    return bad_input("the plan's path must lead from a start in the ", ways[static_cast<int>(route.shape.direction)],
                     ", through all of its rooms, and enter no cell twice");
}

SEEDBED_FUNC result<plan> plan_path::operator()(outline shape, seed own, context& run) const {
    if (!from) return detail::no_catalog();
    if (auto wrong = validate(shape, "platformer")) return *wrong;
    if (shape.theme.empty()) shape.theme = from->source.themes[from->theme_odds.pick(own.child("theme"))].name;
    run.count_use("themes", shape.theme);
    const std::vector<point> path = detail::cells_for(shape, from->source.drop_chance, own);
    return plan_of(std::move(shape), path);
}

} // namespace seedbed::platformer
