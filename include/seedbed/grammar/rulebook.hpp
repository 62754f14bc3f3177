#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/compiler.hpp>
#include <seedbed/grammar/label.hpp>
#include <seedbed/grammar/program.hpp>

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

/// A test in C++, which a rule calls by name on some of its nodes: `flooded(a, b)`.
template <labeled Node, labeled Edge> struct custom_guard {
    std::string name{};
    std::function<bool(const graph<Node, Edge>&, std::span<const int> nodes)> holds{};
};

namespace detail {

/// Where each `int` field lies in a `T`.
template <class T> std::vector<field_offset> offsets_of() {
    std::vector<field_offset> offsets;
    if constexpr (has_fields<T>) {
        const T sample{};
        auto note = [&]<class Value>(std::string_view name, const Value& value, std::string_view, limits = {}) {
            if constexpr (std::is_same_v<Value, int>) {
                const auto at =
                    reinterpret_cast<const std::byte*>(&value) - reinterpret_cast<const std::byte*>(&sample);
                offsets.push_back({std::string(name), static_cast<int>(at)});
            }
        };
        T::fields(sample, note);
    }
    return offsets;
}

} // namespace detail

/// Rules and recipes that have been read and checked. It never changes, and is cheap to copy.
template <labeled Node = plain, labeled Edge = plain> class rulebook {
public:
    static result<rulebook> make(rule_set source, int edition = latest_edition,
                                 std::vector<custom_guard<Node, Edge>> guards = {}) {
        if (auto wrong = keep_edition(source.rules, source.path + ".rules", edition)) return *wrong;
        if (auto wrong = keep_edition(source.recipes, source.path + ".recipes", edition)) return *wrong;
        auto made = std::make_shared<contents>();
        made->program.node_fields = detail::offsets_of<Node>();
        made->program.edge_fields = detail::offsets_of<Edge>();
        for (const auto& each : guards) made->program.guard_names.push_back(each.name);
        made->guards = std::move(guards);
        if (auto wrong = detail::compiler(made->program, source).compile()) return *wrong;
        return rulebook(std::move(made));
    }

    /// The number of a rule, a recipe or a group, for `rewriter::apply`.
    result<int> find(std::string_view name) const {
        const int index = index_named(program().productions, name);
        if (index >= 0) return index;
        return bad_input("there is no rule, recipe or group \"", name, "\"; ",
                         suggestion(name, names_in(program().productions)));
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
    const std::vector<custom_guard<Node, Edge>>& guards() const { return contents_->guards; }

private:
    struct contents {
        detail::program program;
        std::vector<custom_guard<Node, Edge>> guards;
    };

    explicit rulebook(std::shared_ptr<const contents> made) : contents_(std::move(made)) {}

    template <class Entry>
    static fault keep_edition(std::vector<Entry>& entries, const std::string& path, int edition) {
        if (count_of(entries) > most_productions)
            return bad_input(path, ": the limit is ", most_productions, " entries");
        auto kept = for_edition(std::move(entries), path, edition);
        if (!kept) return kept.error();
        entries = std::move(*kept);
        return {};
    }

    std::shared_ptr<const contents> contents_;
};

} // namespace seedbed::grammar
