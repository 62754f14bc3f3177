#pragma once

#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/grammar/label.hpp>
#include <seedbed/mission/plan.hpp>

#include <cstdint>
#include <string_view>

namespace seedbed::place {

/// The yard, its heart, its vault, or a cell of the country round them. A cell is in use once a rule has given it a
/// label other than "wild".
struct plan_node : mission::room {
    plan_node() { label = "wild"; }

    int entry = 0;
    int to_gate = 0;
    int to_wall = 0;
    int holds = 0;

    bool is_goal = false;
    rect bounds{};
    point anchor{}; ///< Where its ways meet.
    int sway = 0;   ///< How far they turn aside there.

    static void fields(auto& self, auto& field) {
        field("entry", self.entry, "1 where the first route comes in, 2 where another does.");
        field("to_gate", self.to_gate, "Cells from the one before the main gate.");
        field("to_wall", self.to_wall, "Cells from the nearest that an entrance to the yard could open on.");
        field("danger", self.danger, "From 0, for no creatures, to 3.");
        field("traps", self.traps, "1 for a natural hazard.");
        field("prize", self.prize, "The tier of its treasure, from 1 to 3; 0 for none.");
        field("holds", self.holds, "1 once it has a key or a lever. It can have only one.");
    }

    bool used() const { return label != "wild"; }

    std::string_view role() const {
        if (is_goal) return "goal";
        if (entry == 1) return "start";
        return entry == 2 ? "arrival" : "room";
    }
};

/// The ids of the nodes that every plan has, and so of the first rooms of every place. The cells follow.
inline constexpr int yard_node = 0;
inline constexpr int heart_node = 1;
inline constexpr int vault_node = 2;
inline constexpr int first_cell = 3;

/// How an edge of the plan is built. The first three lie between cells, and the best kept comes first.
enum class way_kind : std::uint8_t {
    road,
    trail,
    track, ///< Open ground, with nothing to show the way.
    arch,  ///< A wide opening in a wall.
    door,  ///< A narrow one, which may be a lock, a gate, a valve or a secret.
    none,
};

/// An edge is unused while its label is "gap", "river" or "wall".
struct plan_link : mission::passage {
    plan_link() = default;
    explicit plan_link(grammar::label name, direction out = direction::south) : side(out) { label = name; }

    int main = 0;

    bool wet = false;                  ///< Whether it crosses the river.
    direction side = direction::south; ///< In a wall, the way out.
    way_kind way = way_kind::none;     ///< What its label says, once the rules are done.
    point at{};                        ///< Its middle or its doorway, once it is built.

    static void fields(auto& self, auto& field) {
        field("main", self.main, "1 for the main gate.");
        field("key", self.key, "For a lock or a gate, the id of the node that holds its key or lever.");
        field("second_key", self.second_key, "For a lock that takes two keys, the id of the other node.");
        field("patrol", self.patrol, "1 if a patrol walks it.");
    }

    bool used() const { return way != way_kind::none; }
    bool is_entrance() const { return way == way_kind::arch || way == way_kind::door; }

    mission::link_kind kind() const {
        if (!used()) return mission::link_kind::gap;
        return way != way_kind::door || label == "door" ? mission::link_kind::path : passage::kind();
    }
};

using plan_graph = mission::plan<plan_node, plan_link>;

} // namespace seedbed::place
