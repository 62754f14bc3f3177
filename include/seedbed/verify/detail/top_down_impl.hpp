#pragma once

#include <seedbed/verify/detail/corner_gaps.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>
#include <seedbed/verify/detail/graph_proof.hpp>
#include <seedbed/verify/detail/promise_proof.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/detail/walker.hpp>
#include <seedbed/verify/top_down.hpp>

namespace seedbed::verify {
namespace detail {

/// A level seen from above, with its play graph.
struct top_down_view {
    const level& map;
    const roster& roles;
    floor_plan plan;

    void write_walk(const solver& player, report& out, step_meter& work) const {
        walker(plan, player.played(), work).follow(player.plan(), out);
        if (map.more_floors.empty()) return;
        work.append(out.floors, count_of(out.path));
        work.repeat(count_of(out.path), [&](int i) {
            const area tile = plan.runs().on_its_floor(out.path[i]);
            out.path[i] = tile.at;
            out.floors[i] = tile.floor;
        });
    }

    fault check_standing(placed end) const {
        if (plan.area_at(end) >= 0) return {};
        return not_on_ground(map, end);
    }

    fault check_reach(const graph_proof& proof, const solver& player, span_of<const placed> things,
                      std::string_view how) const {
        vector_of<int> areas;
        areas.reserve(things.size());
        for (const placed each : things) areas.push_back(plan.area_at(each));
        return proof.check_reach(player, things, areas, how);
    }

    fault check_arrival(const graph_proof& proof, placed arrival) const {
        const entity& holder = *plan.graph().areas[plan.area_at(arrival)].fixture;
        if (holder.role == entity_role::start) return {};
        if (is_fixture(holder.role)) {
            return failure(text_of(arrival), " shares its tile with a ", name_of(holder.role), "; move one of them");
        }
        const trial games = proof.play_from(plan.area_at(arrival));
        if (games.is_safe()) return {};
        return not_safe(proof.report_on(games, *this), concat(" from ", text_of(arrival)));
    }

    /// What a generated level must be, beyond safe.
    fault check_sound(const graph_proof& proof, const trial& games, step_meter& work) const {
        if (auto wrong = map.diagonals ? fault{} : check_corners(map, plan, work)) return wrong;
        if (auto wrong = check_reach(proof, games.boldest(), roles.prizes, " is out of reach")) return wrong;
        if (auto wrong = check_reach(proof, games.plain, roles.arrivals, " is out of reach without secrets"))
            return wrong;
        for (const placed arrival : roles.arrivals) {
            if (auto wrong = check_arrival(proof, arrival)) return wrong;
        }
        return {};
    }
};

/// What `use(view, proof, meter)` makes of a level.
template <class Use> result<report> play_from_above(const level& map, const options& settings, context& run, Use use) {
    allowance work(settings, run);
    const result<roster> roles = roster_of(map, work);
    if (!roles) return roles.error();
    const top_down_view view{map, *roles, floor_plan(map, *roles, work)};
    if (work.is_over()) return *work.stopped();
    if (auto wrong = view.check_standing(roles->start)) return *wrong;
    for (const placed goal : roles->goals) {
        if (auto wrong = view.check_standing(goal)) return *wrong;
    }
    return settle(view.plan.graph(), work,
                  [&](const graph_proof& proof) -> result<report> { return use(view, proof, work); });
}

/// A win, if there is one. Whether the level can be lost is not asked.
inline result<report> any_win(const level& map, const options& settings, context& run) {
    return play_from_above(map, settings, run, [](const top_down_view& view, const graph_proof& proof, step_meter&) {
        return proof.report_on(proof.try_to_win(), view);
    });
}

/// Whether the solver finds that no player wins a graph.
inline bool is_unwinnable(const play_graph& graph, const options& settings, context& run) {
    allowance work(settings, run);
    const graph_proof proof(graph, false, work);
    return !work.is_over() && proof.rules().fits() && proof.try_to_win().plain.outcome() == verdict::unwinnable;
}

/// Leaves in `kept` the promises that hold.
inline fault check_promises(const top_down_view& view, const graph_proof& proof, const promise_wording& words,
                            vector_of<promise>& kept, const options& settings, context& run, step_meter& work) {
    promise_proof promises(words, view.plan, proof.moves(), work);
    return sift_promises(view.map, kept, [&](const promise& each) -> fault {
        if (compares_ways(each.kind)) return promises.compare(each);
        const forbidden_walk walk = walk_against(view.map, each);
        if (promises.rules_out(walk)) return {};
        if (!each.required) return error{};
        // A barrier on the way to the win can be taken out of the graph, which spares reading the tiles again.
        const bool bars_win = !walk.from && !walk.to && walk.avoided.follows_areas();
        if (bars_win && is_unwinnable(promises.graph_without(walk.avoided), settings, run)) return {};
        return try_walk(words, each, walk, [&](const level& trial) { return any_win(trial, settings, run); });
    });
}

} // namespace detail

SEEDBED_FUNC result<report> judge_top_down(const level& map, const options& settings, context& run) {
    if (auto wrong = detail::unplayed_from_above(map)) return *wrong;
    return detail::play_from_above(map, settings, run,
                                   [](const auto& view, const detail::graph_proof& proof, step_meter&) {
                                       return proof.report_on(proof.play_from(proof.start()), view);
                                   });
}

SEEDBED_FUNC fault top_down_prover::attach_walk(level& map, context& run) const {
    if (auto wrong = detail::unplayed_from_above(map)) return wrong;
    vector_of<promise> kept;
    fault broken;
    const auto judge_all = [&](const detail::top_down_view& view, const detail::graph_proof& proof,
                               step_meter& work) -> result<report> {
        const detail::trial games = proof.play_from(proof.start());
        if (!games.is_safe()) return proof.report_on(games, view);
        if (auto wrong = view.check_sound(proof, games, work)) return *wrong;
        // A trial is exact, so a broken promise is kept from `settle`, which would prove all again by the exact book.
        broken = detail::check_promises(view, proof, {map, room_names}, kept, settings, run, work);
        return broken ? report{verdict::safe} : proof.report_on(games, view);
    };
    result<report> found = detail::play_from_above(map, settings, run, judge_all);
    if (found && broken) found = *broken;
    if (auto wrong = detail::take_walk(std::move(found), map)) return wrong;
    map.promises.swap(kept);
    return {};
}

} // namespace seedbed::verify
