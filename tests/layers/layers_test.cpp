#include "support/cancelling.hpp"
#include "support/testing.hpp"

#include <seedbed/core/point.hpp>
#include <seedbed/layers.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace layers_test {

using namespace seedbed;
using testing::expect_error;
using testing::fits_odds;
using testing::value_of;

namespace {

layers::map<> map_from(layers::content content, int seed_number, int edition = latest_edition) {
    return value_of(value_of(layers::make(std::move(content), edition)).run(seed_number));
}

std::vector<layers::node> encounters_of(const layers::room_graph& rooms) {
    std::vector<layers::node> all;
    for (int id = 1; id + 1 < rooms.node_ids(); ++id) all.push_back(rooms.node(id));
    return all;
}

/// Everything in a map, by name.
std::string spelled_out(const layers::map<>& made) {
    std::string text;
    for (const layers::node& room : encounters_of(made.rooms)) {
        text += concat('\n', room.depth, ' ', room.column);
        for (const int enemy : room.enemies) text += made.board.enemies[enemy].name;
        for (const int ware : room.wares) text += made.board.wares[ware].name;
        if (room.reward >= 0) text += made.board.rewards[room.reward].name;
    }
    for (int edge = 0; edge < made.rooms.edge_ids(); ++edge)
        text += concat(made.rooms.from(edge), '>', made.rooms.to(edge));
    return text;
}

/// The start, two depths of two encounters on parallel ways, and the end.
layers::map<> two_ways() {
    layers::map<> made{.board = {.enemies = {{"Bat"}}}};
    made.rooms.add_node({layers::node_role::start});
    for (int i = 0; i < 4; ++i) made.rooms.add_node({layers::node_role::encounter, 1 + i / 2, i % 2, {0}});
    made.rooms.add_node({layers::node_role::end, 3});
    for (const point way : {point{0, 1}, {0, 2}, {1, 3}, {2, 4}, {3, 5}, {4, 5}}) made.rooms.add_edge(way.x, way.y);
    return made;
}

template <class Edit> std::string rules_broken_by(Edit edit) {
    layers::map<> edited = two_ways();
    edit(edited.rooms);
    std::set<std::string_view> rules;
    for (const layers::broken_rule& each : layers::broken_rules(edited)) rules.insert(each.rule);
    return joined(rules, " ");
}

} // namespace

TEST_CASE("generated maps keep every rule, at any shape") {
    stream source(seed("shapes"));
    for (int round = 0; round < 100; ++round) {
        layers::content content{.depth = source.between(1, 12),
                                .max_rooms_per_depth = source.between(1, 9),
                                .max_enemies_per_encounter = source.between(1, 6),
                                .branching = source.below(5) / 4.0};
        if (source.coin()) content.budget = source.between(1, 20);
        const layers::map<> made = map_from(content, round);
        REQUIRE(layers::broken_rules(made).empty());
        REQUIRE(count_of(layers::by_depth(made.rooms)) == content.depth + 2);
        REQUIRE(std::ranges::all_of(encounters_of(made.rooms), [&](const layers::node& room) {
            const auto in_time = [&](int enemy) { return made.board.enemies[enemy].debut <= room.depth; };
            return room.column < content.max_rooms_per_depth && room.event != layers::event_type::none &&
                   count_of(room.enemies) <= content.max_enemies_per_encounter &&
                   std::ranges::all_of(room.enemies, in_time) &&
                   std::set(room.wares.begin(), room.wares.end()).size() == room.wares.size();
        }));
    }
}

TEST_CASE("widths, enemies and events have the written odds") {
    const layers::map<> made = map_from({.enemy_types = {{.name = "a", .weight = 3}, {"b"}, {"c"}},
                                         .reward_types = {{"a", 1}, {"b", 0}, {"c", 2}, {"d", 2}},
                                         .depth = 4000,
                                         .max_rooms_per_depth = 3,
                                         .merchant_chance = 0.3},
                                        1);
    std::vector<std::int64_t> widths(3);
    std::vector<std::int64_t> sizes(4);
    vector_of<std::int64_t> enemies(3);
    vector_of<std::int64_t> events(5);
    const vector_of<std::vector<int>> depths = layers::by_depth(made.rooms);
    for (const auto& ids : std::span(depths).subspan(1, 4000)) ++widths[ids.size() - 1];
    for (const layers::node& room : encounters_of(made.rooms)) {
        ++sizes[room.enemies.size() - 1];
        for (const int enemy : room.enemies) ++enemies[enemy];
        ++events[room.reward + 1];
    }
    CHECK(fits_odds(widths, {1, 1, 1}));
    CHECK(fits_odds(sizes, {1, 1, 1, 1}));
    CHECK(fits_odds(enemies, {3, 1, 1}));
    CHECK(fits_odds(events, {0.3, 0.14, 0, 0.28, 0.28}));
}

