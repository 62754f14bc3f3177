#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/mission/cycle_rules.hpp>

#include <optional>
#include <string>

namespace seedbed::dungeon {

using mission::longest_side;
using mission::shortest_side;

/// Lists the fields that an outline shares with the content, which holds the usual outline.
template <class Self, class Field> void outline_fields(Self& self, Field& field) {
    const limits names{.longest = 4096};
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
    std::optional<vector_of<std::string>> lairs{};

    static void fields(auto& self, auto& field) {
        outline_fields(self, field);
        field("lairs", self.lairs,
              "A tag for each enemy marker that must be there, as for a boss; left out, the reserved tags of the "
              "theme's enemies that none of its templates has.",
              limits{.longest = 4096});
    }

    friend bool operator==(const outline&, const outline&) = default;
};

} // namespace seedbed::dungeon
