#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/layers/map.hpp>
#include <seedbed/layers/rules.hpp>

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io {

/// A layered map as a file has it.
struct edited_layers {
    layers::map<> map{};
    vector_of<layers::broken_rule> broken{}; ///< If there are any, the map is not fit to play or draw.
};

namespace detail {

struct layers_document {
    static constexpr limits long_list{.longest = 4 * layers::most_rooms};
    using names = std::vector<std::string>;

    struct event_text {
        std::optional<layers::event_type> type{};
        std::optional<std::string> reward{};
        names wares{};

        static void fields(auto& self, auto& field) {
            field("type", self.type, "");
            field("reward", self.reward, "");
            field("wares", self.wares, "");
        }
    };
    struct node_text {
        std::optional<layers::node_role> role{};
        std::optional<int> depth{};
        std::optional<int> column{};
        std::optional<names> enemies{};
        std::optional<event_text> event{};
        std::optional<std::string> kind{};

        static void fields(auto& self, auto& field) {
            field("role", self.role, "");
            field("depth", self.depth, "");
            field("column", self.column, "");
            field("enemies", self.enemies, "");
            field("event", self.event, "");
            field("kind", self.kind, "");
        }
    };
    struct variable {
        std::string name{};
        std::optional<std::string> value{};
        int cost = 1;
        json_text data{};

        static void fields(auto& self, auto& field) {
            entry_fields(self, field);
            field("value", self.value, "");
            field("cost", self.cost, "");
        }
    };
    using variables = std::optional<std::vector<variable>>;
    struct board_text {
        std::string start_room{};
        std::string end_room{};
        variables enemies{};
        variables rewards{};
        variables wares{};
        std::optional<std::vector<layers::room_kind>> kinds{};

        static void fields(auto& self, auto& field) {
            field("start_room", self.start_room, "");
            field("end_room", self.end_room, "");
            field("enemies", self.enemies, "");
            field("rewards", self.rewards, "");
            field("wares", self.wares, "");
            field("kinds", self.kinds, "", limits{.longest = layers::most_room_kinds});
        }
    };

    std::string name{};
    std::optional<std::vector<node_text>> nodes{};
    std::optional<std::vector<std::vector<int>>> edges{};
    board_text blackboard{};

    static void fields(auto& self, auto& field) {
        field("name", self.name, "");
        field("nodes", self.nodes, "", long_list);
        field("edges", self.edges, "", long_list);
        field("blackboard", self.blackboard, "");
    }
};

inline layers::broken_rule not_on_blackboard(int node, std::string_view name, std::string_view list) {
    return {"on_blackboard",
            concat("node ", node, " refers to \"", shortened(name), "\", which is not in blackboard.", list),
            {.nodes = {node}}};
}

/// Turns names into indices of one list of the blackboard. A name that the list lacks joins it, which breaks a rule
/// unless the file left the whole list out.
template <class Entry> class variable_index {
public:
    variable_index(std::string_view key, const layers_document::variables& given, std::vector<Entry>& list,
                   std::vector<layers::broken_rule>& broken)
        : key_(key), list_(list), broken_(broken), given_(given.has_value()) {
        if (!given) return;
        for (const layers_document::variable& each : *given) {
            Entry& entry = add(each.name);
            entry.name = each.value.value_or(each.name);
            entry.data = each.data;
            if constexpr (requires { entry.cost; }) entry.cost = each.cost;
        }
    }

    int operator()(int node, const std::string& name) {
        if (const auto found = indices_.find(name); found != indices_.end()) return found->second;
        if (given_) broken_.push_back(not_on_blackboard(node, name, key_));
        add(name);
        return count_of(list_) - 1;
    }

private:
    Entry& add(const std::string& name) {
        indices_[name] = count_of(list_);
        return list_.emplace_back(Entry{name});
    }

    std::string_view key_;
    std::vector<Entry>& list_;
    std::vector<layers::broken_rule>& broken_;
    bool given_;
    std::map<std::string, int> indices_;
};

/// The index of a node's kind. One that the blackboard lacks joins it, as with a `variable_index`.
inline result<int> kind_index(const layers_document& text, const layers_document::node_text& given,
                              edited_layers& out) {
    if (!given.kind) return -1;
    const int id = out.map.rooms.node_ids();
    vector_of<layers::room_kind>& kinds = out.map.board.kinds;
    if (const int index = index_named(kinds, *given.kind); index >= 0) return index;
    if (count_of(kinds) == layers::most_room_kinds)
        return bad_input("nodes[", id, "].kind: there are over ", layers::most_room_kinds, " kinds, the limit");
    if (text.blackboard.kinds) out.broken.push_back(not_on_blackboard(id, *given.kind, "kinds"));
    layers::room_kind& added = kinds.emplace_back(layers::room_kind{*given.kind});
    if (given.role == layers::node_role::rest) added.type = layers::room_type::rest;
    if (given.role == layers::node_role::event) added.type = layers::room_type::event;
    return count_of(kinds) - 1;
}

inline fault add_layer_nodes(const layers_document& text, edited_layers& out) {
    layers::map<>& into = out.map;
    variable_index enemy("enemies", text.blackboard.enemies, into.board.enemies, out.broken);
    variable_index reward("rewards", text.blackboard.rewards, into.board.rewards, out.broken);
    variable_index ware("wares", text.blackboard.wares, into.board.wares, out.broken);
    std::map<int, int> widths;
    for (const layers_document::node_text& given : *text.nodes) {
        const int id = into.rooms.node_ids();
        if (!given.role || !given.depth) return bad_input("nodes[", id, "]: needs a \"role\" and a \"depth\"");
        if (given.event && !given.event->type) return bad_input("nodes[", id, "].event: needs a \"type\"");
        layers::node room{*given.role, *given.depth, given.column.value_or(widths[*given.depth])};
        ++widths[room.depth];
        const result<int> kind = kind_index(text, given, out);
        if (!kind) return kind.error();
        room.kind = *kind;
        for (const std::string& name : given.enemies.value_or(layers_document::names{})) {
            room.enemies.push_back(enemy(id, name));
        }
        if (given.event) {
            room.event = *given.event->type;
            if (given.event->reward) room.reward = reward(id, *given.event->reward);
            for (const std::string& name : given.event->wares) room.wares.push_back(ware(id, name));
        }
        into.rooms.add_node(std::move(room));
    }
    return {};
}

inline result<edited_layers> layers_from(const layers_document& text) {
    if (!text.nodes || !text.edges) return bad_input(R"(a layered map needs "nodes" and "edges")");
    if (auto wrong = validate(text.blackboard, "blackboard")) return *wrong;
    edited_layers out{{.name = text.name, .board = {text.blackboard.start_room, text.blackboard.end_room}}};
    if (text.blackboard.kinds) out.map.board.kinds = *text.blackboard.kinds;
    layers::room_graph& rooms = out.map.rooms;
    if (auto wrong = add_layer_nodes(text, out)) return *wrong;
    vector_of<int> listed_at; // an edge with an unknown end is in the file, but not in the graph
    for (const std::vector<int>& ends : *text.edges) {
        const int index = static_cast<int>(&ends - text.edges->data());
        if (ends.size() != 2) return bad_input("edges[", index, "]: write it as [from, to]");
        if (rooms.has_node(ends[0]) && rooms.has_node(ends[1])) {
            rooms.add_edge(ends[0], ends[1]);
            listed_at.push_back(index);
        } else {
            out.broken.push_back({"known_nodes",
                                  concat("the edge [", ends[0], ", ", ends[1], "] has an end that is no node"),
                                  {.edges = {index}}});
        }
    }
    for (layers::broken_rule& each : layers::broken_rules(out.map)) {
        for (int& edge : each.blame.edges) edge = listed_at[edge];
        out.broken.push_back(std::move(each));
    }
    return out;
}

} // namespace detail

/// Reads a `layers` document that may have been edited by hand. Each entry of the blackboard takes its `value` as
/// its name. An error means that it cannot be read at all.
inline result<edited_layers> read_layers(const json_value& document, std::string_view file = {}) {
    detail::layers_document text;
    if (auto wrong = read_fields(document, text, {.file = file, .other_keys = true})) return *wrong;
    result<edited_layers> read = detail::layers_from(text);
    if (!read) return bad_input(place_in(file, document.line), read.error().message);
    return read;
}

} // namespace seedbed::io
