#include "layout/station.hpp"

#include <seedbed/pipeline.hpp>
#include <seedbed/rooms/prefab.hpp>
#include <seedbed/spawn/populate_marks.hpp>
#include <seedbed/verify/any_grid.hpp>

namespace layout_own_tiles_test {

using namespace station;

struct plate {
    std::string sprite = "stars";
    bool walk = false;
};

struct drone {
    std::string name;
    int cost = 1;
};

TEST_CASE("the stages work on a game's own tiles and enemies") {
    rooms::palette<plate> meanings;
    meanings.add({.glyph = 'W'}, {{{"hull"}}});
    meanings.add({.glyph = '_'}, {{{"deck", true}, true}});
    meanings.add({.glyph = 'd', .marks = true}, {{{"deck", true}, true}});
    meanings.add({.glyph = 'o', .use = rooms::glyph_use::door_stretch}, {{{"hull"}}});
    const auto bay = value_of(rooms::prefab<plate>::read({"WooooW", "o____o", "o_d__o", "o____o", "WooooW"}, meanings));
    layout::plan ring;
    for (int i = 0; i < 5; ++i) ring.add_node({{.label = "room"}, concat("bay ", i), "bay"});
    ring.remove_node(0);
    for (int i = 0; i < 4; ++i) ring.add_edge(1 + i, 1 + (i + 1) % 4, {{.label = "path"}, {}, i == 0});
    const auto places =
        value_of(layout::arranger::make({{.name = "bay", .tags = {"bay"}, .poses = bay.poses(), .walls = "W"}}));
    CHECK(!places.check_plan(ring));
    const auto stages = pipeline<layout::plan>{}
                            .then("place", places, {.attempts = 5})
                            .then("tiles", layout::stamper<plate>({bay}, {.wall = {"hull"}, .floor = {"deck", true}}))
                            .then("drones", value_of(spawn::populate_marks<drone>::make(
                                                {.enemies = {{"sentry"}}}, {{.glyph = 'd', .required = true}})));
    for (int number = 0; number < 10; ++number) {
        const auto made = value_of(stages.run(ring, number));
        CHECK(made.enemies.size() == 4);
        CHECK(sum_over(made.tiles.tiles(), [](const plate& each) { return each.walk; }) ==
              4 * 12 + 5 + count_of(made.placements[4].dug));
        CHECK(made.room_of[made.marks[2].at] == 2);
        const std::vector<entity> ends{{entity_role::start, made.marks[0].at}, {entity_role::goal, made.marks[2].at}};
        CHECK(value_of(verify::judge(
                           made.tiles, [](const plate& each) { return each.walk; }, ends))
                  .verdict == verify::verdict::safe);
    }
}

} // namespace layout_own_tiles_test
