#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/mission/detail/floor_draft.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

// The cycles that run through two floors.
//
// A zone is a set of rooms that open paths join. Minor cycles never part a zone. So a loop that leaves a zone and comes
// back to it neither bypasses a lock nor strands the hero, and a key may move onto it from anywhere in that zone. A
// zone also ends at whatever a promise counts on the hero to pass, so no loop leads round that.

namespace seedbed::mission::detail {

/// A node of one floor.
struct floor_node {
    int floor = 0;
    int node = 0;
};

/// A cycle of one floor, by its index in that floor's cycles, or -1 for none.
struct floor_cycle {
    int floor = 0;
    int index = -1;
};

/// Stairs, or a chute.
struct crossing {
    int floor = 0; ///< The upper one.
    point cell{};
    bool is_chute = false;
    floor_cycle cycle{};
};

/// It names its lock, since a minor cycle may put another key in the room that it left.
struct moved_key {
    floor_node from{};
    floor_node to{};
    int lock = 0; ///< An edge of the floor that it left.
};

/// What lies between the floors.
struct floor_links {
    vector_of<crossing> crossings{};
    vector_of<moved_key> moved_keys{};
};

/// Joins a floor with the one below it, whose start lies under its goal.
class floor_joiner {
public:
    /// With `shortcuts`, a loop also has a one-way door to or from the floor that it lies on, for the way back up. It
    /// has none beside a floor that promises no return.
    floor_joiner(vector_of<floor_draft>& floors, int upper, floor_links& links, bool shortcuts, seed from)
        : floors_(floors), upper_(upper), links_(links),
          shortcuts_(shortcuts && allows_return(floors[upper]) && allows_return(floors[upper + 1])), source_(from) {}

    /// Adds a loop from one of the two floors through void cells of the other. It holds a key of the first, or else a
    /// treasure, and then the key may get a side room of its own. If it returns false, nothing has changed.
    bool add_loop(bool needs_key) {
        if (add_wing(wing::key_loop)) return true;
        if (needs_key && !(key_rooms(upper_).empty() && key_rooms(upper_ + 1).empty())) return false;
        if (!add_wing(wing::treasure_loop)) return false;
        add_wing(wing::key_room);
        return true;
    }

    /// Adds the stairs. They join two zones, and where those overlap a chute makes a loop with them.
    void add_ways_down() {
        floor_draft& above = floors_[upper_];
        floor_draft& below = floors_[upper_ + 1];
        links_.crossings.push_back({upper_, above.pose.cell_of(above.goal)});
        if (is_checkpoint(below.cells, below.start)) return;
        const vector_of<int> landings = free_rooms_around(below, below.start);
        const vector_of<int> edges = free_rooms_around(above, above.goal);
        // Only near the stairs, or it would skip the floor.
        for (int i = 0; i < lesser(count_of(edges), 3); ++i) {
            const point cell = above.pose.cell_of(edges[i]);
            if (is_listed(landings, below.pose.node_at(cell))) return cross(cell, true, add_cycle(upper_, "drop"));
        }
    }

private:
    static constexpr int longest_loop = 4; ///< In rooms.

    enum class wing : std::uint8_t { key_loop, treasure_loop, key_room };

    bool add_wing(wing sort) {
        const int first = source_.below(2);
        for (const int home : {upper_ + first, upper_ + 1 - first}) {
            const floor_draft& floor = floors_[home];
            const bool has_key = sort != wing::treasure_loop;
            vector_of<int> rooms = has_key ? key_rooms(home) : vector_of<int>{floor.start, floor.goal};
            shuffle(rooms, source_);
            for (const int room : rooms) {
                const vector_of<int> cells = find_wing(floor, room, floors_[other_than(home)], sort == wing::key_room);
                if (cells.empty()) continue;
                const int prize = dig_wing(home, cells);
                floors_[other_than(home)].cells.node(prize).prize = has_key ? 1 : 2;
                if (has_key) move_key({home, room}, {other_than(home), prize});
                return true;
            }
        }
        return false;
    }

    int other_than(int floor) const { return 2 * upper_ + 1 - floor; }

    static bool allows_return(const floor_draft& floor) {
        return std::ranges::count(floor.cells.promises, promise_kind::no_return, &promise::kind) == 0;
    }

    /// Whether a promise is about a room, or counts on the view from it.
    static bool is_checkpoint(const plan<>& cells, int node) {
        return std::ranges::any_of(cells.promises, [&](const promise& each) {
            const bool is_sound = cells.is_room(each.what.room) || cells.is_passage(each.what.passage);
            return each.what.room == node || (compares_ways(each.kind) && each.other.room == node) ||
                   (each.kind == promise_kind::seen && is_sound && viewpoint_of(cells, each).room == node);
        });
    }

    static bool is_free(const floor_draft& floor, int node) {
        return node != floor.start && node != floor.goal && floor.cells.node(node).behind == 0 &&
               !is_listed(floor.taken, node) && !is_checkpoint(floor.cells, node);
    }

    /// The rooms of a zone that may get stairs or a chute, the nearest first.
    static vector_of<int> free_rooms_around(const floor_draft& floor, int room) {
        const plan<>& cells = floor.cells;
        vector_of<int> zone = fewest_steps(cells.node_ids(), room, [&](int node, auto visit) {
                                  if (node != room && is_checkpoint(cells, node)) return;
                                  for (const auto link : cells.links(node)) {
                                      const passage& way = cells.edge(link.edge);
                                      if (way.label == "path" && way.fixed < 2) visit(link.other);
                                  }
                              }).order;
        std::erase_if(zone, [&](int node) { return !is_free(floor, node); });
        return zone;
    }

