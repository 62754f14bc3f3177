#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>

#include <string>

namespace seedbed::dungeon {

/// The smallest and the largest side of the grid of rooms.
inline constexpr int shortest_side = 3;
inline constexpr int longest_side = 64;

/// Lists the fields that an outline shares with the content, which holds the usual outline.
template <class Self, class Field> void outline_fields(Self& self, Field& field) {
    constexpr limits names{.longest = 4096};
    field("columns", self.columns, "The width of the grid of possible rooms.", limits{shortest_side, longest_side});
    field("rows", self.rows, "The height of the grid of possible rooms.", limits{shortest_side, longest_side});
    field("round_trip", self.round_trip, "Whether the hero must get out again after the goal.");
    field("theme", self.theme, "The name of a theme; empty to let the seed choose.");
    field("pattern", self.pattern, "The name of the major cycle; empty to let the seed choose.");
    field("set_pieces", self.set_pieces, "Templates that must be placed, whatever their themes.", names);
    field("loot", self.loot, "The treasures to choose from, whatever their themes; empty for the theme's.", names);
}

/// What one dungeon is to be: the input of the pipeline.
struct outline {
    int columns = 5;
    int rows = 5;
    bool round_trip = true;
    std::string theme{};
    std::string pattern{};
    vector_of<std::string> set_pieces{};
    vector_of<std::string> loot{};

    static void fields(auto& self, auto& field) { outline_fields(self, field); }

    friend bool operator==(const outline&, const outline&) = default;
};

} // namespace seedbed::dungeon
