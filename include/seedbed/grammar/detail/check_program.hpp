#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/grammar/detail/program.hpp>
#include <seedbed/grammar/rule_set.hpp>

#include <string>
#include <string_view>
#include <vector>

// Whether the names in rules that have been read fit together.

namespace seedbed::grammar::detail {

/// A group exists as soon as a member names it, so a slip there would only drop the member from its group.
inline fault check_groups(const program& all, const std::vector<std::string>& applied) {
    vector_of<bool> named(all.productions.size());
    for (const production& each : all.productions) {
        for (const recipe_step& step : each.steps) named[step.target] = true;
    }
    std::vector<std::string_view> used;
    vector_of<const production*> unused;
    for (std::size_t i = 0; i < named.size(); ++i) {
        const production& each = all.productions[i];
        // "ending" may well be left over beside "ending2".
        const bool is_plain = each.name.size() <= 24 && each.name.find_first_of("0123456789") == std::string::npos;
        if (each.kind != production::form::group || !is_plain) continue;
        if (named[i] || is_listed(applied, each.name)) used.emplace_back(each.name);
        else unused.push_back(&each);
    }
    for (const production* each : unused) {
        const std::string_view meant = nearest_name(each->name, used);
        if (used.empty() || !is_within_edits(each->name, meant, meant.size() > 4 ? 2 : 1)) continue;
        return bad_input(all.productions[each->members[0]].path, ".group: no step names the group \"", each->name,
                         "\"; did you mean \"", meant, "\"?");
    }
    return {};
}

inline fault check_nesting(const program& all, std::string_view path) {
    std::vector<std::vector<int>> includes(all.productions.size());
    for (std::size_t i = 0; i < includes.size(); ++i) {
        for (const int member : all.productions[i].members) includes[i].push_back(member);
        for (const recipe_step& step : all.productions[i].steps) includes[i].push_back(step.target);
    }
    const auto order = innermost_first(names_in(all.productions), includes, concat(path, ".recipes"));
    return order ? fault{} : order.error();
}

/// What is read but never set is most likely misspelt.
inline fault check_symbols(const vector_of<symbol>& symbols, std::string_view what) {
    std::vector<std::string_view> known;
    for (const symbol& each : symbols) {
        if (!each.set_by.empty()) known.emplace_back(each.name);
    }
    for (const symbol& each : symbols) {
        if (each.read_by.empty() || !each.set_by.empty()) continue;
        return bad_input(each.read_by, ": nothing sets the ", what, " \"", each.name, "\"; ",
                         suggestion(each.name, known));
    }
    return {};
}

inline fault check_program(const program& all, const rule_set& source) {
    first_fault checks;
    if (!source.applied.empty()) checks.note(check_groups(all, source.applied));
    checks.note(check_nesting(all, source.path));
    checks.note(check_symbols(all.variables, "variable"));
    if (!source.node_labels.empty()) checks.note(check_symbols(all.node_symbols, "node label"));
    if (!source.edge_labels.empty()) checks.note(check_symbols(all.edge_symbols, "edge label"));
    return checks.wrong;
}

} // namespace seedbed::grammar::detail
