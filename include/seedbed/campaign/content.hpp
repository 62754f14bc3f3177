#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/dungeon/outline.hpp>

#include <optional>
#include <string>
#include <vector>

namespace seedbed::campaign {

inline constexpr int most_levels = 1000;

/// The most tiles in the levels that one run builds. It admits the largest dungeon.
inline constexpr int most_tiles = 5'000'000;

/// What a designer decides for one level. The seed decides whatever is left out.
struct fixed_line {
    int level = 1;
    std::string theme{};
    std::string pattern{};
    vector_of<std::string> monsters{};
    vector_of<std::string> loot{};
    std::optional<std::vector<std::string>> set_pieces{};
    int since = 1;
    std::optional<int> until{};
    json_text data{};

    static constexpr bool order_matters = false;

    static void fields(auto& self, auto& field) {
        field("level", self.level, "The level's number, from 1.", limits{1, most_levels});
        field("theme", self.theme, "The name of its theme.");
        field("pattern", self.pattern, "The name of its major cycle.");
        field("monsters", self.monsters, "The names of its enemies.");
        field("loot", self.loot, "The names of its treasures.");
        field("set_pieces", self.set_pieces, "The names of the templates that it must have.");
        entry_fields(self, field);
    }
};

/// How a campaign grows. Its themes, monsters, loot and set pieces are those of the dungeon's content.
struct content {
    int levels = 20;
    int first_side = 3;
    int last_side = 7;
    decimal first_difficulty = 0.3;
    decimal last_difficulty = 2;
    int levels_per_theme = 4;
    int monsters_per_level = 4;
    int loot_per_level = 4;
    int max_set_pieces = 3;
    decimal traps_per_cell = 0.35;
    decimal decor_per_cell = 2.5;
    vector_of<fixed_line> fixed{};
    int first = 1;
    std::optional<int> count{};

    static void fields(auto& self, auto& field) {
        constexpr limits side{dungeon::shortest_side, dungeon::longest_side};
        field("levels", self.levels, "How many levels the campaign has.", limits{1, most_levels});
        field("first_side", self.first_side, "The side of the first level's grid of rooms.", side);
        field("last_side", self.last_side, "The side of the last level's grid of rooms.", side);
        field("first_difficulty", self.first_difficulty, "Multiplies the first level's budgets.", limits{0, 100});
        field("last_difficulty", self.last_difficulty, "Multiplies the last level's budgets.", limits{0, 100});
        field("levels_per_theme", self.levels_per_theme,
              "The levels of an act, which has one theme and ends in a boss.", limits{1, most_levels});
        field("monsters_per_level", self.monsters_per_level, "The most kinds of enemy in a level, beside a boss.",
              limits{1, 100});
        field("loot_per_level", self.loot_per_level, "The most kinds of treasure in a level.", limits{1, 100});
        field("max_set_pieces", self.max_set_pieces, "The set pieces of the last levels; the first have one.",
              limits{0, 100});
        field("traps_per_cell", self.traps_per_cell, "The most traps, for each cell of the grid.", limits{0, 100});
        field("decor_per_cell", self.decor_per_cell, "The most decorations, for each cell of the grid.",
              limits{0, 100});
        field("fixed", self.fixed, "What is decided for single levels.", limits{.longest = 10 * most_levels});
        field("first", self.first, "The first level to build.", limits{1, most_levels});
        field("count", self.count,
              "How many levels to build, of up to 5,000,000 tiles in all; 0 for the outline alone, left out for all "
              "the rest.",
              limits{0, most_levels});
    }
};

} // namespace seedbed::campaign
