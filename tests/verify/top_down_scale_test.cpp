#include "support/testing.hpp"
#include "verify/brute_force.hpp"
#include "verify/sample_levels.hpp"

#include <seedbed/core/path.hpp>
#include <seedbed/verify.hpp>

#include <string>
#include <vector>

namespace verify_top_down_scale_test {

using namespace seedbed;
using testing::value_of;
using verify::verdict;
using enum entity_role;

/// Too few states to try the subsets of even a dozen keys.
constexpr verify::options thrifty{.max_states = 4000};

/// A hall in row 2, with `count` bays. Each has a nook to the north, and a vault behind a doorway to the south.
level hall(int count) {
    level map = samples::blank(2 * count + 3, 5, samples::wall);
    map.tiles.fill({0, 2, map.tiles.width(), 1}, samples::floor);
    for (int bay = 0; bay < count; ++bay) map.tiles.fill({2 * bay + 1, 0, 1, 5}, samples::floor);
    map.add({start, {0, 2}});
    map.add({goal, {2 * count + 2, 2}});
    map.round_trip = true;
    return map;
}

point nook(int bay) { return {2 * bay + 1, 0}; }
point doorway(int bay) { return {2 * bay + 1, 3}; }
point vault(int bay) { return {2 * bay + 1, 4}; }

result<level> proved(const level& map) {
    context run;
    return verify::prover{thrifty}(map, seed(1), run);
}

TEST_CASE("keys and levers that can be had in any order do not multiply the states") {
    constexpr int count = 24;
    level map = hall(count);
    for (int bay = 0; bay < count; ++bay) map.add({treasure, vault(bay)});
    const auto fill_bays = [&](entity_role opener, entity_role lock, bool spent, bool shared) {
        for (int bay = 0; bay < count; ++bay) {
            const std::string id = shared ? "little" : concat("key ", bay);
            map.add({.role = opener, .at = nook(bay), .id = id});
            map.add({.role = lock, .at = doorway(bay), .id = id, .needs = {id}, .consumes = spent});
        }
    };
    SECTION("kept keys") { fill_bays(key, door, false, false); }
    SECTION("spent keys with ids of their own") { fill_bays(key, door, true, false); }
    SECTION("levers") { fill_bays(lever, gate, false, false); }
    SECTION("spent keys of one id") {
        fill_bays(key, door, true, true);
        CHECK(value_of(verify::judge(map, thrifty)).verdict == verdict::safe);
        context run;
        CHECK(verify::prover{{.max_states = 100'000}}(map, seed(1), run));
        return;
    }
    // Straight there and back, past all that is not needed.
    CHECK(count_of(value_of(proved(map)).walk) == 2 * (map.tiles.width() - 1) + 1);
}

TEST_CASE("a door may need many keys") {
    constexpr int count = 30;
    level map = hall(count);
    entity last_door{door, {2 * count + 1, 2}};
    for (int bay = 0; bay < count; ++bay) {
        last_door.needs.push_back(bay % 2 == 0 ? "gem" : concat("key ", bay));
        map.add({.role = key, .at = nook(bay), .id = last_door.needs.back()});
    }
    map.add(last_door);
    constexpr verify::options settings{.max_states = 30'000};
    const verify::report found = value_of(verify::judge(map, settings));
    REQUIRE(found.verdict == verdict::safe);
    const brute::player hero(map, false);
    CHECK(hero.won(hero.replay(found.path, found.flips).value()));

    map.add({.role = valve, .at = {4, 2}, .facing = direction::east});
    map.round_trip = false;
    CHECK(value_of(verify::judge(map, settings)).verdict == verdict::losable);
}

TEST_CASE("a door may need a few of many keys") {
    level map = hall(20);
    for (int bay = 0; bay < 20; ++bay) map.add({.role = key, .at = nook(bay), .id = "gem"});
    map.add({.role = door, .at = {41, 2}, .needs = {"gem", "gem", "gem"}});
    CHECK(proved(map));
}

TEST_CASE("past its limits the proof does not guess") {
    SECTION("states") {
        // One key too few, so that the last door may stay shut. Only counting finds that.
        level map = hall(5);
        for (int bay = 0; bay < 5; ++bay) {
            map.add({.role = key, .at = nook(bay), .id = "little"});
            map.add({.role = door, .at = doorway(bay), .needs = {"little"}, .consumes = true});
        }
        map.add({.role = door, .at = {11, 2}, .needs = {"little"}, .consumes = true});
        CHECK(value_of(verify::judge(map)).verdict == verdict::losable);
        const verify::report found = value_of(verify::judge(map, {.max_states = 100}));
        CHECK(found.verdict == verdict::undecided);
        CHECK(found.path.empty());
        testing::expect_error(proved(map), {"undecided", "4000 states", "max_states"}, error_code::failed);
    }
    SECTION("facts") {
        for (const int count : {253, 254}) {
            level map = hall(count);
            for (int bay = 0; bay < count; ++bay) {
                map.add({.role = key, .at = nook(bay), .id = concat(bay)});
                map.add({.role = door, .at = {2 * bay + 2, 2}, .needs = {concat(bay)}});
            }
            const verify::report found = value_of(verify::judge(map));
            CHECK(found.verdict == (count == 253 ? verdict::safe : verdict::undecided));
            CHECK((found.reason.find("253") != std::string::npos) == (count == 254));
        }
    }
}

TEST_CASE("a verdict within a tight limit is the right one or none") {
    int undecided = 0;
    for (int i = 0; i < 1000; ++i) {
        INFO(i);
        const level map = samples::chambered(i);
        const verify::options tight{.max_states = i % 50};
        const verdict found = value_of(verify::judge(map, tight)).verdict;
        undecided += found == verdict::undecided ? 1 : 0;
        if (found != verdict::undecided) REQUIRE(found == value_of(verify::judge(map)).verdict);
    }
    CHECK(undecided > 100);
    CHECK(undecided < 900);
}

TEST_CASE("walks through ragged caves are legal and short") {
    int steps = 0;
    int fewest = 0;
    for (int i = 0; i < 60; ++i) {
        INFO(i);
        stream source{seed(i)};
        level map = samples::blank(90, 40);
        for (tile_id& each : map.tiles.tiles()) each = source.chance(i % 35, 100) ? samples::wall : samples::floor;
        const point from{source.below(40), source.below(40)};
        const point to{source.between(50, 89), source.below(40)};
        map.tiles[map.add({start, from}).at] = samples::floor;
        map.tiles[map.add({goal, to}).at] = samples::floor;
        const auto shortest = fewest_steps(map.tiles, from, [](tile_id id) { return id != samples::wall; });
        const verify::report found = value_of(verify::judge(map));
        REQUIRE((found.verdict == verdict::safe) == shortest.reached(map.tiles.index_of(to)));
        if (found.verdict != verdict::safe) continue;
        const brute::player hero(map, false);
        REQUIRE(hero.won(hero.replay(found.path, found.flips).value()));
        steps += count_of(found.path) - 1;
        fewest += shortest.cost[map.tiles.index_of(to)];
    }
    CHECK(fewest > 2000);
    CHECK(steps < fewest * 5 / 4);
}

TEST_CASE("a walk takes the way home that a lever by the goal opens") {
    const auto flips_in = [](std::string_view top_row) {
        const level map =
            samples::drawn({top_row, ".###.", ".###.", ".###.", ".###.", ".###.", ".###.", ".###.", "....."}, true);
        const verify::report found = value_of(verify::judge(map));
        CHECK(brute::games(map).bears_out(found));
        return found.flips.size();
    };
    CHECK(flips_in("S+./G") == 1);
    CHECK(flips_in("S#+/G") == 0);

    CHECK(flips_in("S+/#G") == 0);
}

TEST_CASE("a walk crosses a room clear of its walls") {
    const level map = samples::drawn({"#S#####", //
                                      ".......", //
                                      ".......", //
                                      ".......", //
                                      "#####G#"});
    const std::vector<point> across{{1, 0}, {1, 1}, {1, 2}, {2, 2}, {3, 2}, {4, 2}, {5, 2}, {5, 3}, {5, 4}};
    CHECK(value_of(verify::judge(map)).path == across);
}

} // namespace verify_top_down_scale_test
