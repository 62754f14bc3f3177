#include "support/cancelling.hpp"
#include "support/testing.hpp"

#include <seedbed/carve.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/pipeline.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

namespace carvers_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

const carve::palette<char> plain{'#', '.'};

template <class Method> grid<char> carved(Method method, const grid<char>& tiles, seed from) {
    return value_of(carve::stage{method, plain}(tiles, from));
}

int count_open(const grid<char>& tiles) { return static_cast<int>(std::ranges::count(tiles.tiles(), '.')); }

bool is_one_piece(const grid<char>& tiles) {
    const point first = tiles.point_at(index_in(tiles.tiles(), '.'));
    return count_of(fewest_steps(tiles, first, [](char tile) { return tile == '.'; }).order) == count_open(tiles);
}

struct shape {
    int dead_ends = 0;
    int loops = 1; ///< If it is in one piece.
    int corners = 0;
};

shape shape_of(const grid<char>& tiles) {
    const auto open = [&](point at) { return int{tiles.get(at, '#') == '.'}; };
    shape found;
    for_each_point(tiles.bounds(), [&](point at) {
        const int east = open(at + point{1, 0});
        const int south = open(at + point{0, 1});
        found.corners += int{east == south && east != open(at) && open(at) == open(at + point{1, 1})};
        if (open(at) == 0) return;
        found.dead_ends += int{east + south + open(at - point{1, 0}) + open(at - point{0, 1}) == 1};
        found.loops += east + south - 1;
    });
    return found;
}

TEST_CASE("an automaton follows any rule, across the seams of words", "[carve]") {
    for (int round = 0; round < 12; ++round) {
        stream source(round);
        carve::automaton rule{.fill = {}, .rounds = 1};
        if (round > 0) rule.birth = rule.survival = {};
        for (int count = 0; count <= 8 && round > 0; ++count) {
            if (source.coin()) rule.birth.push_back(count);
            if (source.coin()) rule.survival.push_back(count);
        }
        grid<char> before(round % 2 == 0 ? 131 : 64, 5);
        for (char& tile : before.tiles()) tile = source.chance(1 + round % 3, 4) ? '#' : '.';
        grid<char> expected = before;
        for_each_point(before.bounds(), [&](point at) {
            int walls = 0;
            for_each_point(spanning(at, at).inset(-1),
                           [&](point other) { walls += int{other != at && before.get(other, '#') == '#'}; });
            expected[at] = is_listed(before[at] == '#' ? rule.survival : rule.birth, walls) ? '#' : '.';
        });
        CHECK(value_of(carve::stage{rule, carve::palette<char>{.wall = '#', .floor = '.', .border = 0}}(before, 1)) ==
              expected);
    }
}

TEST_CASE("an automaton begins with its share of walls", "[carve]") {
    for (const int percent : {0, 30, 50, 100}) {
        const carve::automaton noise{.fill = decimal{percent / 100.0}, .rounds = 0};
        CHECK(magnitude(count_open(carved(noise, {102, 102, '#'}, 3)) - 100 * (100 - percent)) <=
              (percent % 100 == 0 ? 0 : 200));
    }
}

TEST_CASE("a maze is a tree over all its cells", "[carve]") {
    for (const point size : {point{3, 3}, point{5, 9}, point{64, 8}, point{131, 11}}) {
        for (const auto style : {carve::maze_style::winding, carve::maze_style::branchy}) {
            const grid<char> maze = carved(carve::maze{style}, {size.x, size.y, '#'}, size.x);
            CHECK(count_open(maze) == 2 * ((size.x - 1) / 2) * ((size.y - 1) / 2) - 1);
            CHECK(is_one_piece(maze));
        }
    }
}

TEST_CASE("a maze keeps its style and its shares", "[carve]") {
    const grid<char> rock(41, 41, '#');
    const int ends = shape_of(carved(carve::maze{}, rock, 1)).dead_ends;
    CHECK(shape_of(carved(carve::maze{carve::maze_style::branchy}, rock, 1)).dead_ends > 2 * ends);
    const shape braided = shape_of(carved(carve::maze{.loops = 0.5}, rock, 1));
    CHECK(magnitude(braided.dead_ends - ends / 2) <= 1);
    CHECK(braided.loops >= ends / 4);
    CHECK(shape_of(carved(carve::maze{.loops = 1}, rock, 1)).dead_ends == 0);
    const grid<char> pruned = carved(carve::maze{.pruning = 0.5}, rock, 1);
    CHECK(shape_of(pruned).dead_ends == ends - ends / 2);
    CHECK(is_one_piece(pruned));
    CHECK(shape_of(carved(carve::maze{.pruning = 1}, rock, 1)).dead_ends == 2);
    CHECK(shape_of(carved(carve::maze{.loops = 0.3, .pruning = 1}, rock, 1)).dead_ends == 0);
}

