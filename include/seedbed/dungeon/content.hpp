#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/dungeon/builtin/content.hpp>
#include <seedbed/dungeon/entries.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <optional>
#include <string>

namespace seedbed::dungeon {

/// All that a designer can set. The defaults are the built-in content.
struct content {
    int columns = 5;
    int rows = 5;
    bool round_trip = true;
    std::string theme{};
    std::string pattern{};
    vector_of<std::string> set_pieces{};
    vector_of<std::string> loot{};

    decimal fill = 0.84;
    decimal fill_spread = 0.12;
    decimal dead_ends = 0.16;
    std::optional<int> max_keys{};
    int cell_width = 13;
    int cell_height = 11;
    int corridor_width = 1;
    decimal template_chance = 0.16;
    decimal decor_amount = 1;

    vector_of<cycle_pattern> patterns = builtin::entries<cycle_pattern>(builtin::patterns);
    vector_of<grammar::recipe> recipes = builtin::entries<grammar::recipe>(builtin::recipes);
    vector_of<grammar::rule> rules = builtin::entries<grammar::rule>(builtin::rules);
    vector_of<theme_style> themes = builtin::entries<theme_style>(builtin::themes);
    vector_of<tile_kind> tiles = builtin::entries<tile_kind>(builtin::tiles, builtin::order::by_name);
    vector_of<lock_kind> locks = builtin::entries<lock_kind>(builtin::locks);
    vector_of<std::string> key_names = words_of(builtin::key_names);
    vector_of<treasure_kind> treasures = builtin::entries<treasure_kind>(builtin::treasures);
    vector_of<decor_kind> decor = builtin::entries<decor_kind>(builtin::decor, builtin::order::by_name);
    vector_of<template_mark> marks = builtin::entries<template_mark>(builtin::marks);
    vector_of<room_template> templates = builtin::entries<room_template>(builtin::templates, builtin::order::by_name);
    spawn::bestiary bestiary{spawn::creatures_of(builtin::enemies), spawn::creatures_of(builtin::traps)};

    static void fields(auto& self, auto& field) {
        constexpr limits some{.fewest = 1, .longest = 4096};
        constexpr limits any{.longest = 4096};
        outline_fields(self, field);
        field("fill", self.fill, "The share of the grid to fill with rooms.", limits{0, 1});
        field("fill_spread", self.fill_spread, "How far the seed may move that share, up or down.", limits{0, 1});
        field("dead_ends", self.dead_ends, "The share of the rooms to leave for dead ends.", limits{0, 1});
        field("max_keys", self.max_keys,
              "No optional key or lever is added past this count; left out, it grows with the grid.", limits{0, 64});
        field("cell_width", self.cell_width, "The usual width of a cell, in tiles.", limits{8, 32});
        field("cell_height", self.cell_height, "The usual height of a cell, in tiles.", limits{8, 32});
        field("corridor_width", self.corridor_width, "The width of corridors, in tiles.", limits{1, 3});
        field("template_chance", self.template_chance, "The chance that a plain room is a template.", limits{0, 1});
        field("decor_amount", self.decor_amount, "Multiplies the decorations.", limits{0, 10});
        field("patterns", self.patterns, "The major cycles.", some);
        field("recipes", self.recipes,
              "Recipes. Those in the groups minor and dead_end follow the pattern, then finish.", any);
        field("rules", self.rules, "Rewrites of the grid of rooms.", some);
        field("themes", self.themes, "Looks, and what placeholders become.", limits{.fewest = 1, .longest = 256});
        field("tiles", self.tiles, "The legend.", limits{.fewest = 1, .longest = most_tile_kinds});
        field("locks", self.locks, "What a planned lock can become.", some);
        field("key_names", self.key_names, "The ids of keys and levers.", some);
        field("treasures", self.treasures, "Rewards.", some);
        field("decor", self.decor, "Decorations.", limits{.longest = most_tile_kinds - 2});
        field("marks", self.marks, "What the glyphs in templates mean.", any);
        field("templates", self.templates, "Rooms and set pieces drawn as text.", any);
        field("bestiary", self.bestiary, "Enemies and traps.");
    }

    /// The outline that `generator::run` starts from.
    outline usual_outline() const { return {columns, rows, round_trip, theme, pattern, set_pieces, loot}; }
};

} // namespace seedbed::dungeon
