#include "layout/station.hpp"

namespace layout_side_view_test {

using namespace station;

layout::content from_side(layout::room_graph graph) {
    layout::content all = with(std::move(graph));
    all.hero = hero_moves{.height = 2, .jumps = {3, 2}, .safe_fall = 6};
    all.door_width = 2;
    all.marks = {{.name = "=", .tiles = {"grate"}}, {.name = "H", .tiles = {"rungs"}}};
    all.templates = {{"hall", {"cabin"}, cabin(10, 8)},
                     {"shaft",
                      {"cabin"},
                      {"#%%%%%%#", "%..H...%", "%..H...%", "%..H...%", "%==H===%", "%..H...%", "%..H...%", "#%%%%%%#"}},
                     {"ledges",
                      {"cabin"},
                      {"###%%%####", "%........%", "%...==...%", "%==......%", "%.....===%", "%........%", "%........%",
                       "#%%%%%%%%#"}}};
    for (layout::room_template& each : all.templates) each.rotate = false;
    return all;
}

/// Whether the hero gets from the middle of one room to that of another, unhurt.
bool leads(level map, int from, int to) {
    map.entities = {{entity_role::start, map.rooms[from].center}, {entity_role::goal, map.rooms[to].center}};
    return value_of(verify::judge(map)).verdict != verify::verdict::unwinnable;
}

TEST_CASE("from the side, the hero can take every passage both ways") {
    layout::content all = from_side(row_of(6));
    const bool dug = GENERATE(false, true);
    for (layout::graph_passage& each : all.graphs[0].passages) each.dig = dug;
    int hatches = 0;
    for_layouts(all, 10, [&](const layout::map& made) {
        for (const passage& way : made.passages)
            CHECK((leads(made, way.from, way.to) && leads(made, way.to, way.from)));
        for (const layout::doorway& way : made.doorways)
            hatches += int{made.kind_at(way.area.corner()).name == "grate"};
        CHECK(sum_over(made.rooms, [](const room& each) { return each.on_path; }) == 6);
    });
    CHECK(hatches > 0);
}

TEST_CASE("from the side, loops close and a lock is as high as its doorway") {
    layout::content all = from_side(loops());
    all.graphs[0].passages[10].kind = layout::barrier::lock;
    all.graphs[0].passages[10].key = "r7";
    for_layouts(all, 8, [](layout::map made) {
        CHECK(made.find(entity_role::door)->height == 2);
        CHECK(made.openings.size() == 1);
        CHECK(made.kind_at(made.find(entity_role::key)->at).name == "deck");
        std::erase_if(made.entities, [](const entity& each) { return each.role == entity_role::key; });
        CHECK(value_of(verify::judge(made)).verdict == verify::verdict::unwinnable);
    });
}

TEST_CASE("from the side, a one-way passage is a drop") {
    layout::content all = from_side(row_of(3));
    all.graphs[0].passages[0].kind = layout::barrier::valve;
    for_layouts(all, 10, [](const layout::map& made) {
        CHECK(leads(made, 0, 1));
        CHECK(!leads(made, 1, 0));
    });
}

TEST_CASE("from the side, what the hero cannot take is refused") {
    layout::content all = from_side(row_of(2));
    all.graphs[0].passages[0].kind = layout::barrier::secret;
    testing::expect_error(layout::make(all), {"\"r0\" to \"r1\"", "no rules from the side"});
    all = from_side(row_of(2));
    all.templates = {
        {"pit", {"cabin"}, {"#####", "+...+", "+...+", "#...#", "#...#", "#...#", "#...#", "#####"}, false}};
    testing::expect_error(layout::make(all), {"\"r0\"", "\"r1\"", "both ways"});
    all.hero->jumps = {2, 2, 2, 2};
    check_layouts(all, 2);
    all.marks.push_back({.name = "$", .role = entity_role::treasure});
    all.templates[0].rows[3] = "#.$.#";
    testing::expect_error(layout::make(all), {"templates[\"pit\"]", "treasure at 2,3"});
    all.hero->height = 3;
    testing::expect_error(layout::make(all), {"templates[\"pit\"]", "none of its doors"});
}

} // namespace layout_side_view_test
