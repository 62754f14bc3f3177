#include "support/testing.hpp"
#include "support/vault.hpp"

#include <seedbed/draw/detail/map/whole.hpp>
#include <seedbed/draw/level_picture.hpp>
#include <seedbed/draw/level_tiling.hpp>
#include <seedbed/draw/place.hpp>
#include <seedbed/draw/platformer.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <variant>

namespace draw_map_test {

using namespace seedbed;

namespace {

double enclosed_area(const std::vector<draw::detail::map::border>& borders) {
    double twice = 0;
    for (const draw::detail::map::border& line : borders) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const draw::xy next = line[(i + 1) % line.size()].at;
            twice += line[i].at.x * next.y - next.x * line[i].at.y;
        }
    }
    return twice / 2;
}

int labels_that_say(const draw::picture& whole, std::string_view text) {
    return static_cast<int>(std::count_if(whole.items.begin(), whole.items.end(), [&](const auto& item) {
        const auto* line = std::get_if<draw::label>(&item);
        return line != nullptr && line->text == text;
    }));
}

int strokes_in(const draw::picture& whole, const draw::style& pen) {
    return static_cast<int>(std::count_if(whole.items.begin(), whole.items.end(), [&](const auto& item) {
        const auto* figure = std::get_if<draw::shape>(&item);
        return figure != nullptr && figure->paint.stroke == pen.stroke;
    }));
}

bool is_within_its_frame(const draw::picture& whole) {
    return std::all_of(whole.items.begin(), whole.items.end(), [&](const auto& item) {
        const auto* figure = std::get_if<draw::shape>(&item);
        if (figure == nullptr || figure->paint.stroke.clear()) return true;
        return std::all_of(figure->outline.points().begin(), figure->outline.points().end(), [&](draw::xy at) {
            return at.x >= 0 && at.y >= 0 && at.x <= whole.width && at.y <= whole.height;
        });
    });
}

} // namespace

TEST_CASE("a built room is traced by its corners, and a hole runs the other way") {
    draw::detail::map::tile_mask room(5, 5, 1);
    room[{2, 2}] = 0;
    const auto borders = draw::detail::map::trace(room, draw::detail::map::tile_mask(5, 5));
    REQUIRE(borders.size() == 2);
    CHECK(borders[0].size() == 4);
    CHECK(enclosed_area(borders) == 24);
    CHECK(enclosed_area(draw::detail::map::inset(borders, 0.5)) > 11.99);
    CHECK(enclosed_area(draw::detail::map::inset(borders, 0.5)) < 12.01);
}

TEST_CASE("tiles that meet at a corner are drawn apart") {
    draw::detail::map::tile_mask pair(2, 2);
    pair[{0, 0}] = pair[{1, 1}] = 1;
    CHECK(draw::detail::map::trace(pair, pair).size() == 2);
}

TEST_CASE("a cave's line stays within half a tile of its tiles' corners") {
    draw::detail::map::tile_mask cave(30, 30);
    stream source(1);
    for (std::uint8_t& tile : cave.tiles()) tile = source.coin() ? 1 : 0;
    for (const draw::detail::map::border& line : draw::detail::map::trace(cave, cave)) {
        for (const draw::detail::map::border_point& each : line) {
            const point corner{static_cast<int>(std::lround(each.at.x)), static_cast<int>(std::lround(each.at.y))};
            int open = 0;
            for_each_point({corner.x - 1, corner.y - 1, 2, 2}, [&](point at) { open += cave.get(at, 0); });
            REQUIRE((each.soft && open > 0 && open < 4));
        }
    }
}

TEST_CASE("a key shares its letter and colour with what it opens") {
    const level map = testing::vault();
    const draw::lock_marks marks(map);
    CHECK(marks.find(*map.find(entity_role::key)) == marks.find(*map.find(entity_role::door)));
    CHECK(marks.find(*map.find(entity_role::lever)) == marks.find(*map.find(entity_role::gate)));
    CHECK(marks.find("red")->paint == draw::rgb(0xd0312d));
    CHECK(marks.find("winch", true)->paint != marks.find("red")->paint);
    CHECK(marks.find("winch") == nullptr);

    const draw::picture bare = draw::level_picture(map, {.legend = false});
    CHECK(labels_that_say(bare, "A") == 2);
    CHECK(labels_that_say(bare, "B") == 2);
    CHECK(labels_that_say(draw::level_picture(map), "iron key: iron door") == 1);
}

TEST_CASE("a map shows the cycle, patrols and the walk, unless told not to") {
    level map = testing::vault();
    map.walk = {{7, 4}, {8, 4}, {9, 4}, {9, 5}, {9, 4}, {8, 4}};
    const draw::picture full = draw::level_picture(map, {.legend = false});
    const draw::picture spare = draw::level_picture(map, {.cycle = false, .solution = false, .legend = false});
    for (const draw::style& pen :
         {draw::detail::map::cycle_style(), draw::detail::map::way_in_style(), draw::detail::map::way_out_style()}) {
        CHECK(strokes_in(full, pen) == 1);
        CHECK(strokes_in(spare, pen) == 0);
    }
    CHECK(strokes_in(full, draw::detail::map::patrol_style()) == 1);
}

