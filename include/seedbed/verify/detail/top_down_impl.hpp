#pragma once

#include <seedbed/verify/detail/corner_gaps.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>
#include <seedbed/verify/detail/graph_proof.hpp>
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
        return misplaced(map, end, " is on a tile that cannot be walked on; move it, or change the tile");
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

inline result<report> play_from_above(const level& map, bool must_be_sound, const options& settings, context& run) {
    allowance work(settings, run);
    const result<roster> roles = roster_of(map, work);
    if (!roles) return roles.error();
    const top_down_view view{map, *roles, floor_plan(map, *roles, work)};
    if (work.is_over()) return *work.stopped();
    if (auto wrong = view.check_standing(roles->start)) return *wrong;
    for (const placed goal : roles->goals) {
        if (auto wrong = view.check_standing(goal)) return *wrong;
    }
    return settle(view.plan.graph(), work, [&](const graph_proof& proof) -> result<report> {
        const trial games = proof.play_from(proof.start());
        if (auto wrong = must_be_sound && games.is_safe() ? view.check_sound(proof, games, work) : fault{})
            return *wrong;
        return proof.report_on(games, view);
    });
}

} // namespace detail

SEEDBED_FUNC result<report> judge_top_down(const level& map, const options& settings, context& run) {
    if (auto wrong = detail::unplayed_from_above(map)) return *wrong;
    return detail::play_from_above(map, false, settings, run);
}

SEEDBED_FUNC fault top_down_prover::attach_walk(level& map, context& run) const {
    if (auto wrong = detail::unplayed_from_above(map)) return wrong;
    return detail::take_walk(detail::play_from_above(map, true, settings, run), map);
}

} // namespace seedbed::verify
