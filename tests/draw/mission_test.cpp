#include "support/testing.hpp"

#include <seedbed/draw/mission.hpp>

#include <map>
#include <string>
#include <variant>

namespace draw_mission_test {

using namespace seedbed;

namespace {

/// Where each text of a picture is.
std::map<std::string, draw::xy> texts_of(const draw::picture& drawn) {
    std::map<std::string, draw::xy> texts;
    for (const auto& item : drawn.items) {
        if (const auto* text = std::get_if<draw::label>(&item)) texts[text->text] = text->at;
    }
    return texts;
}

mission::plan<> ship() {
    mission::plan<> rooms;
    const int start = rooms.add_node({.label = "start"});
    const int galley = rooms.add_node({.label = "galley"});
    const int goal = rooms.add_node({.label = "goal", .cell = 4});
    rooms.add_edge(start, galley, {.label = "path"});
    rooms.add_edge(start, goal, {.label = "lock", .key = galley});
    return rooms;
}

} // namespace

TEST_CASE("a mission's picture has each room in its cell, and a letter for a lock and its key") {
    const draw::picture drawn = draw::mission_picture(ship(), {.columns = 2});
    const auto texts = texts_of(drawn);
    CHECK(texts.at("galley").x > texts.at("start").x);
    CHECK(texts.at("goal").x == texts.at("start").x);
    CHECK(texts.at("goal").y > texts.at("start").y);
    CHECK(texts.at("goal").y < drawn.height);
    CHECK(texts.at("A").x == texts.at("start").x);
    CHECK(texts.at("a").x > texts.at("galley").x);
}

TEST_CASE("a mission's floors lie side by side, with stairs and a generator's notes in the rooms") {
    const auto notes = [](int node) { return draw::room_notes{.design = node == 1 ? "mess" : ""}; };
    const auto texts = texts_of(draw::mission_picture(ship(), {.columns = 2, .rows = 2, .floors = 2, .notes = notes}));
    CHECK(texts.at("goal").x > texts.at("galley").x);
    CHECK(texts.at("stairs down").x == texts.at("start").x);
    CHECK(texts.at("stairs up").x == texts.at("goal").x);
    CHECK(texts.at("mess").x == texts.at("galley").x);
}

} // namespace draw_mission_test
