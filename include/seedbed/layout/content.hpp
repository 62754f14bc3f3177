#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/layout/entries.hpp>
#include <seedbed/layout/piece.hpp>
#include <seedbed/level/icons.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/mission/cycle_rules.hpp>
#include <seedbed/mission/lock_kind.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <optional>
#include <string>

namespace seedbed::layout {

/// Which tile plays each part. Several parts may share one.
struct tile_roles {
    std::string outside = "rock";
    std::string wall = "wall";
    std::string floor = "floor";
    std::string hatch = "platform";
    std::string window = "bars";

    static void fields(auto& self, auto& field) {
        field("outside", self.outside, "What fills the map between the rooms.");
        field("wall", self.wall, "The tile of #, of unused doors, and round dug corridors.");
        field("floor", self.floor, "The tile of ., of doorways and of dug corridors.");
        field("hatch", self.hatch, "From the side: the platform or ladder in a doorway that leads up or down.");
        field("window", self.window, "The tile of a passage that is a window, if there is one.");
    }
};

/// What to call the entities that no template or lock names.
struct entity_kinds {
    std::string start = "stairs";
    std::string goal = "amulet";
    std::string valve = "one-way door";
    std::string secret = "secret door";
    std::string hint = "scratches";

    static void fields(auto& self, auto& field) {
        field("start", self.start, "The kind of the start.");
        field("goal", self.goal, "The kind of the goal.");
        field("valve", self.valve, "The kind of one-way doors.");
        field("secret", self.secret, "The kind of secret doors.");
        field("hint", self.hint, "The kind of their hints.");
    }
};

namespace builtin {
vector_of<room_template> templates();
vector_of<room_graph> graphs();
vector_of<template_mark> marks();
vector_of<tile_kind> tiles();
vector_of<tile_kind> decor();
vector_of<mission::lock_kind> locks();
vector_of<std::string> key_names();
vector_of<treasure_kind> treasures();
spawn::bestiary bestiary();
} // namespace builtin

/// All that a designer can set. The defaults are the built-in content.
struct content {
    std::string graph{};
    bool round_trip = false;
    int door_width = 1;
    layout::repeats repeats = layout::repeats::anywhere;
    int gap = 0;
    int max_width = longest_side;
    int max_height = longest_side;
    int longest_dig = 10;
    int effort = 1;
    std::optional<hero_moves> hero{};

    vector_of<room_template> templates = builtin::templates();
    vector_of<room_graph> graphs = builtin::graphs();
    vector_of<grammar::rule> rules{};
    vector_of<grammar::recipe> recipes{};
    std::optional<mission::cycle_rules> cycles = mission::cycle_rules{};
    vector_of<template_mark> marks = builtin::marks();
    vector_of<tile_kind> tiles = builtin::tiles();
    vector_of<tile_kind> decor = builtin::decor();
    vector_of<mission::lock_kind> locks = builtin::locks();
    vector_of<std::string> key_names = builtin::key_names();
    vector_of<treasure_kind> treasures = builtin::treasures();
    spawn::bestiary bestiary = builtin::bestiary();
    layout::tile_roles tile_roles{};
    entity_kinds kinds{};
    vector_of<icon_choice> icons{};

    static void fields(auto& self, auto& field) {
        const limits some{.fewest = 1, .longest = 4096};
        const limits any{.longest = 4096};
        field("graph", self.graph, "The name of the graph to lay out; empty to pick one by weight.");
        field("round_trip", self.round_trip, "Whether the hero must get back to the start after the goal.");
        settings_fields(self, field);
        field("templates", self.templates, "Rooms and corridors, drawn as text.", some);
        field("graphs", self.graphs, "The graphs of rooms and passages.", some);
        field("rules", self.rules, "Rewrites of a graph.", any);
        field("recipes", self.recipes, "Steps of rules.", any);
        field("cycles", self.cycles, "The rules that draw cyclic graphs.");
        field("marks", self.marks, "What the glyphs in templates mean.", limits{.longest = 512});
        field("tiles", self.tiles, "The legend.", limits{.fewest = 1, .longest = most_tile_kinds});
        field("tile_roles", self.tile_roles, "Which tile plays which part.");
        field("decor", self.decor, "The decorations that marks name.", limits{.longest = most_tile_kinds - 2});
        field("locks", self.locks, "What a lock or a gate in a passage can become.", any);
        field("key_names", self.key_names, "The ids of their keys and levers.", any);
        field("treasures", self.treasures, "Rewards.", any);
        field("bestiary", self.bestiary, "Enemies and traps.");
        field("kinds", self.kinds, "What to call the start, the goal, one-way doors and secrets.");
        field("icons", self.icons, "How pictures draw tiles and entities, by their names.");
    }
};

/// Content with every list empty, for a game that brings all its own. None of the built-in content gets into a program
/// that uses only this.
inline content empty_content() {
    return {.templates = {},
            .graphs = {},
            .cycles = std::nullopt,
            .marks = {},
            .tiles = {},
            .decor = {},
            .locks = {},
            .key_names = {},
            .treasures = {},
            .bestiary = {}};
}

} // namespace seedbed::layout

#if SEEDBED_HEADER_ONLY
#include <seedbed/layout/builtin/content_impl.hpp>
#endif
