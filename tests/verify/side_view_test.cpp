#include "support/side_player.hpp"
#include "support/testing.hpp"

#include <seedbed/random/stream.hpp>
#include <seedbed/verify.hpp>

#include <array>

namespace verify_side_view_test {

using namespace seedbed;
using testing::value_of;
using verify::verdict;

constexpr std::string_view glyphs = "#.H=^"; // in the order of `tile_physics`

/// S is the start, G the goal, B a block and $ a treasure, each on an open tile.
level drawn(std::string_view text, hero_moves hero = {}) {
    const std::vector<std::string> rows = words_of(text);
    level map{.tiles = grid<tile_id>(count_of(rows[0]), count_of(rows), 1), .hero = std::move(hero)};
    for (std::size_t i = 0; i < glyphs.size(); ++i) map.legend.push_back({.physics = static_cast<tile_physics>(i)});
    constexpr std::array roles{entity_role::start, entity_role::goal, entity_role::block, entity_role::treasure};
    for (int i = 0; i < count_of(map.tiles.tiles()); ++i) {
        const point at = map.tiles.point_at(i);
        const char glyph = span_of<const char>(rows.begin()[at.y])[at.x];
        if (const std::size_t id = glyphs.find(glyph); id < glyphs.size()) map.tiles[at] = static_cast<tile_id>(id);
        else map.add({.role = roles.at(std::string_view("SGB$").find(glyph)), .at = at});
    }
    return map;
}

verdict verdict_of(std::string_view text, hero_moves hero = {}) {
    return value_of(verify::judge(drawn(text, std::move(hero)))).verdict;
}

result<level> proved(level map) {
    context run;
    return verify::prove(std::move(map), 0, run);
}

TEST_CASE("from the side, the hero's moves decide the verdict") {
    CHECK(verdict_of("..... S...G #^^^#") == verdict::safe);
    CHECK(verdict_of("..... S...G #^^^#", {.jumps = {3}}) == verdict::unwinnable);
    CHECK(verdict_of(".G .# S#") == verdict::safe);
    CHECK(verdict_of(".G .# .# S#") == verdict::unwinnable);
    CHECK(verdict_of(".G .# H# S#") == verdict::safe);
    CHECK(verdict_of("SBG") == verdict::unwinnable);
    CHECK(verdict_of(".#. S.G", {.height = 2}) == verdict::unwinnable);
    CHECK(verdict_of("S. #. #. #G", {.safe_fall = 3}) == verdict::safe);
    const verify::report hurt = value_of(verify::judge(drawn("S. #. #. #G", {.safe_fall = 2})));
    CHECK(hurt.verdict == verdict::unwinnable);
    CHECK(hurt.reason == "only a fall that hurts leads to the goal at 1,3");
}

TEST_CASE("from the side, a pit is a dead end unless it lies past the goal or needs tools") {
    level pit = drawn(".SG .## .## .##");
    const verify::report lost = value_of(verify::judge(pit));
    CHECK(lost.verdict == verdict::losable);
    CHECK(lost.path == std::vector<point>{{1, 0}, {0, 3}});
    CHECK(verdict_of("SG. ##. ##. ##.") == verdict::safe);
    pit.rooms.push_back({.bounds = {0, 1, 1, 3}, .needs_tools = true});
    CHECK(value_of(verify::judge(pit)).verdict == verdict::safe);
    pit.rooms[0].on_path = true;
    testing::expect_error(proved(pit), {"0,1", "needs tools"}, error_code::failed);
}

TEST_CASE("a deep shaft is followed from each ledge beside it") {
    std::string ladder = "SH..";
    for (int y = 0; y < 90; ++y) ladder += " #H..";
    CHECK(verdict_of(ladder + " #G## ####") == verdict::safe);
    const level pit = drawn(ladder + " #G#. ###. ###. ###.");
    CHECK(value_of(verify::judge(pit)).path.back() == point{3, 94});
}

TEST_CASE("the side-view stage attaches a walk, and refuses what is unsound") {
    CHECK(value_of(proved(drawn("S$G"))).walk == std::vector<point>{{0, 0}, {1, 0}, {2, 0}});
    testing::expect_error(proved(drawn("SG$")), {"treasure at 2,0"}, error_code::failed);
    testing::expect_error(proved(drawn("S#G")), {"unwinnable"}, error_code::failed);
}

TEST_CASE("a side-view level that cannot be played is refused") {
    testing::expect_error(verify::judge(drawn("S. .G")), {"cannot stand", "0,0"});
    testing::expect_error(verify::judge(drawn("S.")), {"no goal"});
    testing::expect_error(verify::judge(drawn("SG", {.height = 0})), {"hero.height"});
    level stray = drawn("S.G");
    stray.tiles[{1, 0}] = 9;
    testing::expect_error(verify::judge(stray), {"1,0", "legend"});
}

TEST_CASE("the side-view proof takes a game's own tiles") {
    grid<char> tiles(5, 1, ' ');
    const auto physics = [](char tile) { return tile == ' ' ? tile_physics::open : tile_physics::hazard; };
    const std::vector<entity> doors{{.role = entity_role::start}, {.role = entity_role::goal, .at = {4, 0}}};
    CHECK(value_of(verify::judge(tiles, physics, doors, hero_moves{})).verdict == verdict::safe);
    tiles[{2, 0}] = 'x';
    CHECK(value_of(verify::judge(tiles, physics, doors, hero_moves{})).verdict == verdict::unwinnable);
}

TEST_CASE("the walk across a large open map is direct") {
    level map = drawn("SG");
    map.tiles = grid<tile_id>(300, 300, 2);
    map.entities[0].at = {299, 0};
    map.entities[1].at = {0, 299};
    CHECK(value_of(verify::judge(map)).path.size() < 660); // steps alone would take 598
}

TEST_CASE("a tile off the map is not reached, and leads nowhere") {
    const verify::side_terrain ground(drawn("S.G"));
    verify::side_flood flood(ground, verify::falls::any);
    flood.add({0, 0});
    verify::way_back way(flood, verify::falls::any);
    way.add({2, 0});
    CHECK(way.has({0, 0}));
    for (const point outside : {point{-1, 0}, point{0, -1}, point{0, 1}, point{64, 0}, point{0, 1000}}) {
        flood.add(outside);
        way.add(outside);
        CHECK(!flood.has(outside));
        CHECK(!way.has(outside));
    }
}

/// Scattered tiles, and the usual hero or any. Some levels are wider than a word of bits, and some have more rows.
level scattered(stream& source) {
    hero_moves hero{source.chance(1, 4) ? 2 : 1, {}, source.below(12)};
    for (int left = source.below(4); left > 0; --left) hero.jumps.push_back(source.below(source.chance(1, 8) ? 33 : 6));
    if (source.chance(1, 12)) hero.jumps.resize(source.between(13, 32), 2);
    if (source.chance(1, 12)) hero.safe_fall = 4096;
    if (source.chance(1, 3)) hero = {.height = hero.height, .safe_fall = source.between(7, 9)};
    level map = drawn("SG", hero);
    const int width = source.chance(1, 3) ? source.between(62, 135) : source.between(2, 12);
    map.tiles =
        grid<tile_id>(width, width < 12 && source.chance(1, 4) ? source.between(40, 90) : source.between(3, 11));
    const int spread = source.between(12, 40);
    for (tile_id& tile : map.tiles.tiles())
        tile = array_of<tile_id, 7>{{0, 0, 2, 3, 3, 4, 1}}[lesser(source.below(spread), 6)];
    for (entity& door : map.entities) {
        door.at.x = source.below(width);
        door.at.y = source.between(1, map.tiles.height() - 1);
        map.tiles[door.at] = 2;
        map.tiles[door.at - point{0, 1}] = 1;
    }
    return map;
}

TEST_CASE("the side-view proof agrees with a player who tries every move") {
    stream source(4);
    std::array<int, 3> seen{};
    for (int round = 0; round < 1500; ++round) {
        const level map = scattered(source);
        const testing::side_player player(map);
        if (map.entities[0].at == map.entities[1].at || !player.rests(map.entities[0].at)) continue;
        INFO("round " << round);
        const verify::report found = value_of(verify::judge(map));
        REQUIRE(found.verdict == player.verdict());
        ++seen.at(static_cast<std::size_t>(found.verdict));
        if (found.verdict == verdict::safe) REQUIRE(player.wins_by(found.path));
        if (found.verdict != verdict::losable) continue;
        REQUIRE(player.can_walk(found.path, true));
        REQUIRE(std::ranges::count(player.dead_ends(), found.path.back()) == 1);
    }
    for (const int count : seen) CHECK(count > 100);
}

} // namespace verify_side_view_test
