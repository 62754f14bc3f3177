#include "layout/station.hpp"

#include <seedbed/random/stream.hpp>

namespace layout_placement_test {

using namespace station;

TEST_CASE("a layout keeps its graph, whether rooms touch or have corridors") {
    check_layouts(with(loops()), 15);
    check_layouts(with(loops("tube")), 15);
    check_layouts(with(graph_of(3, {{0, 1}, {1, 0}, {1, 2}})), 10);
    check_layouts(with(graph_of(4, {{0, 1}, {1, 2}, {2, 0}, {0, 3}, {1, 3}})), 10);
}

TEST_CASE("dug corridors close loops between fixed doors, at the width of those doors") {
    layout::content all = with(loops());
    all.templates = {{"cross", {"cabin"}, {"##++###", "#.....#", "#.....+", "+.....+", "+.....#", "####++#"}}};
    for (layout::graph_passage& each : all.graphs[0].passages) each.dig = true;
    int bent = 0;
    for_layouts(all, 10, [&](const layout::map& made) {
        for (const layout::doorway& way : made.doorways) CHECK(way.area.width * way.area.height == 2);
        for (const layout::placement& each : made.placements)
            bent += int{each.passage >= 0 && each.doors[0].side != opposite(each.doors[1].side)};
    });
    CHECK(bent > 0);
}

TEST_CASE("any part of a lattice is laid out") {
    for (int number = 0; number < 6; ++number) {
        stream source{seed(number)};
        std::vector<spot> passages;
        for (int at = 1; at < 20; ++at) {
            const bool up = at >= 5 && (at % 5 == 0 || source.coin());
            passages.emplace_back(up ? at - 5 : at - 1, at);
            if (at > 5 && at % 5 != 0 && source.chance(1, 3)) passages.emplace_back(up ? at - 1 : at - 5, at);
        }
        check_layouts(with(graph_of(20, passages, number % 2 == 0 ? "tube" : "")), 2);
    }
}

TEST_CASE("two hundred rooms with ten loops are laid out") {
    std::vector<spot> passages;
    for (int at = 1; at < 200; ++at) passages.emplace_back(at % 20 == 0 ? at - 17 : at % 4 == 3 ? at - 2 : at - 1, at);
    for (int at = 0; at < 200; at += 20) passages.emplace_back(at + 4, at + 9);
    check_layouts(with(graph_of(200, passages)), 1);
}

TEST_CASE("every template turns up in every room, in each pose that it may have, and layouts are compact") {
    layout::content all = with(loops());
    all.templates[1].rotate = false;
    all.templates[1].mirror = true;
    all.templates[3].mirror = false;
    std::set<std::pair<std::string, std::string>> pairs;
    std::map<std::string, std::set<spot>> poses;
    std::int64_t covered = 0;
    std::int64_t area = 0;
    const layout::generator maker = value_of(layout::make(all));
    for (int number = 0; number < 100; ++number) {
        const layout::map made = value_of(maker.run(number));
        for (int i = 0; i < count_of(made.rooms); ++i) {
            const layout::placement& each = made.placements[i];
            pairs.emplace(each.room, each.name);
            poses[each.name].emplace(made.rooms[i].turns, made.rooms[i].mirrored);
            CHECK((made.rooms[i].turns == each.turns && made.rooms[i].bounds == each.bounds));
        }
        covered += sum_over(made.room_of.tiles(), [](int owner) { return owner >= 0; });
        area += count_of(made.room_of.tiles());
    }
    CHECK(pairs.size() == 40);
    CHECK(poses["small"].size() == 8);
    CHECK(poses["long"] == std::set<spot>{{0, 0}, {0, 1}});
    CHECK(poses["bent"] == std::set<spot>{{0, 0}, {1, 0}, {2, 0}, {3, 0}});
    CHECK(covered * 2 > area);
}

TEST_CASE("templates and graphs turn up by their weights, and the order of templates means nothing") {
    layout::content all = with(row_of(2));
    all.templates[0].weight = 3;
    all.templates[3].weight = 0;
    all.graphs.push_back(all.graphs[0]);
    all.graphs[1].name = "spare";
    all.graphs[1].weight = 2;
    const layout::generator maker = value_of(layout::make(all));
    layout::content backward = all;
    std::reverse(backward.templates.begin(), backward.templates.end());
    const layout::generator reversed = value_of(layout::make(backward));
    vector_of<std::int64_t> templates(4);
    vector_of<std::int64_t> graphs(2);
    for (int number = 0; number < 600; ++number) {
        const layout::map made = value_of(maker.run(number));
        ++templates[index_named(all.templates, made.placements[1].name)];
        ++graphs[made.graph_name == "spare" ? 1 : 0];
        if (number < 20) CHECK(level(value_of(reversed.run(number))) == made);
    }
    CHECK(testing::fits_odds(templates, {3, 1, 1, 0}));
    ;
    CHECK(testing::fits_odds(graphs, {1, 2}));
}

TEST_CASE("a doorway is door_width wide between stretches, and as wide as a fixed door") {
    layout::content all = with(row_of(3));
    all.door_width = 2;
    all.templates = {{"plain", {"cabin"}, cabin(8, 8)}, {"dock", {"dock"}, {"#+++#", "#...#", "#...#", "#####"}}};
    all.graphs[0].rooms[2].tag = "dock";
    for_layouts(all, 10, [](const layout::map& made) {
        CHECK(made.doorways[0].area.width * made.doorways[0].area.height == 2);
        CHECK(made.doorways[1].area.width * made.doorways[1].area.height == 3);
        int used = 0;
        int tiles = 0;
        for (const layout::placed_door& door : made.placements[1].doors) {
            used += int{door.doorway >= 0 && made.doorways[door.doorway].area == door.area};
            tiles += door.area.width * door.area.height;
            CHECK(made.kind_at(door.area.corner()).walk == (door.doorway >= 0));
        }
        CHECK(used == 2);
        CHECK(tiles == 24);
    });
}

TEST_CASE("doors with a type or a way meet only their match") {
    using enum layout::edge_use;
    layout::content all = with(row_of(6));
    all.marks = {{.name = "i", .use = door, .way = layout::door_way::entrance},
                 {.name = "x", .use = door, .way = layout::door_way::exit},
                 {.name = "a", .use = stretch, .door_type = "air"}};
    all.templates = {{"junction", {"cabin"}, {"#aaa#", "i...x", "#...#", "##+##"}}};
    const bool dug = GENERATE(false, true);
    for (layout::graph_passage& each : all.graphs[0].passages) each.dig = dug;
    std::set<std::string> met;
    const auto note = [&](const layout::map& made) {
        vector_of<std::string> glyphs(made.passages.size(), "??");
        for (int i = 0; i < count_of(made.rooms); ++i) {
            for (const layout::placed_door& each : made.placements[i].doors) {
                if (each.doorway < 0) continue;
                const layout::doorway& way = made.doorways[each.doorway];
                glyphs[way.passage][way.a == i ? 0 : 1] = each.glyph;
            }
        }
        met.insert(glyphs.begin(), glyphs.end());
    };
    for_layouts(all, 15, note, "+%ixa");
    CHECK(met == std::set<std::string>{"++", "aa", "xi"});
}

TEST_CASE("prefabs of 128 tiles a side are placed") {
    layout::content all = with(graph_of(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}}));
    all.templates = {{"hangar", {"cabin"}, cabin(128, 70)}};
    const layout::map made = value_of(value_of(layout::make(all)).run(1));
    CHECK(sum_over(made.tiles.tiles(), [&](tile_id id) { return made.legend[id].walk; }) == 4 * 126 * 68 + 4);
}

TEST_CASE("a run keeps to its budget, and a reroll of the monsters keeps the rooms") {
    const layout::generator maker = value_of(layout::make({}));
    testing::expect_error(maker.run(1, {.step_budget = 100}), {"step budget"}, error_code::step_limit);
    const layout::map first = value_of(maker.run(1));
    const layout::map other = value_of(maker.run(1, {.reroll = {{"monsters", 1}}}));
    CHECK(other.placements == first.placements);
    CHECK(other.entities != first.entities);
    CHECK(value_of(layout::generate(1)) == first);
}

TEST_CASE("the built-in floors are sound, and show every template") {
    const layout::content all;
    std::set<std::string> seen;
    for_layouts(all, 40, [&](const layout::map& made) {
        seen.insert(made.graph_name);
        for (const layout::placement& each : made.placements) seen.insert(each.name);
        CHECK(count(made, entity_role::enemy) > 5);
    });
    CHECK(all.templates.size() >= 30);
    CHECK(seen.size() == all.templates.size() + 3);
}

} // namespace layout_placement_test
