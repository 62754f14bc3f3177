#include "history/sagas.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace history_chronicle_test {

using namespace seedbed;
using namespace testing;
using history::saga;
using history::topic;

/// The sample rules, with only these sentences.
history::fate fate_telling(std::vector<history::chronicle_phrase> phrases, history::content rules = {}) {
    rules.phrases = std::move(phrases);
    return value_of(history::fate::make(std::move(rules)));
}

saga after_deaths(const history::fate& time, saga game, int deaths) {
    game.chronicle.clear();
    while (game.deaths < deaths) expect_done(time.die(game));
    return game;
}

/// Content that shares no name with the sample.
history::content own_content() {
    history::content all = history::empty_content();
    all.stories = {{.name = "drones"}, {.name = "medics", .allied = true}};
    all.faction_kinds = {{.name = "hive", .troops = "drones", .names = "swarm"}};
    all.banners = {{"#102030"}};
    all.names = {name_list_of("pilot", "Io|Rhea"), name_list_of("crew", "Ada|Bo"), name_list_of("swarm", "Hum")};
    all.roles = {.wayfarer_names = "pilot", .person_names = "crew"};
    all.phrases = {
        {"{wayfarer}", topic::set_out}, {"{faction}>{rival}", topic::taken}, {"{former}>{ruler}", topic::succeeded}};
    return all;
}

TEST_CASE("a history needs no sample name, and with few names nobody follows or fights itself") {
    expect_error(history::fate::make(history::empty_content()), {"hostile story", "banner", "wayfarer", "person"});
    history::content unnamed = own_content();
    unnamed.roles = {};
    expect_error(history::fate::make(unnamed), {"wayfarer_names", "person_names"});

    const saga game = after_deaths(value_of(history::fate::make(own_content())), saga_of(1), 40);
    CHECK((game.wayfarer == "Io" || game.wayfarer == "Rhea"));
    CHECK(std::ranges::count(game.world.factions, "Hum", &world::faction::name) <= 1);
    CHECK(std::ranges::count(game.chronicle, topic::succeeded, &history::event::topic) > 0);
    for (const history::event& each : game.chronicle) {
        const std::vector<std::string_view> sides = split(each.text, '>');
        CHECK((sides.size() == 1 || sides[0] != sides[1]));
    }
}

TEST_CASE("a word that means nothing is refused, and the sample's words serve in any world") {
    const auto with_when = [](const std::string& words) {
        history::content all = own_content();
        all.phrases[0].when = {words};
        return history::check_words(all, {});
    };
    CHECK(!with_when("swamp|not drones|keep|rival hive|not rival guild|winter"));
    expect_error(with_when("swamp|not dornes"), {"history.phrases", "when", "did you mean \"drones\""});
    expect_error(with_when("rival swamp"), {"no kind of faction \"swamp\""});
    history::content all;
    all.stories[0].biomes = {"froest"};
    expect_error(history::make(all), {"history.stories", "biomes", "did you mean \"forest\""});
    expect_error(history::make_keeper({.history = all}), {"froest"});
    all.other_words.emplace_back("froest");
    all.stories.resize(1);
    all.faction_kinds.clear();
    CHECK(!history::check_words(all, world::empty_content()));
}

TEST_CASE("no faction drives out its own troops") {
    const history::fate time = fate_telling({{"{foes}", topic::claimed}, {"{foes}.", topic::rebuilt}});
    int told = 0;
    for (int number = 1; number <= 6; ++number) {
        saga game = saga_of(number);
        for (const world::site& each : game.world.sites) {
            if (each.owner < 0 && each.cell != game.world.start) {
                game.world.cells[each.cell].encounter =
                    world::encounter{.kind = "bandits", .faction = game.world.site_of(game.world.goal)->owner};
            }
        }
        for (const history::event& each : after_deaths(time, game, 2).chronicle) {
            told += each.faction.empty() ? 0 : 1;
            CHECK((each.faction.empty() || each.text.find(each.faction.substr(4)) == std::string::npos));
        }
    }
    CHECK(told > 0);
}

