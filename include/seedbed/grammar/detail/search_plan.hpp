#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/grammar/detail/program.hpp>

#include <utility>

namespace seedbed::grammar::detail {

/// Orders the search for a rule's match from one of its nodes outward. Edges that close a loop and guards come
/// as early as they can, since they cut the search short.
class search_planner {
public:
    explicit search_planner(const compiled_rule& rule)
        : rule_(rule), node_step_(rule.nodes.size(), -1), edge_step_(rule.edges.size(), -1) {}

    vector_of<search_step> from(int anchor) && {
        for (int node = anchor; node >= 0; node = unbound_node()) {
            add({.node = node});
            while (follow_an_edge()) {
            }
        }
        for (int i = 0; i < count_of(rule_.guards); ++i) {
            int ready = -1;
            for (const int node : rule_.guards[i].nodes) ready = greater(ready, node_step_[node]);
            for (const int edge : rule_.guards[i].edges) ready = greater(ready, edge_step_[edge]);
            if (ready >= 0) steps_[ready].guards.push_back(i);
        }
        return std::move(steps_);
    }

private:
    bool bound(int node) const { return node_step_[node] >= 0; }

    int unbound_node() const {
        for (int node = 0; node < count_of(node_step_); ++node) {
            if (!bound(node)) return node;
        }
        return -1;
    }

    void add(search_step step) {
        if (!step.closes) node_step_[step.node] = count_of(steps_);
        if (step.edge >= 0) {
            edge_step_[step.edge] = count_of(steps_);
            // A loop shows at both its ends, and counts at the outgoing one.
            const edge_pattern& edge = rule_.edges[step.edge];
            step.wrong_way = {!edge.leads_right_way(step.known, false) || step.known == step.node,
                              !edge.leads_right_way(step.known, true)};
        }
        steps_.push_back(std::move(step));
    }

    /// Takes the edge that most narrows the search: one that closes a loop, or else one to a labeled node.
    bool follow_an_edge() {
        search_step best;
        int best_merit = 0;
        for (int i = 0; i < count_of(rule_.edges); ++i) {
            const edge_pattern& edge = rule_.edges[i];
            if (edge_step_[i] >= 0 || !(bound(edge.from) || bound(edge.to))) continue;
            const bool forward = bound(edge.from);
            const int node = forward ? edge.to : edge.from;
            const int merit = bound(node) ? 3 : rule_.nodes[node].listed.empty() ? 1 : 2;
            if (merit > best_merit) best = {node, i, forward ? edge.from : edge.to, bound(node)};
            best_merit = greater(best_merit, merit);
        }
        if (best_merit > 0) add(std::move(best));
        return best_merit > 0;
    }

    const compiled_rule& rule_;
    vector_of<int> node_step_; ///< The step that binds each slot, or -1.
    vector_of<int> edge_step_;
    vector_of<search_step> steps_;
};

/// Only a new node can help a slot that takes any label. Adding one counts as every change, so any bit serves.
inline change_set wakers_of(const compiled_rule& rule) {
    change_set wakers = rule.guards.empty() ? 0 : any_change;
    for (const label_set& node : rule.nodes) {
        if (node.listed.empty()) wakers |= node_change(0);
        for (const label_code code : node.listed) wakers |= node_change(code);
    }
    for (const edge_pattern& edge : rule.edges) {
        if (edge.labels.listed.empty()) wakers |= every_edge_change;
        for (const label_code code : edge.labels.listed) wakers |= edge_change(code);
    }
    return wakers;
}

inline void plan_searches(compiled_rule& rule) {
    rule.wakers = wakers_of(rule);
    for (int node = 0; node < count_of(rule.nodes); ++node) rule.searches.push_back(search_planner(rule).from(node));
    for (int i = 0; i < count_of(rule.guards); ++i) {
        if (rule.guards[i].nodes.empty() && rule.guards[i].edges.empty()) rule.first_guards.push_back(i);
    }
}

} // namespace seedbed::grammar::detail
