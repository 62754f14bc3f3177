#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/sort_keys.hpp>
#include <seedbed/grammar/detail/program.hpp>
#include <seedbed/grammar/detail/step_count.hpp>
#include <seedbed/grammar/detail/workspace.hpp>
#include <seedbed/grammar/rulebook.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace seedbed::grammar::detail {

/// Finds a rule's matches in a seeded order.
///
/// The search starts at the rule's rarest label and follows edges, so its cost does not grow with the graph.
/// Neighbors are tried in the order of a hash of seed and node id, never in the order in which they are stored.
template <class Node, class Edge> class matcher {
public:
    matcher(workspace<Node, Edge>& space, span_of<const custom_guard<Node, Edge>> guards, step_count count)
        : work(std::move(count)), space_(space), guards_(guards), candidates_(32) {}

    binding match;
    step_count work; ///< Each candidate takes a step. The search gives up when that says so.

    /// Whether the rule has a match. If so, `match` holds the first.
    bool find(const compiled_rule& rule, seed from) { return search(rule, from, nullptr); }

    vector_of<binding> find_all(const compiled_rule& rule, seed from) {
        vector_of<binding> all;
        search(rule, from, &all);
        return all;
    }

private:
    bool search(const compiled_rule& rule, seed from, vector_of<binding>* all) {
        rule_ = &rule;
        seed_ = from.bits();
        all_ = all;
        if (!guards_hold(rule.first_guards)) return false;
        std::size_t anchor = 0;
        int fewest = INT32_MAX;
        for (std::size_t node = 0; node < rule.nodes.size(); ++node) {
            const int count = population(rule.nodes[node]);
            if (count < fewest) anchor = node;
            fewest = lesser(fewest, count);
        }
        steps_ = {rule.searches[anchor].begin(), rule.searches[anchor].size()};
        stacked_ = 0;
        return extend(0);
    }

    int population(const label_set& labels) const {
        int count = labels.listed.empty() ? space_.net().node_ids() : 0;
        for (const label_code code : labels.listed) count += count_of(space_.nodes_with(code));
        return count;
    }

    /// Member number `index` of a population, or -1 where a node was removed.
    int member(const label_set& labels, int index) const {
        for (const label_code code : labels.listed) {
            const vector_of<int>& nodes = space_.nodes_with(code);
            if (index < count_of(nodes)) return nodes[index];
            index -= count_of(nodes);
        }
        return space_.net().has_node(index) ? index : -1;
    }

    SEEDBED_INLINE bool extend(std::size_t depth) {
        if (depth < steps_.size()) return steps_[depth].edge < 0 ? scan(depth) : follow(depth);
        return all_ == nullptr || keep_match();
    }

    bool keep_match() {
        all_->push_back(match);
        return false;
    }

    // A stride that shares no factor with the count visits every member once, with no list to shuffle.
    bool scan(std::size_t depth) {
        constexpr std::array<std::uint32_t, 8> primes{2147483659U, 2654435761U, 2246822519U, 3266489917U,
                                                      4294967291U, 2500000001U, 3000000019U, 4000000007U};
        const label_set& labels = rule_->nodes[steps_[depth].node];
        const auto count = static_cast<std::uint32_t>(population(labels));
        if (count == 0) return false;
        const std::uint64_t bits = combine(~seed_, depth);
        const std::uint32_t stride = primes[static_cast<std::size_t>(bits & 7U)] % count;
        auto at = static_cast<std::uint32_t>(multiply_wide(bits, count).high);
        for (std::uint32_t tried = 0; tried < count && work.goes_on(); ++tried) {
            const int node = member(labels, static_cast<int>(at));
            if (node >= 0 && space_.bound(node) == 0 && bind(depth, node)) return true;
            at += at + stride < count ? stride : stride - count;
        }
        return false;
    }

    /// Stacks the edges that a step could bind, as far as the stack has room. Gives where they end.
    SEEDBED_INLINE std::size_t gather(const search_step& step, int known) {
        const label_set& edges = rule_->edges[step.edge].labels;
        std::uint64_t* const stack = candidates_.data();
        const std::size_t last = candidates_.size() - 1;
        std::size_t end = stacked_;
        const auto stack_all = [&](auto is_wrong_node) SEEDBED_INLINE_LAMBDA {
            int steps = 0;
            for (const auto link : space_.net().links(known)) {
                ++steps;
                stack[lesser(end, last)] = static_cast<std::uint64_t>(link.edge);
                // Counted without a branch, which could not be predicted.
                end += static_cast<std::size_t>(1 - (is_wrong_node(link.other) |
                                                     int{step.wrong_way[link.outgoing ? 1 : 0]} |
                                                     edges.refused[space_.edge_code(link.edge)]));
            }
            work.spend(steps);
        };
        const label_set& nodes = rule_->nodes[step.node];
        if (step.closes) stack_all([closing = match.nodes[step.node]](int node) { return int{node != closing}; });
        else stack_all([&](int node) { return nodes.refused[space_.node_code(node)] | space_.bound(node); });
        return end;
    }

    int far_end(int edge, int known) const { return space_.net().from(edge) ^ space_.net().to(edge) ^ known; }

    bool follow(std::size_t depth) {
        const search_step& step = steps_[depth];
        const int known = match.nodes[step.known];
        const std::size_t first = stacked_;
        const std::size_t end = gather(step, known);
        if (end >= candidates_.size()) [[unlikely]] {
            candidates_.resize(2 * end);
            return follow(depth);
        }
        if (end - first > 1) rank(&candidates_[first], end - first, known);
        for (std::size_t i = first; i < end && work.goes_on(); ++i) {
            stacked_ = end;
            const auto edge = static_cast<int>(candidates_[i] & INT32_MAX);
            match.edges[step.edge] = edge;
            if (step.closes ? close(depth, edge) : bind(depth, far_end(edge, known))) return true;
        }
        stacked_ = first;
        return false;
    }

    /// Puts a hash of its far node above each of some edges, and sorts them.
    void rank(std::uint64_t* edges, std::size_t count, int known) const {
        for (std::size_t i = 0; i < count; ++i) {
            edges[i] |=
                combine(seed_, static_cast<std::uint64_t>(far_end(static_cast<int>(edges[i]), known))) >> 32 << 32;
        }
        sort_keys(edges, count);
    }

    SEEDBED_INLINE bool bind(std::size_t depth, int node) {
        work.spend(1);
        match.nodes[steps_[depth].node] = node;
        space_.bound(node) = 1;
        const bool found = guards_hold(steps_[depth].guards) && extend(depth + 1);
        space_.bound(node) = 0;
        return found;
    }

    /// Binds an edge between two nodes that are bound.
    bool close(std::size_t depth, int edge) {
        work.spend(1);
        for (std::size_t i = 0; i < depth; ++i) {
            if (steps_[i].edge >= 0 && match.edges[steps_[i].edge] == edge) return false;
        }
        return guards_hold(steps_[depth].guards) && extend(depth + 1);
    }

    SEEDBED_INLINE bool guards_hold(const vector_of<int>& indices) {
        for (const int index : indices) {
            if (!holds(rule_->guards[index])) return false;
        }
        return true;
    }

    bool holds(const guard& test) {
        if (test.kind == guard::test::absent) return !has_edge(test);
        if (test.kind == guard::test::custom) {
            array_of<int, most_slots> nodes{};
            for (std::size_t i = 0; i < test.nodes.size(); ++i) nodes[i] = match.nodes[test.nodes[i]];
            return guards_[test.custom].holds(space_.net(), std::span(nodes).first(test.nodes.size()));
        }
        const std::int64_t difference = space_.evaluate(test.difference, match);
        return ((test.signs >> ((difference >= 0 ? 1 : 0) + (difference > 0 ? 1 : 0))) & 1U) != 0;
    }

    bool has_edge(const guard& test) {
        const int own = test.nodes[0];
        const int other = test.edge.from == own ? test.edge.to : test.edge.from;
        for (const auto link : space_.net().links(match.nodes[own])) {
            work.spend(1);
            if (!test.edge.labels.has(space_.edge_code(link.edge)) || !test.edge.leads_right_way(own, link.outgoing))
                continue;
            if (other < 0 ? test.stranger.has(space_.node_code(link.other)) : link.other == match.nodes[other])
                return true;
        }
        return false;
    }

    workspace<Node, Edge>& space_;
    span_of<const custom_guard<Node, Edge>> guards_;
    const compiled_rule* rule_ = nullptr;
    std::span<const search_step> steps_;
    std::uint64_t seed_ = 0;
    vector_of<binding>* all_ = nullptr;
    vector_of<std::uint64_t> candidates_; ///< A stack of ranked edges, with a run for each open step.
    std::size_t stacked_ = 0;
};

} // namespace seedbed::grammar::detail
