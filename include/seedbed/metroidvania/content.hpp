#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/icons.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/metroidvania/builtin/content.hpp>
#include <seedbed/metroidvania/entries.hpp>
#include <seedbed/metroidvania/plan.hpp>
#include <seedbed/mission/cycle_rules.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <optional>
#include <string>

namespace seedbed::metroidvania {

/// Everything that a metroidvania is made from. The defaults are the built-in content.
struct content {
    int columns = outline{}.columns;
    int rows = outline{}.rows;
    std::string pattern{};
    hero_moves hero = builtin::hero();
    int min_abilities = 2;
    bool skip_unfit = false;
    int room_width = 14;
    int room_height = 10;
    decimal large_rooms = 0.7;
    decimal decor = 0.3;
    vector_of<theme> themes = builtin::themes();
    vector_of<tile_kind> tiles = builtin::tiles();
    vector_of<rooms::chance_glyph> chances = builtin::chances();
    vector_of<prop> props = builtin::props();
    vector_of<rooms::room_template> templates = builtin::templates();
    vector_of<mission::lock_kind> locks = builtin::locks();
    vector_of<std::string> key_names = builtin::key_names();
    vector_of<treasure> treasures = builtin::treasures();
    spawn::bestiary bestiary = builtin::bestiary();
    metroidvania::parts parts{};
    vector_of<icon_choice> icons{};
    decimal fill = 0.92;
    decimal fill_spread = 0.06;
    decimal dead_ends = 0.16;
    std::optional<int> max_keys{};
    vector_of<mission::cycle_pattern> patterns = builtin::patterns();
    vector_of<grammar::recipe> recipes = builtin::recipes();
    vector_of<grammar::rule> rules = builtin::rules();

    static void fields(auto& self, auto& field) {
        const limits short_list{.longest = 1000};
        const limits some{.fewest = 1, .longest = 1000};
        outline::fields(self, field);
        field("hero", self.hero, "How the hero moves, and the abilities that there are to find.");
        field("min_abilities", self.min_abilities,
              "The fewest abilities in a level, as far as the hero has them and the plan has keys.", limits{0, 16});
        field("skip_unfit", self.skip_unfit, "Whether templates that the hero cannot play are left out, not refused.");
        field("room_width", self.room_width, "The width of a cell in tiles, with its walls.", limits{5, 64});
        field("room_height", self.room_height, "The height of a cell in tiles, with its walls.", limits{4, 64});
        field("large_rooms", self.large_rooms, "The chance of trying a room of several cells first.", limits{0, 1});
        field("decor", self.decor, "The share of floors and ceilings that are decorated.", limits{0, 1});
        field("themes", self.themes, "The looks of regions.", limits{.fewest = 1, .longest = rooms::most_themes});
        field("tiles", self.tiles, "The tiles that templates are drawn with.", some);
        field("chances", self.chances, "The glyphs that become one of several tiles.", short_list);
        field("props", self.props, "The glyphs that become entities.", short_list);
        field("templates", self.templates, "The rooms. A kind is the role that one is kept for; empty for any.",
              limits{.fewest = 1, .longest = rooms::most_templates});
        field("locks", self.locks, "The doors and gates: at least one of the type kept, and one lever.", some);
        field("key_names", self.key_names, "The ids of keys and levers. Once they run out they get numbers.", some);
        field("treasures", self.treasures, "What rooms with a prize hold.", short_list);
        field("bestiary", self.bestiary, "Enemies and traps. Markers have the tags floor, ceiling and boss.");
        field("parts", self.parts, "Which glyph plays which part, and what the doors are called.");
        field("icons", self.icons, "How pictures draw tiles and entities, by their names.", short_list);
        mission::cycle_fields(self, field);
    }
};

/// Content with the usual settings and every list empty, for a game that brings all of its own.
inline content empty_content() {
    return {.hero = {},
            .themes = {},
            .tiles = {},
            .chances = {},
            .props = {},
            .templates = {},
            .locks = {},
            .key_names = {},
            .treasures = {},
            .bestiary = {},
            .patterns = {},
            .recipes = {},
            .rules = {}};
}

} // namespace seedbed::metroidvania
