#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/layers/map.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A room in words, for every format that people read.

namespace seedbed::layers {

/// A room's enemies by type, in the blackboard's order: "Ghoul", "3 x Rat".
template <class Enemy, class Item>
std::vector<std::string> enemy_lines(const node& room, const blackboard<Enemy, Item>& board) {
    references sorted = room.enemies;
    std::sort(sorted.begin(), sorted.end());
    std::vector<std::string> lines;
    for (int* at = sorted.begin(); at != sorted.end();) {
        int* const next = std::upper_bound(at, sorted.end(), *at);
        const auto& name = board.enemies[*at].name;
        lines.push_back(next - at > 1 ? concat(next - at, " x ", name) : std::string(name));
        at = next;
    }
    return lines;
}

/// A room's reward, or its merchant's wares. Empty if it has no event.
template <class Enemy, class Item> std::string event_line(const node& room, const blackboard<Enemy, Item>& board) {
    if (room.event == event_type::reward) return std::string(board.rewards[room.reward].name);
    vector_of<std::string_view> wares;
    for (const int ware : room.wares) wares.emplace_back(board.wares[ware].name);
    return joined(wares);
}

/// What the start or the end refers to.
template <class Enemy, class Item>
const std::string& room_name(const node& room, const blackboard<Enemy, Item>& board) {
    return room.role == node_role::start ? board.start_room : board.end_room;
}

/// The name of a room's kind, or else of its role. Empty for a plain encounter.
template <class Enemy, class Item> std::string_view kind_name(const node& room, const blackboard<Enemy, Item>& board) {
    if (const room_kind* kind = kind_of(room, board.kinds)) return kind->name;
    return room.role == node_role::encounter ? std::string_view() : name_of(room.role);
}

/// The sum of the costs of a room's enemies.
template <class Enemy, class Item> std::int64_t threat_of(const node& room, const blackboard<Enemy, Item>& board) {
    return sum_over(room.enemies, [&](int enemy) { return board.enemies[enemy].cost; });
}

} // namespace seedbed::layers
