#pragma once

#include <seedbed/io/detail/cell_chart.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/metroidvania/plan.hpp>

#include <string>
#include <vector>

namespace seedbed::io {

/// Prints a metroidvania with one glyph for each physics, whatever the theme, and blanks for air and unused cells.
/// Below it are its regions, in the order of play.
inline void print_metroidvania(text_writer& out, level map) {
    for (tile_kind& kind : map.legend) {
        kind.glyph = std::string_view("# H=^").substr(static_cast<std::size_t>(kind.physics), 1);
        if (kind.physics == tile_physics::hazard && kind.look == tile_look::liquid) kind.glyph = '~';
    }
    if (count_of(map.legend) < most_tile_kinds && map.room_of.bounds() == map.tiles.bounds()) {
        for_each_point(map.tiles.bounds(), [&](point at) {
            if (map.room_of[at] < 0) map.tiles[at] = static_cast<tile_id>(map.legend.size());
        });
        map.legend.push_back({.glyph = " ", .physics = tile_physics::open});
    }
    print_level(out, map);
    std::vector<legend_item> regions;
    for (int region = 0; region < count_of(map.regions); ++region) {
        const auto first = std::ranges::find(map.rooms, region, &room::region);
        const bool is_barred = first != map.rooms.end() && !first->needs.empty();
        regions.push_back({region == 0 ? "regions:" : ">",
                           map.regions[region].theme + (is_barred ? " (" + joined(first->needs) + ')' : ""),
                           {.bold = true}});
    }
    print_legend(out, regions, greater(80, map.tiles.width()));
}

inline void write_metroidvania_plan(json_writer& out, const metroidvania::plan& drawn) {
    const mission::plan<>& cells = drawn.cells;
    out.member("columns", drawn.columns).member("rows", drawn.rows).member("cycles", cells.cycles);
    out.key("rooms").begin_list();
    for (int id = 0; id < cells.node_ids(); ++id) {
        if (!cells.is_room(id)) continue;
        const mission::room& each = cells.node(id);
        out.begin_object().member("id", id).member("label", each.label.text());
        out.member("danger", each.danger).member("prize", each.prize).end_object();
    }
    out.end_list().key("links").begin_list();
    for (int id = 0; id < cells.edge_ids(); ++id) {
        if (!cells.is_passage(id)) continue;
        const mission::passage& way = cells.edge(id);
        out.begin_object().member("from", cells.from(id)).member("to", cells.to(id)).member("label", way.label.text());
        out.member("key", way.key).member("optional", way.optional).end_object();
    }
    out.end_list();
}

/// A metroidvania's mission on its grid. An arrow is a one-way passage.
inline void print_metroidvania_plan(text_writer& out, const metroidvania::plan& drawn) {
    const mission::plan<>& cells = drawn.cells;
    if (cells.node_ids() != drawn.columns * drawn.rows || drawn.columns < 1) return;
    const auto cell_of = [&](int node) { return point{node % drawn.columns, node / drawn.columns}; };
    grid<std::string> chart = detail::cell_chart(drawn.columns, drawn.rows);
    for (int id = 0; id < cells.node_ids(); ++id) {
        chart[cell_of(id) * 2] = cells.is_room(id) ? cells.node(id).role() : ".";
    }
    for (int id = 0; id < cells.edge_ids(); ++id) {
        if (!cells.is_passage(id)) continue;
        const point from = cell_of(cells.from(id));
        const point to = cell_of(cells.to(id));
        const grammar::label kind = cells.edge(id).label;
        if (kind == "path") chart[from + to] = from.y == to.y ? "------" : "|";
        else chart[from + to] = kind == "valve" ? std::string(detail::arrow(to - from)) : concat('(', kind.text(), ')');
    }
    detail::print_chart(out, chart);
}

} // namespace seedbed::io
