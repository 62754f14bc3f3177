#pragma once

#include <seedbed/world/map.hpp>

#include <algorithm>
#include <string_view>

namespace seedbed::world::detail {

template <class List> bool has_index(const List& list, int id) { return id >= 0 && id < count_of(list); }

inline bool can_stand(const map& land, int cell) { return has_index(land.cells, cell) && land.cells[cell].passable; }

inline std::string_view flaw_in_progress(const map& land, const story_state& now) {
    if (now.at != -1 && !can_stand(land, now.at)) return "has a hero who is in no passable cell";
    return now.dropped_at != -1 && !can_stand(land, now.dropped_at) ? "has an item that lies in no passable cell" : "";
}

/// What is out of range in the quest number `id` of a map whose cells, sites and routes are sound. Empty if nothing is.
inline std::string_view flaw_in_quest(const map& land, const errand& own, int id) {
    const auto all_in = [](const auto& list, const vector_of<int>& ids) {
        return std::ranges::all_of(ids, [&](int each) { return has_index(list, each); });
    };
    if (!has_index(land.sites, own.giver) || !all_in(land.sites, own.sites)) return "has an unknown site";
    for (const target& each : own.targets) {
        if (!can_stand(land, each.cell)) return "has a target that is in no passable cell";
        if (each.count < 1 || each.count > most_of_a_target) return "has a target whose count is out of range";
    }
    if (own.is_main_story() && own.steps.back().cell != land.goal) return "does not end at the goal";
    if (id > 0 && own.is_main_story()) return "has steps, but is not the first quest";
    for (const story_step& each : own.steps) {
        if (!can_stand(land, each.cell)) return "has a step that is in no passable cell";
        if (!all_in(own.barriers, each.opens)) return "opens an unknown barrier";
    }
    for (const barrier& each : own.barriers) {
        if (each.kind != barrier_kind::pass && !can_stand(land, each.cell)) return "has a barrier in no passable cell";
        if (!all_in(land.routes, each.routes)) return "closes an unknown route";
    }
    return flaw_in_progress(land, own.progress);
}

} // namespace seedbed::world::detail
