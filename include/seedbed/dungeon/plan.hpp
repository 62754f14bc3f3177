#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/grammar/label.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::dungeon {

/// A cell of the grid. It is a room once a rule has given it a label other than "void".
struct plan_room {
    grammar::label label = "void";
    int danger = 1;
    int traps = 0;
    int prize = 0;
    int behind = 0;

    int design = -1; ///< The template that `cast_templates` gave it, by its place in the catalog...
    int turn = 0;    ///< ...and which of its orientations.
    int lock = -1;   ///< The kind of lock that its key or lever opens, by its place in the catalog...
    int key_id = -1; ///< ...and the key's place in `plan::key_ids`.

    static void fields(auto& self, auto& field) {
        field("danger", self.danger, "From 0, for no enemies, to 3.");
        field("traps", self.traps, "How many traps it is sure to have.");
        field("prize", self.prize, "The tier of its treasure, from 1 to 3; 0 for none.");
        field("behind", self.behind, "1 if it lies behind a secret or a lock that the hero need not pass.");
    }

    bool used() const { return label != "void"; }

    /// Its label, where those that only mark the arcs of the major cycle read as "room".
    std::string_view role() const {
        return label == "out" || label == "back" ? std::string_view("room") : label.text();
    }
};

/// What an edge of the plan can be. Each is also the label that rules know it by.
enum class link_kind : std::uint8_t {
    gap, ///< Solid rock.
    path,
    lock, ///< A placeholder, which the theme turns into a door, a gate or terrain.
    gate, ///< A lock that must be a lever's gate.
    valve,
    secret, ///< Its hint is on the side that the edge points from.
    window,
};

constexpr std::array<std::string_view, 7> names_of(link_kind /*tag*/) {
    return {"gap", "path", "lock", "gate", "valve", "secret", "window"};
}

/// The border between two neighboring cells.
struct plan_link {
    grammar::label label = "gap";
    int key = -1;
    int second_key = -1;
    int shuts = 0;
    int optional = 0;
    int sight = 0;
    int patrol = 0;

    int cycle = -1; ///< The index in `plan::cycles` of the cycle that it lies on, if any.

    static void fields(auto& self, auto& field) {
        field("key", self.key, "For a lock or a gate, the id of the room that holds its key or lever.");
        field("second_key", self.second_key, "For a lock that takes two keys, the id of the other room.");
        field("shuts", self.shuts, "1 for a gate that starts open, and that its lever shuts.");
        field("optional", self.optional, "1 for a lock that the hero need not pass.");
        field("sight", self.sight, "1 if the hero is to see past it.");
        field("patrol", self.patrol, "1 if a patrol walks it.");
    }

    link_kind kind() const {
        static constexpr auto labels = [] {
            std::array<grammar::label, names_of(link_kind{}).size()> all;
            for (std::size_t i = 0; i < all.size(); ++i) all[i] = grammar::label(names_of(link_kind{})[i]);
            return all;
        }();
        std::size_t index = labels.size() - 1;
        for (std::size_t i = 0; i < labels.size(); ++i) index = labels[i] == label ? i : index;
        return static_cast<link_kind>(index);
    }

    bool used() const { return label != "gap"; }
    bool locked() const { return label == "lock" || label == "gate"; }
};

/// A dungeon as a graph on a grid. The node of a cell has the id `y * columns + x`.
struct plan {
    outline brief{}; ///< With its theme and pattern chosen.
    graph<plan_room, plan_link> cells{};
    vector_of<std::string> cycles{}; ///< The major one first.
    vector_of<std::string> key_ids{};

    point cell_of(int node) const { return {node % brief.columns, node / brief.columns}; }

    /// The side of a cell on which a neighbor lies.
    direction side(int node, int neighbor) const {
        if (magnitude(neighbor - node) == 1) return neighbor > node ? direction::east : direction::west;
        return neighbor > node ? direction::south : direction::north;
    }
};

} // namespace seedbed::dungeon
