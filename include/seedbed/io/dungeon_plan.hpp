#pragma once

#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/io/detail/cell_chart.hpp>
#include <seedbed/io/field_writer.hpp>
#include <seedbed/io/json_writer.hpp>

#include <string>
#include <utility>

namespace seedbed::io {

namespace detail {

inline void write_plan_room(json_writer& out, const dungeon::plan& layout, const dungeon::content& source, int id) {
    const dungeon::plan_room& room = layout.cells.node(id);
    out.begin_object().member("id", id).member("cell", layout.cell_of(id)).member("label", room.label.text());
    if (layout.brief.floors > 1) out.member("floor", layout.floor_of(id));
    out.member("danger", room.danger)
        .member("traps", room.traps)
        .member("prize", room.prize)
        .member("behind", room.behind);
    if (const mission::key* held = layout.cells.key_in(id))
        out.member("lock", source.locks[held->lock].name).member("key", held->id);
    if (const dungeon::room_design design = layout.design_of(id); design.template_index >= 0)
        out.member("template", source.templates[design.template_index].name).member("turn", design.pose);
    out.end_object();
}

} // namespace detail

inline void write_dungeon_outline(json_writer& out, const dungeon::outline& brief) {
    out.member("columns", brief.columns).member("rows", brief.rows).member("round_trip", brief.round_trip);
    out.member("theme", brief.theme).member("pattern", brief.pattern);
    out.member("set_pieces", brief.set_pieces).member("loot", brief.loot);
    if (brief.floors > 1) out.member("floors", brief.floors).member("mixed_patterns", brief.mixed_patterns);
    for (const auto& [name, place] : {std::pair("start", brief.start), std::pair("exit", brief.exit)}) {
        if (place.is_set()) write_fields(out.key(name), place);
    }
    if (brief.width) out.member("width", *brief.width);
    if (brief.height) out.member("height", *brief.height);
    if (brief.lairs && !brief.lairs->empty()) out.member("lairs", *brief.lairs);
}

/// `source` is that of the catalog, and names the locks and templates.
inline void write_dungeon_plan(json_writer& out, const dungeon::plan& layout, const dungeon::content& source) {
    const auto& cells = layout.cells;
    out.member("cycles", cells.cycles).key("rooms").begin_list();
    for (int id = 0; id < cells.node_ids(); ++id) {
        if (cells.is_room(id)) detail::write_plan_room(out, layout, source, id);
    }
    out.end_list().key("links").begin_list();
    for (int id = 0; id < cells.edge_ids(); ++id) {
        if (!cells.is_passage(id)) continue;
        const dungeon::plan_link& link = cells.edge(id);
        out.begin_object().member("from", cells.from(id)).member("to", cells.to(id)).member("label", link.label.text());
        out.member("cycle", link.cycle).member("key", link.key).member("second_key", link.second_key);
        out.member("shuts", link.shuts).member("optional", link.optional).member("sight", link.sight);
        out.member("patrol", link.patrol).end_object();
    }
    out.end_list();
}

/// A dungeon's rooms on their grid. An arrow is a one-way passage. A room with a way to another floor has its number.
inline void print_plan(text_writer& out, const dungeon::plan& layout) {
    const auto& cells = layout.cells;
    grid<std::string> chart =
        detail::cell_chart(layout.brief.columns, (layout.brief.rows + 1) * layout.brief.floors - 1);
    const auto place_of = [&](int node) {
        return layout.cell_of(node) + point{0, layout.floor_of(node) * (layout.brief.rows + 1)};
    };
    for (int id = 0; id < cells.node_ids(); ++id) {
        if (cells.has_node(id)) chart[place_of(id) * 2] = cells.node(id).used() ? cells.node(id).role() : ".";
    }
    for (int id = 0; id < cells.edge_ids(); ++id) {
        if (!cells.is_passage(id)) continue;
        const point from = place_of(cells.from(id));
        const point to = place_of(cells.to(id));
        if (layout.are_stacked(cells.from(id), cells.to(id))) {
            chart[from * 2] += concat('>', layout.floor_of(cells.to(id)));
            if (cells.edge(id).kind() == dungeon::link_kind::path)
                chart[to * 2] += concat('>', layout.floor_of(cells.from(id)));
            continue;
        }
        std::string& mark = chart[from + to];
        if (cells.edge(id).kind() == dungeon::link_kind::path) mark = from.y == to.y ? "------" : "|";
        else if (cells.edge(id).kind() == dungeon::link_kind::valve) mark = detail::arrow(to - from);
        else mark = concat('(', cells.edge(id).label.text(), ')');
    }
    detail::print_chart(out, chart);
}

} // namespace seedbed::io
