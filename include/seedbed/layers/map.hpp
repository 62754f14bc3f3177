#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/layers/content.hpp>
#include <seedbed/layers/references.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::layers {

enum class node_role : std::uint8_t { start, encounter, end };

constexpr std::array<std::string_view, 3> names_of(node_role /*tag*/) { return {"start", "encounter", "end"}; }

/// What follows an encounter.
enum class event_type : std::uint8_t { none, reward, merchant };

constexpr std::array<std::string_view, 3> names_of(event_type /*tag*/) { return {"none", "reward", "merchant"}; }

/// A room. It holds no enemy or item itself, only indices into the blackboard's lists.
struct node {
    node_role role = node_role::encounter;
    int depth = 0;
    int column = 0; ///< From 0, left to right within its depth.
    references enemies{};
    event_type event = event_type::none;
    int reward = -1;
    references wares{};

    friend bool operator==(const node&, const node&) = default;
};

/// The rooms, and the ways from each to the next depth. Generated ids go by depth, and then by column.
using room_graph = graph<node>;

/// What the nodes refer to. Change an entry here, and every use of it changes.
template <class Enemy = foe, class Item = item> struct blackboard {
    std::string start_room{};
    std::string end_room{};
    vector_of<Enemy> enemies{};
    vector_of<Item> rewards{};
    vector_of<Item> wares{};
};

/// A dungeon as layers of encounters between one start and one end.
template <class Enemy = foe, class Item = item> struct map {
    std::string name{};
    room_graph rooms{};
    blackboard<Enemy, Item> board{};
};

/// The ids of the nodes at each depth, from left to right. Nodes above depth 0 are left out.
std::vector<std::vector<int>> by_depth(const room_graph& rooms);

} // namespace seedbed::layers

#if SEEDBED_HEADER_ONLY
#include <seedbed/layers/detail/map_impl.hpp>
#endif
