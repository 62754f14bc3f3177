#include "support/cancelling.hpp"
#include "support/testing.hpp"

#include <seedbed/terrain.hpp>

#include <algorithm>
#include <map>

namespace terrain_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

terrain::map land_of(terrain::content wanted, int from = 1, int edition = latest_edition) {
    return value_of(value_of(terrain::make(std::move(wanted), edition)).run(from));
}

/// All that a map says of the tiles in `area`, which counts from the map's corner.
std::vector<std::string> tiles_in(const terrain::map& land, rect area) {
    grid<std::string> tiles(area.width, area.height);
    for (int i = 0; i < area.width * area.height; ++i) {
        const point at = area.corner() + tiles.point_at(i);
        tiles.tiles()[i] = concat(land.height_at(at), ' ', land.band_at(at).name, ' ');
    }
    for (const terrain::placed_feature one : land.features) {
        if (area.contains(one.at)) tiles[one.at - area.corner()] += land.kind_of(one).name;
    }
    return {tiles.tiles().begin(), tiles.tiles().end()};
}

} // namespace

TEST_CASE("a map's tiles come in the game's own type") {
    const terrain::map land = land_of({});
    const grid<std::string> names = land.tiles_as([](const terrain::band& each) { return each.name; });
    REQUIRE(names.bounds() == land.tiles.bounds());
    for (int i = 0; i < count_of(names.tiles()); ++i) REQUIRE(names.tiles()[i] == land.band_at(names.point_at(i)).name);
}

TEST_CASE("a large map has every band, each at its own heights, and every feature") {
    for (const auto kind : {noise::basis::perlin, noise::basis::simplex, noise::basis::cellular}) {
        CAPTURE(kind);
        const terrain::map land = land_of({.width = 320, .height = 256, .noise = kind});
        int wrong = 0;
        for (int i = 0; i < 320 * 256; ++i) {
            const point at = land.tiles.point_at(i);
            const decimal height = land.height_at(at);
            const char* name = height < 25   ? "water"
                               : height < 30 ? "beach"
                               : height < 60 ? "forest"
                               : height < 90 ? "hills"
                                             : "mountains";
            wrong += land.band_at(at).name != name || height < 0 || height > 100 ? 1 : 0;
        }
        CHECK(wrong == 0);
        for (const std::int64_t tiles : terrain::tiles_per_band(land)) CHECK(tiles > 320 * 256 / 50);
        CHECK(terrain::kinds_on(land).size() == 7);
    }
}

TEST_CASE("a seed keeps its land") {
    const terrain::map land = value_of(terrain::generate("78GH21J9"));
    CHECK(land == value_of(terrain::generate(" 78gh21j9")));
    CHECK(land != value_of(terrain::generate("78GH21JA")));
    CHECK(hash_text(joined(tiles_in(land, land.tiles.bounds()))) == 0x706291e1f46bb5bfU);
}

TEST_CASE("chunks of terrain join without a seam, island and features included") {
    constexpr std::int64_t x = std::int64_t{1} << 40;
    const noise::region island{x, -40, 150, 90};
    const auto maker = value_of(terrain::make({.period = 37, .warp = 5, .island = true, .island_area = island}));
    const terrain::map whole = value_of(maker.stages().run(island, 7));
    CHECK(whole.features.size() > 200);
    for (const rect part : {rect{70, 20, 41, 67}, rect{0, 0, 70, 90}, rect{80, 45, 1, 1}}) {
        const terrain::map chunk = value_of(maker.stages().run({x + part.x, part.y - 40, part.width, part.height}, 7));
        CHECK(tiles_in(chunk, chunk.tiles.bounds()) == tiles_in(whole, part));
    }
}

TEST_CASE("terrain tiles, with its features") {
    const terrain::map land =
        land_of({.x = -50, .width = 100, .height = 80, .period = 25, .repeat_x = 50, .repeat_y = 40});
    CHECK(tiles_in(land, {0, 0, 50, 40}) == tiles_in(land, {50, 40, 50, 40}));
}

