#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/mission/check.hpp>
#include <seedbed/mission/cycle_planner.hpp>
#include <seedbed/mission/detail/draw_floors.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::mission {

namespace detail {

inline grammar::rule_set rule_set_of(const cycle_rules& source, std::string_view path) {
    // Rules may match each kind of link though no rule sets it, so that a designer can remove the one that does.
    grammar::rule_set rules{.rules = source.rules,
                            .recipes = source.recipes,
                            .inputs = words_of("side growth keys max_keys"),
                            .node_labels = words_of("void"),
                            .edge_labels = words_of(joined(names_of(link_kind{}), " ")),
                            .path = std::string(path),
                            .applied = words_of("minor dead_end"),
                            .notes = promise_notes()};
    for (const cycle_pattern& each : source.patterns) rules.patterns.push_back({each.name, each.steps});
    return rules;
}

inline fault check_patterns(const cycle_rules& source, std::string_view path) {
    const std::string list = concat(path, ".patterns");
    if (auto wrong = check_weights(source.patterns, list)) return wrong;
    for (const cycle_pattern& each : source.patterns) {
        if (!trimmed(each.steps).empty()) continue;
        return bad_input(entry_path(list, each.name),
                         ": it has no \"steps\"; write some, or to keep a built-in pattern, remove the others");
    }
    return {};
}

inline fault check_book(const grammar::rulebook<room, passage>& book) {
    if (const std::string_view path = book.reshaping_rule(); !path.empty()) {
        return bad_input(path, ": it adds or removes a node or an edge, which would not fit the grid; "
                               "match a void cell or a gap edge, and relabel that");
    }
    for (const auto& label : book.edge_labels()) {
        if (value_named<link_kind>(label.name)) continue;
        return bad_input(label.set_by, ": a plan has no edge \"", label.name, "\"; use one of ",
                         joined(names_of(link_kind{})));
    }
    return {};
}

inline void index_steps(compiled_cycles& made) {
    const auto step = [&](std::string_view name) {
        const result<int> found = made.book.find(name);
        return found ? *found : -1;
    };
    for (const cycle_pattern& each : made.source.patterns) made.pattern_steps.push_back(step(each.name));
    made.minor = step("minor");
    made.dead_end = step("dead_end");
    made.finish = step("finish");
    made.pattern_odds = selection(made.source.patterns);
    made.roles = {"room", "stairs"};
    for (const auto& label : made.book.node_labels()) {
        const room labeled{grammar::label(label.name)};
        if (labeled.used()) add_once(made.roles, labeled.role());
    }
}

inline fault read_promises(compiled_cycles& made) {
    promise_reader reader(made.book);
    for (const cycle_pattern& pattern : made.source.patterns) {
        vector_of<pattern_promise>& own = made.promises.emplace_back();
        const std::string list = concat(entry_path(concat(made.path, ".patterns"), pattern.name), ".promises[");
        for (const stated_promise& each : pattern.promises)
            own.push_back(reader.read(each, concat(list, own.size(), ']')));
    }
    return reader.wrong;
}

inline result<int> pattern_for(const compiled_cycles& compiled, const cycle_outline& brief, seed from) {
    const vector_of<cycle_pattern>& all = compiled.source.patterns;
    if (const int named = index_named(all, brief.pattern); named >= 0) return named;
    if (!brief.pattern.empty()) return no_such(names_in(all), brief.pattern, "pattern");
    const int picked = compiled.pattern_odds.pick(
        from, [&](int i) { return all[i].fits(brief.columns, brief.rows) && all[i].suits(brief.theme); });
    if (picked >= 0) return picked;
    return bad_input(compiled.path, ".patterns: none is for a grid of ", brief.columns, 'x', brief.rows,
                     "; raise columns or rows");
}

inline fault check_outline(const cycle_outline& brief) {
    if (lesser(brief.columns, brief.rows) < shortest_side || greater(brief.columns, brief.rows) > longest_side) {
        return bad_input("a grid of ", brief.columns, 'x', brief.rows, " is out of range; use ", shortest_side, " to ",
                         longest_side, " cells a side");
    }
    if (brief.floors < 1 || brief.floors > most_floors)
        return bad_input(brief.floors, " floors are out of range; use 1 to ", most_floors);
    for (const std::optional<rect>& area : {brief.start, brief.goal}) {
        if (area && (area->empty() || area->x < 0 || area->y < 0 || area->width > brief.columns - area->x ||
                     area->height > brief.rows - area->y))
            return bad_input("a pin at ", area->x, ',', area->y, " is empty or outside the grid of ", brief.columns,
                             'x', brief.rows);
    }
    return {};
}

inline result<plan<>> draw_plan(const compiled_cycles& compiled, const cycle_outline& brief, int pattern, seed from,
                                context& run) {
    if (brief.floors > 1 || brief.start || brief.goal) return floor_stack(compiled, brief, run).draw(pattern, from);
    plan<> made = blank_grid(brief.columns, brief.rows);
    cycle_drawer rules(compiled, made, run);
    if (auto wrong = rules.draw_pattern(pattern, brief.columns, from)) return *wrong;
    if (auto wrong = rules.fill_up(from)) return *wrong;
    return made;
}

} // namespace detail

SEEDBED_FUNC result<cycle_planner> cycle_planner::make(cycle_rules source, int edition, std::string_view path) {
    result<cycle_rules> kept = for_edition(std::move(source), path, edition);
    if (!kept) return kept.error();
    if (auto wrong = detail::check_patterns(*kept, path)) return *wrong;
    const auto book = grammar::rulebook<room, passage>::make(detail::rule_set_of(*kept, path), edition);
    if (!book) return book.error();
    if (auto wrong = detail::check_book(*book)) return *wrong;
    detail::compiled_cycles made{*std::move(kept), *book, std::string(path)};
    detail::index_steps(made);
    if (auto wrong = detail::read_promises(made)) return *wrong;
    return cycle_planner(std::make_shared<const detail::compiled_cycles>(std::move(made)));
}

SEEDBED_FUNC result<plan<>> cycle_planner::operator()(const cycle_outline& brief, seed from, context& run) const {
    if (auto wrong = detail::check_outline(brief)) return *wrong;
    const result<int> pattern = detail::pattern_for(*compiled_, brief, from.child("pattern"));
    if (!pattern) return pattern.error();
    result<plan<>> made = detail::draw_plan(*compiled_, brief, *pattern, from, run);
    if (const fault flaw = made ? check_plan(*made) : fault{}) {
        return error{brief.strict ? error_code::bad_input : error_code::failed,
                     concat(compiled_->path, ".rules: after the cycles \"", joined(made->cycles, "\", \""),
                            "\" and the dead ends, there is ", flaw->message)};
    }
    return made;
}

SEEDBED_FUNC const vector_of<std::string>& cycle_planner::roles() const { return compiled_->roles; }

} // namespace seedbed::mission