TEST_CASE("a partition is in one piece, and a walk digs its share", "[carve]") {
    for (int round = 0; round < 40; ++round) {
        stream source(round);
        const grid<char> rock(source.between(3, 70), 3 + round, '#');
        const int least = source.between(2, 6);
        CHECK(is_one_piece(carved(carve::partition{least, least + source.below(9)}, rock, round)));
        const carve::walk drunk{.cover = 0.5, .drift = round % 3 / 2.0};
        CHECK(count_open(carved(drunk, rock, round)) == (rock.width() - 2) * (rock.height() - 2) / 2);
    }
}

TEST_CASE("joining leaves one piece, and no ground that meets at a corner", "[carve]") {
    for (int round = 0; round < 20; ++round) {
        const grid<char> caves =
            carved(carve::automaton{.fill = decimal{0.55}, .rounds = round % 3}, {70, 20, '#'}, round);
        const grid<char> joined = carved(carve::join{.min_size = round % 4}, caves, round);
        CHECK(is_one_piece(joined));
        CHECK(shape_of(joined).corners == 0);
        CHECK(is_one_piece(carved(carve::join{.min_size = 10'000, .tunnels = false}, caves, round)));
    }
}

TEST_CASE("regions are the groups that a search finds, with and without diagonals", "[carve]") {
    for (int round = 0; round < 24; ++round) {
        const bool diagonals = round % 2 == 1;
        const grid<char> tiles = carved(carve::automaton{.rounds = round % 3}, {60 + 3 * round, 9, '.'}, round);
        const std::vector<int> groups = connected_groups(count_of(tiles.tiles()), [&](int index, auto visit) {
            const point here = tiles.point_at(index);
            for_each_point(spanning(here, here).inset(-1), [&](point at) {
                if (tiles[here] == '.' && tiles.get(at, '#') == '.' && (diagonals || steps_between(at, here) == 1))
                    visit(tiles.index_of(at));
            });
        });
        const carve::bit_grid open = plain.open_in(tiles);
        context run;
        step_meter meter(run);
        const carve::regions found = carve::regions_of(open, diagonals, meter);
        const vector_of<int> by_place = found.by_place(open.places(), meter);

        vector_of<int> met; // the groups of open tiles, in the order of their first tiles
        vector_of<int> expected(open.places());
        for_each_point(tiles.bounds(), [&](point at) {
            if (tiles[at] != '.') return;
            add_once(met, groups[slot(tiles.index_of(at))]);
            expected[open.place_of(at)] = ~index_in(met, groups[slot(tiles.index_of(at))]);
        });
        CHECK(by_place == expected);
        REQUIRE(found.sizes.size() == met.size());
        CHECK(found.sizes[found.largest()] == std::ranges::count(expected, ~found.largest()));
    }
}

TEST_CASE("tunnels are short, and a small region with a pin is kept", "[carve]") {
    grid<char> tiles(30, 12, '#');
    tiles.fill({1, 1, 5, 5}, '.');
    tiles.fill({9, 2, 4, 4}, '.');
    tiles[{25, 9}] = '.';
    CHECK(count_open(carved(carve::join{}, tiles, 1)) == 25 + 16 + 3);
    const carve::palette<char> pinned{.wall = '#', .floor = '.', .pins = {{25, 9, 1, 1}}};
    const grid<char> kept = value_of(carve::stage{carve::join{}, pinned}(tiles, 1));
    CHECK(count_open(kept) == 25 + 16 + 3 + 13 + 4);
    CHECK(is_one_piece(kept));
}

TEST_CASE("every carver keeps to its mask, its pins and other tiles", "[carve]") {
    grid<char> before(70, 24, '#');
    before.fill({20, 8, 6, 6}, '.');
    before.fill({40, 9, 5, 3}, '~');
    carve::palette<char> kinds{.wall = '#', .floor = '.', .mask = {70, 24, 1}, .pins = {{19, 7, 8, 4}}};
    kinds.mask.fill({55, 0, 4, 18}, 0);
    const auto try_method = [&](auto method) {
        const grid<char> after = value_of(carve::stage{method, kinds}(before, 5));
        int trespasses = 0;
        for_each_point(before.bounds(), [&](point at) {
            const bool is_free = kinds.mask[at] != 0 && !kinds.pins[0].contains(at) && before[at] != '~' &&
                                 before.bounds().inset(1).contains(at);
            trespasses += int{!is_free && after[at] != before[at]};
        });
        CHECK(trespasses == 0);
        CHECK(count_open(after) > 200);
        const grid<char> joined = value_of(carve::stage{carve::join{}, kinds}(after, 5));
        CHECK(is_one_piece(joined));
        CHECK(joined[{56, 5}] == '#');
    };
    try_method(carve::automaton{.fill = decimal{0.45}});
    try_method(carve::maze{.loops = 0.2, .pruning = 0.3});
    try_method(carve::maze{carve::maze_style::branchy});
    try_method(carve::partition{});
    try_method(carve::walk{});
}

TEST_CASE("carvers take grids with no room to dig", "[carve]") {
    for (const grid<char>& rock : {grid<char>{}, grid<char>(1, 1, '#'), grid<char>(2, 9, '#'), grid<char>(0, 4)}) {
        CHECK(carved(carve::automaton{}, rock, 1) == rock);
        CHECK(carved(carve::maze{.loops = 1, .pruning = 1}, rock, 1) == rock);
        CHECK(carved(carve::partition{}, rock, 1) == rock);
        CHECK(carved(carve::walk{}, rock, 1) == rock);
        CHECK(carved(carve::join{}, rock, 1) == rock);
    }
}

TEST_CASE("bad input to a carver names its place", "[carve]") {
    grid<char> tiles(20, 9, '#');
    tiles.fill({10, 0, 1, 9}, '~');
    tiles[{3, 4}] = tiles[{15, 2}] = '.';
    expect_error(carve::stage{carve::join{.min_size = 0}, plain}(tiles, 1), {"15,2", "3,4", "mask"});
    expect_error(carve::stage{carve::automaton{.birth = {9}}, plain}(tiles, 1), {"automaton.birth[0]"});
    expect_error(carve::stage{carve::partition{9, 4}, plain}(tiles, 1), {"min_room"});
    expect_error(carve::stage{carve::walk{}, carve::palette<char>{}}(tiles, 1), {"same tile"});
    expect_error(carve::stage{carve::maze{}, carve::palette<char>{'#', '.', {}, {3, 3}}}(tiles, 1),
                 {"mask", "20 by 9"});
    expect_error(carve::stage{carve::maze{}, plain}({4097, 1, '#'}, 1), {"4096"});
}

TEST_CASE("carvers can be cancelled, and keep to the step budget", "[carve]") {
    const auto try_method = [](auto method) {
        const generator maker(grid<char>(200, 100, '#'),
                              pipeline<grid<char>>{}.then("dig", carve::stage{method, plain}));
        testing::expect_cancellable(maker, 2);
        expect_error(maker.run(1, {.step_budget = 100}), {"budget"}, error_code::step_limit);
    };
    try_method(carve::automaton{.rounds = 12});
    try_method(carve::maze{});
    try_method(carve::partition{});
    try_method(carve::walk{.cover = 0.1});
}

TEST_CASE("a join that is stopped keeps every pinned tile", "[carve]") {
    // So many specks that the work on them is booked in several parts.
    carve::canvas specks{{400, 400}, {400, 400}};
    for_each_point({0, 0, 200, 200}, [&](point at) { specks.open.add(specks.open.place_of(at * 2)); });
    int stopped = 0;
    for (int budget = 400'000; budget < 800'000; budget += 40'000) {
        const run_options options{.step_budget = budget};
        context run(options);
        carve::canvas ground = specks;
        stopped += carve::join{.tunnels = false}.apply(ground, 1, run) ? 1 : 0;
        CHECK(ground.open == specks.open);
    }
    CHECK(stopped > 0);
}

} // namespace carvers_test
