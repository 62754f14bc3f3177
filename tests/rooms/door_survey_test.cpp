#include "support/testing.hpp"

#include <seedbed/rooms/door_survey.hpp>
#include <seedbed/rooms/drawing.hpp>

namespace rooms_door_survey_test {

using namespace seedbed;
using testing::value_of;

const hero_moves hero{.jumps = {2}, .abilities = {{"high", {2, 1}}, {"far", {4}}, {"higher", {2, 1, 1}}}};

result<rooms::door_survey> survey(const std::vector<std::string>& rows, std::optional<point> hub = {}) {
    const std::string_view glyphs = "#.H=^";
    const grid<char> drawn = value_of(rooms::read_drawing(rows, glyphs, "room"));
    return rooms::survey_doors(drawn.map([&](char glyph) { return static_cast<tile_physics>(glyphs.find(glyph)); }),
                               hero, hub, "room");
}

TEST_CASE("a gap takes an ability both ways") {
    const rooms::door_survey found =
        value_of(survey({"#########", "#.......#", ".........", "####^^^##", "#########"}));
    REQUIRE(found.doors.size() == 2);
    CHECK(found.doors[0].tiles == rect{8, 2, 1, 1});
    CHECK((found.doors[0].leave.locked_by == 2U && found.doors[0].enter.locked_by == 2U));
    CHECK((found.doors[1].leave.is_free && found.doors[1].enter.is_free));
    CHECK(found.floors == std::vector<point>{{1, 2}, {2, 2}, {3, 2}});
}

TEST_CASE("a ledge takes an ability one way, for which a better one may stand in") {
    const std::vector<std::string> ledge{"######", "#....#", "#.....", "#...##", "....##", "######"};
    const rooms::side_door high = value_of(survey(ledge)).doors[0];
    CHECK((high.leave.opened_by == 5U && high.leave.locked_by == 1U && high.enter.is_free));
    CHECK((rooms::is_better(hero, 2, 0) && !rooms::is_better(hero, 0, 2) && !rooms::is_better(hero, 1, 0)));
    // From the top, the low doorway is the only way on for the plain hero.
    CHECK(value_of(survey(ledge, point{4, 2})).drain == 1);
}

TEST_CASE("a room that strands the hero, or has a doorway of no use, is refused") {
    testing::expect_error(survey({"######", ".....#", "####.#", "####.#", "######"}),
                          {"row 4, column 5", "not get away"});
    testing::expect_error(survey({"######", "...#..", "######"}), {"row 2, column 6", "neither come nor go"});
    testing::expect_error(survey({"####", "#..#", "...#", "####"}, point{1, 1}), {"cannot stand"});
}

} // namespace rooms_door_survey_test
