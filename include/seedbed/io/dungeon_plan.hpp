#pragma once

#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/io/field_writer.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/mission.hpp>

#include <utility>

namespace seedbed::io {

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
    if (brief.difficulty != usual_difficulty) out.member("difficulty", brief.difficulty);
    if (brief.lairs && !brief.lairs->empty()) out.member("lairs", *brief.lairs);
}

/// `source` is that of the catalog, and names the locks and templates.
inline void write_dungeon_plan(json_writer& out, const dungeon::plan& layout, const dungeon::content& source) {
    write_mission(out, layout.cells, [&](int id) {
        out.member("cell", layout.cell_of(id));
        if (layout.brief.floors > 1) out.member("floor", layout.floor_of(id));
        if (const mission::key* held = layout.cells.key_in(id))
            out.member("lock", source.locks[held->lock].name).member("key", held->id);
        if (const dungeon::room_design design = layout.design_of(id); design.template_index >= 0)
            out.member("template", source.templates[design.template_index].name).member("turn", design.pose);
    });
}

/// A dungeon's rooms on their grid.
inline void print_plan(text_writer& out, const dungeon::plan& layout) {
    print_mission(out, layout.cells, layout.brief.columns, layout.brief.rows, layout.brief.floors);
}

} // namespace seedbed::io
