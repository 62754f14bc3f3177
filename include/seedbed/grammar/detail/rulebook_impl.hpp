#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/grammar/detail/check_program.hpp>
#include <seedbed/grammar/detail/compiler.hpp>
#include <seedbed/grammar/rulebook.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::grammar::detail {

template <class Entry> fault keep_edition(std::vector<Entry>& entries, const std::string& path, int edition) {
    if (count_of(entries) > most_productions) return bad_input(path, ": the limit is ", most_productions, " entries");
    auto kept = for_edition(std::move(entries), path, edition);
    if (!kept) return kept.error();
    entries = std::move(*kept);
    return {};
}

/// The labels that a graph starts with have the same limits as those that rules name.
inline fault check_labels(span_of<const std::string> labels, const std::string& path) {
    if (count_of(labels) > most_labels) return bad_input(path, ": the limit is ", most_labels, " labels");
    for (const std::string& each : labels) {
        if (each.size() > label::longest)
            return bad_input(path, ": \"", each, "\" is over ", label::longest, " bytes long");
    }
    return {};
}

SEEDBED_FUNC fault compile(program& out, rule_set source, int edition) {
    if (auto wrong = keep_edition(source.rules, source.path + ".rules", edition)) return wrong;
    if (auto wrong = keep_edition(source.recipes, source.path + ".recipes", edition)) return wrong;
    if (auto wrong = check_labels(source.node_labels, source.path + ".node_labels")) return wrong;
    if (auto wrong = check_labels(source.edge_labels, source.path + ".edge_labels")) return wrong;
    if (count_of(source.notes) > most_labels)
        return bad_input(source.path, ": the limit is ", most_labels, " kinds of note");
    if (auto wrong = compiler(out, source).compile()) return wrong;
    return check_program(out, source);
}

SEEDBED_FUNC result<int> find_production(const program& all, std::string_view name) {
    const int index = index_named(all.productions, name);
    if (index >= 0) return index;
    return no_such(names_in(all.productions), name, "rule, recipe or group");
}

SEEDBED_FUNC std::string_view reshaping_rule(const program& all) {
    using action = effect::action;
    for (const production& each : all.productions) {
        for (const outcome& made : each.rule.outcomes) {
            for (const effect& change : made.effects) {
                const action kind = change.kind;
                if (kind == action::add_node || kind == action::add_edge || kind == action::remove_node ||
                    kind == action::remove_edge)
                    return each.path;
            }
        }
    }
    return {};
}

} // namespace seedbed::grammar::detail
