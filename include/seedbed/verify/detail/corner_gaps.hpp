#pragma once

// Finds where a hero who moves eight ways would slip through a level that was proved for four.

#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>

#include <algorithm>
#include <string>

namespace seedbed::verify::detail {

/// Whether a tile of the tall map stops a hero who is fit for the two tiles beside it.
inline bool is_barrier(const level& map, const run_list& runs, point at, point one, point other) {
    const int id = runs.run_at(at);
    if (id < 0) return true;
    using enum entity_role;
    const entity_role role = runs[id].fixture == nullptr ? prop : runs[id].fixture->role;
    if (role == door || role == valve || role == secret || role == gate) return true;
    const auto needs_at = [&](point tall) -> const std::vector<std::string>& {
        const area tile = runs.on_its_floor(tall);
        return map.floor(tile.floor).kind_at(tile.at).needs;
    };
    for (const std::string& wanted : needs_at(at)) {
        const auto asked = [&](point by) { return std::count(needs_at(by).begin(), needs_at(by).end(), wanted); };
        if (asked(at) > greater(asked(one), asked(other))) return true;
    }
    return false;
}

/// The areas that are one stretch of ground. An arrival has an area to itself so that play can start there, but it
/// parts nothing.
inline disjoint_sets stretches_of(const floor_plan& plan, step_meter& work) {
    const play_graph& graph = plan.graph();
    disjoint_sets stretches(count_of(graph.areas));
    const auto is_ground = [](const area& each) { return each.fixture == nullptr || !is_fixture(each.fixture->role); };
    work.repeat(count_of(graph.exits), [&](int id) {
        const area_exit& way = graph.exits[id];
        const area& from = graph.areas[way.from];
        if (from.fixture == nullptr || !is_ground(from) || !is_ground(graph.areas[way.to])) return;
        if (plan.runs()[plan.runs().run_at(plan.tile_of(way.from))].ground == way.terms)
            stretches.join(way.from, way.to);
    });
    return stretches;
}

/// An error for two areas that meet at a corner between barriers.
inline fault check_corners(const level& map, const floor_plan& plan, step_meter& work) {
    const run_list& runs = plan.runs();
    disjoint_sets stretches = stretches_of(plan, work);
    for (int i = 0; i < count_of(runs.corners()) && work.spend(8); ++i) {
        const contact corner = runs.corners()[i];
        if (stretches.root_of(plan.area_of(corner.first)) == stretches.root_of(plan.area_of(corner.second))) continue;
        const run& upper = runs[corner.first];
        const bool leans_right = upper.right < runs[corner.second].left;
        const point from{leans_right ? upper.right : upper.left, upper.y};
        const point to = from + point{leans_right ? 1 : -1, 1};
        if (!is_barrier(map, runs, {to.x, from.y}, from, to) || !is_barrier(map, runs, {from.x, to.y}, from, to))
            continue;
        return failure("the tiles at ", text_of(runs.on_its_floor(from).at), " and ", text_of(runs.on_its_floor(to)),
                       " meet only at a corner, which a diagonal step would slip through; open or close it");
    }
    return {};
}

} // namespace seedbed::verify::detail
