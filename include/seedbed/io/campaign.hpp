#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/level_dot.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/terminal.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io {

/// The members of a `campaign` document. Each of its `levels` is a whole `dungeon` document.
inline void write_campaign(json_writer& out, const campaign::adventure& story) {
    out.objects("outline", story.outline, [&](const campaign::line& each) {
        out.member("number", each.number).member("columns", each.brief.columns).member("rows", each.brief.rows);
        if (each.brief.floors > 1) out.member("floors", each.brief.floors);
        out.member("theme", each.brief.theme).member("pattern", each.brief.pattern);
        out.member("monsters", each.orders.monsters).member_if_any("boss", each.boss);
        out.member("loot", each.brief.loot).member("set_pieces", each.brief.set_pieces);
        out.member("difficulty", each.orders.difficulty).member("traps", each.orders.traps);
        out.member("decor", each.decor).member_if_any("data", each.data);
    });
    out.key("levels").begin_list();
    for (const campaign::chapter& each : story.levels) {
        write_level(out.begin_document("dungeon", each.seed).member("number", each.number), each.map);
        out.end_object();
    }
    out.end_list();
}

namespace detail {

inline void print_line(text_writer& out, const campaign::line& each) {
    const auto list = [&](std::string_view heading, const std::vector<std::string>& names) {
        if (!names.empty()) out.add(heading, faint_text).line(joined(names));
    };
    out.end_line().add(concat("Level ", each.number), {.bold = true});
    out.line(concat(": ", each.brief.theme, ", ", each.brief.columns, 'x', each.brief.rows,
                    each.brief.floors > 1 ? concat(", ", each.brief.floors, " floors") : "", ", ", each.brief.pattern));
    list("  monsters    ", each.orders.monsters);
    list("  loot        ", each.brief.loot);
    list("  set pieces  ", each.brief.set_pieces);
    list("  quotas      ", {concat("difficulty ", each.orders.difficulty),
                            concat(each.orders.traps.value_or(0), " traps"), concat(each.decor, " decorations")});
}

} // namespace detail

/// Each level under its line, or the whole outline if no level was built.
inline void print_campaign(text_writer& out, const campaign::adventure& story) {
    if (story.levels.empty()) {
        for (const campaign::line& each : story.outline) detail::print_line(out, each);
    }
    for (const campaign::chapter& each : story.levels) {
        detail::print_line(out, story.outline[each.number - 1]);
        print_level(out.end_line(), each.map);
    }
}

/// One graph for each level, in one file, as Graphviz allows.
inline std::string campaign_to_dot(const campaign::adventure& story) {
    std::string graphs;
    for (const campaign::chapter& each : story.levels) graphs += to_dot(each.map);
    return graphs;
}

} // namespace seedbed::io
