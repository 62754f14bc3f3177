#include "support/testing.hpp"
#include "tmx/art.hpp"

#include <seedbed/dungeon/content.hpp>
#include <seedbed/io/tiled/content.hpp>
#include <seedbed/io/tiled/reader.hpp>
#include <seedbed/io/tiled/restyle.hpp>
#include <seedbed/io/tiled/tmj.hpp>
#include <seedbed/io/tiled/tmx.hpp>
#include <seedbed/layout.hpp>
#include <seedbed/place/content.hpp>
#include <seedbed/platformer/content.hpp>
#include <seedbed/verify/prove.hpp>

namespace tmx_templates_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;
using tmx_art::files_with;
using tmx_art::texts;
using rows = std::vector<std::string>;

template <class Content>
result<io::content_set> applied(const std::string& name, std::string_view json, texts more = {}) {
    io::content_set all;
    all.add(io::section_of<Content>(name));
    io::tiled::read_files_with(all, files_with(std::move(more)));
    if (auto wrong = all.apply(io::json_source::text(json, "game.json"))) return *wrong;
    return all;
}

/// A map of 3 by 2 cells.
std::string room_of(std::string_view gids, std::string_view objects, std::string_view first = "wall",
                    std::string_view second = "floor") {
    return concat(R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="own" tilewidth="8" tileheight="8"><tile id="0" type=")",
                  first, R"("/><tile id="1" type=")", second,
                  R"("/><tile id="2"/></tileset><layer name="a" width="3" height="2"><data encoding="csv">)", gids,
                  R"(</data></layer><objectgroup name="b">)", objects, "</objectgroup></map>");
}

/// What a template's own mark, or else its section's, says of a cell.
template <class Marks> auto mark_in(const Marks& own, const Marks& shared, char glyph) {
    const int at = index_named(own, std::string(1, glyph));
    return at >= 0 ? own[at] : shared[index_named(shared, std::string(1, glyph))];
}

TEST_CASE("a folder of maps becomes rows and marks") {
    const auto own =
        value_of(applied<layout::content>("layout", tmx_art::on_disk().at("keep.json"))).get<layout::content>("layout");
    REQUIRE(names_in(own.templates) == std::vector<std::string_view>{"hall", "shrine", "vault"});
    CHECK(own.templates[0].tags == rows{"entry", "fight"});
    CHECK(own.templates[0].rows == rows{"########", "#......#", "#..*.~.#", "+.....o#", "#......#", "##%%%%##"});
    CHECK(own.templates[1].rows == rows{"#####  ", "#*..###", "#.....#", "#.....+", "#######"});
    const layout::room_template& vault = own.templates[2];
    CHECK(vault.tags == rows{"store"});
    CHECK(mark_in(vault.marks, own.marks, vault.rows[1][5]).role == entity_role::key);
    CHECK(mark_in(vault.marks, own.marks, vault.rows[4][3]).id == "cage");
    CHECK(mark_in(vault.marks, own.marks, vault.rows[3][3]).data.text == R"({"coins":30})");
}

TEST_CASE("a game loads its drawn rooms in one call, on top of content of its choice") {
    const std::string file =
        R"({"waves": {}, "layout": {"templates": [{"map": "a.tmx", "tags": ["cabin"]}],
        "tiles": ["hull", {"name": "deck", "walk": true}],
        "graphs": [{"name": "one", "rooms": [{"name": "a"}]}]},
        "tileset": {"file": "own.tsx", "tiles": [{"name": "hull", "class": "x"}, {"name": "deck", "class": "y"}]}})";
    const auto files = files_with({{"ship/game.json", file},
                                   {"ship/own.tsx", R"(<tileset name="own" tilewidth="8" tileheight="8"/>)"},
                                   {"ship/a.tmx", room_of("1,1,1,2,2,2", "", "x", "y")}});
    layout::content base = layout::empty_content();
    base.tile_roles = {"hull", "hull", "deck"}; // The walls stay, though the outside has their tile.
    const auto own = value_of(io::tiled::load_content("layout", "ship/game.json", files, base));
    CHECK(own.templates.at(0).rows == rows{"###", "..."});
    CHECK(own.bestiary.enemies.empty());
    expect_error(io::tiled::load_content("layout", "game.json", files, base), {"game.json", "cannot be read"});
}

