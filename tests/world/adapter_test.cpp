#include "support/rows.hpp"
#include "world/worlds.hpp"

#include <seedbed/registry/world.hpp>

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

namespace world_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;
using testing::value_of;

namespace {

std::vector<draw::label> labels_in(const draw::picture& whole) {
    std::vector<draw::label> labels;
    for (const auto& item : whole.items) {
        if (const auto* text = std::get_if<draw::label>(&item)) labels.push_back(*text);
    }
    return labels;
}

bool collide(const draw::label& a, const draw::label& b) {
    const auto left = [](const draw::label& own) { return own.at.x - own.width() * static_cast<int>(own.align) / 2; };
    const auto before = [&](const draw::label& one, const draw::label& other) {
        return left(one) + one.width() <= left(other) || one.at.y + 0.2 * one.size <= other.at.y - 0.8 * other.size;
    };
    return !before(a, b) && !before(b, a);
}

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

} // namespace

TEST_CASE("a world is written for scripts and for people") {
    const registry::row row = registry::world_row();
    const world::map& land = testing::worlds()[0];
    const std::string json = output_of(row, "{}", format::json);
    CHECK(output_of(row, testing::content_of(row), format::json) == json);
    CHECK(has(json, concat("\"start\":", land.start, ",\"goal\":", land.goal)));
    CHECK(has(json, concat("\"site\":{\"name\":\"", land.sites[0].name, R"(","kind":"haven","template":"village")")));
    const world::river_point source = land.rivers[0].course[0];
    CHECK(has(json, concat("\"rivers\":[[[", source.at.x, ',', source.at.y, ',', source.elevation, ']')));
    const std::string text = output_of(row, "{}", format::ascii);
    CHECK(has(text, concat("[S", land.start, ']')));
    CHECK(has(text, concat(land.goal, ": ", land.sites[1].name, ", citadel")));
    CHECK(has(output_of(row, "{}", format::dot), concat("  ", land.routes[0].a, " -> ", land.routes[0].b, ' ')));
}

TEST_CASE("a world's map names every site, and no labels collide") {
    const world::map& land = testing::worlds()[0];
    const draw::picture whole = draw::world_picture(land, "1");
    const std::vector<draw::label> labels = labels_in(whole);
    std::string all;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        INFO(labels[i].text);
        all += labels[i].text + ' ';
        const auto touches = [&](const draw::label& other) { return collide(labels[i], other); };
        CHECK(std::ranges::none_of(std::span(labels).first(i), touches));
    }
    for (const world::site& each : land.sites) CHECK(has(all, each.name));
    CHECK(io::to_svg(whole).size() < 800'000);
}

TEST_CASE("a world can be shown after each stage, with its owners, and names stay text") {
    std::vector<world::map> steps;
    const run_options options{.observe = [&](const stage_event& event) {
        if (const auto* land = event.output<world::map>()) steps.push_back(*land);
    }};
    world::map land = value_of(value_of(world::make({.cells = 20, .detail = 300})).run(1, options));
    for (const world::map& each : steps) {
        io::json_writer out;
        io::write_world(out.begin_object(), each);
        CHECK(has(out.take(), "\"polygon\""));
    }
    CHECK(has(io::to_svg(draw::world_picture(steps[0], "1")), "seed 1"));

    // The banner of a site's owner is in the key too.
    land.factions.push_back({.name = "<b>\"Bö\"&", .color = "#123456"});
    land.sites[0].owner = count_of(land.factions) - 1;
    const std::string svg = io::to_svg(draw::world_picture(land, "1"));
    CHECK(svg.find("#123456") < svg.rfind("#123456"));
    CHECK(has(svg, "&lt;b&gt;&quot;Bö&quot;&amp;"));
    land.sites[0].name = land.factions.back().name;
    CHECK(has(io::world_to_dot(land), R"(<b>\"Bö\"&amp;)"));
}

} // namespace world_adapter_test
