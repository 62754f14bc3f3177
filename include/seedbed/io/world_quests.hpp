#pragma once

// A world's story and quests, in each format.

#include <seedbed/core/text.hpp>
#include <seedbed/io/detail/wrapping.hpp>
#include <seedbed/io/dot.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/world/map.hpp>
#include <seedbed/world/story.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::io {

namespace detail {

inline void write_story_members(json_writer& out, const world::errand& own) {
    out.member("item", own.item).objects("steps", own.steps, [&](const world::story_step& each) {
        out.member("cell", each.cell).member("text", each.text).member("needs", each.needs);
        out.member_if_any("gives", each.gives).member("opens", each.opens);
    });
    out.objects("barriers", own.barriers, [&](const world::barrier& each) {
        out.member("kind", each.kind).member("name", each.name).member("needs", each.needs);
        if (each.kind == world::barrier_kind::pass) out.member("routes", each.routes);
        else out.member("cell", each.cell);
    });
    out.member("held", own.progress.held);
    if (own.progress.dropped_at >= 0) out.member("dropped_at", own.progress.dropped_at);
}

inline void print_paragraph(text_writer& out, const std::string& text, const text_style& with = {}) {
    print_wrapped(out, words_of(text), "     ", 108, with);
}

inline std::string cell_text(const world::map& land, int cell) {
    const world::site* own = land.site_of(cell);
    return own == nullptr ? concat("cell ", cell) : concat(own->name, " [", cell, ']');
}

/// The twist, and the targets place by place.
inline void print_secrets(text_writer& out, const world::map& land, const world::errand& own) {
    if (!own.twist.empty()) print_paragraph(out, "Twist: " + own.twist, faint_text);
    std::vector<int> cells;
    for (const world::target& each : own.targets) add_once(cells, each.cell);
    for (const int cell : cells) {
        std::vector<std::string> names;
        for (const world::target& each : own.targets) {
            if (each.cell != cell) continue;
            names.push_back(
                concat(each.name, each.count > 1 ? concat(" x", each.count) : "", " (", name_of(each.role), ')'));
        }
        print_paragraph(out, concat("At ", cell_text(land, cell), ": ", joined(names)), faint_text);
    }
}

inline std::string state_text(const world::errand& own) {
    return own.state == world::quest_state::open ? "" : concat(" (", name_of(own.state), ')');
}

/// Whether a pass bars the way, as the story stands.
inline bool is_closed(const world::map& land, const world::errand& story, int route) {
    return world::closed_pass(land, route, story.progress.held) != nullptr;
}

inline void print_story(text_writer& out, const world::map& land, const world::errand& own) {
    out.line(concat("Story: ", own.title.empty() ? own.script : own.title, state_text(own)), {.bold = true});
    print_paragraph(out, own.text);
    int number = 0;
    for (const world::story_step& each : own.steps) {
        const bool done = own.state == world::quest_state::done || is_listed(own.progress.held, each.gives);
        out.line(concat("  (", ++number, ") ", cell_text(land, each.cell), each.needs.empty() ? "" : ", with ",
                        joined(each.needs), done ? " (done)" : ""));
        print_paragraph(out, each.text);
    }
    for (const world::barrier& pass : own.barriers) {
        std::vector<std::string> routes;
        for (const int id : pass.routes) {
            if (is_closed(land, own, id)) routes.push_back(concat(land.routes[id].a, '-', land.routes[id].b));
        }
        if (routes.empty()) continue;
        out.line(concat("  XX ", pass.name, ", until the hero has ", joined(pass.needs, " and ")));
        print_paragraph(out, "It closes " + joined(routes));
    }
    if (own.progress.dropped_at >= 0 && !is_listed(own.progress.held, own.item))
        out.line(concat("  Lying at ", cell_text(land, own.progress.dropped_at), ": ", own.item));
    print_secrets(out, land, own);
}

/// What the story writes on a map in characters, and where: its closed routes, and each step's number below its cell's.
/// `row` is the height of a character on the land.
inline std::vector<std::pair<point, std::string>> story_marks(const world::map& land, int row) {
    std::vector<std::pair<point, std::string>> marks;
    const world::errand* story = world::main_story(land);
    if (story == nullptr) return marks;
    for (const world::barrier& pass : story->barriers) {
        for (const int id : pass.routes) {
            if (is_closed(land, *story, id)) marks.emplace_back(land.routes[id].at, "XX");
        }
    }
    for (int step = 0; step < count_of(story->steps); ++step) {
        const point at = land.cells[story->steps[step].cell].at;
        marks.emplace_back(at + point{0, at.y + row <= land.height ? row : -lesser(row, at.y)},
                           concat('(', step + 1, ')'));
    }
    return marks;
}

} // namespace detail

