// Dungeons of several floors, pins and fixed sizes.

#include "dungeon/dungeons.hpp"

#include <seedbed/draw/level_picture.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/verify/playthrough.hpp>

#include <algorithm>
#include <optional>
#include <set>
#include <span>

namespace dungeon_floors_test {

using namespace seedbed;
using testing::value_of;

namespace {

const vector_of<level>& deep() {
    static const vector_of<level> made = dungeons::many({.floors = 3}, 100);
    return made;
}

const dungeon::workshop& shop() {
    static const dungeon::workshop made = value_of(dungeon::make_workshop({}));
    return made;
}

template <class Visit> void for_entities(const level& map, Visit visit) {
    for (int floor = 0; floor < map.floor_count(); ++floor) {
        for (const entity& each : map.floor(floor).entities) visit(each, floor);
    }
}

template <class Test> int count_where(const level& map, Test test) {
    int count = 0;
    for_entities(map, [&](const entity& each, int floor) { count += test(each, floor) ? 1 : 0; });
    return count;
}

/// Checks that each portal has its other end just over or under it, and that no two entities share a uid.
void check_joins(const level& map) {
    std::set<entity_uid> uids;
    for_entities(map, [&](const entity& each, int floor) {
        REQUIRE(uids.insert(each.uid).second);
        if (each.role != entity_role::portal || each.to.empty()) return;
        REQUIRE(count_where(map, [&](const entity& other, int other_floor) {
                    const bool is_next = other_floor == floor + 1 || (other_floor == floor - 1 && other.to == each.id);
                    return other.id == each.to && other.at == each.at && is_next && other.uid == each.links.at(0);
                }) == 1);
    });
    REQUIRE(map.find(entity_role::start) != nullptr);
    REQUIRE(map.floor(map.floor_count() - 1).find(entity_role::goal) != nullptr);
    REQUIRE(count_where(map, [](const entity& each, int) { return each.role <= entity_role::goal; }) == 2);
}

} // namespace

TEST_CASE("stairs line up, chutes close cycles, and keys lie on other floors") {
    int with_far_key = 0;
    for (const level& map : deep()) {
        REQUIRE(map.floor_count() == 3);
        check_joins(map);
        CHECK(count_where(map, [](const entity& each, int) {
                  return each.role == entity_role::portal && each.to.empty();
              }) >= 2);
        const int far_keys = count_where(map, [&](const entity& each, int floor) {
            const bool is_lock = each.role == entity_role::door || each.role == entity_role::gate;
            return is_lock && std::ranges::none_of(
                                  each.links, [&](entity_uid uid) { return map.floor(floor).find(uid) != nullptr; });
        });
        with_far_key += far_keys > 0 ? 1 : 0;
        CHECK(map.cycles[0] != map.cycles[1]);
        for (int floor = 0; floor < 3; ++floor) {
            const level& own = map.floor(floor);
            CHECK(own.tiles.bounds() == map.tiles.bounds());
            CHECK(std::ranges::any_of(own.decor.tiles(), [](tile_id id) { return id != 0; }));
            CHECK(own.find(entity_role::enemy) != nullptr);
            for (const passage& way : own.passages) REQUIRE(own.room_of[way.at] == way.from);
        }
    }
    CHECK(with_far_key >= 60);
}

TEST_CASE("the walk of several floors wins by the rules") {
    for (const level& map : std::span(deep()).first(10)) {
        verify::playthrough game = value_of(verify::playthrough::begin(map));
        for (int i = 1; i < count_of(map.walk); ++i) {
            const bool climbs = map.walk_floors[i] != game.floor();
            REQUIRE((climbs ? game.take_portal() : game.walk(map.walk[i] - game.hero())) == verify::obstacle::none);
            if (std::ranges::count(map.flips, i) % 2 == 1) REQUIRE(game.flip());
        }
        CHECK(game.is_won());
    }
}

TEST_CASE("a shortcut from another floor does not shut the hero in behind a gate") {
    const dungeon::generator two = value_of(dungeon::make({.floors = 2}));
    int failed_proofs = 0;
    const auto observe = [&](const stage_event& event) {
        failed_proofs += event.path == "proof" && event.failed != nullptr ? 1 : 0;
    };
    // In each, a one-way door leads into a dead end whose lock is a gate.
    for (const int number : {42, 283, 2097, 3074}) value_of(two.run(number, {.observe = observe}));
    CHECK(failed_proofs == 0);
}

TEST_CASE("floors work at every size, with every pattern, and with required templates") {
    for (const dungeon::cycle_pattern& each : shop().parts->source.patterns) {
        const int side = each.fits(3, 3) ? 3 : 5;
        check_joins(value_of(shop().stages.run({.columns = side, .rows = side, .pattern = each.name, .floors = 4}, 1)));
    }
    check_joins(value_of(shop().stages.run({.columns = 4, .rows = 3, .round_trip = false, .floors = 32}, 1)));
    check_joins(value_of(shop().stages.run({.columns = 3, .rows = 4, .pattern = "altered return", .floors = 32}, 1,
                                           {.step_budget = 50'000'000})));
    dungeon::content wide{.floors = 2, .fill = 1, .cell_width = 8, .cell_height = 8, .corridor_width = 3};
    wide.templates.push_back({.name = "stairwell",
                              .rows = {"#######", "+*....#", "#..e..#", "#######"},
                              .tags = {"stairs"},
                              .min_count = 2});
    for (const level& map : dungeons::many(wide, 20)) {
        check_joins(map);
        CHECK(dungeons::count_rooms(map, "stairwell") + dungeons::count_rooms(map.floor(1), "stairwell") == 2);
    }
}

TEST_CASE("floors share caps and quotas, and a reroll of their monsters keeps their walls") {
    dungeon::content own{.floors = 3};
    own.bestiary.enemies.push_back({.name = "twin", .weight = 1000, .cap = 2});
    const auto maker = value_of(dungeon::make(own));
    const level first = value_of(maker.run(1));
    CHECK(count_where(first, [](const entity& each, int) { return each.kind == "twin"; }) == 2);
    const level other = value_of(maker.run(1, {.reroll = {{"monsters", 1}}}));
    for (int floor = 0; floor < 3; ++floor) {
        CHECK(other.floor(floor).tiles == first.floor(floor).tiles);
        CHECK(other.floor(floor).entities != first.floor(floor).entities);
    }
    const auto few_traps = value_of(shop().stages.replace("monsters", shop().monsters.with({.traps = 7})));
    const level trapped = value_of(few_traps.run({.floors = 3}, 1));
    CHECK(count_where(trapped, [](const entity& each, int) { return each.role == entity_role::trap; }) == 7);
}

TEST_CASE("floors that are made one at a time line up") {
    dungeon::outline brief{.start = {.side = direction::west}, .width = 80, .height = 50};
    std::optional<point> stairs;
    for (int floor = 0; floor < 60; ++floor) {
        brief.exit.side = floor % 2 == 0 ? direction::east : direction::west;
        const level map = value_of(shop().stages.run(brief, floor));
        REQUIRE(map.tiles.bounds() == rect{0, 0, 80, 50});
        const point start = map.find(entity_role::start)->at;
        CHECK((stairs ? start == *stairs : start.x < 16));
        stairs = map.find(entity_role::goal)->at;
        CHECK(brief.pin_at(*stairs).column == (floor % 2 == 0 ? 4 : 0));
        brief.start = brief.pin_at(*stairs);
    }
}

TEST_CASE("pins hold over several floors") {
    for (const level& map :
         dungeons::many({.floors = 3, .start = {1, 0}, .exit = {1, 0}, .width = 61, .height = 61}, 20)) {
        check_joins(map);
        CHECK(map.find(entity_role::start)->at == point{18, 6});
        CHECK(map.floor(2).find(entity_role::goal)->at == point{18, 6});
    }
}

TEST_CASE("pins that rule out a pattern get another, unless it was named") {
    dungeon::content cramped{.columns = 3, .rows = 3, .start = {0, 0}, .exit = {1, 0}};
    for (const level& map : dungeons::many(cramped, 12)) CHECK(map.cycles[0] != "two alternative paths");
    cramped.pattern = "two alternative paths";
    testing::expect_error(dungeon::make(cramped), {"two alternative paths", "move a pin"});
}

TEST_CASE("a wrong pin, size or depth is an error with its place") {
    using testing::expect_error;
    expect_error(dungeon::make({.start = {.column = 5}}), {"dungeon.start.column", "outside the grid", "0 to 4"});
    expect_error(dungeon::make({.rows = 3, .exit = {0, 3}}), {"dungeon.exit.row", "0 to 2"});
    expect_error(dungeon::make({.exit = {.row = -1}}), {"dungeon.exit.row"});
    expect_error(dungeon::make({.start = {.row = 1, .side = direction::north}}), {"dungeon.start.side", "north"});
    expect_error(dungeon::make({.start = {2, 2}, .exit = {2, 2}}), {"dungeon.exit", "same cell"});
    expect_error(dungeon::make({.width = 40}), {"dungeon.width", "41 to 161"});
    expect_error(dungeon::make({.floors = 33}), {"dungeon.floors"});
    expect_error(dungeon::make({.columns = 64, .rows = 64, .floors = 9}), {"dungeon.floors", "at most 8"});
    expect_error(dungeon::make({.set_pieces = {"library"}, .width = 41}), {"\"library\"", "raise width"});
}

TEST_CASE("a game's own plan of two floors is carved or refused") {
    dungeon::plan layout{{.columns = 3, .rows = 3, .theme = "crypt", .floors = 2}};
    while (layout.cells.node_ids() < 18) layout.cells.add_node();
    for (const auto& [node, label] : {std::pair(0, "start"), {1, "room"}, {10, "room"}, {11, "goal"}})
        layout.cells.node(node).label = label;
    layout.cells.add_edge(0, 1, {.label = "path"});
    layout.cells.add_edge(10, 11, {.label = "path"});
    const int stairs = layout.cells.add_edge(10, 1, {.label = "path"});
    context run;
    const dungeon::carve carve{shop().parts};
    check_joins(value_of(carve(layout, 1, run)));
    layout.brief.start.column = 2;
    testing::expect_error(carve(layout, 1, run), {"start in the cell 0", "pin"});
    layout.cells.edge(stairs).label = "valve";
    testing::expect_error(carve(layout, 1, run), {"valve down"});
    layout.cells.remove_edge(stairs);
    layout.cells.add_edge(7, 10, {.label = "path"});
    testing::expect_error(carve(layout, 1, run), {"not neighbors"});
}

TEST_CASE("pictures and text show every floor, with the content's names for its stairs") {
    dungeon::content own{.theme = "crypt", .floors = 3};
    dungeon::theme_style& theme = dungeons::entry(own.themes, "crypt");
    theme.stairs_down = "lift shaft";
    theme.chute = "trapdoor";
    const level map = dungeons::many(own, 1)[0];
    const std::string svg = io::to_svg(draw::level_picture(map));
    for (const char* words : {"Floor 2: ", "lift shaft", "trapdoor", "(floor 1)"})
        CHECK(svg.find(words) != std::string::npos);
    for (const char* words : {"floor 2", "\\ lift shaft", "_ trapdoor"})
        CHECK(io::to_text(map).find(words) != std::string::npos);
}

TEST_CASE("a templated room says how it was turned and mirrored, as far as it may be") {
    for (const auto& [rotate, mirror] : {std::pair(true, false), {false, true}}) {
        dungeon::content own;
        own.templates.push_back({.name = "den",
                                 .rows = {"###+#", "#$..#", "#...#", "#####"},
                                 .rotate = rotate,
                                 .min_count = 3,
                                 .mirror = mirror});
        std::set<std::pair<int, bool>> poses;
        for (const level& map : dungeons::many(own, 20)) {
            for (const room& each : map.rooms) {
                if (each.kind != "den") continue;
                poses.emplace(each.turns, each.mirrored);
                point mark{each.mirrored ? 3 : 1, 1};
                for (int turn = 0; turn < each.turns; ++turn) mark = {(turn % 2 == 0 ? 3 : 4) - mark.y, mark.x};
                CHECK(map.find(uid_for(entity_role::treasure, each.bounds.corner() + mark)) != nullptr);
            }
        }
        CHECK(count_of(poses) == (rotate ? 4 : 2));
        CHECK(poses.contains({0, true}) == mirror);
    }
}

} // namespace dungeon_floors_test
