#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/place/builtin/hearts.hpp>
#include <seedbed/place/builtin/land.hpp>
#include <seedbed/place/builtin/pieces.hpp>
#include <seedbed/place/builtin/rules.hpp>
#include <seedbed/place/builtin/stories.hpp>
#include <seedbed/place/entries.hpp>
#include <seedbed/place/outline.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::place {

namespace builtin {

inline std::vector<piece> all_pieces() {
    std::vector<piece> all = read_rows<piece>(hearts, "rows");
    for (piece& each : read_rows<piece>(pieces, "rows")) all.push_back(std::move(each));
    return all;
}

} // namespace builtin

/// All that a designer can set. The defaults are the built-in content.
struct content {
    outline usual{};           ///< What `generator::run` starts from. In JSON its fields stand at the top.
    std::optional<int> cell{}; ///< For a `traveller`, which has a world.

    vector_of<place_template> templates = read_rows<place_template>(builtin::templates);
    vector_of<biome_style> biomes = read_rows<biome_style>(builtin::biomes);
    vector_of<precinct_kind> precincts = read_rows<precinct_kind>(builtin::precincts);
    vector_of<piece> pieces = builtin::all_pieces();
    vector_of<piece_mark> marks = read_rows<piece_mark>(builtin::marks);
    vector_of<variation_kind> variations = read_rows<variation_kind>(builtin::variations);
    vector_of<grammar::recipe> recipes = read_rows<grammar::recipe>(builtin::recipes, "steps");
    vector_of<grammar::rule> rules = read_rows<grammar::rule>(builtin::rules, "text");
    vector_of<lock_kind> locks = read_rows<lock_kind>(builtin::locks);
    vector_of<std::string> key_names{"red", "blue", "gold", "violet", "teal", "orange", "pink", "silver"};
    vector_of<std::string> treasures{"coins", "chest", "hoard"};
    vector_of<tile_kind> tiles = read_rows<tile_kind>(builtin::tiles, "glyph");
    vector_of<tile_kind> decor = read_rows<tile_kind>(builtin::decor, "glyph");
    vector_of<decay_step> decay = read_rows<decay_step>(builtin::decay);
    vector_of<story_kind> stories = read_rows<story_kind>(builtin::stories);
    spawn::bestiary bestiary{.enemies = spawn::creatures_of(builtin::creatures),
                             .traps = spawn::creatures_of(builtin::traps),
                             .distance_bonus = 0.5};

    static void fields(auto& self, auto& field) {
        constexpr limits some{.fewest = 1, .longest = 1024};
        constexpr limits legend{.fewest = 1, .longest = most_tile_kinds - 1};
        outline_fields(self.usual, field);
        field("cell", self.cell, "A cell of the seed's world, which then says what the place is.",
              limits{0, 4'000'000});
        field("templates", self.templates, "The types of place.", some);
        field("biomes", self.biomes, "The kinds of country.", some);
        field("precincts", self.precincts, "Enclosures.", some);
        field("pieces", self.pieces, "Buildings and scenery drawn as text.", some);
        field("marks", self.marks, "What the glyphs in pieces mean.", some);
        field("variations", self.variations, "Twists on any template.", some);
        field("recipes", self.recipes, "A plan is approach, the variation, routes, the group pattern, and finish.",
              some);
        field("rules", self.rules, "Rewrites of the plan.", some);
        field("locks", self.locks, "What a planned lock can become.", some);
        field("key_names", self.key_names, "The ids of keys and levers.", some);
        field("treasures", self.treasures, "The names of the three tiers of reward.",
              limits{.fewest = 3, .longest = 3});
        field("tiles", self.tiles, "The legend.", legend);
        field("decor", self.decor, "Decorations.", legend);
        field("decay", self.decay, "What becomes of built tiles.", limits{.longest = most_tile_kinds});
        field("stories", self.stories, "Who may live in a place.", some);
        field("bestiary", self.bestiary, "The stories' creatures and traps. Their themes are stories.");
    }
};

} // namespace seedbed::place
