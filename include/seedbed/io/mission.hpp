#pragma once

// A mission as JSON and as text, whichever generator it is for.

#include <seedbed/io/detail/cell_chart.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/mission/plan.hpp>

#include <string>

namespace seedbed::io {

/// Writes a plan's `cycles`, `rooms` and `links`. `more_of_room(id)` adds a generator's own members to a room.
template <class More> void write_mission(json_writer& out, const mission::plan<>& plan, More more_of_room) {
    out.member("cycles", plan.cycles).key("rooms").begin_list();
    for (int id = 0; id < plan.node_ids(); ++id) {
        if (!plan.is_room(id)) continue;
        const mission::room& own = plan.node(id);
        out.begin_object().member("id", id).member("label", own.label.text()).member("danger", own.danger);
        out.member("traps", own.traps).member("prize", own.prize).member("behind", own.behind);
        more_of_room(id);
        out.end_object();
    }
    out.end_list().key("links").begin_list();
    for (int id = 0; id < plan.edge_ids(); ++id) {
        if (!plan.is_passage(id)) continue;
        const mission::passage& way = plan.edge(id);
        out.begin_object().member("from", plan.from(id)).member("to", plan.to(id)).member("label", way.label.text());
        out.member("cycle", way.cycle).member("key", way.key).member("second_key", way.second_key);
        out.member("shuts", way.shuts).member("optional", way.optional).member("sight", way.sight);
        out.member("patrol", way.patrol).end_object();
    }
    out.end_list();
}

/// Prints a plan that has a node for each cell of a grid, and nothing for any other. An arrow is a one-way passage. A
/// room with a way to another floor has that floor's number.
inline void print_mission(text_writer& out, const mission::plan<>& plan, int columns, int rows, int floors = 1) {
    if (columns < 1 || rows < 1 || floors < 1 || plan.node_ids() != std::int64_t{columns} * rows * floors) return;
    const auto floor_of = [&](int node) { return node / (columns * rows); };
    // An empty row parts the floors.
    const auto place_of = [&](int node) { return point{node % columns, node / columns + floor_of(node)}; };
    grid<std::string> chart = detail::cell_chart(columns, (rows + 1) * floors - 1);
    for (int id = 0; id < plan.node_ids(); ++id) {
        if (plan.has_node(id)) chart[place_of(id) * 2] = plan.is_room(id) ? plan.node(id).role() : ".";
    }
    for (int id = 0; id < plan.edge_ids(); ++id) {
        if (!plan.is_passage(id)) continue;
        const mission::link_kind kind = plan.edge(id).kind();
        const point from = place_of(plan.from(id));
        const point to = place_of(plan.to(id));
        if (floor_of(plan.from(id)) != floor_of(plan.to(id))) {
            chart[from * 2] += concat('>', floor_of(plan.to(id)));
            if (kind == mission::link_kind::path) chart[to * 2] += concat('>', floor_of(plan.from(id)));
            continue;
        }
        std::string& mark = chart[from + to];
        if (kind == mission::link_kind::path) mark = from.y == to.y ? "------" : "|";
        else if (kind == mission::link_kind::valve) mark = detail::arrow(to - from);
        else mark = concat('(', plan.edge(id).label.text(), ')');
    }
    detail::print_chart(out, chart);
}

} // namespace seedbed::io
