#include "support/testing.hpp"

#include <seedbed/spawn/director.hpp>

#include <span>
#include <vector>

namespace spawn_director_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

using arena = spawn::director<spawn::enemy>;

spawn::spawn_table<spawn::enemy> arena_table() {
    return value_of(
        spawn::spawn_table<spawn::enemy>::make({{"imp", 1}, {"orc", 6}, {.name = "troll", .cost = 40, .cap = 2}}));
}

constexpr spawn::pacing brisk{.income = 0.5, .ramp = 0, .min_wait = 5, .max_wait = 20, .max_alive = 12};

/// Plays some ticks, in which the oldest type loses one every `life` ticks. Gives the waves that had spawns.
std::vector<spawn::wave<spawn::enemy>> play(arena& game, int ticks, int life) {
    std::vector<spawn::wave<spawn::enemy>> waves;
    for (int i = 0; i < ticks; ++i) {
        auto made = value_of(game.tick());
        if (!made.spawns.empty()) waves.push_back(std::move(made));
        int alive = 0;
        for (const spawn::headcount& each : game.state().alive) {
            alive += each.count;
            if (each.name == "troll" && each.count > 2) FAIL("too many trolls");
        }
        if (alive > brisk.max_alive) FAIL("too many alive");
        if (game.state().tick % life == 0 && alive > 0) game.died(game.state().alive[0].name);
    }
    return waves;
}

} // namespace

TEST_CASE("a director spends what it earns, and keeps to its caps") {
    arena game = value_of(arena::make(arena_table(), brisk, 1));
    int spent = 0;
    for (const auto& made : play(game, 2000, 3)) spent += made.spent;
    CHECK(spent > 950);
    CHECK(game.state().points == 1000 - spent);
}

TEST_CASE("a director that is held back passes over cheap enemies") {
    arena game = value_of(arena::make(arena_table(), brisk, 1));
    const auto waves = play(game, 3000, 100);
    REQUIRE(waves.size() > 20);
    for (const auto& made : std::span(waves).last(15)) CHECK(made.spawns.back().enemy.name != "imp");
}

TEST_CASE("a director's income ramps up, and its savings are capped") {
    arena game = value_of(arena::make(arena_table(), {.income = 1, .ramp = 100, .max_alive = 0, .max_saved = 200}, 1));
    play(game, 100, 1);
    CHECK(game.state().points == 150.5);
    play(game, 100, 1);
    CHECK(game.state().points == 200);
}

TEST_CASE("a restored director goes on as the original does") {
    arena game = value_of(arena::make(arena_table(), brisk, "arena"));
    play(game, 333, 7);
    arena copy = value_of(arena::restore(arena_table(), brisk, game.state()));
    CHECK(play(copy, 500, 7) == play(game, 500, 7));
    CHECK(copy.state() == game.state());
}

TEST_CASE("a director refuses bad settings and saves") {
    expect_error(arena::make(arena_table(), {.min_wait = 700}, 1), {"min_wait", "max_wait"});
    expect_error(arena::make(arena_table(), {}, " "), {"seed"});
    expect_error(arena::restore(arena_table(), {}, {.seed = "1", .alive = {{"imp", -1}}}), {"alive[\"imp\"].count"});
}

} // namespace spawn_director_test
