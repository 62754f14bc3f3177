#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/integer.hpp>

#include <string>

namespace seedbed {

/// More jumps, for a hero who holds a key.
struct hero_ability {
    std::string key{};
    vector_of<int> jumps{};

    static void fields(auto& self, auto& field) {
        field("key", self.key, "The id of the key that gives it.");
        field("jumps", self.jumps, "For a jump of 1, 2... tiles up, how far it carries sideways.",
              limits{0, 32, 0, 32});
    }

    friend bool operator==(const hero_ability&, const hero_ability&) = default;
};

/// How the hero of a side-view level moves.
struct hero_moves {
    int height = 1;
    vector_of<int> jumps{4, 2};
    int safe_fall = 7;
    vector_of<hero_ability> abilities{};

    static void fields(auto& self, auto& field) {
        field("height", self.height, "The hero's height in tiles.", limits{1, 16});
        field("jumps", self.jumps, "For a jump of 1, 2... tiles up, how far it carries sideways.",
              limits{0, 32, 0, 32});
        field("safe_fall", self.safe_fall, "The longest fall that does not hurt, in tiles.", limits{0, 4096});
        field("abilities", self.abilities, "More jumps, each for a hero who holds a key.", limits{.longest = 64});
    }

    /// Adds some jumps to its own, as an ability does.
    void learn(const vector_of<int>& more) {
        jumps.resize(greater(jumps.size(), more.size()));
        for (int rise = 0; rise < count_of(more); ++rise) jumps[rise] = greater(jumps[rise], more[rise]);
    }

    friend bool operator==(const hero_moves&, const hero_moves&) = default;
};

} // namespace seedbed
