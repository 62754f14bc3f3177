#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/mission/plan.hpp>

#include <concepts>

namespace seedbed::mission {

/// The fewest passages from one room to the others. Locks and secrets are no bar; one-way doors and windows are.
template <class Room, class Passage> path_tree<int> distances(const plan<Room, Passage>& rooms, int start) {
    return fewest_steps(rooms.node_ids(), start, [&](int node, auto visit) {
        for (const auto link : rooms.links(node)) {
            if (!rooms.edge(link.edge).used()) continue;
            const link_kind kind = rooms.edge(link.edge).kind();
            if (kind != link_kind::window && (kind != link_kind::valve || link.outgoing)) visit(link.other);
        }
    });
}

/// What a passage of a resolved plan is in a level.
template <class Room, class Passage> passage_kind passage_kind_of(const plan<Room, Passage>& rooms, int edge) {
    const Passage& way = rooms.edge(edge);
    switch (way.kind()) {
    case link_kind::gap:
    case link_kind::path: return passage_kind::open;
    case link_kind::valve: return passage_kind::valve;
    case link_kind::secret: return passage_kind::secret;
    case link_kind::window: return passage_kind::window;
    case link_kind::lock:
    case link_kind::gate: break;
    }
    const key* first = rooms.key_in(way.key);
    SEEDBED_ASSERT(first != nullptr, "the plan's locks are not resolved");
    if (first->type == lock_type::terrain) return passage_kind::terrain;
    return first->type == lock_type::lever ? passage_kind::gate : passage_kind::door;
}

/// Notes that a room has a passage of a cycle, or of none if that is -1. A room on several counts as on the first.
inline void put_on_cycle(seedbed::room& each, int cycle) {
    if (cycle >= 0 && (each.cycle < 0 || cycle < each.cycle)) each.cycle = cycle;
}

/// Gives a level the promises of its plan. `built(part)` turns a room or a passage of the plan into the level's, or
/// into none, which leaves the promise out. A lock that is seen before nothing in particular is seen before each of its
/// keys.
template <class Room, class Passage, class Built>
void add_promises(level& map, const plan<Room, Passage>& rooms, Built built) {
    const auto add = [&](promise made) {
        bool is_whole = true;
        made.for_parts([&](level_part& part) {
            part = built(part);
            is_whole = is_whole && part.is_set();
        });
        if (is_whole) map.promises.push_back(made);
    };
    map.promises.clear();
    map.promises.reserve(rooms.promises.size());
    for (promise each : rooms.promises) {
        const int edge = each.what.passage;
        if (each.kind == promise_kind::seen && !each.other.is_set() && edge >= 0 &&
            is_locked(rooms.edge(edge).kind())) {
            each.other.room = rooms.edge(edge).second_key;
            if (each.other.is_set()) add(each);
            each.other.room = rooms.edge(edge).key;
        }
        add(each);
    }
}

/// Sets a level's cycles, rooms, passages and promises from a resolved plan, in the order of their ids. `spot_of(edge)`
/// gives a passage's tile, and is called once for each, in order. A room's bounds, center and kind are left to the
/// caller. Returns each node's index among the level's rooms, or -1.
template <class Room, class Passage, std::invocable<int> Spot>
SEEDBED_FLATTEN vector_of<int> add_room_graph(level& map, const plan<Room, Passage>& rooms, Spot spot_of) {
    const int start = rooms.find("start");
    SEEDBED_ASSERT(start >= 0, "the plan has no start");
    const path_tree<int> reach = distances(rooms, start);
    vector_of<int> index_of(rooms.node_ids(), -1);
    map.cycles = rooms.cycles;
    map.rooms.clear();
    map.rooms.reserve(count_of(reach.order));
    for (int node = 0; node < rooms.node_ids(); ++node) {
        if (!rooms.is_room(node)) continue;
        index_of[node] = count_of(map.rooms);
        seedbed::room& made = add_default(map.rooms);
        made.role.append(rooms.node(node).role());
        made.distance = greater(reach.cost[node], 0);
        made.danger = clamped(rooms.node(node).danger, 0, 3);
    }
    map.passages.clear();
    map.passages.reserve(2 * count_of(map.rooms));
    for (int edge = 0; edge < rooms.edge_ids(); ++edge) {
        if (!rooms.is_passage(edge)) continue;
        const seedbed::passage made{index_of[rooms.from(edge)], index_of[rooms.to(edge)], passage_kind_of(rooms, edge),
                                    spot_of(edge), rooms.edge(edge).cycle};
        map.passages.push_back(made);
        for (const int index : {made.from, made.to}) put_on_cycle(map.rooms[index], made.cycle);
    }
    add_promises(map, rooms, [&](level_part part) {
        if (part.room >= 0) return level_part{.room = index_of[part.room]};
        int index = 0;
        for (int edge = 0; edge < part.passage; ++edge) index += rooms.is_passage(edge) ? 1 : 0;
        return level_part{.passage = index};
    });
    return index_of;
}

} // namespace seedbed::mission
