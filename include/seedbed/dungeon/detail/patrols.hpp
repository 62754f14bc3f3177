#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/furnish.hpp>
#include <seedbed/dungeon/detail/tile_mask.hpp>
#include <seedbed/level/level.hpp>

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
inline void walk_within(const tile_mask& ground, point from, point to, std::vector<point>& route) {
    // The tiles within 0, 1, 2... steps of the end.
    vector_of<tile_mask> waves;
    waves.reserve(steps_between(from, to) + 4);
    waves.push_back({ground.frame(), tile_at(to)});
    while (!waves.back().has(from) && count_of(waves) < tile_mask::longest * tile_mask::longest)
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

    patroller(const blueprint& draft, level& map)
        : draft_(draft), map_(map), left_(draft.doorways.size()), ground_numbers_(draft.sites.size(), -1) {
        for (std::size_t i = 0; i < left_.size(); ++i) {
            const doorway& door = draft.doorways[i];
            left_[i] = draft.layout.cells.edge(door.edge).patrol != 0 && door.kind == passage_kind::open &&
                       !draft.sites[door.from].whole_template() && !draft.sites[door.to].whole_template();
            if (!left_[i]) continue;
            ++count_;
            for (const int node : {door.from, door.to}) ground_numbers_[node] = 0;
        }
        if (count_ > 0) grounds_.reserve(count_ + 1);
    }

    /// Takes note of a room's dry ground, if a patrol walks there.
    void survey(int node, const tile_mask& dry) {
        if (ground_numbers_[node] < 0) return;
        ground_numbers_[node] = count_of(grounds_);
        grounds_.push_back(dry);
    }

    void add_all() {
        // Each chain from its first room on, and then what is left: rings, and branches.
        for (const bool anywhere : {false, true}) {
            for (std::size_t i = 0; i < left_.size() && count_ > 0; ++i) {
                const int first = draft_.doorways[i].from;
                while (left_[i] && (anywhere || way_left(first, &doorway::to) < 0)) {
                    for (int node = first; way_left(node, &doorway::from) >= 0;) node = add_beat(node);
                }
            }
        }
    }

private:
    /// A doorway that no patrol walks yet and that has a room at its `end`, or -1.
    int way_left(int node, int doorway::* end) const {
        for (const int index : draft_.sites[node].doorways) {
            if (index >= 0 && left_[index] && draft_.doorways[index].*end == node) return index;
        }
        return -1;
    }

    const tile_mask& ground_of(int node) const { return grounds_[ground_numbers_[node]]; }

    point center_of(int node) const { return map_.rooms[draft_.sites[node].room].center; }

    /// Gives the room in which it ends.
    int add_beat(int node) {
        std::vector<point> route;
        point at = center_of(node);
        point post = at;
        for (int passed = 0; passed < longest_beat; ++passed) {
            const int index = way_left(node, &doorway::from);
            if (index < 0) break;
            left_[index] = false;
            --count_;
            const doorway& door = draft_.doorways[index];
            walk_within(ground_of(node), at, door.threshold(node), route);
            // No marker or fixture is ever in an open doorway.
            if (passed == 0) post = door.middle();
            node = door.to;
            at = door.threshold(node);
            extend_route(route, door.middle());
        }
        walk_within(ground_of(node), at, center_of(node), route);
        marker& added = add_marker(map_, post, entity_role::enemy, true, heading(post, route.back()));
        added.tag = draft_.all.patrol_tag;
        added.route.swap(route);
        return node;
    }

    const blueprint& draft_;
    level& map_;
    vector_of<bool> left_;          ///< For each doorway, whether a patrol has yet to walk it.
    int count_ = 0;                 ///< Of those.
    vector_of<int> ground_numbers_; ///< For each node, or -1 if no patrol walks there.
    vector_of<tile_mask> grounds_;
};

} // namespace seedbed::dungeon::detail