TEST_CASE("an island has water all round, and every band, even in land that is low all over") {
    for (int from = 0; from < 40; ++from) {
        CAPTURE(from);
        const terrain::map land = land_of({.period = from % 2 == 0 ? 64 : 2000, .island = true}, from);
        CHECK(land.period == (from % 2 == 0 ? 64 : 96));
        CHECK(std::ranges::count(terrain::tiles_per_band(land), 0) == 0);
        std::int32_t rim = 0;
        for (int i = 0; i < 96 * 48; ++i) {
            const point at = land.tiles.point_at(i);
            if (!land.tiles.bounds().inset(1).contains(at)) rim = greater(rim, land.heights[at]);
        }
        CHECK(terrain::height_of(rim) <= 20);
        CHECK(terrain::tiles_per_band(land)[0] < 96 * 48 * 19 / 20);
    }
    const terrain::map open_sea =
        land_of({.x = -noise::farthest, .island = true, .island_area = {{noise::farthest, 0, 1, 1}}});
    CHECK(terrain::tiles_per_band(open_sea)[0] == count_of(open_sea.tiles.tiles()));
}

TEST_CASE("the curve turns noise into heights") {
    const terrain::map rising = land_of({.ranges = 0, .curve = {0, 100}});
    const terrain::map falling = land_of({.ranges = 0, .curve = {100, 75, 50, 25, 0}});
    int worst = 0;
    for (int i = 0; i < 96 * 48; ++i) {
        worst = greater(worst, magnitude(rising.heights.tiles()[i] + falling.heights.tiles()[i] - terrain::highest));
    }
    CHECK(worst <= 2);
    CHECK(land_of({.curve = {100, 100}}).heights == grid<std::int32_t>(96, 48, terrain::highest));
    CHECK(land_of({.curve = {0, 100}}).heights != rising.heights);
}

TEST_CASE("editions keep a map, and the order of bands and features means nothing") {
    terrain::content updated;
    updated.bands[1].until = 1;
    updated.bands[2].features[0].until = 1;
    updated.bands[2].features.push_back({.name = "oak", .glyph = "&", .chance = 0.2, .since = 2});
    updated.bands.push_back({.name = "snow", .glyph = "*", .from = 80, .since = 2});
    std::ranges::reverse(updated.bands);
    for (terrain::band& each : updated.bands) std::ranges::reverse(each.features);
    for (int from = 1; from <= 3; ++from) {
        const auto before = tiles_in(land_of({}, from), {0, 0, 96, 48});
        CHECK(tiles_in(land_of(updated, from, 1), {0, 0, 96, 48}) == before);
        CHECK(tiles_in(land_of(updated, from, 2), {0, 0, 96, 48}) != before);
    }
}

TEST_CASE("a new feature changes only the tiles that it takes") {
    terrain::content updated;
    updated.bands[2].features.push_back({.name = "berry", .glyph = "b"});
    const auto before = tiles_in(land_of({}, 3), {0, 0, 96, 48});
    const auto after = tiles_in(land_of(updated, 3), {0, 0, 96, 48});
    std::map<bool, int> changes;
    for (std::size_t i = 0; i < before.size(); ++i)
        changes[after[i].ends_with("forest berry")] += before[i] != after[i] ? 1 : 0;
    CHECK(changes[true] > 10);
    CHECK(changes[false] == 0);
}

TEST_CASE("terrain runs count, reroll and stop") {
    const auto maker = value_of(terrain::make({}));
    std::map<std::string, std::int64_t> counts;
    const auto count = [&](std::string_view, std::string_view name, std::int64_t amount) {
        counts[std::string(name)] += amount;
    };
    const terrain::map land = value_of(maker.run(3, {.count = count}));
    CHECK(counts["bands/forest"] == terrain::tiles_per_band(land)[2]);
    CHECK(counts["features/oak"] ==
          std::ranges::count_if(land.features, [&](auto one) { return land.kind_of(one).name == "oak"; }));

    const terrain::map other = value_of(maker.run(3, {.reroll = {{"features", 1}}}));
    CHECK(other.heights == land.heights);
    CHECK(other.features != land.features);
    expect_error(maker.run(3, {.step_budget = 1000}), {"budget"}, error_code::step_limit);
}

