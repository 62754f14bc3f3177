#include "support/testing.hpp"

#include <seedbed/level.hpp>
#include <seedbed/random/stream.hpp>

#include <set>

namespace level_test {

using namespace seedbed;

TEST_CASE("a uid depends on the role and the tile alone") {
    level map;
    const entity_uid key = map.add({.role = entity_role::key, .at = {3, 4}}).uid;
    const entity_uid trap = map.add({.role = entity_role::trap, .at = {3, 4}}).uid;
    CHECK(key != trap);
    CHECK(level{}.add({.role = entity_role::trap, .at = {3, 4}}).uid == trap);
    CHECK(map.find(trap) == map.find(entity_role::trap));
    CHECK(map.find(entity_role::goal) == nullptr);
}

TEST_CASE("autotile masks join walls with rock") {
    level map{.legend = {{.name = "rock"}, {.name = "wall", .look = tile_look::wall}, {.name = "floor", .walk = true}},
              .tiles = grid<tile_id>(4, 3, 1)};
    map.tiles[{0, 0}] = 0;
    map.tiles.fill({1, 1, 2, 1}, 2);
    const grid<std::uint8_t> masks = autotile_masks(map);
    CHECK(masks[{1, 1}] == 0b0000'0100);
    CHECK(masks[{0, 0}] == 0b1111'0111);
    CHECK(masks[{1, 0}] == 0b1100'0111);
}

TEST_CASE("autotile masks have the 47 cases of a blob tileset") {
    grid<int> tiles(100, 100);
    stream source(1);
    for (int& tile : tiles.tiles()) tile = source.below(2);
    const grid<std::uint8_t> masks = autotile_masks(tiles, [](int a, int b) { return a == b; });
    CHECK(std::set<int>(masks.tiles().begin(), masks.tiles().end()).size() == 47);
}

TEST_CASE("autotile masks follow their definition, at the edges and on thin grids too") {
    stream source(2);
    for (const point size : {point{0, 3}, point{1, 1}, point{1, 9}, point{9, 1}, point{2, 2}, point{70, 9}}) {
        grid<int> tiles(size.x, size.y);
        for (int& tile : tiles.tiles()) tile = source.below(4);
        const auto alike = [](int a, int b) { return a <= b; };
        const grid<std::uint8_t> masks = autotile_masks(tiles, alike);
        for (int i = 0; i < count_of(tiles.tiles()); ++i) {
            const point at = tiles.point_at(i);
            const auto joins = [&](point by) { return alike(tiles[at], tiles.get(at + by, tiles[at])); };
            for (const direction way : directions) {
                const point next = step(turned(way, 1));
                const int bits = masks[at] >> (2 * static_cast<int>(way));
                REQUIRE(((bits & 1) != 0) == joins(step(way)));
                REQUIRE(((bits & 2) != 0) == (joins(step(way)) && joins(next) && joins(step(way) + next)));
            }
        }
    }
}

TEST_CASE("uids are unique over all floors, and links follow their floor") {
    std::set<entity_uid> seen;
    for (int floor = 0; floor < most_floors; ++floor) {
        const int last = (floor == 0 ? longest_level_side : longest_floor_side) - 1;
        for (const point at : {point{0, 0}, point{1, 0}, point{last, 0}, point{0, 1}, point{last, last}}) {
            for (const entity_role role : {entity_role::start, entity_role::goal, entity_role::portal}) {
                const entity_uid uid = uid_for(role, at, floor);
                REQUIRE(seen.insert(uid).second);
                REQUIRE((floor == 0) == (uid <= uid_for(entity_role::portal, {4095, 4095})));
            }
        }
    }
    level cellar;
    const entity_uid door = cellar.add({entity_role::door, {3, 4}}).uid;
    cellar.add({.role = entity_role::key, .links = {door}});
    level house;
    const level& added = house.add_floor(cellar);
    CHECK(added.entities[0].uid == uid_for(entity_role::door, {3, 4}, 1));
    CHECK(added.find(added.entities[1].links[0]) == added.entities.data());
}

} // namespace level_test
