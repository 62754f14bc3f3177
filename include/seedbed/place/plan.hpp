#pragma once

#include <seedbed/core/fields.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/grammar/label.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace seedbed::place {

/// The yard, its heart, its vault, or a cell of the country round them. A cell is in use once a rule has given it a
/// label other than "wild".
struct plan_node {
    grammar::label label = "wild";
    int entry = 0;
    int to_gate = 0;
    int to_wall = 0;
    int danger = 1;
    int traps = 0;
    int prize = 0;
    int holds = 0;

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
};

/// The ids of the nodes that every plan has, and so of the first rooms of every place. The cells follow.
inline constexpr int yard_node = 0;
inline constexpr int heart_node = 1;
inline constexpr int vault_node = 2;
inline constexpr int first_cell = 3;

/// What an edge of the plan can be. Each is also the label that rules know it by.
enum class link_kind : std::uint8_t {
    gap,   ///< Between two cells, and unused.
    river, ///< The same, over water.
    wall,  ///< Between a cell and the yard or the vault, and unused.
    road,
    trail,
    track, ///< Open ground, with nothing to show the way.
    arch,  ///< A wide opening in a wall.
    door,  ///< A narrow one.
    lock,
    gate, ///< A lock with a lever.
    valve,
    secret,
};

constexpr std::array<std::string_view, 12> names_of(link_kind /*tag*/) {
    return {"gap", "river", "wall", "road", "trail", "track", "arch", "door", "lock", "gate", "valve", "secret"};
}

struct plan_link {
    grammar::label label = "gap";
    int main = 0;
    int key = -1;
    int second_key = -1;
    int patrol = 0;

    bool wet = false;                  ///< Whether it crosses the river.
    direction side = direction::south; ///< In a wall, the way out.
    link_kind kind = link_kind::gap;   ///< Its label, once the rules are done.
    bool in_pattern = false;           ///< Whether the approach or the pattern made it.
    point at{};                        ///< Its middle or its doorway, once it is built.

    static void fields(auto& self, auto& field) {
        field("main", self.main, "1 for the main gate.");
        field("key", self.key, "For a lock or a gate, the id of the node that holds its key or lever.");
        field("second_key", self.second_key, "For a lock that takes two keys, the id of the other node.");
        field("patrol", self.patrol, "1 if a patrol walks it.");
    }

    bool used() const { return kind > link_kind::wall; }
};

using plan_graph = graph<plan_node, plan_link>;

} // namespace seedbed::place
