#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/detail/program.hpp>
#include <seedbed/grammar/label.hpp>
#include <seedbed/grammar/rule_set.hpp>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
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

/// Reads and checks one edition's rules. `out` comes with the game's fields and guards.
fault compile(program& out, rule_set source, int edition);

result<int> find_production(const program& all, std::string_view name);
std::string_view reshaping_rule(const program& all);

} // namespace detail

/// Rules and recipes that have been read and checked. It never changes, and is cheap to copy.
template <labeled Node = plain, labeled Edge = plain> class rulebook {
public:
    using guard_list = std::vector<custom_guard<Node, Edge>>;

    /// One with no rules.
    rulebook() : contents_(std::make_shared<contents>()) {}

    static result<rulebook> make(rule_set source, int edition = latest_edition, guard_list guards = {}) {
        rulebook made;
        detail::program& read = made.contents_->program;
        read.node_fields = detail::fields_of<Node>();
        read.edge_fields = detail::fields_of<Edge>();
        for (const auto& each : guards) {
            if (!each.holds)
                return bad_input(source.path, ": the guard \"", each.name, "\" has no function; give it one");
            read.guards.emplace_back().name = each.name;
        }
        made.contents_->guards.swap(guards);
        if (auto wrong = detail::compile(read, std::move(source), edition)) return *wrong;
        return made;
    }

    /// The number of a rule, a recipe or a group, for `rewriter::apply`.
    result<int> find(std::string_view name) const { return detail::find_production(program(), name); }

    /// The path of a rule that adds or removes a node or an edge. Empty if all rules only relabel.
    std::string_view reshaping_rule() const { return detail::reshaping_rule(program()); }

    /// Every label that the rules name, with the path of the first rule to read it and of the first to set it.
    std::span<const symbol> node_labels() const { return std::span(program().node_symbols).subspan(1); }
    std::span<const symbol> edge_labels() const { return std::span(program().edge_symbols).subspan(1); }

    /// Every variable, in the order of `rewriter::variables`.
    std::span<const symbol> variables() const { return program().variables; }

    const detail::program& program() const { return contents_->program; }
    const guard_list& guards() const { return contents_->guards; }

private:
    struct contents {
        detail::program program;
        guard_list guards;
    };

    std::shared_ptr<contents> contents_;
};

} // namespace seedbed::grammar

#if SEEDBED_HEADER_ONLY
#include <seedbed/grammar/detail/rulebook_impl.hpp>
#endif
