#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/mission/lock_kind.hpp>
#include <seedbed/mission/plan.hpp>

#include <string_view>

namespace seedbed::mission {

namespace detail {

template <class Plan> std::string_view flaw_in_passage(const Plan& rooms, int edge) {
    const auto& way = rooms.edge(edge);
    const link_kind kind = way.kind();
    if (kind == link_kind::gap) return "an edge with an unknown label; use path, lock, gate, valve, secret or window";
    if (!rooms.is_room(rooms.from(edge)) || !rooms.is_room(rooms.to(edge)))
        return "a passage into a void cell; give the cell a label";
    if (rooms.from(edge) == rooms.to(edge)) return "a passage from a room to itself; remove it";
    if (way.cycle < -1 || way.cycle >= count_of(rooms.cycles)) return "a passage whose cycle is not in the plan's list";
    if (!is_locked(kind)) return {};
    if (!rooms.is_room(way.key)) return "a lock without a key; set the edge's key to the id of a room";
    if (way.second_key < 0) return {};
    if (!rooms.is_room(way.second_key) || way.second_key == way.key)
        return "a second_key that is not the id of another room";
    return kind == link_kind::gate ? "a gate with a second_key; use a lock" : "";
}

} // namespace detail

/// Checks that a plan has one start and one goal, that its locks name rooms, and that it hangs together. The message
/// ends a sentence such as "there is ...". Whether the plan can be won is for the proof to say.
template <class Room, class Passage> fault check(const plan<Room, Passage>& rooms) {
    disjoint_sets wings(rooms.node_ids());
    int joins = 0;
    for (int edge = 0; edge < rooms.edge_ids(); ++edge) {
        if (!rooms.is_passage(edge)) continue;
        if (const std::string_view flaw = detail::flaw_in_passage(rooms, edge); !flaw.empty())
            return bad_input(flaw, " (between the nodes ", rooms.from(edge), " and ", rooms.to(edge), ')');
        if (rooms.edge(edge).kind() != link_kind::window && wings.join(rooms.from(edge), rooms.to(edge))) ++joins;
    }
    int count = 0;
    int starts = 0;
    int goals = 0;
    for (int node = 0; node < rooms.node_ids(); ++node) {
        if (!rooms.is_room(node)) continue;
        const Room& each = rooms.node(node);
        if (each.held_key >= count_of(rooms.keys))
            return bad_input("a room whose held_key is not in the plan's keys (the node ", node, ')');
        const std::string_view role = each.role();
        ++count;
        starts += role == "start" ? 1 : 0;
        goals += role == "goal" ? 1 : 0;
    }
    if (starts != 1 || goals != 1)
        return bad_input("a plan without exactly one start and one goal; label one room as each");
    if (joins + 1 != count) return bad_input("a room that no passage leads to; join it to another");
    return {};
}

/// For a plan that `check` accepts: checks that every lock has been resolved, and to one of `kinds`.
template <class Room, class Passage>
fault check_resolved(const plan<Room, Passage>& rooms, span_of<const lock_kind> kinds) {
    for (const key& each : rooms.keys) {
        if (each.lock < 0 || each.lock >= count_of(kinds) || kinds[each.lock].type != each.type)
            return bad_input("a key, \"", each.id, "\", for a kind of lock that the content lacks");
    }
    for (int edge = 0; edge < rooms.edge_ids(); ++edge) {
        if (!rooms.is_passage(edge) || !is_locked(rooms.edge(edge).kind())) continue;
        const Passage& way = rooms.edge(edge);
        if (rooms.key_in(way.key) == nullptr || (way.second_key >= 0 && rooms.key_in(way.second_key) == nullptr))
            return bad_input("a lock that is still a placeholder; pass the plan through the stage resolve_locks first");
    }
    return {};
}

} // namespace seedbed::mission
