#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/place/scene.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::place {

namespace detail {

inline passage_kind passage_for(link_kind kind) {
    switch (kind) {
    case link_kind::lock: return passage_kind::door;
    case link_kind::gate: return passage_kind::gate;
    case link_kind::valve: return passage_kind::valve;
    case link_kind::secret: return passage_kind::secret;
    default: return passage_kind::open;
    }
}

/// Gives the level a room for each node in use, and a passage for each edge.
inline void add_rooms(draft& work, const std::vector<int>& distances) {
    const plan_graph& plan = work.plan;
    level& map = work.map;
    map.room_of = grid<std::int16_t>(map.tiles.width(), map.tiles.height(), -1);
    map.rooms.reserve(32);
    map.passages.reserve(32);
    vector_of<int> room_for(plan.node_ids(), -1);
    for (int id = 0; id < plan.node_ids(); ++id) {
        const plan_node& node = plan.node(id);
        if (distances[id] < 0) continue;
        room_for[id] = count_of(map.rooms);
        // A cell goes with its anchor.
        const point moved = id < first_cell ? point{} : node.anchor - node.bounds.center();
        const std::string_view role = id == heart_node  ? "goal"
                                      : node.entry == 1 ? "start"
                                      : node.entry == 2 ? "arrival"
                                                        : "room";
        map.rooms.push_back({.bounds = node.bounds.moved(moved).clipped(map.tiles.bounds()),
                             .center = id == yard_node ? work.heart_entry + step(work.gate) : node.anchor,
                             .role = std::string(role),
                             .kind = std::string(node.label.text()),
                             .distance = distances[id],
                             .danger = node.danger});
    }
    for (int id = count_of(map.rooms) - 1; id > yard_node; --id) {
        if (id == vault_node) work.yard.each_row({}, [&](rect row) { map.room_of.fill(row, yard_node); });
        map.room_of.fill(map.rooms[id].bounds, static_cast<std::int16_t>(id));
    }
    for (int id = 0; id < plan.edge_ids(); ++id) {
        const plan_link& link = plan.edge(id);
        const int from = room_for[plan.from(id)];
        const int to = room_for[plan.to(id)];
        if (!link.used() || from < 0) continue;
        map.passages.push_back({from, to, passage_for(link.kind), link.at, link.in_pattern ? 0 : -1});
        if (link.in_pattern) map.rooms[from].cycle = map.rooms[to].cycle = 0;
    }
}

/// Steps from a node over the edges in use.
inline path_tree<int> ways_from(const plan_graph& plan, int start, bool approach_only) {
    return fewest_steps(plan.node_ids(), start, [&](int node, auto visit) {
        for (const auto link : plan.links(node)) {
            const plan_link& way = plan.edge(link.edge);
            const bool side_entrance = way.kind >= link_kind::arch && way.main == 0 && link.other != heart_node;
            if (way.used() && !(approach_only && side_entrance)) visit(link.other);
        }
    });
}

/// The camera backs out of the main gate and down the road.
inline std::vector<point> camera_path(const draft& work) {
    const plan_graph& plan = work.plan;
    const path_tree<int> tree = ways_from(plan, work.entries.front(), true);
    std::vector<point> path{plan.node(heart_node).anchor, work.heart_entry};
    for (const auto link : plan.links(yard_node)) {
        if (plan.edge(link.edge).main != 0) path.push_back(plan.edge(link.edge).at);
    }
    for (int node = tree.previous[yard_node]; node >= 0; node = tree.previous[node])
        path.push_back(plan.node(node).anchor);
    path.push_back(work.map.find(entity_role::start)->at);
    return path;
}

} // namespace detail

/// The stage that drops the scaffolding, and keeps the plan as rooms and passages.
struct finish {
    shared_catalog parts;

    scene operator()(draft work, seed /*from*/) const {
        detail::add_rooms(work, detail::ways_from(work.plan, work.entries.front(), false).cost);
        work.map.rooms[yard_node].data = parts->source.precincts[work.precinct].data;
        std::vector<point> camera = detail::camera_path(work);
        return {std::move(work.brief), std::move(work.map), std::move(camera)};
    }
};

} // namespace seedbed::place