/// The member `quests` of a `world` document.
inline void write_world_quests(json_writer& out, const world::map& land) {
    out.objects("quests", land.quests, [&](const world::errand& each) {
        out.member("name", each.script).member("kind", each.kind).member("title", each.title).member("text", each.text);
        out.member("reward", each.reward).member_if_any("twist", each.twist).key("giver");
        if (each.state == world::quest_state::open) out.value(each.giver);
        else out.null();
        out.member("sites", each.sites).member("state", each.state);
        out.objects("targets", each.targets, [&](const world::target& own) {
            out.member("cell", own.cell).member("name", own.name).member("count", own.count);
            out.member("role", own.role)
                .member("sort", own.sort)
                .member("below", own.below)
                .member_if_any("needs", own.needs);
            if (own.step >= 0) out.member("step", own.step);
        });
        if (each.is_main_story()) detail::write_story_members(out, each);
        out.data(each.data);
    });
}

/// The story step by step, and then the other quests, each with its twist and its targets given away.
inline void print_world_quests(text_writer& out, const world::map& land) {
    const world::errand* story = world::main_story(land);
    if (story != nullptr) detail::print_story(out, land, *story);
    if (count_of(land.quests) > (story == nullptr ? 0 : 1)) out.line("Quests", {.bold = true});
    for (int id = story == nullptr ? 0 : 1; id < count_of(land.quests); ++id) {
        const world::errand& each = land.quests[id];
        if (each.state != world::quest_state::open) {
            out.line(concat("  ", id, ": ", each.title.empty() ? each.kind : each.title, detail::state_text(each)));
            continue;
        }
        out.line(concat("  ", id, ": From ", land.sites[each.giver].name, ": ", each.text));
        detail::print_secrets(out, land, each);
    }
}

/// Adds the story to a travel graph: its steps, its closed routes, and an arrow from each key to what it opens.
inline void add_story(dot_writer& out, const world::map& land) {
    const world::errand* story = world::main_story(land);
    if (story == nullptr) return;
    const std::string red = "#a3201a";
    for (int number = 0; number < count_of(story->steps); ++number) {
        const world::story_step& own = story->steps[number];
        out.node(own.cell, {{"xlabel", concat(number + 1, ". ", own.gives.empty() ? story->item : own.gives)},
                            {"color", red},
                            {"penwidth", "3"}});
        for (const int id : own.opens) {
            const world::barrier& lock = story->barriers[id];
            if (lock.kind == world::barrier_kind::pass) continue;
            out.edge(
                own.cell, lock.cell,
                {{"label", lock.name}, {"dir", "forward"}, {"style", "dotted"}, {"color", red}, {"fontcolor", red}});
        }
    }
    for (const world::barrier& pass : story->barriers) {
        for (const int id : pass.routes) {
            if (!detail::is_closed(land, *story, id)) continue;
            out.edge(land.routes[id].a, land.routes[id].b,
                     {{"xlabel", concat(pass.name, "\nneeds ", joined(pass.needs, " and "))},
                      {"color", red},
                      {"fontcolor", red},
                      {"penwidth", "4"}});
        }
    }
}

} // namespace seedbed::io
