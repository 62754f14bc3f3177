#pragma once

#include <seedbed/core/hash.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/grammar/program.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/grammar/workspace.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace seedbed::grammar::detail {

/// Finds a rule's matches in a seeded order.
///
/// The search starts at the rule's rarest label and follows edges, so its cost does not grow with the graph.
/// Neighbors are tried in the order of a hash of seed and node id, never in the order in which they are stored.
template <class Node, class Edge> class matcher {
public:
    matcher(const workspace<Node, Edge>& space, const std::vector<custom_guard<Node, Edge>>& guards)
        : space_(space), guards_(guards), candidates_(16) {}

    binding match;
    /// Each candidate takes one. The search gives up when none is left.
    std::int64_t steps_left = 0;

    /// Whether the rule has a match. If so, `match` holds the first.
    bool find(const compiled_rule& rule, seed from) { return search(rule, from, nullptr); }

    std::vector<binding> find_all(const compiled_rule& rule, seed from) {
        std::vector<binding> all;
        search(rule, from, &all);
        return all;
    }

private:
    struct candidate {
        std::uint64_t rank = 0;
        int node = 0;
        int edge = 0;
    };

    bool search(const compiled_rule& rule, seed from, std::vector<binding>* all) {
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
        steps_ = rule.searches[anchor];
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
            const std::span<const int> nodes = space_.nodes_with(code);
            if (index < count_of(nodes)) return nodes[slot(index)];
            index -= count_of(nodes);
        }
        return space_.net().has_node(index) ? index : -1;
    }

    SEEDBED_INLINE bool extend(std::size_t depth) {
        if (depth < steps_.size()) return steps_[depth].edge < 0 ? scan(depth) : follow(depth);
        if (all_ != nullptr) all_->push_back(match);
        return all_ == nullptr;
    }

    // A stride that shares no factor with the count visits every member once, with no list to shuffle.
    bool scan(std::size_t depth) {
        constexpr std::array<std::uint32_t, 8> primes{2147483659U, 2654435761U, 2246822519U, 3266489917U,
                                                      4294967291U, 2500000001U, 3000000019U, 4000000007U};
        const label_set& labels = rule_->nodes[slot(steps_[depth].node)];
        const auto count = static_cast<std::uint32_t>(population(labels));
        if (count == 0) return false;
        const std::uint64_t bits = combine(~seed_, depth);
        const std::uint32_t stride = primes[static_cast<std::size_t>(bits & 7U)] % count;
        auto at = static_cast<std::uint32_t>(multiply_wide(bits, count).high);
        for (std::uint32_t tried = 0; tried < count && steps_left >= 0; ++tried) {
            const int node = member(labels, static_cast<int>(at));
            if (node >= 0 && bind(depth, node, -1)) return true;
            at += at + stride < count ? stride : stride - count;
        }
        return false;
    }

    static bool leads_right_way(const edge_pattern& edge, int known_slot, bool outgoing) {
        return !edge.directed || outgoing == (edge.from == known_slot);
    }

    /// Stacks the edges and nodes that a step could bind. Gives the end of them.
    SEEDBED_FLATTEN std::size_t gather(const search_step& step) {
        const edge_pattern& edge = rule_->edges[slot(step.edge)];
        const label_set& labels = rule_->nodes[slot(step.node)];
        const int known = match.nodes[slot(step.known)];
        const int closing = match.nodes[slot(step.node)];
        // Indexed by `link.outgoing`. A loop shows at both its ends, and counts at the outgoing one.
        const std::array<bool, 2> wrong_way{!leads_right_way(edge, step.known, false) || step.known == step.node,
                                            !leads_right_way(edge, step.known, true)};
        std::size_t end = stacked_;
        int steps = 0;
        for (const auto link : space_.net().links(known)) {
            ++steps;
            if (end == candidates_.size()) candidates_.emplace_back();
            candidates_[end].node = link.other;
            candidates_[end].edge = link.edge;
            // Counted without a branch, which could not be predicted.
            const int wrong_node =
                step.closes ? int{link.other != closing} : labels.refused[space_.node_code(link.other)];
            end += slot(1 - (wrong_node | int{wrong_way[link.outgoing ? 1 : 0]} |
                             edge.labels.refused[space_.edge_code(link.edge)]));
        }
        steps_left -= steps;
        return end;
    }

    bool follow(std::size_t depth) {
        const std::size_t first = stacked_;
        const std::size_t end = gather(steps_[depth]);
        if (end - first > 1) rank(std::span(candidates_).subspan(first, end - first));
        for (std::size_t i = first; i < end && steps_left >= 0; ++i) {
            stacked_ = end;
            if (bind(depth, candidates_[i].node, candidates_[i].edge)) return true;
        }
        stacked_ = first;
        return false;
    }

    void rank(std::span<candidate> some) const {
        for (candidate& each : some) each.rank = combine(seed_, slot(each.node));
        const auto before = [](const candidate& a, const candidate& b) {
            return a.rank != b.rank ? a.rank < b.rank : a.edge < b.edge;
        };
        if (some.size() > 2) std::sort(some.begin(), some.end(), before);
        else if (before(some[1], some[0])) std::swap(some[0], some[1]);
    }

    SEEDBED_INLINE bool bind(std::size_t depth, int node, int edge) {
        --steps_left;
        const search_step& step = steps_[depth];
        for (const search_step& earlier : steps_.first(depth)) {
            const bool taken = step.closes ? earlier.edge >= 0 && match.edges[slot(earlier.edge)] == edge
                                           : match.nodes[slot(earlier.node)] == node;
            if (taken) return false;
        }
        match.nodes[slot(step.node)] = node;
        if (edge >= 0) match.edges[slot(step.edge)] = edge;
        return guards_hold(step.guards) && extend(depth + 1);
    }

    bool guards_hold(const std::vector<int>& indices) {
        for (const int index : indices) {
            if (!holds(rule_->guards[slot(index)])) return false;
        }
        return true;
    }

    bool holds(const guard& test) {
        if (test.kind == guard::test::absent) return !has_edge(test);
        if (test.kind == guard::test::custom) {
            std::array<int, most_slots> nodes{};
            for (std::size_t i = 0; i < test.nodes.size(); ++i) nodes[i] = match.nodes[slot(test.nodes[i])];
            return guards_[slot(test.custom)].holds(space_.net(), std::span(nodes).first(test.nodes.size()));
        }
        const std::int64_t difference = space_.evaluate(test.difference, match);
        return ((test.signs >> ((difference >= 0 ? 1 : 0) + (difference > 0 ? 1 : 0))) & 1U) != 0;
    }

    bool has_edge(const guard& test) {
        const int own = test.nodes[0];
        const int other = test.edge.from == own ? test.edge.to : test.edge.from;
        for (const auto link : space_.net().links(match.nodes[slot(own)])) {
            --steps_left;
            if (!test.edge.labels.has(space_.edge_code(link.edge)) || !leads_right_way(test.edge, own, link.outgoing))
                continue;
            if (other < 0 ? test.stranger.has(space_.node_code(link.other)) : link.other == match.nodes[slot(other)])
                return true;
        }
        return false;
    }

    const workspace<Node, Edge>& space_;
    const std::vector<custom_guard<Node, Edge>>& guards_;
    const compiled_rule* rule_ = nullptr;
    std::span<const search_step> steps_;
    std::uint64_t seed_ = 0;
    std::vector<binding>* all_ = nullptr;
    std::vector<candidate> candidates_; ///< A stack, with a run for each open step.
    std::size_t stacked_ = 0;
};

} // namespace seedbed::grammar::detail