TEST_CASE("each generator gets a map in its own terms") {
    const std::string objects = R"(<object type="door" x="12" y="4"/><object type="enemy" name="imp" x="4" y="12"/>)";
    const texts from_above{{"a.tmx", room_of("1,1,1,2,2,0", objects)}};
    const auto crypt =
        value_of(applied<dungeon::content>("dungeon", R"({"dungeon": {"templates": ["a.tmx"]}})", from_above))
            .get<dungeon::content>("dungeon");
    const dungeon::room_template& cell = crypt.templates.at(0);
    CHECK(cell.rows.at(0) + cell.rows.at(1).substr(1) == "#+#. ");
    CHECK(mark_in(cell.marks, crypt.marks, cell.rows[1][0]).kind == "imp");

    const auto site = value_of(applied<place::content>(
                                   "place", R"({"place": {"pieces": {"add": [{"map": "a.tmx", "name": "my hut"}]}}})",
                                   {{"a.tmx", room_of("1,2,0,2,2,0", objects, "snow")}}))
                          .get<place::content>("place");
    const place::piece& hut = site.pieces.back();
    CHECK(hut.name == "my hut");
    CHECK(hut.rows.at(0).size() == 3);
    CHECK(mark_in(site.marks, site.marks, hut.rows[0][0]).tiles == rows{"snow"});
    CHECK(mark_in(site.marks, site.marks, hut.rows[0][1]).spot == place::spot_kind::door);
    CHECK(mark_in(site.marks, site.marks, hut.rows[1][0]).spot == place::spot_kind::enemy);

    const std::string json =
        R"({"platformer": {"tiles": [{"name": "ice", "glyph": "#"}, {"name": "mist", "glyph": ".", "physics": "open"},
        {"name": "rope", "glyph": "|", "physics": "ladder"}], "props": [], "chunks": [{"map": "a.tmx", "slot": "G"}]}})";
    const auto cave = value_of(applied<platformer::content>(
                                   "platformer", json, {{"a.tmx", room_of("1,1,2,0,0,1", objects, "ice", "rope")}}))
                          .get<platformer::content>("platformer");
    CHECK(cave.chunks.at(0).rows == rows{"#.|", cave.props.at(0).glyph + ".#"});
    CHECK(cave.props[0].role == entity_role::enemy);
}

/// A game's own section, which has neither marks nor props.
struct bare_content {
    struct ground {
        std::string name{};

        static void fields(auto& self, auto& field) { entry_fields(self, field); }
    };

    vector_of<ground> tiles{ground{"wall"}};
    vector_of<layout::room_template> templates{};

    static void fields(auto& self, auto& field) {
        field("tiles", self.tiles, "");
        field("templates", self.templates, "");
    }
};

TEST_CASE("ground that no glyph can stand for is refused") {
    expect_error(
        applied<bare_content>("own", R"({"own": {"templates": ["a.tmx"]}})", {{"a.tmx", room_of("1,1,1,1,1,1", "")}}),
        {"a.tmx", "no glyph"});
}

TEST_CASE("a map that might be misread is refused with the place and the fix") {
    const auto with = [](std::string_view gids, std::string_view objects) {
        return applied<layout::content>("layout", R"({"layout": {"templates": [{"map": "a.tmx"}]}})",
                                        {{"a.tmx", room_of(gids, objects)}});
    };
    const std::string_view floor = "2,2,2,2,2,2";
    expect_error(with("2,2,2,2,3,2", ""), {"game.json:1", "a.tmx:2", "at 1,1, tile 2", "\"decor\""});
    expect_error(with("0,0,0,0,0,0", ""), {"no ground"});
    expect_error(with(floor, R"(<object id="7" type="doors" x="4" y="4"/>)"),
                 {"object 7", "set its class to \"door\""});
    expect_error(with(floor, R"(<object type="door" x="40" y="4"/>)"), {"off the map"});
    expect_error(with(floor, R"(<object type="trap" x="4" y="4"/><object type="enemy" x="5" y="4"/>)"), {"same tile"});
    expect_error(
        with(
            floor,
            R"(<object type="door" x="4" y="4"><properties><property name="door_typ" value="a"/></properties></object>)"),
        {"door_type"});
    expect_error(
        with(floor,
             R"(<object type="valve" x="4" y="4"><properties><property name="dir" value="up"/></properties></object>)"),
        {"a.tmx", "\"up\""});
    expect_error(applied<layout::content>("layout", R"({"layout": {"templates": ["gone"]}})"),
                 {"gone: cannot be read"});
    expect_error(io::read_content<layout::content>("layout", R"({"layout": {"templates": [{"map": "a.tmx"}]}})"),
                 {"\"rows\""});
}

TEST_CASE("a level on its own tileset, or on ours, is read back with the same verdict and walk") {
    io::content_set all = value_of(applied<layout::content>("layout", tmx_art::on_disk().at("keep.json")));
    const layout::generator keep = value_of(layout::make(all.get<layout::content>("layout")));
    const io::tiled::file_reader files = files_with();
    for (int number = 0; number < 4; ++number) {
        if (number == 3) REQUIRE_FALSE(all.set("tileset.file="));
        const io::tiled::style how =
            value_of(io::tiled::style_of(all, std::vector{io::section_of<layout::content>("layout")}));
        const layout::map made = value_of(keep.run(number));
        const io::tiled::map out = value_of(restyled(io::tiled::level_map(made, "layout", concat(number)), how));
        CHECK(out.cell == point{16, 16});
        CHECK(out.image.empty() == (number < 3));
        CHECK(index_named(out.layers, "rugs") > index_named(out.layers, "ground art"));
        const std::string text = number % 2 == 0 ? to_tmx(out) : to_tmj(out);
        const io::json_value tree = value_of(io::tiled::parse_file(io::json_source::text(text), files));
        const level back = value_of(io::tiled::read_tmj(tree, "out.tmx", files)).map;
        const auto walks = [](const tile_kind& kind) { return int{kind.walk}; };
        CHECK((back.tiles_as(walks) == made.tiles_as(walks)));
        CHECK(value_of(verify::judge(back)).path == made.walk);
    }
}

} // namespace tmx_templates_test
