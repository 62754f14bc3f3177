#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/mission/check.hpp>
#include <seedbed/place/detail/checks.hpp>
#include <seedbed/place/detail/setting.hpp>
#include <seedbed/place/plan_ways.hpp>
#include <seedbed/random/stream.hpp>

#include <string>

namespace seedbed::place {

namespace detail {

inline constexpr std::int64_t most_rule_steps = 1'000'000;

/// Applies a rule or a recipe that must match.
inline result<grammar::application> apply_step(grammar::rewriter<plan_node, plan_link>& rules, int number, seed from) {
    result<grammar::application> done = rules.apply(number, from);
    if (done && !*done) return failure("the plan does not fit: the rule \"", done->name, "\" has no match");
    return done;
}

inline fault plan_ring(draft& work, const setting& with, seed from, context& run) {
    grammar::rewriter rules(with.index.book, work.plan, run, most_rule_steps);
    rules.variable("through") = with.style.through ? 1 : 0;
    const auto& [approach, routes, pattern, finish] = with.index.steps;
    const result<int> named = look_up(with.all.variations, work.brief.variation, "variation", "place.variation");
    if (!named) return named.error();
    const int variation = with.index.variation_steps[*named];
    int turn = 0;
    for (const int number : {approach, variation, routes, pattern, finish}) {
        const seed own = from.child(turn++);
        if (number < 0) continue;
        const result<grammar::application> done = apply_step(rules, number, own);
        if (!done) return done.error();
        if (number == pattern) work.plan.cycles = {std::string(done->name)};
        if (number == pattern || number == approach)
            rules.for_changed_edges([&](int id) { work.plan.edge(id).cycle = 0; });
    }
    return {};
}

/// A sketch has planned the ways. This locks the heart, by chance, and runs the structure's own rules.
inline fault plan_open(draft& work, const setting& with, seed from, context& run) {
    plan_graph& plan = work.plan;
    stream source(from);
    const bool is_due = work.brief.purpose != purpose::wild || source.chance(1, 5);
    if (work.heart_door && is_due && source.chance(with.all.structures[work.structure].lock_chance)) {
        int nook = vault_node;
        for (int id = first_cell; id < plan.node_ids(); ++id) nook = plan.node(id).label == "glade" ? id : nook;
        plan.node(nook).holds = 1;
        plan.node(nook).danger = 2;
        for (const auto link : plan.links(heart_node)) {
            plan.edge(link.edge).label = source.chance(3, 4) ? grammar::label("lock") : grammar::label("gate");
            plan.edge(link.edge).key = nook;
        }
    }
    const int recipe = with.index.structures[work.structure].step;
    if (recipe < 0) return {};
    grammar::rewriter rules(with.index.book, plan, run, most_rule_steps);
    rules.variable("through") = with.style.through ? 1 : 0;
    const result<grammar::application> done = apply_step(rules, recipe, from.child("recipe"));
    return done ? fault{} : done.error();
}

/// Opens whatever the rules have locked. A reward lies where each key would have.
inline void unlock(plan_graph& plan) {
    for (int id = 0; id < plan.edge_ids(); ++id) {
        plan_link& link = plan.edge(id);
        if (link.label != "lock" && link.label != "gate" && (link.label != "valve" || link.main == 0)) continue;
        link.label = link.main != 0 ? grammar::label("arch") : grammar::label("door");
        link.key = link.second_key = -1;
    }
    for (int id = 0; id < plan.node_ids(); ++id) {
        plan_node& node = plan.node(id);
        node.prize = greater(node.prize, lesser(std::exchange(node.holds, 0), 1));
    }
}

/// How a label is built between two cells, or else in a wall.
inline way_kind way_for(const plan_link& link, bool outdoors) {
    const grammar::label& label = link.label;
    if (outdoors) {
        if (label == "road") return way_kind::road;
        if (label == "trail") return way_kind::trail;
        return label == "track" ? way_kind::track : way_kind::none;
    }
    if (label == "arch") return way_kind::arch;
    const bool is_door = label == "door" || label == "lock" || label == "gate" || label == "valve" || label == "secret";
    return is_door ? way_kind::door : way_kind::none;
}

/// Checks a lock's keys. Content that has only keys, or only levers, uses those for both.
inline fault settle_lock(plan_graph& plan, plan_link& link, const tables& index) {
    const auto holds_key = [&](int node) { return plan.has_node(node) && plan.node(node).holds != 0; };
    if (!holds_key(link.key) || (link.second_key >= 0 && !holds_key(link.second_key)))
        return bad_input("a ", link.label.text(), " whose key is not the id of a node with holds = 1; set both");
    if (!index.has_levers) link.label = "lock";
    if (index.has_keys) return {};
    link.label = "gate";
    if (link.second_key < 0) return {};
    // A gate has one lever, so the other place gets a reward.
    plan_node& spare = plan.node(std::exchange(link.second_key, -1));
    spare.prize = greater(spare.prize, 1);
    return {};
}

/// Reads an edge's label, and checks that what it says can be built there.
inline fault settle_link(draft& work, int id, const tables& index) {
    plan_graph& plan = work.plan;
    plan_link& link = plan.edge(id);
    if (link.label == "gap" || link.label == "river" || link.label == "wall") return {};
    const bool outdoors = lesser(plan.from(id), plan.to(id)) >= work.first_outdoors();
    link.way = way_for(link, outdoors);
    if (!link.used()) {
        return bad_input("an edge labeled \"", link.label.text(),
                         outdoors ? "\" between two cells; make it a road, a trail or a track"
                                  : "\" in a wall; make it an arch, a door, a lock, a gate, a valve or a secret");
    }
    if (!work.is_ring() && link.main != 0 && link.way != way_kind::arch)
        return bad_input("a ", link.label.text(), " before a yard that has no wall; leave that an arch");
    if (!outdoors && link.patrol != 0) return bad_input("a patrol on an edge through a wall; put it between two cells");
    if (link.way == way_kind::door && !work.heart_door && (plan.from(id) == heart_node || plan.to(id) == heart_node))
        return bad_input("a ", link.label.text(), " at a heart that has no door; match only an edge labeled door");
    for (const int end : {plan.from(id), plan.to(id)}) {
        if (!plan.node(end).used()) plan.node(end).label = link.label;
    }
    return mission::is_locked(link.kind()) ? settle_lock(plan, link, index) : fault{};
}

/// Leads a track to each cell that has something in it, and that the rules left apart from the start.
inline void join_strays(draft& work) {
    plan_graph& plan = work.plan;
    const auto search = [&](span_of<const int> starts, bool over_country) {
        return fewest_steps(plan.node_ids(), starts, [&](int node, auto visit) {
            for (const auto link : plan.links(node)) {
                if (over_country ? lesser(node, link.other) >= first_cell : plan.edge(link.edge).used())
                    visit(link.other);
            }
        });
    };
    const span_of<const int> start = span_of<const int>(work.entries).first(1);
    path_tree<int> joined = search(start, false);
    for (int stray = first_cell; stray < plan.node_ids(); ++stray) {
        const plan_node& cell = plan.node(stray);
        const bool wanted = cell.used() || cell.entry != 0 || cell.holds != 0 || cell.prize > 0 || cell.traps > 0;
        if (!wanted || joined.reached(stray)) continue;
        const path_tree<int> ways = search(joined.order, true);
        for (int at = stray; ways.previous[at] >= 0; at = ways.previous[at]) {
            if (!plan.node(at).used()) plan.node(at).label = "track";
            for (const auto link : plan.links(at)) {
                plan_link& way = plan.edge(link.edge);
                if (link.other != ways.previous[at] || way.used()) continue;
                way.label = "track";
                way.way = way_kind::track;
            }
        }
        joined = search(start, false);
    }
}

inline fault settle_plan(draft& work, const tables& index) {
    for (int id = 0; id < work.plan.edge_ids(); ++id) {
        if (auto wrong = settle_link(work, id, index)) return wrong;
    }
    join_strays(work);
    return mission::check_plan(work.plan);
}

} // namespace detail

SEEDBED_FUNC result<draft> plan_ways::operator()(draft work, seed from, context& run) const {
    if (auto wrong = detail::check_draft(parts, work)) return *wrong;
    const detail::setting with(*parts, work);
    from = work.varied(from);
    if (auto wrong =
            work.is_ring() ? detail::plan_ring(work, with, from, run) : detail::plan_open(work, with, from, run))
        return *wrong;
    if (work.brief.purpose == purpose::home) {
        detail::unlock(work.plan);
        work.plan.cycles = {work.is_ring() ? with.all.roles.ring : work.brief.structure};
    }
    if (auto wrong = detail::settle_plan(work, with.index))
        return error{strict ? error_code::bad_input : error_code::failed,
                     concat("place.rules: they leave ", wrong->message)};
    return work;
}

} // namespace seedbed::place
