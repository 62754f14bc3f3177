#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

// Turns the plan's patrolled edges into beats on the tiles.

namespace seedbed::dungeon::detail {

/// Adds a tile to a route that keeps only its corners.
inline void extend_route(std::vector<point>& route, point next) {
    if (!route.empty() && route.back() == next) return;
    const std::size_t size = route.size();
    if (size >= 2 && heading(route[size - 2], route[size - 1]) == heading(route[size - 1], next)) route.back() = next;
    else route.push_back(next);
}

/// Walks on from the end of a route to a tile in the same plot.
inline void walk_within(const level& map, rect inside, point from, point to, std::vector<point>& route) {
    grid<std::uint8_t> open(inside.width, inside.height);
    for (int y = 0; y < inside.height; ++y) {
        for (int x = 0; x < inside.width; ++x) {
            const tile_kind& kind = map.kind_at(inside.corner() + point{x, y});
            open[{x, y}] = kind.walk && kind.needs.empty() ? 1 : 0;
        }
    }
    const auto ways = fewest_steps(open, from - inside.corner(), [](std::uint8_t tile) { return tile != 0; });
    for (const int place : ways.path_to(open.index_of(to - inside.corner())))
        extend_route(route, open.point_at(place) + inside.corner());
}

class patroller {
public:
    /// A longer chain of rooms gets several patrols.
    static constexpr int longest_beat = 4;

    patroller(const blueprint& print, level& map) : print_(print), map_(map) {
        for (const doorway& door : print.doorways) {
            if (door.kind == passage_kind::open && print.layout.cells.edge(door.edge).patrol != 0)
                left_.push_back(&door);
        }
    }

    void add_all() {
        while (!left_.empty()) {
            // From the end of a chain, if there is one.
            const auto is_first = [&](const doorway* door) {
                return std::none_of(left_.begin(), left_.end(),
                                    [&](const doorway* other) { return other->to == door->from; });
            };
            const auto first = std::find_if(left_.begin(), left_.end(), is_first);
            add_beat((first == left_.end() ? left_.front() : *first)->from);
        }
    }

private:
    const doorway* take_from(int node) {
        const auto found =
            std::find_if(left_.begin(), left_.end(), [&](const doorway* door) { return door->from == node; });
        if (found == left_.end()) return nullptr;
        const doorway* door = *found;
        left_.erase(found);
        return door;
    }

    point center_of(int node) const { return map_.rooms[slot(print_.sites[slot(node)].room)].center; }

    void add_beat(int node) {
        std::vector<point> route;
        point at = center_of(node);
        point post = at;
        for (int passed = 0; passed < longest_beat; ++passed) {
            const doorway* door = take_from(node);
            if (door == nullptr) break;
            walk_within(map_, print_.sites[slot(node)].inside(), at, door->threshold(node), route);
            // No marker or fixture is ever in an open doorway.
            if (passed == 0) post = door->middle();
            node = door->to;
            at = door->threshold(node);
            extend_route(route, door->middle());
        }
        walk_within(map_, print_.sites[slot(node)].inside(), at, center_of(node), route);
        map_.markers.push_back(
            {post, entity_role::enemy, true, "patrol", heading(post, route.back()), std::move(route)});
    }

    const blueprint& print_;
    level& map_;
    std::vector<const doorway*> left_;
};

} // namespace seedbed::dungeon::detail
