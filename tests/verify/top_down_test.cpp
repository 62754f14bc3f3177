#include "support/testing.hpp"
#include "verify/brute_force.hpp"
#include "verify/sample_levels.hpp"

#include <seedbed/pipeline.hpp>
#include <seedbed/verify.hpp>

#include <array>

namespace verify_top_down_test {

using namespace seedbed;
using samples::drawn;
using testing::expect_error;
using testing::value_of;
using verify::verdict;

verify::report judged(const level& map) { return value_of(verify::judge(map)); }

result<level> proved(const level& map) {
    context run;
    return verify::prove(map, seed(1), run);
}

void expect_failure(const level& map, std::initializer_list<std::string_view> words) {
    expect_error(proved(map), words, error_code::failed);
}

TEST_CASE("each top-down rule decides a small level") {
    struct example {
        verdict expected;
        std::vector<std::string_view> rows;
        bool round_trip = false;
    };
    const std::vector<example> examples{
        {verdict::safe, {"aS.A.G"}},
        {verdict::unwinnable, {"S.A.aG"}},
        {verdict::safe, {"aS~~G"}},
        {verdict::unwinnable, {"S~aG"}},
        {verdict::losable, {".KkS.KG"}},
        {verdict::safe, {"kKkS.KG"}},
        {verdict::safe, {"SkK.G"}, true},
        {verdict::losable, {"aS>.AG"}},
        {verdict::safe, {"Sa>.AG"}},
        {verdict::unwinnable, {"S>G"}, true},
        {verdict::unwinnable, {"Sv#", "#.G"}},
        {verdict::safe, {"S>G", ".<."}, true},
        {verdict::unwinnable, {"S?G"}},
        {verdict::losable, {".<?SG"}},
        {verdict::unwinnable, {"SXG"}},
        {verdict::safe, {"S-/+G"}},
        {verdict::unwinnable, {"S/+-G"}},
        {verdict::losable, {"S/>.+G"}},
        {verdict::safe, {"SG>."}},
        {verdict::losable, {"SG>."}, true},
        {verdict::safe, {".<AS.Ga"}, true},
    };
    for (const example& each : examples) {
        INFO(joined(each.rows, " | "));
        const level map = drawn(each.rows, each.round_trip);
        const verify::report found = judged(map);
        CHECK(name_of(found.verdict) == name_of(each.expected));
        CHECK(brute::games(map).bears_out(found));
    }
}

TEST_CASE("the proof agrees with playing every state of random levels") {
    std::array<int, 4> verdicts{};
    int sound = 0;
    for (int i = 0; i < 1500; ++i) {
        INFO(i);
        const level map = i % 2 == 0 ? samples::strewn(i) : samples::chambered(i);
        const brute::games played(map);
        const verify::report found = judged(map);
        REQUIRE(name_of(found.verdict) == name_of(played.verdict()));
        REQUIRE(played.bears_out(found));
        const bool is_sound = static_cast<bool>(proved(map));
        REQUIRE(is_sound == brute::is_sound(map, played));
        ++verdicts[static_cast<std::size_t>(found.verdict)];
        sound += is_sound ? 1 : 0;
    }
    CHECK(lesser(verdicts[0], lesser(verdicts[1], verdicts[2])) > 100);
    CHECK(sound > 100);
    CHECK(verdicts[0] - sound > 100);
}

TEST_CASE("a reason names the place") {
    CHECK(judged(drawn({"S.A.aG"})).reason ==
          "no play gets to the goal at 5,0; the hero never gets past the door at 2,0");
    CHECK(judged(drawn({"S>G"}, true)).reason == "no play gets to the goal at 2,0 and back");
    CHECK(judged(drawn({"aS>.AG"})).reason == "a hero who takes this walk to the valve at 2,0 can no longer win");
    CHECK(judged(drawn({".<?SG"})).reason.starts_with("a hero who finds secrets"));
}

TEST_CASE("a level that cannot be played is refused, with the place") {
    expect_error(verify::judge(level{}), {"tiles", "0 by 0"});
    expect_error(verify::judge(drawn({"S.."})), {"no goal"});
    expect_error(verify::judge(drawn({"..G"})), {"no start"});
    expect_error(verify::judge(drawn({"SGS"})), {"entities[2]", "start at 2,0", "second"});
    level map = drawn({"S.#G"});
    SECTION("off the map") {
        map.add({entity_role::key, {-1, 0}});
        expect_error(verify::judge(map), {"entities[2]", "-1,0", "off the map"});
    }
    SECTION("two fixtures on a tile") {
        map.add({entity_role::key, {3, 0}});
        expect_error(verify::judge(map), {"entities[2]", "key at 3,0", "goal"});
    }
    SECTION("a start in a wall") {
        map.entities[0].at = {2, 0};
        expect_error(verify::judge(map), {"entities[0]", "start at 2,0", "walked"});
        expect_failure(map, {"start at 2,0"});
    }
    SECTION("a tile that the legend lacks") {
        for (int x = 3; x >= 0; --x) {
            level edited = map;
            edited.tiles[{x, 0}] = 255;
            expect_error(verify::judge(edited), {concat("tile at ", x, ",0"), "255", "legend"});
        }
    }
}

TEST_CASE("the stage attaches the walk and the flips") {
    const auto stages = pipeline<level>{}.then("proof", verify::prove);
    const level made = value_of(stages.run(drawn({"/S+G"}), 1));
    CHECK(made.walk == std::vector<point>{{1, 0}, {0, 0}, {1, 0}, {2, 0}, {3, 0}});
    CHECK(made.flips == std::vector<int>{1});
    expect_error(stages.run(drawn({"S.G"}), 1, {.step_budget = 10}), {"budget"}, error_code::step_limit);
}

TEST_CASE("the stage asks more of a level than that it is safe") {
    expect_failure(drawn({"aS>.AG"}), {"losable", "valve at 2,0"});
    expect_failure(drawn({"SG$"}), {"treasure at 2,0", "out of reach"});
    expect_failure(drawn({"$AS.Ga"}, true), {"treasure at 0,0"});
    expect_failure(drawn({"a#SG"}), {"key at 0,0"});
    expect_failure(drawn({"/XSG"}), {"switch at 0,0"});
    expect_failure(drawn({"aSA.", "#.#G", "##.."}), {"1,1", "2,2", "corner"});
    expect_failure(drawn({"@?SG"}), {"arrival at 0,0", "without secrets"});
    expect_failure(drawn({"Sa>@AG"}), {"unwinnable from the arrival at 3,0"});
    CHECK(proved(drawn({"$?S@G"})));
}

TEST_CASE("an arrival is part of its ground, so it makes no gap at a corner") {
    CHECK(proved(drawn({"@#...", ".#.#.", "..#..", "S...G"})));
    CHECK(proved(drawn({"....", ".@#.", ".#..", "S..G"})));
    CHECK(proved(drawn({"..@..", "..#..", ".#...", "S#..G"})));
    expect_failure(drawn({"..a..", "..#..", ".#...", "S#.@G"}), {"corner"});
}

TEST_CASE("the proof takes a game's own tiles") {
    enum class cell : std::uint8_t { stone, grass, river };
    grid<cell> cells(5, 1, cell::grass);
    cells[{3, 0}] = cell::river;
    const std::vector<entity> things{{entity_role::start, {1, 0}},
                                     {entity_role::goal, {4, 0}},
                                     {.role = entity_role::key, .at = {0, 0}, .id = "raft"}};
    const auto meaning = [](cell each) {
        return each == cell::river ? verify::ground{true, {"raft"}} : verify::ground{each == cell::grass};
    };
    CHECK(value_of(verify::judge(cells, meaning, things)).path.size() == 6);
    CHECK(value_of(verify::judge(cells, meaning, things, verify::trip::round)).path.size() == 9);
    const auto is_grass = [](cell each) { return each == cell::grass; };
    CHECK(value_of(verify::judge(cells, is_grass, things)).verdict == verdict::unwinnable);

    int kinds = 0;
    const auto all_unlike = [&](cell) { return verify::ground{true, {concat(++kinds)}}; };
    expect_error(verify::judge(grid<cell>(300, 1), all_unlike, things), {"254,0", "lists of needs"});
}

} // namespace verify_top_down_test
