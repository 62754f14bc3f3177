#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/io/detail/room_graph.hpp>
#include <seedbed/io/dot.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/level/level.hpp>

#include <map>
#include <string>
#include <vector>

namespace seedbed::io {

namespace detail {

inline dot_writer::attributes passage_look(const level& map, const passage& way, const entity* fixture,
                                           const draw::lock_marks& marks) {
    std::vector<std::string> needs;
    const draw::lock_mark* mark = fixture == nullptr ? nullptr : marks.find(*fixture);
    if (mark != nullptr) needs = fixture->needs.empty() ? vector_of<std::string>{fixture->id} : fixture->needs;
    if (way.kind == passage_kind::terrain && map.tiles.contains(way.at)) {
        needs = map.kind_at(way.at).needs;
        mark = needs.empty() ? nullptr : marks.find(needs.front());
    }
    if (!way.needs.empty()) {
        needs = {way.needs};
        mark = marks.find(way.needs, way.kind == passage_kind::gate);
    }
    dot_writer::attributes look;
    if (way.kind != passage_kind::open) {
        const std::string_view kind = way.kind == passage_kind::valve ? "one way" : name_of(way.kind);
        look.push_back({"label", concat(' ', kind, needs.empty() ? "" : ": ", joined(needs, " + "))});
    }
    if (mark != nullptr)
        look.insert(look.end(), {{"color", hex_text(mark->paint)}, {"fontcolor", hex_text(mark->paint)}});
    if (way.kind == passage_kind::valve) look.push_back({"dir", "forward"});
    if (way.kind == passage_kind::secret) look.push_back({"style", "dashed"});
    if (way.kind == passage_kind::window) look.push_back({"style", "dotted"});
    if (way.cycle == map.floor_number) look.push_back({"penwidth", "3"});
    return look;
}

/// Adds the rooms and passages of one floor, drawn `top` tiles down, with nodes from `first` on.
inline void add_floor_graph(dot_writer& out, const level& map, int first, int top, const draw::lock_marks& marks) {
    vector_of<std::string> holdings(map.rooms.size());
    std::map<int, const entity*> fixtures;
    for (const entity& thing : map.entities) {
        if (is_fixture(thing.role)) fixtures[map.tiles.index_of(thing.at)] = &thing;
        const int index = map.room_of.get(thing.at, -1);
        if (index < 0 || (thing.role != entity_role::key && thing.role != entity_role::lever)) continue;
        holdings[index] += concat('\n', name_of(thing.role), ": ", thing.id);
    }
    for (int i = 0; i < count_of(map.rooms); ++i) {
        const room& each = map.rooms[i];
        dot_writer::attributes look{
            {"label", (each.role == "room" ? each.kind : each.role) + holdings[i]},
            {"pos", concat(decimal(each.center.x / 5.0), ',', decimal(-(top + each.center.y) / 7.0), '!')}};
        if (each.role == "start") look.push_back({"fillcolor", "#b9e3c4"});
        else if (each.role == "goal") look.push_back({"fillcolor", "#f7cf57"});
        else if (each.cycle == map.floor_number) look.push_back({"fillcolor", "#fdf1cc"});
        out.node(first + i, look);
    }
    for (const passage& way : map.passages) {
        const auto fixture = fixtures.find(map.tiles.index_of(way.at));
        out.edge(first + way.from, first + way.to,
                 passage_look(map, way, fixture == fixtures.end() ? nullptr : fixture->second, marks));
    }
}

} // namespace detail

/// The room graph of a level, for Graphviz. The major cycle is bold, and rooms list their keys and levers. Each room
/// keeps its place on the map, and each floor lies under the one before.
inline std::string to_dot(const level& map) {
    const draw::lock_marks marks(map);
    dot_writer out("rooms");
    out.defaults("graph", {{"layout", "neato"}, {"label", joined(map.cycles)}, {"fontname", "Helvetica"}});
    out.defaults("node",
                 {{"shape", "box"}, {"style", "rounded,filled"}, {"fillcolor", "white"}, {"fontname", "Helvetica"}});
    out.defaults("edge", {{"dir", "none"}, {"fontname", "Helvetica"}, {"fontsize", "11"}});
    for (int floor = 0, top = 0; floor < map.floor_count(); top += map.floor(floor++).tiles.height())
        detail::add_floor_graph(out, map.floor(floor), detail::first_node(map, floor), top, marks);
    for (const detail::portal_edge& way : detail::portal_edges(map)) {
        const std::string name = way.portal->kind.empty() ? "portal" : way.portal->kind;
        out.edge(way.from, way.to,
                 {{"label", ' ' + name}, {"color", "#4fc3e8"}, {"dir", way.one_way ? "forward" : "both"}});
    }
    return out.text();
}

} // namespace seedbed::io
