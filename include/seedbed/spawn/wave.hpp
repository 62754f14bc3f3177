#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/spawn/enemy.hpp>

#include <optional>
#include <string>

namespace seedbed::spawn {

/// How many of one type are alive.
struct headcount {
    std::string name{};
    int count = 0;

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("count", self.count, "How many are alive.", limits{0, most_points});
    }

    friend bool operator==(const headcount&, const headcount&) = default;
};

/// What a table is asked for.
struct request {
    int budget = 0;
    int number = last_wave;
    std::optional<int> max_enemies{};
    vector_of<headcount> alive{};

    static void fields(auto& self, auto& field) {
        field("budget", self.budget, "The points to spend.", limits{0, most_points});
        field("number", self.number, "The wave's number, for debuts.", limits{1, last_wave});
        field("max_enemies", self.max_enemies, "A cap beside the table's own.", limits{0, most_points});
        field("alive", self.alive, "Enemies still in play, which count against every cap.");
    }
};

/// Some enemies of one type.
template <class Enemy> struct group {
    Enemy enemy;
    int cost = 0; ///< Of each one, as bought: more for an elite.
    int count = 0;
    bool elite = false;
    int index = 0; ///< Of its type, in the table's `enemies()`.

    friend bool operator==(const group&, const group&) = default;
};

/// What a budget bought.
template <class Enemy> struct wave {
    int number = 0;
    int budget = 0;
    int spent = 0;
    std::string character{};
    std::string swapped{};            ///< The enemy that was traded for small ones, if any.
    vector_of<group<Enemy>> spawns{}; ///< The dearest type first.
    json_text character_data{};

    /// How many enemies it has.
    int size() const {
        int heads = 0;
        for (const group<Enemy>& each : spawns) heads += each.count;
        return heads;
    }

    friend bool operator==(const wave&, const wave&) = default;
};

} // namespace seedbed::spawn