TEST_CASE("a legend has a sign for a boss only if an enemy stands on its marker") {
    level map = testing::vault();
    map.markers.push_back({.at = {6, 5}, .tag = "boss"});
    CHECK(labels_that_say(draw::level_picture(map), "boss") == 0);
    map.markers.back().at = {5, 5};
    CHECK(labels_that_say(draw::level_picture(map), "boss") == 1);
}

TEST_CASE("each role has an icon of its own, and an unknown name gets the fallback") {
    for (const std::string_view role : names_of(entity_role{})) {
        CHECK((role == "prop") == (&draw::detail::map_icon(role) == &draw::detail::map_icon("zither")));
    }
    CHECK(&draw::detail::map_icon_for({}, "fire boots", "key") == &draw::detail::map_icon("boots"));
}

TEST_CASE("a level that chooses icons is drawn as if its things had the names that suggest them") {
    const auto points_of = [](const draw::picture& whole) {
        std::vector<draw::xy> all;
        for (const auto& item : whole.items) {
            if (const auto* figure = std::get_if<draw::shape>(&item))
                all.insert(all.end(), figure->outline.points().begin(), figure->outline.points().end());
        }
        return all;
    };
    const auto yard = [](const std::string& way, const std::string& post, const std::string& thing) {
        level map{.legend = {{.name = "deck", .walk = true, .look = tile_look::earth},
                             {.name = way, .walk = true, .look = tile_look::earth},
                             {.name = post, .look = tile_look::pillar}},
                  .tiles = grid<tile_id>(6, 6)};
        map.tiles.fill({0, 2, 6, 1}, 1);
        map.tiles[{4, 4}] = 2;
        map.add(entity_role::prop, {1, 4}, thing);
        return map;
    };
    const level named = yard("road", "palm", "barrel");
    level own = yard("belt", "mast", "tank");
    const auto outdoors = [&](const level& map) { return points_of(draw::outdoor_picture(map, {.legend = false})); };
    CHECK((outdoors(own) != outdoors(named)));
    own.icons = {{"belt", picture_icon::road}, {"mast", picture_icon::palm}, {"tank", picture_icon::barrel}};
    CHECK((outdoors(own) == outdoors(named)));
    CHECK((points_of(draw::level_tiling(own).sheet) == points_of(draw::level_tiling(named).sheet)));

    level cave = yard("belt", "mast", "bat");
    own.icons = {{"tank", picture_icon::bat}};
    const auto from_side = [&](const level& map) {
        return points_of(draw::platformer_picture(map, {.legend = false}));
    };
    CHECK((from_side(own) == from_side(cave)));
    cave.icons = {{"bat", picture_icon::plain}};
    CHECK((from_side(own) != from_side(cave)));
}

TEST_CASE("each icon that content may choose is in some set, or is a kind of ground") {
    const draw::detail::icon none;
    const auto hints = read_rows<draw::detail::name_hint>(draw::builtin::name_hints);
    for (const std::string_view name : names_of(picture_icon{})) {
        INFO(name);
        const level map{.icons = {{"it", *value_named<picture_icon>(name)}}};
        const bool in_a_set =
            draw::detail::chosen_icon(map, "it", draw::detail::icons_of<draw::builtin::map_icons>(), none) != &none;
        CHECK((in_a_set || index_named(hints, name) >= 0) == (name != "plain"));
    }
}

TEST_CASE("any jumble of tiles is drawn, within the frame") {
    CHECK(is_within_its_frame(draw::level_picture({})));
    for (int number = 0; number < 40; ++number) {
        stream source(number);
        level map;
        for (int look = 0; look < 9; ++look) {
            if (look == 0 || source.coin())
                map.legend.push_back({.name = "tile", .walk = look >= 4, .look = static_cast<tile_look>(look)});
        }
        const int width = source.between(1, 12);
        map.tiles = grid<tile_id>(width, source.between(1, 12));
        for (tile_id& id : map.tiles.tiles()) id = static_cast<tile_id>(source.below(map.legend.size()));
        INFO(number);
        CHECK(is_within_its_frame(draw::level_picture(map)));
    }
}

TEST_CASE("a walkable tile that was given no look is drawn as paving") {
    const auto svg_of = [](tile_look look) {
        level yard{
            .legend = {{.name = "hull", .glyph = "#"}, {.name = "deck", .glyph = ".", .walk = true, .look = look}},
            .tiles = grid<tile_id>(9, 7, 0)};
        yard.tiles.fill({1, 1, 7, 5}, 1);
        yard.add(entity_role::start, {2, 2}, "hatch");
        return io::to_svg(draw::level_picture(yard, {}));
    };
    CHECK((svg_of(tile_look::rock) == svg_of(tile_look::paving)));
    CHECK((svg_of(tile_look::rock) != svg_of(tile_look::earth)));
}

} // namespace draw_map_test
