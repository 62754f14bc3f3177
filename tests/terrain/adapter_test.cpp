#include "support/rows.hpp"

#include <seedbed/registry/terrain.hpp>

namespace terrain_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;
using testing::value_of;

TEST_CASE("terrain is written for scripts and for people") {
    const registry::row row = registry::terrain_row();
    const char* content =
        R"({"terrain": {"x": -1099511627776, "width": 2, "height": 1, "curve": [12.5, 12.5], "bands": [
        {"name": "<sea>", "glyph": "≈", "water": true, "walk": false, "data": {"salt": 3},
         "features": [{"name": "eel", "glyph": "e", "chance": 1, "from": 0, "to": 0, "data": 7}]}]}})";
    CHECK(output_of(row, content, format::json) ==
          R"({"kind":"terrain","format":1,"seed":"1","x":-1099511627776,"y":0,"width":2,"height":1,)"
          R"("heights":[[12.5,12.5]],"tiles":["≈≈"],)"
          R"("legend":{"≈":{"name":"<sea>","from":0,"walk":false,"water":true,"data":{"salt":3}}},)"
          R"("features":[{"name":"eel","x":0,"y":0,"data":7},{"name":"eel","x":1,"y":0,"data":7}]})"
          "\n");
    CHECK(output_of(row, content, format::tmj).find(R"("heights","type":"string","value":"[[12.5,12.5]]")") !=
          std::string::npos);
    CHECK(output_of(row, content, format::ascii) == "terrain, seed 1\nee\n≈ <sea>\ne eel\n");
    CHECK(output_of(row, content, format::svg).find("&lt;sea&gt;") != std::string::npos);
    CHECK(output_of(row, testing::content_of(row), format::json) == output_of(row, "{}", format::json));
}

TEST_CASE("a slope that faces the sun is lit, and one that faces away is shaded") {
    terrain::map roof{.area = {0, 0, 9, 2}, .heights = {9, 2}, .legend = {{"grass", "."}}, .tiles = {9, 2}};
    for (int i = 0; i < 18; ++i) roof.heights.tiles()[i] = (50 - 2 * magnitude(i % 9 - 4)) * terrain::height_unit;
    const draw::picture drawn = draw::terrain_picture(roof, "1");
    const grid<draw::color>& light = std::get<draw::image>(drawn.items[1]).pixels;
    const draw::color west = light[{0, 0}];
    const draw::color east = light[{light.width() - 1, 0}];
    CHECK((west.red > 200 && west.alpha > 10));
    CHECK((east.red < 50 && east.alpha > 10));
}

TEST_CASE("shading leaves the SVG of a default map small") {
    CHECK(output_of(registry::terrain_row(), "{}", format::svg).size() < 1'400'000);
}

TEST_CASE("the picture of a huge map is of a bounded size") {
    const auto land = value_of(value_of(terrain::make({.width = 20'000, .height = 2})).run(1));
    CHECK(draw::terrain_picture(land, "1").width == 2048);
}

TEST_CASE("land as ragged as static is drawn as pixels, not as countless outlines") {
    const auto land = value_of(value_of(terrain::make({.width = 700, .height = 100, .period = 1})).run(1));
    const draw::picture drawn = draw::terrain_picture(land, "1");
    CHECK(std::get<draw::image>(drawn.items[0]).pixels[{5, 5}].alpha == 255);
}

} // namespace terrain_adapter_test