TEST_CASE("the rooms of one depth offer different rewards") {
    const layers::map<> made = map_from({.depth = 300, .merchant_chance = 0}, 1);
    for (const std::vector<int>& ids : layers::by_depth(made.rooms)) {
        std::set<int> rewards;
        for (const int id : ids) rewards.insert(made.rooms.node(id).reward);
        REQUIRE(rewards.size() == ids.size());
    }
}

TEST_CASE("the seed chooses the names that are left empty") {
    std::set<std::string> names;
    for (int s = 0; s < 20; ++s) names.insert(value_of(layers::generate(s)).name);
    CHECK(names.size() > 15);
    const layers::map<> made = map_from({.name = "{mood}", .end_room = "Pit"}, 1);
    CHECK((made.name == "{mood}" && made.board.end_room == "Pit" && !made.board.start_room.empty()));
    expect_error(layers::make({.name = "A", .end_room = "C", .names = {}}), {"layers.names", "start_room"});
}

TEST_CASE("no way leads across much more than half the map") {
    const layers::map<> made = map_from({.depth = 500, .branching = 1}, 1);
    const vector_of<std::vector<int>> depths = layers::by_depth(made.rooms);
    const auto across = [&](int id) {
        const layers::node& room = made.rooms.node(id);
        return (room.column + 0.5) / count_of(depths[room.depth]);
    };
    for (int edge = 0; edge < made.rooms.edge_ids(); ++edge)
        REQUIRE(std::abs(across(made.rooms.from(edge)) - across(made.rooms.to(edge))) < 0.6);
}

TEST_CASE("encounters spend a budget that grows with depth") {
    const layers::map<> made = map_from({.depth = 10, .max_enemies_per_encounter = 8, .budget = 3}, 1);
    for (const layers::node& room : encounters_of(made.rooms)) {
        int spent = 0;
        for (const int enemy : room.enemies) spent += made.board.enemies[enemy].cost;
        CHECK(spent == 1 + 2 * room.depth);
    }
}

TEST_CASE("a deeper map begins as the shallower one does") {
    const auto shallow = encounters_of(map_from({.depth = 5}, 3).rooms);
    auto deep = encounters_of(map_from({.depth = 9}, 3).rooms);
    deep.resize(shallow.size());
    CHECK(deep == shallow);
}

TEST_CASE("an edition keeps its maps, in any order of entries") {
    for (const std::optional<int> budget : {std::optional<int>{}, std::optional<int>{4}}) {
        layers::content later{.budget = budget};
        later.enemy_types[0].until = 1;
        later.enemy_types.push_back({.name = "Rat", .cost = 2, .weight = 5, .since = 2});
        later.reward_types[0].until = 1;
        later.merchant_wares.push_back({.name = "Axe", .since = 2});
        std::ranges::reverse(later.enemy_types);
        std::ranges::reverse(later.reward_types);
        std::ranges::reverse(later.merchant_wares);
        for (int s = 0; s < 6; ++s) {
            const std::string before = spelled_out(map_from({.budget = budget}, s));
            CHECK(spelled_out(map_from(later, s, 1)) == before);
            CHECK(spelled_out(map_from(later, s, 2)) != before);
        }
    }
}

TEST_CASE("a map is made of the game's own types") {
    struct monster {
        std::string name;
        int cost;
        int sprite;
    };
    struct card {
        std::string name;
        int since = 1;
        std::optional<int> until{};
    };
    const layers::sheet<monster, card> sheet{
        .enemy_types = {{"slime", 1, 77}}, .reward_types = {{"strike"}, {"bash", 1, 1}}, .merchant_chance = 0};
    const auto made = value_of(value_of(layers::make(sheet)).run(1));
    CHECK(made.board.enemies[made.rooms.node(1).enemies[0]].sprite == 77);
    CHECK(made.board.rewards.size() == 1);
    CHECK(made.board.rewards[made.rooms.node(1).reward].name == "strike");
}

