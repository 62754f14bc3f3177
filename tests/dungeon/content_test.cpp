#include "dungeon/dungeons.hpp"

#include <algorithm>

namespace dungeon_content_test {

using namespace seedbed;

namespace {

const dungeon::room_template shop{.name = "shop",
                                  .rows = {"#####", "#.S.#", "#$.$#", "##+##"},
                                  .tags = {"room", "reward"},
                                  .role = "shop",
                                  .min_count = 2,
                                  .max_count = 2,
                                  .marks = {{.name = "S", .role = entity_role::prop, .kind = "merchant"}},
                                  .data = {"{\"music\":1}"}};

template <class Edit> result<dungeon::generator> made_with(Edit edit) {
    dungeon::content all;
    edit(all);
    return dungeon::make(std::move(all));
}

result<dungeon::generator> with_pattern(const std::string& steps, const std::string& rule = "a:goal =>") {
    return made_with([&](dungeon::content& all) {
        all.patterns = {{"mine", steps}};
        all.rules.push_back({"my_rule", rule});
    });
}

result<dungeon::generator> with_drawing(const std::vector<std::string>& rows) {
    return made_with([&](dungeon::content& all) { all.templates = {{"mine", rows}}; });
}

} // namespace

TEST_CASE("a designer adds a pattern with no code") {
    const auto generator = testing::value_of(with_pattern("even_arcs my_rule*", "a -path> b:out/goal => a -valve> b"));
    const level map = testing::value_of(generator.run(1));
    CHECK(map.cycles[0] == "mine");
    CHECK(dungeons::count_role(map, entity_role::valve) >= 4);
}

TEST_CASE("a designer adds a theme with its locks, and its data reaches the level") {
    dungeon::content all{.theme = "ice", .pattern = "altered return"};
    all.themes.push_back({.name = "ice", .data = {R"({"music":"cold"})"}});
    all.locks.push_back({.name = "ice door", .themes = {"ice"}});
    all.locks.push_back({.name = "ice gate", .type = dungeon::lock_type::lever, .themes = {"ice"}});
    dungeons::entry(all.patterns, "altered return").data = {"7"};
    const level map = dungeons::many(all, 1)[0];
    CHECK(map.theme_data.text == R"({"music":"cold"})");
    CHECK(map.pattern_data.text == "7");
    CHECK(map.find(entity_role::lever)->kind == "lever");
}

TEST_CASE("a rule's rare slip that make does not meet is retried") {
    const auto generator =
        testing::value_of(with_pattern("even_arcs my_rule", "a -path> g:goal => (9) a -path> g | a -lock> g"));
    int slips = 0;
    const run_options watched{.observe = [&](const stage_event& event) {
        if (event.failed != nullptr && event.failed->message.find("without a key") != std::string::npos) ++slips;
    }};
    for (int i = 1; i <= 60; ++i) REQUIRE(generator.stages().run(generator.input(), i, watched));
    CHECK(slips > 0);
}

TEST_CASE("a pattern is chosen only where the grid is large enough") {
    dungeon::content all{.columns = 3, .rows = 3};
    all.patterns = {{"grand", "even_arcs", 30}, {"modest", "even_arcs"}};
    for (const level& map : dungeons::many(all, 10)) CHECK(map.cycles[0] == "modest");
    all.patterns.push_back({"vast", "even_arcs", 100});
    CHECK(dungeon::make({.columns = 10, .rows = 10, .pattern = "vast", .patterns = all.patterns}));
    all.pattern = "grand";
    testing::expect_error(dungeon::make(all), {"\"grand\"", "30 cells"});
}

TEST_CASE("a required template is placed as often as it says, with its marks") {
    for (const int width : {1, 2, 3}) {
        dungeon::content all{.corridor_width = width};
        all.templates.push_back(shop);
        all.templates.push_back({.name = "den",
                                 .rows = {"##+##", "#.B.#", "#.*.#", "#####"},
                                 .tags = {"goal"},
                                 .rotate = false,
                                 .min_count = 1});
        for (const level& map : dungeons::many(all, 25)) {
            REQUIRE(dungeons::count_rooms(map, "shop") == 2);
            const room& last = map.rooms[map.room_of[map.find(entity_role::goal)->at]];
            REQUIRE(last.kind == "den");
            REQUIRE(map.find(entity_role::goal)->at == last.bounds.corner() + point{2, 2});
            REQUIRE(map.find(uid_for(entity_role::enemy, last.bounds.corner() + point{2, 1})) != nullptr);
            REQUIRE(std::count_if(map.entities.begin(), map.entities.end(), [&](const entity& each) {
                        if (each.kind != "merchant") return false;
                        const room& around = map.rooms[map.room_of[each.at]];
                        return around.role == "shop" && around.data == shop.data;
                    }) == 2);
        }
    }
}

TEST_CASE("an outline names the set pieces and the loot") {
    for (const level& map : dungeons::many({.theme = "forge", .set_pieces = {"fairy ring"}, .loot = {"pearls"}}, 10)) {
        CHECK(dungeons::count_rooms(map, "fairy ring") == 1);
        for (const entity& each : map.entities) REQUIRE((each.role != entity_role::treasure || each.kind == "pearls"));
    }
}

TEST_CASE("edition 1 keeps its dungeons when edition 2 changes every list") {
    dungeon::content all;
    const auto rebalance = [](auto& list, const std::string& name) {
        auto successor = dungeons::entry(list, name);
        dungeons::entry(list, name).until = 1;
        successor.since = 2;
        successor.weight = 9;
        list.push_back(successor);
    };
    rebalance(all.patterns, "gambit");
    rebalance(all.recipes, "vault loop");
    rebalance(all.rules, "nook");
    rebalance(all.themes, "crypt");
    rebalance(all.locks, "padlock");
    rebalance(all.treasures, "gems");
    rebalance(all.decor, "torch");
    rebalance(all.bestiary.enemies, "rat");
    dungeons::entry(all.templates, "library").until = 1;
    all.templates.push_back(shop);
    all.templates.back().since = 2;
    all.tiles.push_back({.name = "acid", .glyph = "a", .since = 2});
    all.decor.push_back({.name = "ash", .glyph = "a", .since = 2});
    const std::vector<level> before(dungeons::usual().begin(), dungeons::usual().begin() + 30);
    CHECK(dungeons::many(all, 30, 1) == before);
    CHECK(dungeons::many(all, 30, 2) != before);
}

TEST_CASE("the order of entries changes no dungeon") {
    dungeon::content all;
    const auto reverse = [](auto&... lists) { (std::reverse(lists.begin(), lists.end()), ...); };
    reverse(all.patterns, all.recipes, all.rules, all.themes, all.tiles, all.locks, all.treasures, all.decor, all.marks,
            all.templates, all.bestiary.enemies, all.themes[0].shapes);
    CHECK(dungeons::many(all, 30) == std::vector(dungeons::usual().begin(), dungeons::usual().begin() + 30));
}

TEST_CASE("wrong settings and tables are refused") {
    using dungeon::content;
    testing::expect_error(dungeon::make({.columns = 1}), {"dungeon.columns", "3 to 64"});
    testing::expect_error(dungeon::make({.theme = "cyrpt"}), {"dungeon.theme", "\"crypt\""});
    testing::expect_error(dungeon::make({.set_pieces = {"libary"}}), {"\"library\""});
    testing::expect_error(dungeon::make({.loot = {"dust"}, .treasures = {{"cup"}, {.name = "dust", .weight = 0}}}),
                          {"dungeon.loot", "weight"});
    testing::expect_error(dungeon::make({.patterns = {}}), {"dungeon.patterns", "at least 1"});
    testing::expect_error(dungeon::make({.patterns = {{.name = "a", .steps = "even_arcs", .weight = 0}}}),
                          {"dungeon.patterns", "weight"});
    testing::expect_error(dungeon::make({.locks = {{"door"}}}), {"dungeon.themes", "lever"});
    testing::expect_error(dungeon::make({.key_names = {"red", "boots"}}), {"key_names", "\"boots\""});
    testing::expect_error(dungeon::make({.treasures = {{.name = "cup", .themes = {"froge"}}}}),
                          {"\"cup\"", "\"forge\""});
    testing::expect_error(made_with([](content& all) { dungeons::entry(all.tiles, "bars").glyph = "#"; }),
                          {"glyph", "'#'"});
    testing::expect_error(made_with([](content& all) { dungeons::entry(all.tiles, "wall").walk = true; }),
                          {"\"wall\"", "false"});
    testing::expect_error(made_with([](content& all) { all.themes[0].river = "floor"; }), {"river"});
    testing::expect_error(made_with([](content& all) { all.themes[0].shapes = {{"blob"}}; }), {"\"blob\"", "octagon"});
    testing::expect_error(made_with([](content& all) { all.themes[0].tints = {{"floor", "red"}}; }), {"#rrggbb"});
    const auto generator = testing::value_of(dungeon::make({}));
    testing::expect_error(generator.stages().run({.rows = 1000}, 1), {"dungeon.rows"});
}

TEST_CASE("broken patterns are refused by name, before any seed meets them") {
    testing::expect_error(with_pattern("even_arcs grow*30"), {"\"mine\"", "does not fit", "\"grow\""});
    testing::expect_error(with_pattern("even_arcs my_rule*"), {"\"my_rule\"", "steps"});
    testing::expect_error(with_pattern(""), {"\"mine\"", "no \"steps\""});
    testing::expect_error(with_pattern("square"), {"\"mine\"", "one start"});
    testing::expect_error(with_pattern("even_arcs my_rule", "a -path> g:goal => a -lock> g"),
                          {"\"mine\"", "without a key"});
    testing::expect_error(with_pattern("even_arcs my_rule", "g:goal -gap- v:void => g -path> v"), {"\"mine\"", "void"});
    testing::expect_error(
        with_pattern("even_arcs my_rule", "g:goal -gap- v:void => g:room -e:lock> v:goal, e.key = v.id"),
        {"patterns[\"mine\"]", "no sound dungeon"});
    testing::expect_error(with_pattern("even_arcs", "g:goal => g -path> n:room"), {"\"my_rule\"", "adds or removes"});
    testing::expect_error(with_pattern("even_arcs", "a -path> g => a -lokc> g"), {"\"my_rule\"", "\"lokc\""});
    testing::expect_error(with_pattern("even_arcs", "g:gaol =>"), {"\"my_rule\"", "\"goal\""});
}

TEST_CASE("broken templates are refused by name, with the place") {
    testing::expect_error(with_drawing({"...", ".."}), {"\"mine\"", "row 2"});
    testing::expect_error(with_drawing({".?."}), {"'?'", "column 2"});
    testing::expect_error(with_drawing({"###", "#.#", "###"}), {"row 2, column 2", "cut off", "door"});
    testing::expect_error(with_drawing({"#.", ".#"}), {"corner"});
    testing::expect_error(with_drawing({"+##", "#.#", "###"}), {"row 1, column 1", "door"});
    testing::expect_error(with_drawing({"#+#", "###", "###"}), {"no floor behind"});
    testing::expect_error(with_drawing({"#+#", "#..", "###"}), {"row 2, column 3", "wall"});
    testing::expect_error(with_drawing({std::string(33, '.')}), {"32 tiles"});
    testing::expect_error(
        dungeon::make({.templates = {{.name = "boss", .rows = {"B"}, .tags = {"goal"}, .min_count = 2}}}),
        {"\"boss\"", "2 times"});
    const auto tagged = [](const std::vector<std::string>& tags) {
        return dungeon::make({.templates = {{.name = "boss", .rows = {"B"}, .tags = tags}}});
    };
    testing::expect_error(tagged({"gaol"}), {"\"boss\"", "\"goal\""});
    testing::expect_error(tagged({"room", "gaol"}), {"\"boss\"", "\"goal\""});
    testing::expect_error(tagged({"out"}), {"role \"out\""});
}

TEST_CASE("a mark's tag must be one that some enemy or trap has, in any edition") {
    const dungeon::template_mark mark{.name = "X", .role = entity_role::enemy, .tag = "gaurd"};
    dungeon::content all;
    all.templates.push_back({.name = "post", .rows = {"X"}, .marks = {mark}});
    testing::expect_error(dungeon::make(all),
                          {R"(dungeon.templates["post"].marks["X"].tag)", "did you mean \"guard\""});
    testing::expect_error(made_with([&](dungeon::content& own) { own.marks.push_back(mark); }),
                          {"dungeon.marks[\"X\"].tag"});
    all.bestiary.enemies = {{.name = "rat"}, {.name = "ogre", .tags = {"gaurd"}, .since = 2}};
    CHECK(dungeon::make(all, 1));
}

TEST_CASE("a room has the data of its shape") {
    dungeon::content all{.theme = "crypt", .template_chance = 0};
    all.themes[index_named(all.themes, "crypt")].shapes = {{.name = "box", .data = {"7"}}};
    const level map = testing::value_of(testing::value_of(dungeon::make(all)).run(1));
    CHECK(std::ranges::count(map.rooms, "box", &room::kind) > 0);
    for (const room& each : map.rooms) CHECK((each.data.text == "7") == (each.kind == "box"));
}

TEST_CASE("a template may name a role that only another edition has") {
    dungeon::content all;
    all.rules.push_back({.name = "bless", .text = "a:room => a:shrine", .since = 2});
    all.templates.push_back({.name = "idol", .rows = {"Y"}, .tags = {"room", "shrine"}});
    CHECK(dungeon::make(all, 1));
}

} // namespace dungeon_content_test
