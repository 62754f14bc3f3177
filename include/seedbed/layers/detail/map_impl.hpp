#pragma once

#include <seedbed/core/sorting.hpp>
#include <seedbed/layers/map.hpp>

namespace seedbed::layers {

SEEDBED_FUNC std::vector<std::vector<int>> by_depth(const room_graph& rooms) {
    vector_of<std::vector<int>> depths;
    for (int id = 0; id < rooms.node_ids(); ++id) {
        const node& room = rooms.node(id);
        if (!rooms.has_node(id) || room.depth < 0) continue;
        if (room.depth >= count_of(depths)) depths.resize(std::int64_t{room.depth} + 1);
        depths[room.depth].push_back(id);
    }
    for (std::vector<int>& ids : depths) {
        sort_stably(ids, [&](int a, int b) { return rooms.node(a).column < rooms.node(b).column; });
    }
    return depths;
}

} // namespace seedbed::layers
