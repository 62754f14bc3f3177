#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/random/namer.hpp>
#include <seedbed/world/entries.hpp>
#include <seedbed/world/shape.hpp>
#include <seedbed/world/story_content.hpp>

#include <optional>
#include <string>

namespace seedbed::world {

/// The sample content.
namespace builtin {
vector_of<biome_kind> biomes();
vector_of<site_kind> site_kinds();
vector_of<faction_kind> faction_kinds();
vector_of<encounter_kind> encounters();
vector_of<name_list> names();
vector_of<grammar::rule> rules();
vector_of<grammar::recipe> recipes();
vector_of<std::string> quest_tags();
vector_of<shape_kind> shapes();
} // namespace builtin

/// The `world` section. A count that is left out grows with the cells.
struct content {
    int cells = 80;
    int detail = 1200;
    std::string shape{usual_shape};
    decimal aspect = 1.5;
    std::optional<direction> sea_side{};
    std::optional<int> sites{};
    std::optional<int> rivers{};
    std::optional<int> passes{};
    std::optional<int> lakes{};
    std::optional<decimal> ferries{};
    decimal ocean = 0.23;
    decimal mountains = 0.16;
    decimal trails = 0.4;
    decimal route_encounters = 0.2;
    decimal cell_encounters = 0.15;
    int factions = 4;
    int quests = 5;
    vector_of<shape_kind> shapes = builtin::shapes();
    vector_of<biome_kind> biomes = builtin::biomes();
    vector_of<site_kind> site_kinds = builtin::site_kinds();
    vector_of<faction_kind> faction_kinds = builtin::faction_kinds();
    vector_of<encounter_kind> encounters = builtin::encounters();
    vector_of<name_list> names = builtin::names();
    vector_of<grammar::rule> rules = builtin::rules();
    vector_of<grammar::recipe> recipes = builtin::recipes();
    std::string world_names = "world";
    std::string river_names = "river";
    std::string pass_names = "pass";
    std::string quest_list = "place";
    vector_of<std::string> quest_tags = builtin::quest_tags();
    story_content story = builtin::story();

    static void fields(auto& self, auto& field) {
        setting_fields(self, field);
        list_fields(self, field);
    }

    static void setting_fields(auto& self, auto& field) {
        constexpr limits chance{0, 1};
        field("cells", self.cells,
              "How large the world is, in cells. A cell is one area that the player can travel to.",
              limits{fewest_cells, most_cells});
        field("detail", self.detail,
              "How many small cells draw the coast and the heights. More give a finer map. It does not grow with "
              "cells; 15 for each cell is plenty.",
              limits{1, most_detail});
        field("shape", self.shape, "The name of an entry of shapes. It decides where the land and the sea lie.");
        field("aspect", self.aspect, "The map's width divided by its height.",
              limits{decimal::from_millionths(decimal::unit / most_aspect), most_aspect});
        field("sea_side", self.sea_side,
              "The side of the map where a coast has its sea. The journey leads away from this side. If left out, it "
              "is west (north on a tall map), unless the shape lets the seed choose.");
        field("sites", self.sites,
              "How many sites, such as towns and temples, there are besides the start and the goal. If left out, it is "
              "a tenth of the cells, and at least 3. Limit: a quarter of the cells, and half of the cells that are not "
              "sea or mountains.",
              limits{0, most_cells});
        field("rivers", self.rivers,
              "The largest number of rivers. If left out, there is one for every 20 cells (at least one), and two more "
              "for each lake.",
              limits{0, most_cells});
        field("passes", self.passes,
              "How many passes lead through the main mountain range, if they fit. If left out, there are 2 at 80 cells "
              "and 5 at 400.",
              limits{1, 1000});
        field("lakes", self.lakes,
              "The largest number of lakes. Lakes need a biome with the role lake. If left out, the shape decides.",
              limits{0, 10'000});
        field("ferries", self.ferries,
              "The chance of an extra boat route that is only a short cut. If left out, the shape decides.", chance);
        field("ocean", self.ocean, "Roughly what share of the cells is sea. The shape may add more.", limits{0, 0.4});
        field("mountains", self.mountains,
              "Roughly what share of the cells is mountains. The main range is there even at 0.", limits{0, 0.3});
        field("trails", self.trails,
              "The chance of an extra trail between two neighboring cells. Higher values give the player more ways to "
              "go.",
              chance);
        field("route_encounters", self.route_encounters, "The chance that a route has enemies or allies on it.",
              chance);
        field("cell_encounters", self.cell_encounters,
              "The chance that a cell with no owner has enemies or allies in it. A site that is not settled always has "
              "enemies.",
              chance);
        field("factions", self.factions,
              "How many factions the world has. Each uses a different entry of faction_kinds, so a short list gives "
              "fewer.",
              limits{0, 100});
        field("quests", self.quests,
              "How many side quests the world has. They are written from the quests section. Each site has room for "
              "about 25.",
              limits{0, 1000});
    }

    static void list_fields(auto& self, auto& field) {
        const limits kinds{.fewest = 1, .longest = 1000};
        field("shapes", self.shapes, "The layouts of land and sea that the setting shape can name.",
              limits{.longest = 1000});
        field("biomes", self.biomes, "The kinds of land and water, such as forest and ocean.", kinds);
        field("site_kinds", self.site_kinds, "The kinds of site, such as village and temple.", kinds);
        field("faction_kinds", self.faction_kinds, "The kinds of faction. A faction is a group that owns sites.",
              limits{.longest = 1000});
        field("encounters", self.encounters, "The groups of enemies and allies that the player can meet.",
              limits{.longest = 1000});
        field("names", self.names, "The lists from which the names of regions, sites, rivers and factions are made.");
        field("rules", self.rules,
              "The graph grammar rules that grow the sea, the mountains and the regions, and that place the sites.");
        field("recipes", self.recipes,
              "The order in which the rules are applied. The generator runs the recipes ocean, mountains, sites and "
              "regions.");
        field("world_names", self.world_names, "The list in names that gives the world its name.");
        field("river_names", self.river_names, "The list in names that gives rivers their names.");
        field("pass_names", self.pass_names, "The list in names that gives mountain passes their names.");
        field("quest_list", self.quest_list,
              "The word list of the quests section that is replaced by the world's sites, so that quests name real "
              "places.");
        field("quest_tags", self.quest_tags,
              "Values that a site's quest_tag may have even if no quest uses them. Any other unused tag is reported as "
              "a spelling mistake.");
        field("story", self.story, "The content from which the main story is written.");
    }
};

/// The usual settings with every list empty, for a game that brings all its own content.
inline content empty_content() {
    return {.shapes = {},
            .biomes = {},
            .site_kinds = {},
            .faction_kinds = {},
            .encounters = {},
            .names = {},
            .rules = {},
            .recipes = {},
            .quest_tags = {},
            .story = {}};
}

} // namespace seedbed::world

#if SEEDBED_HEADER_ONLY
#include <seedbed/world/builtin/content_impl.hpp>
#endif