TEST_CASE("each rule that an edit breaks is named") {
    using graph = layers::room_graph;
    CHECK(rules_broken_by([](graph& g) { g.add_edge(1, 4); }).empty());
    CHECK(rules_broken_by([](graph& g) { std::swap(g.node(3).column, g.node(4).column); }) == "no_crossing");
    CHECK(rules_broken_by([](graph& g) { g.add_edge(1, 3); }) == "no_repeats");
    CHECK(rules_broken_by([](graph& g) { g.add_edge(1, 5); }) == "next_depth");
    CHECK(rules_broken_by([](graph& g) { g.add_edge(3, 1); }) == "next_depth");
    CHECK(rules_broken_by([](graph& g) { g.remove_edge(2); }) == "way_in way_out");
    CHECK(rules_broken_by([](graph& g) { g.remove_node(5); }) == "one_end way_out");
    CHECK(rules_broken_by([](graph& g) { g.add_edge(g.add_node({layers::node_role::start, 0, 1}), 2); }) ==
          "one_start");
    CHECK(rules_broken_by([](graph& g) { g.node(0).depth = 1; }) == "next_depth own_column start_depth");
    CHECK(rules_broken_by([](graph& g) { g.node(1).enemies.clear(); }) == "has_enemies");
    CHECK(rules_broken_by([](graph& g) { g.node(5).enemies = {0}; }) == "only_encounters");
    CHECK(rules_broken_by([](graph& g) { g.node(1).event = layers::event_type::merchant; }) == "has_wares");
    CHECK(rules_broken_by([](graph& g) { g.node(1).event = layers::event_type::reward; }) == "on_blackboard");
    CHECK(rules_broken_by([](graph& g) { g = {}; }) == "has_encounters one_end one_start");
}

TEST_CASE("a bad sheet is refused with the path of the value") {
    expect_error(layers::make({.depth = 0}), {"layers.depth"});
    expect_error(layers::make({.max_rooms_per_depth = 0}), {"layers.max_rooms_per_depth"});
    expect_error(layers::make({.max_enemies_per_encounter = 0}), {"layers.max_enemies_per_encounter"});
    expect_error(layers::make({.merchant_chance = 1.5}), {"layers.merchant_chance"});
    expect_error(layers::make({.depth = 100'000, .max_rooms_per_depth = 1000}), {"depth", "product"});
    expect_error(layers::make({.depth = 100'000, .max_enemies_per_encounter = 1000}), {"max_enemies_per_encounter"});
    expect_error(layers::make({.enemy_types = {}}), {"layers.enemy_types"});
    expect_error(layers::make({.enemy_types = {{"Ogre", 5, 2}}}), {"layers.enemy_types", "depth 1"});
    expect_error(layers::make({.enemy_types = {{"Ogre", 5}}, .budget = 4}), {"layers.budget"});
    expect_error(layers::make({.reward_types = {}}), {"layers.reward_types"});
    expect_error(layers::make({.merchant_wares = {{"Rope", 0}}}), {"layers.merchant_wares"});
    CHECK(layers::make({.reward_types = {}, .merchant_chance = 1}));
}

TEST_CASE("a game's own sheet needs none of ours, and can be cancelled") {
    layers::content own = layers::empty_content();
    own.enemy_types = {{"drone"}};
    own.reward_types = {{"fuel"}};
    own.merchant_wares = {{"cell"}};
    testing::expect_error(layers::make(own), {"layers.names", "\"name\""});
    own.name = own.start_room = own.end_room = "dock";
    own.depth = 2000;
    const auto station = testing::value_of(layers::make(own));
    CHECK(layers::broken_rules(testing::value_of(station.run(1))).empty());
    testing::expect_cancellable(station, 12);
}

TEST_CASE("each stage checks what it is given, and fills a room afresh") {
    context run;
    const layers::room_graph rooms = testing::value_of(layers::generate(1)).rooms;
    const auto late = testing::value_of(spawn::spawn_table<layers::foe>::make({{"drone", 1, 3}}));
    const auto early = testing::value_of(spawn::spawn_table<layers::foe>::make({{"drone"}}));
    testing::expect_error(layers::lay_out{}({.branching = 2}, 1, run), {"layers.branching"});
    testing::expect_error(layers::add_enemies(late, 2, {})(rooms, 1, run), {"depth 1"});
    testing::expect_error(layers::add_enemies(early, 0, {})(rooms, 1, run), {"max_enemies_per_encounter"});
    testing::expect_error(layers::add_events<layers::item>({}, {}, 0.5, 1)(rooms, 1, run), {"reward_types"});
    CHECK(testing::value_of(layers::add_enemies(early, 1, {})(rooms, 1, run)).node(1).enemies == layers::references{0});
}

} // namespace layers_test
