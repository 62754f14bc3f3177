#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lean_vector.hpp>
#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/dungeon/furnish.hpp>
#include <seedbed/dungeon/patch.hpp>
#include <seedbed/level/level.hpp>

#include <vector>

// Turns the plan's patrolled edges into beats on the tiles.

namespace seedbed::dungeon::detail {

/// Adds a tile to a route that keeps only its corners.
SEEDBED_OUTLINE inline void extend_route(std::vector<point>& route, point next) {
    if (!route.empty() && route.back() == next) return;
    const std::size_t size = route.size();
    if (size >= 2 && heading(route[size - 2], route[size - 1]) == heading(route[size - 1], next)) route.back() = next;
    else route.push_back(next);
}

/// Walks on from the end of a route to a tile on the same ground, by a shortest way with few turns.
SEEDBED_OUTLINE inline void walk_within(const patch& ground, point from, point to, std::vector<point>& route) {
    // The tiles within 0, 1, 2... steps of the end.
    lean_vector<patch> waves;
    waves.reserve(slot(steps_between(from, to)) + 4);
    waves.push_back({ground.frame(), tile_at(to)});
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
        if (left_.empty()) return;
        ground_numbers_.resize(print.sites.size(), -1);
        grounds_.reserve(left_.size() + 1);
    }

    /// Takes note of a room's dry ground, if a patrol walks there.
    void survey(int node, const patch& dry) {
        if (left_.empty()) return;
        bool walked = false;
        print_.for_doorways(print_.sites[slot(node)],
                            [&](const doorway& door, direction) { walked = walked || is_walked(door); });
        if (!walked) return;
        ground_numbers_[slot(node)] = count_of(grounds_);
        grounds_.push_back(dry);
    }

    void add_all() {
        while (!left_.empty()) add_beat(chain_start());
    }

private:
    bool is_walked(const doorway& door) const {
        return print_.layout.cells.edge(door.edge).patrol != 0 && door.kind == passage_kind::open;
    }

    /// The first room of a chain of doorways that are left, or any room of a ring.
    int chain_start() const {
        for (const doorway* door : left_) {
            bool is_first = true;
            for (const doorway* other : left_) is_first = is_first && other->to != door->from;
            if (is_first) return door->from;
        }
        return left_[0]->from;
    }

    const doorway* take_from(int node) {
        const doorway* found = nullptr;
        std::size_t kept = 0;
        for (const doorway* door : left_) {
            if (found == nullptr && door->from == node) found = door;
            else left_[kept++] = door;
        }
        left_.resize_unset(kept);
        return found;
    }

    const patch& ground_of(int node) const { return grounds_[slot(ground_numbers_[slot(node)])]; }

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
        marker& added = add_marker(map_, post, entity_role::enemy, true, heading(post, route.back()));
        added.tag = "patrol";
        added.route.swap(route);
    }

    const blueprint& print_;
    level& map_;
    lean_vector<const doorway*> left_;
    lean_vector<int> ground_numbers_; ///< For each node.
    lean_vector<patch> grounds_;
};

} // namespace seedbed::dungeon::detail
