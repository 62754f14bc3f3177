#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/io/dot.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/layers/describe.hpp>
#include <seedbed/layers/map.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io {

namespace detail {

template <class Entry>
void write_references(json_writer& out, std::string_view key, const layers::references& uses,
                      const vector_of<Entry>& list) {
    out.key(key).begin_list();
    for (const int index : uses) out.value(list[index].name);
    out.end_list();
}

template <class Entry> void write_variables(json_writer& out, std::string_view key, const std::vector<Entry>& list) {
    out.objects(key, list, [&](const Entry& each) {
        out.member("name", each.name).member("value", each.name);
        if constexpr (requires { each.cost; }) out.member("cost", each.cost);
        out.data(each.data);
    });
}

inline void write_layer_node(json_writer& out, const layers::node& room, const layers::blackboard<>& board) {
    out.begin_object().member("role", room.role).member("depth", room.depth).member("column", room.column);
    if (const layers::room_kind* kind = layers::kind_of(room, board.kinds)) out.member("kind", kind->name);
    write_references(out, "enemies", room.enemies, board.enemies);
    out.key("event");
    if (room.event == layers::event_type::none) {
        out.null();
    } else {
        out.begin_object().member("type", room.event);
        if (room.event == layers::event_type::reward) out.member("reward", board.rewards[room.reward].name);
        else write_references(out, "wares", room.wares, board.wares);
        out.end_object();
    }
    out.end_object();
}

/// With the rules that a check holds an edited map to.
inline void write_room_kind(json_writer& out, const layers::room_kind& kind) {
    out.member("name", kind.name).member("type", kind.holds()).member("min_count", kind.min_count);
    if (kind.max_count) out.member("max_count", *kind.max_count);
    out.member_if_any("depths", kind.depths).member("min_depth", kind.min_depth).member("max_depth", kind.max_depth);
    out.member_if_any("color", kind.color).data(kind.data);
}

inline std::string dot_color(const layers::node& room, const layers::blackboard<>& board) {
    if (room.role == layers::node_role::rest) return "#d5e8c4";
    if (room.role == layers::node_role::event) return "#d3dcf2";
    const layers::room_kind* kind = layers::kind_of(room, board.kinds);
    if (kind != nullptr && kind->holds() == layers::room_type::elite) return "#f0c4bc";
    return room.event == layers::event_type::merchant ? "#cfe8e4" : "#f6e9c6";
}

/// Such as "3.1": the depth, and the column from 1.
inline std::string place_of(const layers::node& room) { return concat(room.depth, '.', room.column + 1); }

inline std::string ways_on(const layers::room_graph& rooms, int id) {
    std::vector<std::string> places;
    for (const auto link : rooms.links(id)) {
        if (link.outgoing) places.push_back(place_of(rooms.node(link.other)));
    }
    std::reverse(places.begin(), places.end());
    return places.empty() ? "" : "  -> " + joined(places, " ");
}

} // namespace detail

/// The members `nodes` and `edges`.
inline void write_layer_rooms(json_writer& out, const layers::room_graph& rooms, const layers::blackboard<>& board) {
    vector_of<int> index_of(rooms.node_ids()); // a removed node leaves a gap in the ids, but not in the list
    out.key("nodes").begin_list();
    for (int id = 0, written = 0; id < rooms.node_ids(); ++id) {
        if (!rooms.has_node(id)) continue;
        index_of[id] = written++;
        detail::write_layer_node(out, rooms.node(id), board);
    }
    out.end_list().key("edges").begin_list();
    for (int edge = 0; edge < rooms.edge_ids(); ++edge) {
        if (rooms.has_edge(edge)) out.value(point{index_of[rooms.from(edge)], index_of[rooms.to(edge)]});
    }
    out.end_list();
}

/// The members of a `layers` document. Nodes refer to the blackboard's entries by name.
inline void write_layers(json_writer& out, const layers::map<>& made) {
    write_layer_rooms(out.member("name", made.name), made.rooms, made.board);
    out.key("blackboard").begin_object();
    out.member("start_room", made.board.start_room).member("end_room", made.board.end_room);
    detail::write_variables(out, "enemies", made.board.enemies);
    detail::write_variables(out, "rewards", made.board.rewards);
    detail::write_variables(out, "wares", made.board.wares);
    if (!made.board.kinds.empty())
        out.objects("kinds", made.board.kinds, [&](const auto& each) { detail::write_room_kind(out, each); });
    out.end_object();
}

/// A line for each room, with the rooms that it leads to.
inline void print_layers(text_writer& out, const layers::map<>& made) {
    out.line(made.name);
    for (const std::vector<int>& ids : layers::by_depth(made.rooms)) {
        out.end_line();
        for (const int id : ids) {
            const layers::node& room = made.rooms.node(id);
            out.add(detail::place_of(room) + "  ", faint_text);
            std::string title(layers::kind_name(room, made.board));
            if (!layers::is_inner(room.role)) title += ": " + layers::room_name(room, made.board);
            else if (!title.empty() && !room.enemies.empty()) title += ": ";
            if (!title.empty()) out.add(title, {.bold = true});
            if (!room.enemies.empty()) out.add(joined(layers::enemy_lines(room, made.board)));
            if (room.event != layers::event_type::none) {
                const bool reward = room.event == layers::event_type::reward;
                out.add("; ").add(concat(name_of(room.event), ": ", layers::event_line(room, made.board)),
                                  {.fill = draw::rgb(reward ? 0xd7a000 : 0x2aa198)});
            }
            out.line(detail::ways_on(made.rooms, id), faint_text);
        }
    }
}

/// The map for Graphviz.
inline std::string layers_to_dot(const layers::map<>& made) {
    dot_writer out(made.name);
    out.defaults("graph", {{"ordering", "out"}, {"label", made.name}, {"labelloc", "t"}});
    out.defaults("node", {{"shape", "box"}, {"style", "rounded,filled"}});
    for (const std::vector<int>& ids : layers::by_depth(made.rooms)) {
        for (const int id : ids) {
            const layers::node& room = made.rooms.node(id);
            if (!layers::is_inner(room.role)) {
                out.node(id, {{"label", layers::room_name(room, made.board)}, {"shape", "ellipse"}});
                continue;
            }
            std::vector<std::string> lines = layers::enemy_lines(room, made.board);
            if (const std::string_view kind = layers::kind_name(room, made.board); !kind.empty())
                lines.emplace(lines.begin(), kind);
            if (room.event != layers::event_type::none) {
                lines.push_back(concat(name_of(room.event), ": ", layers::event_line(room, made.board)));
            }
            out.node(id, {{"label", joined(lines, "\n")}, {"fillcolor", detail::dot_color(room, made.board)}});
        }
        out.same_rank(ids);
    }
    for (int edge = 0; edge < made.rooms.edge_ids(); ++edge) {
        if (made.rooms.has_edge(edge)) out.edge(made.rooms.from(edge), made.rooms.to(edge));
    }
    return out.text();
}

} // namespace seedbed::io
