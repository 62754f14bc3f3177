#pragma once

#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/dungeon/patch.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>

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

/// Walks on from the end of a route to a tile on the same ground, by a shortest way with few turns.
inline void walk_within(const patch& ground, point from, point to, std::vector<point>& route) {
    // The tiles within 0, 1, 2... steps of the end.
    std::vector<patch> waves;
    waves.reserve(slot(steps_between(from, to)) + 4);
    waves.emplace_back(ground.frame(), tile_at(to));
    while (!waves.back().has(from) && count_of(waves) < patch::longest * patch::longest)
        waves.push_back(waves.back().stepped(ground));
    direction way = heading(from, to);
    extend_route(route, from);
    for (waves.pop_back(); !waves.empty(); waves.pop_back()) {
        for (int turns = 0; turns < 4 && !waves.back().has(from + step(way)); ++turns) way = turned(way, 1);
        from = from + step(way);
        extend_route(route, from);
    }
}

class patroller {
public:
    /// A longer chain of rooms gets several patrols.
    static constexpr int longest_beat = 4;

    patroller(const blueprint& print, level& map) : print_(print), map_(map) {
        for (const doorway& door : print.doorways) {
            if (is_walked(door)) left_.push_back(&door);
        }
    }

    /// Takes note of a room's dry ground, if a patrol walks there. Rooms come in the order of their nodes.
    void survey(int node, const patch& dry) {
        bool walked = false;
        print_.for_doorways(print_.sites[slot(node)],
                            [&](const doorway& door, direction) { walked = walked || is_walked(door); });
        if (!walked) return;
        nodes_.push_back(node);
        grounds_.push_back(dry);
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
    bool is_walked(const doorway& door) const {
        return print_.layout.cells.edge(door.edge).patrol != 0 && door.kind == passage_kind::open;
    }

    const doorway* take_from(int node) {
        const auto found =
            std::find_if(left_.begin(), left_.end(), [&](const doorway* door) { return door->from == node; });
        if (found == left_.end()) return nullptr;
        const doorway* door = *found;
        left_.erase(found);
        return door;
    }

    const patch& ground_of(int node) const {
        return *(grounds_.begin() + (std::lower_bound(nodes_.begin(), nodes_.end(), node) - nodes_.begin()));
    }

    point center_of(int node) const { return map_.rooms[slot(print_.sites[slot(node)].room)].center; }

    void add_beat(int node) {
        std::vector<point> route;
        point at = center_of(node);
        point post = at;
        for (int passed = 0; passed < longest_beat; ++passed) {
            const doorway* door = take_from(node);
            if (door == nullptr) break;
            walk_within(ground_of(node), at, door->threshold(node), route);
            // No marker or fixture is ever in an open doorway.
            if (passed == 0) post = door->middle();
            node = door->to;
            at = door->threshold(node);
            extend_route(route, door->middle());
        }
        walk_within(ground_of(node), at, center_of(node), route);
        map_.markers.push_back(
            {post, entity_role::enemy, true, "patrol", heading(post, route.back()), std::move(route)});
    }

    const blueprint& print_;

    level& map_;
    std::vector<const doorway*> left_;
    std::vector<int> nodes_;
    std::vector<patch> grounds_; ///< One for each of `nodes_`.
};

} // namespace seedbed::dungeon::detail