TEST_CASE("bad terrain content is refused with the place and the limit") {
    expect_error(terrain::make({.octaves = 0}), {"terrain.octaves", "1 to 16"});
    expect_error(terrain::make({.period = 0}), {"terrain.period", "1 to 1000000"});
    expect_error(terrain::make({.width = 0}), {"terrain.width", "1 to 1048576"});
    expect_error(terrain::make({.width = 1'000'000, .height = 1'000'000}), {"width", "height", "67108864"});
    expect_error(terrain::make({.x = std::int64_t{1} << 62}), {"terrain.x", "2500000000000"});
    expect_error(terrain::make({.noise = noise::basis::cellular, .repeat_x = 96}), {"terrain.repeat_x", "perlin"});
    expect_error(terrain::make({.curve = {50}}), {"terrain.curve", "at least 2"});
    expect_error(terrain::make({.island_area = {{0, 0, 9, 9}}}), {"terrain.island_area", "\"island\""});
    expect_error(terrain::make({.bands = {}}), {"terrain.bands", "at least 1"});
    expect_error(terrain::make({.bands = {{"sea"}}}), {"terrain.bands[\"sea\"].glyph"});
    expect_error(terrain::make({.bands = {{"sea", "~"}, {"mud", ","}}}),
                 {"[\"mud\"].from", "\"sea\" also begins at 0"});
    expect_error(terrain::make({.bands = {{.name = "sea", .glyph = "~", .color = "blue"}}}), {".color", "#rrggbb"});
    expect_error(terrain::make({.bands = {{.name = "sea", .glyph = "~", .features = {{"eel", "~"}}}}}),
                 {".features[\"eel\"].glyph", "stands for \"sea\""});
    expect_error(value_of(terrain::make({})).stages().run({0, 0, 5, -1}, 1), {"terrain.height"});
}

TEST_CASE("a game's own bands make a land that is the same in pieces, and can be cancelled") {
    terrain::content own = terrain::empty_content();
    testing::expect_error(terrain::make(own), {"terrain.bands", "at least 1"});
    own.bands = {
        {.name = "dust", .glyph = "d", .features = {{.name = "probe", .glyph = "p", .from = 0, .spacing = 3}}}};
    own.width = 300;
    own.height = 70;
    own.island = true;
    const auto moon = testing::value_of(terrain::make(own));
    testing::expect_cancellable(moon, 16);
    const terrain::map whole = testing::value_of(moon.run(2));
    const terrain::map seam = testing::value_of(moon.stages().run({240, 60, 32, 10}, 2));
    for_each_point(seam.tiles.bounds(),
                   [&](point at) { REQUIRE(seam.heights[at] == whole.heights[at + point{240, 60}]); });
    int inside = 0;
    for (const terrain::placed_feature one : whole.features) inside += rect{240, 60, 32, 10}.contains(one.at) ? 1 : 0;
    CHECK(inside == count_of(seam.features));
    CHECK(inside > 0);
}

TEST_CASE("each stage checks the map and the content that it is given") {
    context run;
    terrain::map land = testing::value_of(terrain::generate(1));
    testing::expect_error(terrain::raise_heights({.curve = {5}})(land.area, 1, run), {"terrain.curve"});
    testing::expect_error(terrain::assign_bands({})(land, 1, run), {"terrain.bands"});
    land.tiles[{3, 3}] = 200;
    testing::expect_error(terrain::scatter_features{}(land, 1, run), {"band 200"});
    land.tiles = {};
    land.heights = {2, 2};
    testing::expect_error(terrain::scatter_features{}(land, 1, run), {"assign_bands first"});
    testing::expect_error(terrain::shape_island{land.area}(land, 1, run), {"2 by 2"});
    testing::expect_error(terrain::assign_bands(land.legend)(land, 1, run), {"2 by 2"});
}

} // namespace terrain_test
