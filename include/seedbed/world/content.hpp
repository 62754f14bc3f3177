#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/rows.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/random/namer.hpp>
#include <seedbed/world/builtin/names.hpp>
#include <seedbed/world/builtin/rows.hpp>
#include <seedbed/world/entries.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace seedbed::world {

/// The `world` section. A count that is left out grows with the cells.
struct content {
    int cells = 80;
    int detail = 1200;
    std::optional<int> sites{};
    std::optional<int> rivers{};
    std::optional<int> passes{};
    decimal ocean = 0.23;
    decimal mountains = 0.16;
    decimal trails = 0.4;
    decimal route_encounters = 0.2;
    decimal cell_encounters = 0.15;
    int factions = 4;
    int quests = 5;
    vector_of<biome_kind> biomes = read_rows<biome_kind>(builtin::biomes);
    vector_of<site_kind> site_kinds = read_rows<site_kind>(builtin::sites);
    vector_of<faction_kind> faction_kinds = read_rows<faction_kind>(builtin::factions);
    vector_of<encounter_kind> encounters = read_rows<encounter_kind>(builtin::encounters);
    vector_of<name_list> names = read_rows<name_list>(builtin::names, "parts");
    vector_of<grammar::rule> rules = read_rows<grammar::rule>(builtin::rules, "text");
    vector_of<grammar::recipe> recipes = read_rows<grammar::recipe>(builtin::recipes, "steps");

    static void fields(auto& self, auto& field) {
        constexpr limits chance{0, 1};
        constexpr limits kinds{.fewest = 1, .longest = 1000};
        field("cells", self.cells, "The cells of the coarse diagram.", limits{fewest_cells, most_cells});
        field("detail", self.detail, "The cells of the fine diagram. Fifteen to a cell is plenty.",
              limits{1, most_detail});
        field("sites", self.sites,
              "The sites beside the start and the goal: up to a quarter of the cells, and half of those that ocean and "
              "mountains leave. Left out: a tenth of the cells, and at least 3.",
              limits{0, most_cells});
        field("rivers", self.rivers, "The most rivers. Left out: one for 20 cells, and at least 1.",
              limits{0, most_cells});
        field("passes", self.passes, "The passes through the range. Left out: 2 at 80 cells, 5 at 400.",
              limits{1, 1000});
        field("ocean", self.ocean, "About what share of the cells is sea.", limits{0, 0.4});
        field("mountains", self.mountains, "About what share is mountains, if the range alone is not more.",
              limits{0, 0.3});
        field("trails", self.trails, "The chance of a trail between neighbors that can do without.", chance);
        field("route_encounters", self.route_encounters, "The chance of an encounter on a route.", chance);
        field("cell_encounters", self.cell_encounters,
              "The chance of one in a cell that nobody holds. An unsettled site always has one.", chance);
        field("factions", self.factions, "How many of the factions a world has.", limits{0, 100});
        field("quests", self.quests, "How many quests are on offer.", limits{0, 1000});
        field("biomes", self.biomes, "The kinds of country.", kinds);
        field("site_kinds", self.site_kinds, "The kinds of site.", kinds);
        field("faction_kinds", self.faction_kinds, "The powers that may hold sites.", limits{.longest = 1000});
        field("encounters", self.encounters, "Who may be met.", limits{.longest = 1000});
        field("names", self.names, "The lists that names come from.");
        field("rules", self.rules, "The rewrites that grow the sea, the mountains and the regions, and place sites.");
        field("recipes", self.recipes, "The order of the rules: ocean, mountains, sites and regions.");
    }
};

} // namespace seedbed::world
