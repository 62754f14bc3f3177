#include "support/testing.hpp"

#include <seedbed/core/hash.hpp>
#include <seedbed/rooms/prefab.hpp>

#include <set>

namespace rooms_prefab_test {

using namespace seedbed;
using rooms::glyph_use;
using rooms::surroundings;
using testing::expect_error;
using testing::value_of;
using text = std::vector<std::string>;

/// `a` and `b` are floor by turns, `c` has a roll of its own, and `?` has a roll on each tile.
rooms::palette<char> glyphs() {
    const rooms::outcome<char> wall{'#', false};
    const rooms::outcome<char> floor{'.', true};
    rooms::palette<char> all;
    const auto add = [&](const rooms::glyph_rule& rule, const vector_of<rooms::outcome<char>>& outcomes) {
        REQUIRE(!all.add(rule, outcomes));
    };
    add({'#'}, {wall});
    add({'.'}, {floor});
    add({' ', glyph_use::blank}, {});
    add({'+', glyph_use::door}, {wall});
    add({.glyph = '%', .use = glyph_use::door_stretch, .door_type = 7}, {wall});
    add({.glyph = '$', .marks = true, .visited = true, .guarded = true}, {floor});
    add({.glyph = 'D', .locks = true}, {floor});
    add({.glyph = 'S', .use = glyph_use::slot, .slot_size = {2, 1}}, {floor});
    add({'?'}, {floor, wall});
    add({.glyph = 'a', .group = "ways"}, {floor, wall});
    add({.glyph = 'b', .group = "ways"}, {wall, floor});
    add({.glyph = 'c', .group = "other"}, {wall, floor});
    return all;
}

result<rooms::prefab<char>> read(const text& rows, const rooms::prefab_rules& rules = {}) {
    return rooms::prefab<char>::read(rows, glyphs(), rules, "cell");
}

std::string stamped(const rooms::prefab<char>& drawn, int pose, std::uint64_t luck = 0) {
    grid<char> out(drawn[pose].size().x, drawn[pose].size().y, '~');
    grid<char> by_call = out;
    drawn.stamp(pose, {}, luck, out);
    drawn.stamp(pose, {}, luck, [&](point at, char tile) { by_call[at] = by_call[at] == '~' ? tile : '!'; });
    CHECK(out == by_call);
    return {out.tiles().begin(), out.tiles().end()};
}

constexpr rooms::prefab_rules set_piece{.around = surroundings::floor, .whole_floor = false};

TEST_CASE("a prefab is mirrored and then turned, each only if it may be") {
    const text rows{"#$ ", "SS."};
    const auto all = value_of(read(rows, set_piece));
    REQUIRE(all.poses().size() == 8);
    CHECK(stamped(all, all.find(0, false)) == "#.~...");
    CHECK(stamped(all, all.find(1, false)) == ".#...~");
    CHECK(stamped(all, all.find(1, true)) == ".~...#");
    CHECK(all[all.find(1, true)].marks == std::vector<rooms::mark>{{'$', {1, 1}}});
    CHECK(all[all.find(1, true)].slots == std::vector<rooms::mark>{{'S', {0, 1}}});
    const auto turning = value_of(read(rows, {.mirror = false, .around = surroundings::floor}));
    CHECK(turning.poses().size() == 4);
    CHECK(turning.find(0, true) == -1);
    const auto mirroring = value_of(read(rows, {.rotate = false, .around = surroundings::floor}));
    CHECK(mirroring.find(0, true) == 1);
    CHECK(mirroring.find(1, false) == -1);
}

TEST_CASE("a prefab has doors on any outline") {
    const auto room = value_of(read({"#%%#   ", "#..#   ", "#..#+##", "+.....#", "+.....#", "#######"}));
    CHECK(room[0].doors == std::vector<rooms::door>{{'%', {1, 0}, direction::north, 2, true, 7},
                                                    {'+', {4, 2}, direction::north, 1},
                                                    {'+', {0, 3}, direction::west, 2}});
    CHECK(room[room.find(1, false)].doors[0] == rooms::door{'+', {1, 0}, direction::north, 2});
    CHECK(room[0].doors[2].area() == rect{0, 3, 1, 2});
}

TEST_CASE("a prefab's chances share a roll only in a group") {
    const auto piece = value_of(read({"ab??"}, set_piece));
    std::set<std::string> seen;
    for (std::uint64_t luck = 0; luck < 200; ++luck) seen.insert(stamped(piece, 0, mix(luck)));
    CHECK(seen == std::set<std::string>{".#..", ".#.#", ".##.", ".###", "#...", "#..#", "#.#.", "#.##"});
}

TEST_CASE("a prefab that is drawn wrongly is refused with the place") {
    expect_error(read({"##", "#"}), {"cell", "row 2"});
    expect_error(read({"#x"}), {"unknown glyph 'x'"});
    expect_error(read({std::string(129, '#')}), {"129 by 1", "128"});
    CHECK(read(text(128, std::string(128, '#'))));
    expect_error(read({"+##", "#.#", "###"}), {"row 1, column 1", "corners"});
    expect_error(read({"#+#", "###"}), {"row 1, column 2", "no floor behind"});
    expect_error(read({"#+#", "#?#", "###"}), {"no floor behind"});
    expect_error(read({"#+#", "#..", "###"}), {"row 2, column 3", "edge"});
    expect_error(read({"#+##", "#. #", "####"}), {"row 2, column 2", "edge"});
    CHECK(read({"#+##", "#. #", "####"}, {.around = surroundings::rock}));
    expect_error(read({"###+#", "#.#.#", "#####"}), {"row 2, column 2", "cut off"});
    expect_error(read({"#+#+#", "#.#.#", "#####"}, {.whole_floor = false}), {"row 2, column 4", "cut off"});
    expect_error(read({"#.", ".#"}, {.around = surroundings::floor}), {"row 1, column 1", "corner"});
    expect_error(read({"SSS"}, set_piece), {"column 3", "not whole"});
}

TEST_CASE("a prefab is checked for every mix of its chances") {
    CHECK(read({"###", "a$b", "###"}, set_piece));
    expect_error(read({"###", "a$c", "###"}, set_piece), {"row 2, column 2", "out of reach"});
    expect_error(read({"###", "?$?", "###"}, set_piece), {"out of reach"});
    CHECK(read({"####", "D$ab", "####"}, set_piece));
    expect_error(read({"####", "D$ac", "####"}, set_piece), {"round the door"});
    CHECK(read({"aa", "aa"}, {.around = surroundings::floor}));
    expect_error(read({"??", "??"}, {.around = surroundings::floor}), {"corner"});
}

TEST_CASE("a palette refuses a glyph that it cannot hold") {
    rooms::palette<char> all = glyphs();
    expect_error(all.add({'#'}, {{'#'}}), {"'#'", "already"});
    expect_error(all.add({'\n'}, {{'#'}}), {"printable"});
    expect_error(all.add({'x'}), {"'x'", "at least one"});
    expect_error(all.add({'x', glyph_use::slot}, {{'.'}}), {"no size"});
}

} // namespace rooms_prefab_test
