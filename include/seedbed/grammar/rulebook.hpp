#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/compiler.hpp>
#include <seedbed/grammar/detail/check_program.hpp>
#include <seedbed/grammar/detail/program.hpp>
#include <seedbed/grammar/label.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed::grammar {

/// A test in C++, which a rule calls by name on some of its nodes: `flooded(a, b)`. While a rule or a recipe is
/// applied, its answer must follow from the graph alone.
template <labeled Node, labeled Edge> struct custom_guard {
    std::string name{};
    std::function<bool(const graph<Node, Edge>&, std::span<const int> nodes)> holds{};
};

namespace detail {

inline void add_offset(vector_of<field_offset>& offsets, std::string_view name, const void* field, const void* owner) {
    offsets.push_back({std::string(name),
                       static_cast<int>(static_cast<const std::byte*>(field) - static_cast<const std::byte*>(owner))});
}

/// Lists where each `int` field lies in a `T`.
template <class T> void find_offsets(vector_of<field_offset>& offsets) {
    if constexpr (has_fields<T>) {
        const T sample{};
        auto note = [&]<class Value>(std::string_view name, const Value& value, std::string_view, limits = {}) {
            if constexpr (std::is_same_v<Value, int>) add_offset(offsets, name, &value, &sample);
        };
        T::fields(sample, note);
    }
}

} // namespace detail

/// Rules and recipes that have been read and checked. It never changes, and is cheap to copy.
template <labeled Node = plain, labeled Edge = plain> class rulebook {
public:
    using guard_list = std::vector<custom_guard<Node, Edge>>;

    /// One with no rules.
    rulebook() : contents_(std::make_shared<contents>()) {}

    static result<rulebook> make(rule_set source, int edition = latest_edition, guard_list guards = {}) {
        if (auto wrong = keep_edition(source.rules, source.path + ".rules", edition)) return *wrong;
        if (auto wrong = keep_edition(source.recipes, source.path + ".recipes", edition)) return *wrong;
        result<rulebook> made = make_unchecked(source, std::move(guards));
        if (auto wrong = made ? detail::check_program(made->program(), source) : fault{}) return *wrong;
        return made;
    }

    /// The same with less to compile, for one edition's rules that `make` is known to accept.
    static result<rulebook> make_unchecked(const rule_set& source, guard_list guards = {}) {
        rulebook made;
        detail::program& read = made.contents_->program;
        detail::find_offsets<Node>(read.node_fields);
        detail::find_offsets<Edge>(read.edge_fields);
        for (const auto& each : guards) read.guards.emplace_back().name = each.name;
        made.contents_->guards.swap(guards);
        if (auto wrong = detail::compiler(read, source).compile()) return *wrong;
        return made;
    }

    /// The number of a rule, a recipe or a group, for `rewriter::apply`.
    result<int> find(std::string_view name) const {
        const int index = index_named(program().productions, name);
        if (index >= 0) return index;
        return no_such(names_in(program().productions), name, "rule, recipe or group");
    }

    /// The path of a rule that adds or removes a node or an edge. Empty if all rules only relabel.
    std::string_view reshaping_rule() const {
        using action = detail::effect::action;
        for (const detail::production& each : program().productions) {
            for (const detail::outcome& outcome : each.rule.outcomes) {
                for (const detail::effect& effect : outcome.effects) {
                    const action kind = effect.kind;
                    if (kind != action::set_node && kind != action::set_edge && kind != action::assign)
                        return each.path;
                }
            }
        }
        return {};
    }

    /// Every label that the rules name, with the path of the first rule to read it and of the first to set it.
    std::span<const detail::symbol> node_labels() const { return std::span(program().node_symbols).subspan(1); }
    std::span<const detail::symbol> edge_labels() const { return std::span(program().edge_symbols).subspan(1); }

    const detail::program& program() const { return contents_->program; }
    const guard_list& guards() const { return contents_->guards; }

private:
    struct contents {
        detail::program program;
        guard_list guards;
    };

    template <class Entry>
    static fault keep_edition(std::vector<Entry>& entries, const std::string& path, int edition) {
        if (count_of(entries) > most_productions)
            return bad_input(path, ": the limit is ", most_productions, " entries");
        auto kept = for_edition(std::move(entries), path, edition);
        if (!kept) return kept.error();
        entries = std::move(*kept);
        return {};
    }

    std::shared_ptr<contents> contents_;
};

} // namespace seedbed::grammar
