#include "world/worlds.hpp"

#include <algorithm>
#include <set>
#include <string>

namespace world_content_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;
using testing::world_from;

namespace {

template <class Entry> Entry& entry(std::vector<Entry>& entries, std::string_view name) {
    return entries[slot(index_named(entries, name))];
}

template <class Edit> result<world::generator> edited(Edit edit) {
    world::content given;
    edit(given);
    return world::make(given);
}

} // namespace

TEST_CASE("an edition keeps its worlds, and the order of a world's entries means nothing") {
    world::content later;
    later.biomes.push_back({.name = "tundra", .weight = 50, .since = 2});
    later.site_kinds.push_back({.name = "barrow", .always = true, .since = 2});
    entry(later.encounters, "wolves").until = 1;
    later.encounters.push_back({.name = "wolves", .weight = 9, .since = 2});
    entry(later.faction_kinds, "guild").until = 1;
    entry(later.encounters, "merchants").until = 1;
    entry(later.names, "stem").parts.push_back({.name = "new", .weight = 100, .since = 2});
    later.rules.push_back({"lone", "a:land, not a -- :pass => a:crag", "chain", 99, 2});
    std::ranges::reverse(later.biomes);
    std::ranges::reverse(later.site_kinds);
    std::ranges::reverse(later.faction_kinds);
    std::ranges::reverse(later.encounters);
    std::ranges::reverse(later.names);
    std::ranges::reverse(later.rules);
    std::ranges::reverse(later.recipes);
    const world::generator first = value_of(world::make(later, 1));
    for (int number = 1; number <= 8; ++number)
        CHECK((value_of(first.run(number)) == testing::worlds()[slot(number - 1)]));
    CHECK(std::ranges::count(world_from(later, 1, 2).sites, "barrow", &world::site::kind) >= 1);
}

TEST_CASE("a reroll of a world's encounters keeps its land") {
    const world::map& before = testing::worlds()[0];
    const world::map after = value_of(value_of(world::make({})).run(1, {.reroll = {{"encounters", 1}}}));
    CHECK((after.detail == before.detail && after.sites == before.sites && after.rivers == before.rivers));
    CHECK((after.routes != before.routes));
}

TEST_CASE("worlds of any size and at the ends of each range are sound") {
    const auto each_seed = [](const world::content& given, auto holds) {
        const world::generator maker = value_of(world::make(given));
        for (int number = 0; number < (given.cells > 100 ? 1 : 8); ++number) {
            const world::map land = value_of(maker.run(number));
            CHECK(count_of(land.cells) == given.cells);
            CHECK(count_of(land.detail) == given.detail);
            CHECK(holds(land));
        }
    };
    using world::map;
    each_seed({.cells = world::fewest_cells, .detail = 1}, [](const map& land) { return land.sites.size() == 5; });
    each_seed({.cells = 400}, [](const map& land) { return land.sites.size() == 42 && land.rivers.size() > 10; });
    each_seed({.detail = 9, .sites = 12, .ocean = 0.4, .mountains = 0.3},
              [](const map& land) { return land.sites.size() == 14; });
    each_seed({.detail = 9, .sites = 0, .rivers = 0, .ocean = 0, .mountains = 0, .factions = 0, .quests = 0},
              [](const map& land) { return land.sites.size() == 2 && land.rivers.empty() && land.factions.empty(); });
    each_seed({.detail = 9, .trails = 1, .route_encounters = 0}, [](const map& land) {
        return std::ranges::none_of(land.routes, [](const auto& each) { return !!each.encounter; });
    });
}

TEST_CASE("a game's own biomes, sites and rules shape its world") {
    world::content own{.detail = 9};
    own.biomes = {{.name = "lava", .role = world::biome_role::sea},
                  {.name = "glass", .role = world::biome_role::range},
                  {.name = "ash", .data = {"[1]"}}};
    own.site_kinds = {{.name = "gate", .role = world::site_role::start},
                      {.name = "pit", .role = world::site_role::goal},
                      {.name = "forge", .template_name = "keep", .data = {"7"}}};
    own.encounters = {{.name = "imps", .story = "wolves"}};
    entry(own.recipes, "sites").steps = "south*";
    own.rules.push_back({"south", "a:land, a.y >= 50, $wanted > 0 => a:site, $wanted -= 1"});
    const world::map land = world_from(own);
    CHECK(land.biome_of(land.start).data.text == "[1]");
    CHECK(land.cells[slot(land.goal)].encounter->story == "wolves");
    for (const world::site& each : std::span(land.sites).subspan(2)) {
        CHECK((each.template_name == "keep" && each.data.text == "7"));
        CHECK(land.cells[slot(each.cell)].at.y >= land.height / 2);
    }
}

TEST_CASE("bad world content is refused with its place and the way out") {
    using world::content;
    expect_error(world::make({.cells = 20, .sites = 9}),
                 {"world.sites", "20 cells are too few for 9 sites", "36 cells"});
    expect_error(edited([](content& own) { entry(own.site_kinds, "inn").quest_tag = "twn"; }),
                 {"quest_tag", "mean \"town\""});
    expect_error(world::make({.cells = 3}), {"world.cells", "12 to 100000"});
    expect_error(edited([](content& own) { entry(own.biomes, "ocean").weight = 0; }), {"world.biomes", "\"sea\""});
    expect_error(edited([](content& own) { entry(own.biomes, "hills").color = "green"; }),
                 {"[\"hills\"].color", "#rrggbb"});
    expect_error(edited([](content& own) { entry(own.biomes, "hills").names = "hils"; }),
                 {"[\"hills\"].names", "mean \"hills\""});
    expect_error(edited([](content& own) { entry(own.site_kinds, "mine").biomes = {"swmp"}; }), {"mean \"swamp\""});
    expect_error(edited([](content& own) { entry(own.site_kinds, "mine").biomes = {"ocean"}; }), {"no land biome"});
    expect_error(edited([](content& own) { entry(own.encounters, "wolves").faction = "guild"; }), {"allied", "guild"});
    expect_error(edited([](content& own) { entry(own.encounters, "wolves").min_difficulty = 9; }), {"never met"});
    expect_error(edited([](content& own) { entry(own.recipes, "ocean").name = "sea"; }),
                 {"world.recipes", "\"ocean\""});
    expect_error(edited([](content& own) { own.rules.push_back({"cut", "a:land => remove a"}); }),
                 {"cut", "only relabel"});
    expect_error(world::check_passable(testing::worlds()[0], 80), {"cell 80", "0 to 79"});
    expect_error(world::check_passable(testing::worlds()[0], 0), {"cell 0", "impassable ocean"});
}

TEST_CASE("a world whose rules leave no room, or whose pipeline lacks a stage, says so") {
    const auto full = edited([](world::content& own) {
        own.cells = 12;
        entry(own.recipes, "sites").steps = "shun*";
    });
    expect_error(value_of(full).run(1), {"took 0 sites", "more cells"}, error_code::failed);

    const pipeline<world::map> stages = value_of(world::make({.detail = 9})).stages();
    std::set<std::string> spared;
    for (const std::string& path : stages.paths()) {
        // The budget cuts short the retries of a world that cannot be proved.
        if (value_of(stages.remove(path)).run({}, 1, {.step_budget = 200'000})) spared.insert(path);
    }
    CHECK(spared ==
          std::set<std::string>{"ocean", "mountains", "rivers", "factions", "encounters", "detail", "quests", "proof"});
    expect_error(value_of(stages.remove("regions")).run({}, 1), {"after \"regions\""});
}

} // namespace world_content_test
