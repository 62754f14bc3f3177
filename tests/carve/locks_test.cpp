#include "support/testing.hpp"

#include <seedbed/carve.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/mission/check.hpp>
#include <seedbed/mission/resolve_locks.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/verify/any_grid.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace carve_locks_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

enum class block : std::uint8_t { ice, snow, plank };

const carve::palette<block> glacier{.wall = block::ice, .floor = block::snow, .walkable = {block::plank}};
const std::vector<mission::lock_kind> seals{{.name = "rime seal"},
                                            {.name = "sluice", .type = mission::lock_type::lever}};
const std::vector<std::string> runes{"dawn", "dusk"};

grid<block> drawn(const vector_of<std::string>& rows) {
    grid<block> tiles(count_of(rows[0]), count_of(rows));
    for_each_point(tiles.bounds(), [&](point at) {
        tiles[at] = static_cast<block>(index_in(std::string("#.="), span_of<const char>(rows[at.y])[at.x]));
    });
    return tiles;
}

result<carve::charted<block>> locked(const grid<block>& tiles, const carve::survey& settings, int locks, int number) {
    const auto resolve = [](carve::charted<block> map, seed from, context& run) -> result<carve::charted<block>> {
        if (auto wrong = mission::resolve_locks(map.plan, {seals, runes}, from, run)) return *wrong;
        return map;
    };
    return pipeline<grid<block>>{}
        .then("chart", carve::find_chokepoints{settings, glacier})
        .then("locks", carve::plan_locks{locks})
        .then("keys", resolve)
        .run(tiles, number);
}

bool is_opener(const entity& each) { return each.role == entity_role::key || each.role == entity_role::lever; }

/// Checks that the level is safe, and cannot be won without any one key. Gives the number of keys.
int count_needed_keys(const carve::charted<block>& map, bool diagonals) {
    const vector_of<entity> all = value_of(carve::fixtures_of(map, seals));
    const auto verdict_with = [&](const vector_of<entity>& things) {
        const auto is_open = [](block tile) { return tile != block::ice; };
        return value_of(verify::judge(map.tiles, is_open, things, verify::play_rules{.diagonals = diagonals})).verdict;
    };
    CHECK(verdict_with(all) == verify::verdict::safe);
    for (const entity& key : all) {
        if (!is_opener(key)) continue;
        vector_of<entity> others = all;
        std::erase(others, key);
        CHECK(verdict_with(others) == verify::verdict::unwinnable);
    }
    return static_cast<int>(std::ranges::count_if(all, is_opener));
}

const grid<block> two_ways = drawn({"###################", "#...#...#.....#...#", "#...=.........#####",
                                    "#...#...#.....#####", "#####...#.....#####", "#####.........#####",
                                    "#####.........#####", "#####...#.....#####", "###################"});

TEST_CASE("a lock bars every way past it", "[carve]") {
    const auto map = value_of(locked(two_ways, {.min_area = 6, .max_width = 2, .start = point{1, 1}}, 5, 1));
    CHECK_FALSE(mission::check_plan(map.plan));
    CHECK(map.plan.node_ids() == 3);
    CHECK(map.goal == point{13, 7});
    CHECK(map.area_of[{16, 1}] == -1);
    std::vector<int> doors;
    for (const entity& each : value_of(carve::fixtures_of(map, seals))) {
        if (each.role == entity_role::door || each.role == entity_role::gate) doors.push_back(each.at.x);
    }
    CHECK(doors == std::vector{8, 8, 8});
    CHECK(count_needed_keys(map, false) == 1);
}

TEST_CASE("no lock in a game's own caves can be gone round", "[carve]") {
    int keys = 0;
    for (int round = 0; round < 24; ++round) {
        const bool diagonals = round % 2 == 0;
        const carve::automaton caves{.fill = decimal{0.48}, .rounds = round % 4};
        const grid<block> rough = value_of(carve::stage{caves, glacier}({44, 26, block::ice}, round));
        const grid<block> tiles = value_of(carve::stage{carve::join{.diagonals = diagonals}, glacier}(rough, round));
        const auto map = value_of(locked(tiles, {.min_area = 20, .diagonals = diagonals}, 3, round));
        keys += count_needed_keys(map, diagonals);
        std::int64_t size = 0;
        for (int node = 0; node < map.plan.node_ids(); ++node) {
            size += map.plan.node(node).size;
            CHECK(map.area_of[map.plan.node(node).spot()] == node);
        }
        CHECK(size == std::ranges::count(tiles.tiles(), block::snow));
        if (diagonals) continue;
        const auto steps = fewest_steps(tiles, map.start, [](block tile) { return tile != block::ice; });
        CHECK(steps.cost[tiles.index_of(map.goal)] == steps.cost[steps.order.back()]);
    }
    CHECK(keys >= 48);
}

