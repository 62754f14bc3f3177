#include "support/testing.hpp"

#include <seedbed/verify.hpp>

#include <vector>

namespace verify_any_moves_test {

using namespace seedbed;
using enum entity_role;
using testing::expect_error;
using testing::value_of;
using verify::verdict;

/// A board on which the hero jumps as a knight does.
verify::play_graph knights_board(int side, const std::vector<entity>& things) {
    const grid<char> board(side, side);
    verify::play_graph graph;
    for_each_point(board.bounds(), [&](point from) {
        graph.add_area({from});
        for_each_point(rect{from.x - 2, from.y - 2, 5, 5}.clipped(board.bounds()), [&](point to) {
            if (magnitude((to.x - from.x) * (to.y - from.y)) == 2)
                graph.add_exit(board.index_of(from), board.index_of(to));
        });
    });
    for (const entity& each : things) graph.areas[board.index_of(each.at)].fixture = &each;
    return graph;
}

TEST_CASE("a game's own moves get a verdict, a reason and a walk") {
    const std::vector<entity> things{{start, {0, 0}}, {goal, {1, 1}}};
    CHECK(value_of(verify::judge(knights_board(3, things))).reason == "no play gets to the goal at 1,1");
    const verify::report found = value_of(verify::judge(knights_board(8, things)));
    REQUIRE(found.verdict == verdict::safe);
    CHECK((found.path.front() == things[0].at && found.path.back() == things[1].at));
    for (int i = 1; i < count_of(found.path); ++i) {
        const point jump = found.path[i] - found.path[i - 1];
        CHECK(magnitude(jump.x * jump.y) == 2);
    }
}

TEST_CASE("an exit may need a key, hurt, or open a door") {
    const std::vector<entity> things{
        {start}, {.role = key, .id = "hook"}, {goal}, {.role = door, .at = {9, 9}, .needs = {"hook"}}};
    verify::play_graph graph;
    for (int x = 0; x < 3; ++x) graph.add_area({{x, 0}, &things[static_cast<std::size_t>(x)]});
    graph.add_exit(0, 2, graph.add_terms({.keys = {"hook"}}));
    CHECK(value_of(verify::judge(graph)).reason.ends_with("for lack of \"hook\""));
    graph.add_exit(0, 1);
    graph.add_exit(1, 0, graph.add_terms({.hurts = true}));
    CHECK(value_of(verify::judge(graph)).reason == "only a move that hurts leads to the goal at 2,0");
    graph.add_exit(1, 1, graph.add_terms({.opens = &things[3]}));
    graph.add_exit(1, 2, graph.add_terms({.open = {&things[3]}}));
    const verify::report found = value_of(verify::judge(graph));
    CHECK(found.path == std::vector<point>{{0, 0}, {1, 0}, {1, 0}, {2, 0}});
    CHECK(found.openings == std::vector<door_opening>{{1, {9, 9}}});
    graph.add_exit(0, graph.add_area({{5, 5}}));
    CHECK(value_of(verify::judge(graph)).reason == "a hero who takes this walk to 5,5 can no longer win");
    graph.areas.back().needs_tools = true;
    CHECK(value_of(verify::judge(graph)).verdict == verdict::safe);
}

TEST_CASE("a graph that cannot be played is refused, with the place") {
    const std::vector<entity> things{{start}, {goal}, {valve}};
    verify::play_graph graph{.areas = {{.fixture = things.data()}}};
    expect_error(verify::judge(graph), {"areas", "goal"});
    graph.add_area({.fixture = &things[1]});
    graph.add_exit(0, 2);
    expect_error(verify::judge(graph), {"exits[0]", "no area 2"});
    graph.exits[0] = {0, 1, 0};
    expect_error(verify::judge(graph), {"exits[0]", "no terms 0"});
    graph.add_terms({.open = {nullptr}});
    expect_error(verify::judge(graph), {"terms[0].open"});
    graph.add_area({.fixture = &things[2]});
    expect_error(verify::judge(graph), {"areas[2]", "valve"});
}

/// A field of pillars that can be played from above, or from the side with or without states.
level field(int view) {
    level map{.legend = {{}, {.walk = true, .physics = tile_physics::ladder}}, .tiles = grid<tile_id>(101, 101, 1)};
    for_each_point({0, 0, 50, 50}, [&](point at) { map.tiles[at * 2 + point{1, 1}] = 0; });
    map.add({start});
    map.add({goal, {100, 100}});
    if (view > 0) map.hero = hero_moves{.jumps = {1}};
    map.round_trip = view == 2;
    return map;
}

TEST_CASE("each proof stops soon after it is cancelled, wherever that is") {
    for (int view = 0; view < 3; ++view) {
        INFO(view);
        const level map = field(view);
        int polls = 0;
        int last = 0;
        const run_options settings{.cancelled = [&] { return ++polls == last; }};
        const auto proved = [&] {
            context run(settings);
            polls = 0;
            return verify::prove(map, 0, run);
        };
        REQUIRE(proved());
        const int all = polls;
        CHECK(all > 2);
        for (last = 1; last <= all; last += 1 + all / 12) {
            expect_error(proved(), {"cancelled"}, error_code::cancelled);
            CHECK(polls == last);
        }
        const run_options poor{.step_budget = 20'000};
        context run(poor);
        expect_error(verify::judge(map, {}, run), {"budget"}, error_code::step_limit);
    }
}

} // namespace verify_any_moves_test
