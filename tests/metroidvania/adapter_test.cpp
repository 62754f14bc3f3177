#include "samples.hpp"
#include "support/rows.hpp"

#include <seedbed/io/svg.hpp>
#include <seedbed/registry/metroidvania.hpp>

#include <set>

namespace metroidvania_adapter_test {

using namespace seedbed;
using namespace testing;
using metroidvania_samples::usual_levels;
using registry::format;

bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

TEST_CASE("a metroidvania's document has its graph, and is checked again as it was proved") {
    const registry::row row = registry::metroidvania_row();
    const std::string document = output_of(row, content_of(row), format::json);
    for (const char* member :
         {"\"graph\":{\"nodes\"", "\"cycles\":[\"", "\"regions\":[{\"theme\"", "\"abilities\":["}) {
        CHECK(has(document, member));
    }
    const io::json_value read = value_of(io::parse_json(io::json_source::text(document)));
    const registry::finding found = value_of(row.check(read, "", {})).at(0);
    CHECK(found.verdict == "safe");
    CHECK(found.path == usual_levels()[0].walk);
}

TEST_CASE("in a Tiled map, doors and gates are as tall as they play") {
    const level& map = *std::ranges::find_if(usual_levels(),
                                             [](const level& each) { return each.find(entity_role::door) != nullptr; });
    const io::tiled::map laid = io::tiled::level_map(map, "metroidvania", "1");
    const auto& objects = std::ranges::find(laid.layers, "entities", &io::tiled::layer::name)->objects;
    CHECK(std::ranges::find(objects, "door", &io::tiled::object::type)->area.height == 3 * io::tiled::tile_size);
}

TEST_CASE("a metroidvania's picture, text and graph name its regions and what opens what") {
    level map = usual_levels()[0];
    map.regions[0].theme = "<b>&";
    const std::string svg = io::to_svg(draw::metroidvania_picture(map));
    CHECK((has(svg, "&lt;b&gt;&amp;") && !has(svg, "<b>") && has(svg, map.regions[2].theme)));
    io::text_writer out(false);
    io::print_metroidvania(out, map);
    const std::string text = out.take();
    for (const passage& way : map.passages)
        CHECK((has(svg, way.needs) && has(text, way.needs) && has(io::to_dot(map), way.needs)));
    const auto items = [&](bool progress) {
        return draw::metroidvania_picture(map, {.progress = progress, .legend = false}).items.size();
    };
    CHECK(items(true) > items(false) + 8);
    CHECK(draw::metroidvania_picture(map, {.tile_size = 10, .legend = false}).width == 840);
}

TEST_CASE("from the side, each kind of fixture has a picture of its own") {
    using enum entity_role;
    const auto drawn = [](const entity& thing) {
        const level map{.legend = {{.physics = tile_physics::open}},
                        .tiles = grid<tile_id>(1, 2),
                        .entities = {thing},
                        .hero = hero_moves{.abilities = {{"boots", {1}}}}};
        return io::to_svg(draw::metroidvania_picture(map, {.progress = false, .legend = false}));
    };
    const point at{0, 1};
    const std::set<std::string> pictures{
        drawn({.role = key, .at = at, .id = "a"}),       drawn({.role = key, .at = at, .id = "boots"}),
        drawn({.role = lever, .at = at, .id = "a"}),     drawn({.role = gate, .at = at, .id = "a"}),
        drawn({.role = door, .at = at, .needs = {"a"}}), drawn({.role = door, .at = at, .needs = {"a"}, .height = 2})};
    CHECK(pictures.size() == 6);
}

} // namespace metroidvania_adapter_test
