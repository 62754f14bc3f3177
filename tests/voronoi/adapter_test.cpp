#include "support/rows.hpp"

#include <seedbed/registry/voronoi.hpp>

namespace voronoi_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;

TEST_CASE("a diagram is written for scripts and for people") {
    const registry::row row = registry::voronoi_row();
    const char* content = R"({"voronoi": {"width": 15.6, "height": 1.3, "points": [[1, 0.7], [7, 0.7], [1, 0.7]]}})";
    CHECK(output_of(row, content, format::json) ==
          R"({"kind":"voronoi","format":1,"seed":"1","width":15.6,"height":1.3,"step":1.4901161193847656e-08,"cells":[)"
          R"({"x":1,"y":0.7,"polygon":[[4,0],[4,1.3],[0,1.3],[0,0]],"neighbors":[1]},)"
          R"({"x":7,"y":0.7,"polygon":[[4,1.3],[4,0],[15.6,0],[15.6,1.3]],"neighbors":[0]},)"
          R"({"x":1,"y":0.7,"polygon":[],"neighbors":[]}]})"
          "\n");
    const std::string rule = '+' + std::string(96, '-') + "+\n";
    const std::string plain = '|' + std::string(24, ' ') + '|' + std::string(71, ' ') + "|\n";
    const std::string with_sites = std::string(plain).replace(7, 1, "o").replace(44, 1, "o");
    CHECK(output_of(row, content, format::ascii) ==
          "voronoi, seed 1\n3 cells in 15.6 x 1.3\n" + rule + plain + with_sites + plain + rule);
    CHECK(output_of(row, testing::content_of(row), format::json) == output_of(row, "{}", format::json));
}

TEST_CASE("every diagram has a picture of a usable size") {
    for (const voronoi::content& given : {voronoi::content{}, {.count = 0}, {.width = 0.001, .height = 1e6}}) {
        const voronoi::map made = testing::value_of(testing::value_of(voronoi::make(given)).run(1));
        const draw::picture drawn = draw::voronoi_picture(made, "1");
        CHECK(lesser(drawn.width, drawn.height) >= 80);
        CHECK(greater(drawn.width, drawn.height) == 1000);
        const vector_of<std::uint8_t> colors = draw::color_cells(made.cells);
        for (int cell = 0; cell < made.cells.cell_count(); ++cell) {
            for (const int other : made.cells.neighbors(cell)) REQUIRE(colors[cell] != colors[other]);
        }
    }
}

} // namespace voronoi_adapter_test
