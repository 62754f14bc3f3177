// What a game hands to a stage is checked.

#include "dungeon/dungeons.hpp"

#include <memory>

namespace dungeon_own_plan_test {

using namespace seedbed;

namespace {

const dungeon::workshop& shop() {
    static const dungeon::workshop made = testing::value_of(dungeon::make_workshop({}));
    return made;
}

/// Three rooms in a row, with a lock before the goal.
dungeon::plan own_plan() {
    dungeon::plan layout{{.columns = 3, .rows = 3, .theme = "crypt"}};
    for (const char* label : {"start", "key", "goal"}) layout.cells.add_node({.label = label});
    while (layout.cells.node_ids() < 9) layout.cells.add_node();
    layout.cells.add_edge(0, 1, {.label = "path"});
    layout.cells.add_edge(1, 2, {.label = "lock", .key = 1});
    return layout;
}

template <class Edit> void expect_refusal(std::string_view words, Edit edit) {
    context run;
    dungeon::plan layout = testing::value_of(dungeon::resolve_locks{shop().parts}(own_plan(), 1, run));
    layout.designs.resize(9);
    edit(layout);
    testing::expect_error(dungeon::resolve_locks{shop().parts}(layout, 1, run), {words});
    testing::expect_error(dungeon::cast_templates{shop().parts}(layout, 1, run), {words});
    testing::expect_error(dungeon::carve{shop().parts}(layout, 1, run), {words});
}

} // namespace

TEST_CASE("a game's own plan becomes a dungeon") {
    const auto stages = testing::value_of(
        shop().stages.replace("plan", [](const dungeon::outline& /*brief*/, seed /*unused*/) { return own_plan(); }));
    const level map = testing::value_of(stages.run({}, 1));
    CHECK(map.rooms.size() == 3);
    CHECK(map.rooms[2].distance == 2);
}

TEST_CASE("each stage refuses a malformed plan") {
    using dungeon::plan;
    expect_refusal("\"crypt\"", [](plan& it) { it.brief.theme = "cript"; });
    expect_refusal("no theme", [](plan& it) { it.brief.theme = ""; });
    expect_refusal("dungeon.columns", [](plan& it) { it.brief.columns = 0; });
    expect_refusal("9 nodes", [](plan& it) { it.brief.rows = 4; });
    expect_refusal("set_pieces", [](plan& it) { it.brief.set_pieces = {"nowhere"}; });
    expect_refusal("loot", [](plan& it) { it.brief.loot = {"nothing"}; });
    expect_refusal("one start", [](plan& it) { it.cells.node(0).label = "room"; });
    expect_refusal("no node 8", [](plan& it) { it.cells.remove_node(8); });
    expect_refusal("another cell", [](plan& it) { it.cells.node(1).cell = 5; });
    expect_refusal("without a key", [](plan& it) { it.cells.edge(1).key = 9; });
    expect_refusal("not neighbors", [](plan& it) { it.cells.add_edge(0, 2, {.label = "path"}); });
    expect_refusal("not neighbors", [](plan& it) { it.cells.add_edge(2, 3, {.label = "path"}); });
    expect_refusal("two passages", [](plan& it) { it.cells.add_edge(1, 0, {.label = "path"}); });
    expect_refusal("only some cells", [](plan& it) { it.designs.resize(2); });
    expect_refusal("content lacks", [](plan& it) { it.designs[1].template_index = 999; });
    expect_refusal("content lacks", [](plan& it) { it.designs[1] = {0, 8}; });
    expect_refusal("void cell", [](plan& it) { it.designs[5].template_index = 0; });
    expect_refusal("lair", [](plan& it) { it.designs[1].lair = 0; });
}

TEST_CASE("a stage without content, or with a level that is not whole, says so") {
    context run;
    testing::expect_error(dungeon::choose{}({}, 1, run), {"no content"});
    testing::expect_error(dungeon::carve{}(own_plan(), 1, run), {"no content"});
    level map = dungeons::usual()[0];
    map.rooms[0].bounds.width = 100'000;
    testing::expect_error(dungeon::decorate{shop().parts}(map, 1, run), {"dungeon::carve"});
}

TEST_CASE("a copy of a catalog outlives the original") {
    const dungeon::outline brief{.set_pieces = {"library"}};
    dungeon::shared_catalog parts = testing::value_of(dungeon::make_catalog({}));
    parts = std::make_shared<const dungeon::catalog>(*parts);
    const auto stages = testing::value_of(shop().stages.replace("tiles", dungeon::carve{parts}));
    CHECK(testing::value_of(stages.run(brief, 1)) == testing::value_of(shop().stages.run(brief, 1)));
}

TEST_CASE("where no plan on the grid will do, a run takes a larger one") {
    const dungeon::outline brief{.columns = 3, .rows = 3, .set_pieces = vector_of<std::string>(8, "tomb row")};
    testing::expect_error(dungeon::try_outline(shop(), brief), {"\"tomb row\"", "8 times", "3x3"});
    CHECK(dungeons::count_rooms(testing::value_of(shop().stages.run(brief, 1)), "tomb row") == 8);
}

} // namespace dungeon_own_plan_test
