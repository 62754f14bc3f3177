#include "layout/station.hpp"

namespace layout_controls_test {

using namespace station;

std::int64_t uses(const layout::map& made, std::string_view name) {
    return sum_over(made.placements, [&](const layout::placement& each) { return each.name == name; });
}

TEST_CASE("least and greatest counts hold for rooms and corridors") {
    layout::content all = with(loops("tube"));
    all.templates[0].max_count = 1;
    all.templates[2].weight = 0.001;
    all.templates[2].min_count = 4;
    all.templates[4].max_count = 2;
    all.templates[6].min_count = 3;
    all.templates[6].max_count = 3;
    for_layouts(all, 15, [](const layout::map& made) {
        CHECK(uses(made, "small") <= 1);
        CHECK(uses(made, "large") >= 4);
        CHECK(uses(made, "tube") <= 2);
        CHECK(uses(made, "elbow") == 3);
    });
}

TEST_CASE("no two alike lie side by side, even with a corridor between") {
    layout::content all = with(loops(GENERATE("", "tube")));
    all.repeats = layout::repeats::apart;
    for_layouts(all, 10, [](const layout::map& made) {
        for (const passage& way : made.passages) CHECK(made.rooms[way.from].kind != made.rooms[way.to].kind);
    });
}

TEST_CASE("without repeats, a template is left for the only room that needs it") {
    layout::content all = with(row_of(4, "tube"));
    all.repeats = layout::repeats::never;
    all.templates[0].tags.emplace_back("bridge");
    all.templates[0].weight = 50;
    all.graphs[0].rooms[3].tag = "bridge";
    for_layouts(all, 15, [](const layout::map& made) {
        for (const char* name : {"small", "long", "large", "bent"}) CHECK(uses(made, name) == 1);
    });
}

TEST_CASE("pinned rooms lie where they are pinned") {
    layout::content all = with(loops("tube"));
    vector_of<layout::graph_room>& planned = all.graphs[0].rooms;
    planned[0].x = 0;
    planned[0].y = 3;
    planned[9].x = 40;
    planned[9].y = 20;
    for_layouts(all, 10, [](const layout::map& made) {
        CHECK(made.placements[0].bounds.corner() == point{0, 3});
        CHECK(made.placements[9].bounds.corner() == point{40, 20});
    });
}

TEST_CASE("a layout keeps to its bounding box") {
    layout::content all = with(loops(GENERATE("", "tube")));
    all.max_width = 60;
    all.max_height = 20;
    for_layouts(all, 10, [](const layout::map& made) {
        CHECK(made.tiles.width() <= 60);
        CHECK(made.tiles.height() <= 20);
    });
}

TEST_CASE("rooms that no passage joins keep their gap") {
    layout::content all = with(loops("tube"));
    all.gap = 3;
    int least = 100;
    for_layouts(all, 8, [&](const layout::map& made) {
        for (int a = 0; a < count_of(made.rooms); ++a) {
            for (int b = 0; b < a; ++b) {
                const auto joins = [&](const passage& way) {
                    return way.from + way.to == a + b && (way.from == a || way.to == a);
                };
                if (sum_over(made.passages, joins) > 0) continue;
                const auto others = glyphs_of(all, made.placements[b]);
                for (const auto& [p, one] : glyphs_of(all, made.placements[a])) {
                    for (const auto& [q, other] : others)
                        least =
                            lesser(least, greater(magnitude(p.first - q.first), magnitude(p.second - q.second)) - 1);
                }
            }
        }
    });
    CHECK(least == 3);
}

TEST_CASE("the corners of a stretch take the mark of the wall, even in a drawing that has no other wall") {
    layout::content all = with(row_of(2));
    all.decor = {{.name = "lamp", .glyph = "i"}};
    all.templates = {{"small", {"cabin"}, cabin(7, 7)}};
    all.marks = {{.name = "#", .tiles = {"glass"}, .decor = "lamp"}};
    const layout::map made = value_of(value_of(layout::make(all)).run(1));
    const point corner = made.rooms[0].bounds.corner();
    CHECK(made.kind_at(corner).name == "glass");
    CHECK(made.decor_legend[made.decor[corner]].name == "lamp");
}

} // namespace layout_controls_test
