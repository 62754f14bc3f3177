#include "caves.hpp"
#include "support/rows.hpp"

#include <seedbed/draw/detail/choose_icon.hpp>
#include <seedbed/registry/platformer.hpp>

namespace platformer_adapter_test {

using namespace seedbed;
using namespace testing;
using registry::format;

registry::finding checked(std::string_view document) {
    const io::json_value read = value_of(io::parse_json(io::json_source::text(document)));
    return value_of(registry::platformer_row().check(read, "", {})).at(0);
}

TEST_CASE("a platformer document is checked again as it was proved") {
    const registry::row row = registry::platformer_row();
    const std::string document = output_of(row, content_of(row), format::json);
    CHECK(document == io::to_json(usual_levels()[0], "platformer", "1") + '\n');
    CHECK(checked(document).verdict == "safe");
    CHECK(checked(document).path == usual_levels()[0].walk);
    CHECK(checked(R"({"tiles": [" # "], "legend": {" ": {"physics": "open"}, "#": {"physics": "solid"}},
        "entities": [{"role": "start", "x": 0, "y": 0}, {"role": "goal", "x": 2, "y": 0}]})")
              .verdict == "unwinnable");
}

TEST_CASE("the text shows the walk and the path") {
    level map{.legend = {{.name = "air", .glyph = ".", .physics = tile_physics::open}},
              .tiles = grid<tile_id>(5, 1),
              .rooms = {{.bounds = {0, 0, 2, 1}, .kind = "nook", .on_path = true},
                        {.bounds = {2, 0, 3, 1}, .kind = "den", .on_path = true}},
              .entities = {{.role = entity_role::start}, {.role = entity_role::goal, .at = {3, 0}}},
              .hero = hero_moves{}};
    map.walk = value_of(verify::judge(map)).path;
    io::text_writer out(false);
    io::print_platformer(out, map);
    CHECK(out.take() == "won in 3 moves\n@..* \n. winning walk\n@ start   * goal\npath: nook   > den\n");
    // A full legend has no id left for the walk.
    map.legend.resize(most_tile_kinds, {.name = "rock", .glyph = "#"});
    std::swap(map.legend[0], map.legend[1]);
    map.tiles = grid<tile_id>(5, 1, 1);
    io::print_platformer(out, map);
    CHECK(out.take().starts_with("won in 3 moves\n@  * \n"));
}

TEST_CASE("the picture has its overlays on request, and keeps names as text") {
    level map = usual_levels()[0];
    map.entities.back().kind = "<b>&";
    const std::string all = io::to_svg(draw::platformer_picture(map));
    CHECK((all.find("&lt;b&gt;&amp;") != std::string::npos && all.find("<b>") == std::string::npos));
    const auto items = [&](const draw::platformer_options& options) {
        return draw::platformer_picture(map, options).items.size();
    };
    const std::size_t bare = items({.room_path = false, .solution = false, .legend = false});
    CHECK(items({.room_path = false, .legend = false}) == bare + 1);
    CHECK(items({.solution = false, .legend = false}) > bare + 4);
    CHECK(draw::platformer_picture(map, {.tile_size = 10, .legend = false}).width == 420);
}

TEST_CASE("a game's own solid and open tiles are drawn in their colours, and do not colour the cave") {
    level map = testing::usual_levels()[0];
    const std::string usual_text = io::to_svg(draw::platformer_picture(map));
    for (tile_id& id : map.tiles.tiles()) id = static_cast<tile_id>(id + 2);
    map.legend.insert(map.legend.begin(), {{.glyph = "a", .physics = tile_physics::solid, .color = "#123456"},
                                           {.glyph = "b", .physics = tile_physics::open, .color = "#654321"}});
    CHECK(io::to_svg(draw::platformer_picture(map)) == usual_text);
    map.tiles[{0, 0}] = 0;
    map.tiles[{1, 0}] = 1;
    const std::string text = io::to_svg(draw::platformer_picture(map));
    CHECK(text.find("#123456") != std::string::npos);
    CHECK(text.find("#654321") != std::string::npos);
}

TEST_CASE("a huge cave is drawn flat") {
    level map = usual_levels()[0];
    map.tiles = grid<tile_id>(400, 101, map.tiles[{0, 0}]);
    CHECK(io::to_svg(draw::platformer_picture(map)).size() < 100'000);
}

TEST_CASE("each built-in entity has a sprite of its own kind") {
    const platformer::content rules;
    const draw::detail::icon none;
    const auto sprite_for = [&](std::string_view name) {
        return &draw::detail::side_icon_for({}, name, draw::detail::icons_of<draw::builtin::side_icons>(), none);
    };
    const auto expect_sprites = [&](const auto& entries) {
        for (const auto& each : entries) {
            INFO(each.name);
            CHECK(sprite_for(each.name) != &none);
        }
    };
    for (const auto* list : {&rules.enemies, &rules.traps, &rules.treasures, &rules.prizes}) expect_sprites(*list);
    expect_sprites(rules.props);
    CHECK(sprite_for("snow hare") == sprite_for("hare"));
    CHECK(sprite_for("creeper") == sprite_for("spider"));
}

} // namespace platformer_adapter_test
