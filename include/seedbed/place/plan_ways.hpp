#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/place/draft.hpp>

#include <string>

namespace seedbed::place {

namespace detail {

/// Reads an edge's label, and checks that what it says can be built there.
inline fault settle_link(plan_graph& plan, int id) {
    plan_link& link = plan.edge(id);
    if (link.label == "gap") return {};
    const auto kind = value_named<link_kind>(link.label.text());
    const bool outdoors = lesser(plan.from(id), plan.to(id)) >= first_cell;
    if (!kind || (*kind > link_kind::wall && outdoors != (*kind <= link_kind::track))) {
        return bad_input("place.rules: they leave an edge labeled \"", link.label.text(),
                         outdoors ? "\" between two cells; make it a road, a trail or a track"
                                  : "\" in a wall; make it an arch, a door, a lock, a gate, a valve or a secret");
    }
    link.kind = *kind;
    if (link.kind != link_kind::lock && link.kind != link_kind::gate) return {};
    const auto holds_key = [&](int node) { return plan.has_node(node) && plan.node(node).holds != 0; };
    if (holds_key(link.key) && (link.second_key < 0 || holds_key(link.second_key))) return {};
    return bad_input("place.rules: they leave a ", link.label.text(),
                     " whose key is not the id of a node with holds = 1; set both");
}

} // namespace detail

/// The stage that runs the rules: the road to the gate, the variation, the other routes, a pattern of locks and
/// keys, and then the vault, patrols, nooks and hazards.
struct plan_ways {
    shared_catalog parts;

    result<draft> operator()(draft work, seed from, context& run) const {
        if (auto wrong = rewrite(work, from, run)) return *wrong;
        for (int id = 0; id < work.plan.edge_ids(); ++id) {
            if (auto wrong = detail::settle_link(work.plan, id)) return *wrong;
        }
        return work;
    }

private:
    fault rewrite(draft& work, seed from, context& run) const {
        constexpr std::int64_t step_limit = 1'000'000;
        grammar::rewriter rules(parts->book, work.plan, run, step_limit);
        rules.variable("through") = parts->source.templates[work.style].through ? 1 : 0;
        const auto [approach, routes, pattern, finish] = parts->steps;
        const int variation = parts->variation_steps[index_named(parts->source.variations, work.brief.variation)];
        int turn = 0;
        for (const int number : {approach, variation, routes, pattern, finish}) {
            const seed own = from.child(turn++);
            if (number < 0) continue;
            const result<grammar::application> done = rules.apply(number, own);
            if (!done) return done.error();
            if (!*done) return failure("the plan does not fit: the rule \"", done->name, "\" has no match");
            if (number == pattern) work.map.cycles = {std::string(done->name)};
            if (number == pattern || number == approach)
                rules.for_changed_edges([&](int id) { work.plan.edge(id).in_pattern = true; });
        }
        return {};
    }
};

} // namespace seedbed::place
