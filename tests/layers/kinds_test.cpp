#include "support/rows.hpp"

#include <seedbed/registry/layers.hpp>

#include <algorithm>
#include <string>

namespace layers_kinds_test {

using namespace seedbed;
using layers::room_type;
using testing::expect_error;
using testing::value_of;

namespace {

layers::content sheet_with(vector_of<layers::room_kind> kinds) {
    layers::content sheet = layers::empty_content();
    sheet.name = sheet.start_room = sheet.end_room = "Orbit";
    sheet.enemy_types = {{"Probe", 1}, {"Cruiser", 5}};
    sheet.reward_types = {{"Fuel"}, {"Scrap", 9}};
    sheet.merchant_wares = {{"Laser"}};
    sheet.min_rooms_per_depth = 2;
    sheet.room_kinds = std::move(kinds);
    return sheet;
}

layers::content voyage() {
    layers::content sheet =
        sheet_with({{.name = "dock", .type = room_type::rest, .weight = 0, .depths = {4, -1}},
                    {.name = "elite", .min_count = 2, .max_count = 3, .min_depth = 3, .strength = 4},
                    {.name = "event"},
                    {.name = "market", .type = room_type::event, .min_count = 1, .merchant_chance = 1}});
    sheet.distinct_forks = true;
    return sheet;
}

std::vector<layers::node> rooms_of(const layers::map<>& made, std::string_view kind) {
    std::vector<layers::node> found;
    for (int id = 0; id < made.rooms.node_ids(); ++id) {
        if (layers::kind_name(made.rooms.node(id), made.board) == kind) found.push_back(made.rooms.node(id));
    }
    return found;
}

std::string json_of(const layers::map<>& made) {
    io::json_writer out;
    io::write_layers(out.begin_object(), made);
    return out.end_object().take();
}

io::edited_layers read_back(std::string_view text) {
    return value_of(io::read_layers(value_of(io::parse_json(io::json_source::text(text)))));
}

} // namespace

TEST_CASE("kinds of room keep their depths and quotas, and hold what their type says") {
    const layers::generator maker = value_of(layers::make(voyage()));
    std::vector<int> elite_depths;
    for (int s = 0; s < 30; ++s) {
        const layers::map<> made = value_of(maker.run(s));
        REQUIRE(layers::broken_rules(made).empty());
        const vector_of<std::vector<int>> rows = layers::by_depth(made.rooms);
        CHECK(std::all_of(rows.begin() + 1, rows.end() - 1, [](const auto& ids) { return ids.size() >= 2; }));
        CHECK(rooms_of(made, "dock").size() == rows[4].size() + rows[8].size());
        const std::vector<layers::node> elites = rooms_of(made, "elite");
        CHECK((elites.size() == 2 || elites.size() == 3));
        for (const layers::node& each : elites) {
            CHECK((each.enemies.size() == 4 && layers::threat_of(each, made.board) > 4));
            if (!is_listed(elite_depths, each.depth)) elite_depths.push_back(each.depth);
        }
        CHECK_FALSE(rooms_of(made, "market").empty());
        for (const layers::node& each : rooms_of(made, "market")) CHECK((each.enemies.empty() && !each.wares.empty()));
    }
    std::ranges::sort(elite_depths);
    CHECK(elite_depths == std::vector{3, 5, 6, 7});
}

TEST_CASE("an elite has a multiple of its depth's budget") {
    layers::content sheet = sheet_with({{.name = "elite", .depths = {1}, .strength = 3}});
    sheet.budget = 5;
    const layers::map<> made = value_of(value_of(layers::make(sheet)).run(1));
    CHECK(layers::threat_of(made.rooms.node(1), made.board) == 15);
}

TEST_CASE("quotas that fill every room are met") {
    layers::content sheet = sheet_with({{.name = "elite", .min_count = 8},
                                        {.name = "event", .min_count = 4, .min_depth = 2, .max_depth = 4},
                                        {.name = "rest", .min_count = 4, .max_depth = 3}});
    sheet.max_rooms_per_depth = 2;
    const layers::generator maker = value_of(layers::make(sheet));
    for (int s = 0; s < 20; ++s) {
        const layers::map<> made = value_of(maker.run(s));
        CHECK((layers::broken_rules(made).empty() && rooms_of(made, "").empty()));
    }
    expect_error(maker.stages().run({.depth = 2}, 1), {"min_count", "cannot be met"});
}

TEST_CASE("with distinct forks, neighbouring ways offer different things") {
    const auto twins_in = [](const layers::content& sheet) {
        const layers::generator maker = value_of(layers::make(sheet));
        int twins = 0;
        for (int s = 0; s < 20; ++s) {
            const layers::room_graph rooms = value_of(maker.run(s)).rooms;
            for (int id = 1; id < rooms.node_ids(); ++id) {
                const layers::node& a = rooms.node(id - 1);
                const layers::node& b = rooms.node(id);
                twins += int{layers::share_a_fork(rooms, id - 1, id) && a.kind == b.kind && a.reward == b.reward};
            }
        }
        return twins;
    };
    for (layers::content sheet : {sheet_with({}), sheet_with({{"rest"}, {"elite"}})}) {
        CHECK(twins_in(sheet) > 20);
        sheet.distinct_forks = true;
        CHECK(twins_in(sheet) == 0);
    }
}

TEST_CASE("kinds that no map can hold are refused with the cause") {
    const auto made = [](vector_of<layers::room_kind> kinds) { return layers::make(sheet_with(std::move(kinds))); };
    expect_error(made({{"shop"}}), {"\"shop\"].type", "rest"});
    expect_error(made({{.name = "rest", .min_count = 17}}), {"17 cannot be met", "only 16", "min_rooms_per_depth"});
    expect_error(made({{.name = "elite", .min_count = 3, .max_depth = 2}, {.name = "rest", .min_count = 14}}),
                 {"\"rest\"].min_count", "only 13", "quotas of \"elite\""});
    expect_error(made({{.name = "rest", .min_count = 2, .max_count = 1}}), {"above max_count"});
    expect_error(made({{.name = "rest", .depths = {9}}}), {"no depth 9"});
    expect_error(made({{.name = "rest", .depths = {8}}, {.name = "elite", .depths = {-1}}}), {"also fixed", "elite"});
    expect_error(made({{.name = "rest", .min_depth = 5, .max_depth = 4}}), {"after max_depth"});
    expect_error(made({{.name = "rest", .color = "red"}}), {"#rrggbb"});
    layers::content sheet = sheet_with({});
    sheet.min_rooms_per_depth = 5;
    expect_error(layers::make(sheet), {"min_rooms_per_depth", "1 to 4"});
    sheet = sheet_with({});
    sheet.merchant_chance = 1;
    sheet.distinct_forks = true;
    expect_error(layers::make(sheet), {"distinct_forks", "the same"});
}

TEST_CASE("kinds are written, read back, and checked after an edit") {
    const layers::map<> made = value_of(value_of(layers::make(voyage())).run(1));
    const std::string text = json_of(made);
    CHECK(json_of(read_back(text).map) == text);
    const auto broken_after = [&](std::string_view before, std::string_view after) {
        std::string edited = text;
        REQUIRE(edited.find(before) != std::string::npos);
        std::string rules;
        for (const auto& each : read_back(edited.replace(edited.find(before), before.size(), after)).broken)
            rules += concat(each.rule, ' ');
        return rules;
    };
    CHECK(broken_after(R"("kind":"dock",)", "") == "fixed_depth ");
    CHECK(broken_after(R"("kind":"dock")", R"("kind":"dok")") == "on_blackboard fixed_depth ");
    CHECK(broken_after(R"("role":"rest")", R"("role":"event")") == "has_event kind_role ");
    CHECK(broken_after(R"("min_count":2,"max_count":3)", R"("max_count":1)") == "quota ");
    CHECK(broken_after(R"("min_depth":3)", R"("min_depth":8)").starts_with("kind_depth "));
    CHECK(io::layers_to_dot(made).find(R"(label="market\nmerchant: Laser")") != std::string::npos);
}

TEST_CASE("a depth is counted back from any that an edited map may have") {
    STATIC_REQUIRE(layers::depth_from_start(-1, INT32_MAX) == INT32_MAX);
}

} // namespace layers_kinds_test