TEST_CASE("a key seldom lies beside its own lock", "[carve]") {
    int locks = 0;
    int beside = 0;
    for (int round = 0; round < 60; ++round) {
        const grid<block> tiles = value_of(carve::stage{carve::walk{}, glacier}({80, 50, block::ice}, round));
        const auto map = value_of(locked(value_of(carve::stage{carve::join{}, glacier}(tiles, round)), {}, 3, round));
        for (int edge = 0; edge < map.plan.edge_ids(); ++edge) {
            const carve::chokepoint& way = map.plan.edge(edge);
            if (way.label != "lock") continue;
            ++locks;
            beside += int{steps_between(map.plan.node(way.key).spot(), way.tiles.center()) <= 5};
        }
    }
    CHECK(locks > 150);
    CHECK(beside * 25 < locks);
}

/// It has `==`, and no default value.
struct cell {
    explicit cell(std::string called) : name(std::move(called)) {}
    std::string name;
    friend bool operator==(const cell&, const cell&) = default;
};

TEST_CASE("a game's own tiles are carved in a mask, joined and locked", "[carve]") {
    const cell wax("wax");
    const cell comb("comb");
    const rect hall{20, 10, 5, 4};
    carve::palette<cell> kinds{.wall = wax, .floor = comb, .mask = {48, 26, 1}, .pins = {hall, {-9, 90, 4, 4}}};
    kinds.mask.fill({30, 0, 18, 9}, 0);
    grid<cell> before(48, 26, wax);
    before.fill(hall, comb);
    const auto stages = pipeline<grid<cell>>{}
                            .then("maze", carve::stage{carve::maze{.loops = 0.1}, kinds})
                            .then("join", carve::stage{carve::join{}, kinds})
                            .then("chart", carve::find_chokepoints{carve::survey{.start = hall.center()}, kinds})
                            .then("locks", carve::plan_locks{2});
    for (int round = 0; round < 3; ++round) {
        auto map = value_of(stages.run(before, round));
        int trespasses = 0;
        for_each_point(before.bounds(), [&](point at) {
            trespasses += int{(kinds.mask[at] == 0 || hall.contains(at)) && map.tiles[at] != before[at]};
        });
        CHECK(trespasses == 0);
        context run;
        REQUIRE_FALSE(mission::resolve_locks(map.plan, {seals, runes}, round, run));
        const auto as_block = [&](const cell& each) { return each == comb ? block::snow : block::ice; };
        CHECK(count_needed_keys({map, map.tiles.map(as_block)}, false) == 2);
    }
}

TEST_CASE("the start and the goal lie at the ends of the largest region", "[carve]") {
    const grid<block> islands = drawn({"..#.#.......", "###.########", "..#.#..#..#."});
    for (int round = 0; round < 12; ++round) {
        const auto map = value_of(carve::find_chokepoints{carve::survey{}, glacier}(islands, round));
        CHECK(spanning(map.start, map.goal) == rect{5, 0, 7, 1});
    }
    const auto map = value_of(carve::find_chokepoints{carve::survey{.goal = point{3, 0}}, glacier}(islands, 1));
    CHECK(map.start == point{3, 2});
}

TEST_CASE("an open field has a plan, and no lock", "[carve]") {
    const auto map = value_of(locked({40, 40, block::snow}, {}, 2, 1));
    CHECK_FALSE(mission::check_plan(map.plan));
    CHECK(steps_between(map.start, map.goal) == 78);
    CHECK(count_needed_keys(map, false) == 0);
}

TEST_CASE("a grid that cannot be charted says where", "[carve]") {
    expect_error(locked(two_ways, {.start = point{4, 1}}, 1, 1), {"start at 4,1"});
    expect_error(locked(two_ways, {.goal = point{-3, 99}}, 1, 1), {"goal at -3,99"});
    expect_error(locked(two_ways, {.start = point{1, 1}, .goal = point{16, 1}}, 1, 1), {"1,1", "16,1"},
                 error_code::failed);
    expect_error(locked({5, 5, block::ice}, {}, 1, 1), {"no open tile"}, error_code::failed);
    expect_error(carve::plan_locks{}(carve::chart{}, 1), {"start"});
    const auto chart = value_of(carve::find_chokepoints{carve::survey{6, 2}, glacier}(two_ways, 1));
    const auto planned = value_of(carve::plan_locks{}(chart, 1));
    expect_error(carve::fixtures_of(planned, seals), {"resolve_locks"});
    expect_error(carve::plan_locks{}(planned, 1), {"already"});
}

} // namespace carve_locks_test