TEST_CASE("a ruin has lain for the years since it fell") {
    history::content restless;
    restless.ambition = 10;
    restless.wording.numbers.clear();
    const history::fate time = fate_telling(
        {{"fell", topic::ruined}, {"burned", topic::sacked}, {"{years}", topic::rebuilt}, {"long ago", topic::rebuilt}},
        restless);
    std::map<int, int> fell_in;
    int counted = 0;
    for (const history::event& each : after_deaths(time, saga_of(1), 40).chronicle) {
        if (each.topic != topic::rebuilt) fell_in[each.cell] = history::year_of(each.day);
        if (!is_digit(each.text[0])) continue;
        CHECK(each.text == concat(history::year_of(each.day) - fell_in.at(each.cell)));
        ++counted;
    }
    CHECK(counted > 0);
}

TEST_CASE("nobody moves into a site within a year of its ruin or its rebuilding") {
    const history::fate time =
        fate_telling({{"a", topic::ruined}, {"b", topic::sacked}, {"c", topic::rebuilt}, {"d", topic::came}});
    const saga game = after_deaths(time, saga_of(1), 40);
    std::map<int, int> upset_on;
    for (const history::event& each : game.chronicle) {
        if (each.topic != topic::came) upset_on[each.cell] = each.day;
        else if (upset_on.contains(each.cell)) CHECK(each.day - upset_on[each.cell] >= history::days_per_year);
    }
    CHECK(upset_on.size() > 3);
}

TEST_CASE("a phrase can ask for a season, a rival's kind and the opposite of a condition") {
    const history::fate time = fate_telling({{"cold", topic::left, {"winter"}},
                                             {"mild", topic::left, {"not winter"}},
                                             {"{rival}", topic::held, {"rival marsh folk"}}},
                                            {.ambition = 10});
    saga game = saga_of(1);
    game.world.factions[0].kind = "marsh folk";
    game.world.factions[0].name = "Reeds";
    game = after_deaths(time, game, 10);
    CHECK(std::ranges::count(game.chronicle, "cold", &history::event::text) > 0);
    for (const history::event& each : game.chronicle) {
        if (each.topic == topic::held) CHECK(each.text == "the Reeds");
        else CHECK((each.text == "cold") == (history::season_of(each.day) == "winter"));
    }
}

TEST_CASE("only those whom a wayfarer fought are told of as slain") {
    const history::fate time =
        fate_telling({{"bones", topic::came, {"slain"}}, {"calm", topic::came, {"emptied", "not slain"}}});
    const auto next_story = [&](const std::optional<world::encounter>& met) {
        saga game = saga_of(1);
        const int cell = game.world.goal;
        game.cells[cell].former = "trolls";
        game.world.cells[cell].encounter = met;
        game.chronicle.clear();
        expect_done(time.resolve(game, cell));
        expect_done(time.wait(game, 200));
        return game.chronicle.at(0).text;
    };
    CHECK(next_story(world::encounter{.kind = "wolves"}) == "bones");
    CHECK(next_story(world::encounter{.kind = "merchants", .allied = true}) == "calm");
    CHECK(next_story({}) == "calm");
}

TEST_CASE("a story keeps to its biomes, and off the routes if it does not roam") {
    history::content rules;
    for (history::story& each : rules.stories) {
        each.roams = false;
        each.biomes = {"forest"};
    }
    saga game = saga_of(1);
    for (world::route& each : game.world.routes) each.encounter.reset();
    game = after_deaths(fate_telling({}, rules), game, 3);
    for (const world::route& each : game.world.routes) CHECK_FALSE(each.encounter);
    for (int cell = 0; cell < count_of(game.cells); ++cell) {
        const std::optional<world::encounter>& met = game.world.cells[cell].encounter;
        const bool is_new = met && game.cells[cell].tenants.since > 0 && game.world.site_of(cell) == nullptr;
        CHECK((!is_new || game.world.biome_of(cell).name == "forest"));
    }
}

} // namespace history_chronicle_test