    /// Those that still hold a key which can move.
    vector_of<int> key_rooms(int number) const {
        const floor_draft& floor = floors_[number];
        vector_of<int> rooms;
        for (int edge = 0; edge < floor.cells.edge_ids(); ++edge) {
            const passage& way = floor.cells.edge(edge);
            for (const int room : {way.key, way.second_key}) {
                if (!floor.cells.is_room(room) || !is_locked(way.kind()) || is_listed(rooms, room)) continue;
                // One that is meant to be seen stays.
                if (room != floor.start && room != floor.goal && way.sight == 0 && !is_checkpoint(floor.cells, room))
                    rooms.push_back(room);
            }
        }
        for (const moved_key& each : links_.moved_keys) {
            if (each.from.floor == number) std::erase(rooms, each.from.node);
        }
        return rooms;
    }

    /// A row of void cells of `host` whose two ends lie over or under the zone of a room of `home`. Empty if none does.
    vector_of<int> find_wing(const floor_draft& home, int room, const floor_draft& host, bool one_room) {
        vector_of<int> ends = free_rooms_around(home, room);
        for (int& node : ends) node = host.pose.node_at(home.pose.cell_of(node));
        std::erase_if(ends, [&](int node) { return host.cells.node(node).used(); });
        shuffle(ends, source_);
        if (one_room && !ends.empty()) return {ends[0]};
        for (int i = 1; i < count_of(ends); ++i) {
            const path_tree<int> ways = ways_through_rock(host.cells, ends[i]);
            int best = ends[i];
            for (const int end : ends)
                best = ways.cost[end] < longest_loop && ways.cost[end] > ways.cost[best] ? end : best;
            if (best != ends[i]) return ways.path_to(best);
        }
        return {};
    }

    floor_cycle add_cycle(int floor, const char* name) {
        floors_[floor].cells.cycles.emplace_back(name);
        return {floor, count_of(floors_[floor].cells.cycles) - 1};
    }

    void cross(point cell, bool is_chute, floor_cycle cycle) {
        links_.crossings.push_back({upper_, cell, is_chute, cycle});
        for (const int floor : {upper_, upper_ + 1}) floors_[floor].taken.push_back(floors_[floor].pose.node_at(cell));
    }

    /// A cellar runs from a chute to stairs, and a loft from stairs to a chute. Gives a room far from the stairs.
    int dig_wing(int home, const vector_of<int>& cells) {
        const int number = other_than(home);
        const bool is_cellar = number > home;
        const bool is_loop = count_of(cells) > 1;
        floor_draft& host = floors_[number];
        const int stairs = is_cellar ? cells.back() : cells.front();
        const floor_cycle cycle = is_loop ? add_cycle(number, is_cellar ? "cellar loop" : "loft loop") : floor_cycle{};
        if (shortcuts_ && is_loop) add_shortcut(host, stairs, is_cellar);
        dig_along(host.cells, cells, cycle.index);
        cross(host.pose.cell_of(stairs), false, cycle);
        if (is_loop) cross(host.pose.cell_of(is_cellar ? cells.front() : cells.back()), true, cycle);
        const int from_chute = count_of(cells) > 2 ? 1 : 0;
        return cells[is_cellar ? from_chute : count_of(cells) - 1 - from_chute];
    }

    /// The two rooms trade places.
    void move_key(floor_node from, floor_node to) {
        plan<>& left = floors_[from.floor].cells;
        std::swap(floors_[to.floor].cells.node(to.node), left.node(from.node));
        for (int edge = 0; edge < left.edge_ids(); ++edge) {
            if (left.edge(edge).key == from.node || left.edge(edge).second_key == from.node)
                links_.moved_keys.push_back({from, to, edge});
        }
    }

    /// It leads only towards the upper floor, which whoever has been below has solved.
    void add_shortcut(floor_draft& host, int stairs, bool is_cellar) {
        floor_draft& above = floors_[upper_];
        for (const auto link : host.cells.links(stairs)) {
            if (!host.cells.node(link.other).used() || !is_free(host, link.other)) continue;
            keep_exit_open(above, is_cellar ? above.pose.node_at(host.pose.cell_of(stairs)) : link.other);
            return join(host.cells, is_cellar ? link.other : stairs, is_cellar ? stairs : link.other,
                        {.label = "valve"});
        }
    }

    /// A shortcut may end in rooms whose only way out is one lock. If that became a gate, a hero who had turned its
    /// lever back would be shut in, so the lever is to stay on.
    static void keep_exit_open(floor_draft& floor, int room) {
        plan<>& cells = floor.cells;
        vector_of<int> locks;
        const path_tree<int> ways = fewest_steps(cells.node_ids(), room, [&](int node, auto visit) {
            for (const auto link : cells.links(node)) {
                const link_kind kind = cells.edge(link.edge).kind();
                if (kind == link_kind::lock) add_once(locks, link.edge);
                if (kind == link_kind::path || (kind == link_kind::valve && link.outgoing)) visit(link.other);
            }
        });
        if (count_of(locks) == 1 && !ways.reached(floor.start)) cells.edge(locks[0]).once = true;
    }

    vector_of<floor_draft>& floors_;
    int upper_;
    floor_links& links_;
    bool shortcuts_;
    stream source_;
};

} // namespace seedbed::mission::detail
