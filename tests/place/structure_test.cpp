#include "place/flaws.hpp"
#include "place/workshop.hpp"

#include <seedbed/place/cell.hpp>
#include <seedbed/world/generate.hpp>

#include <map>

namespace place_structure_test {

using namespace seedbed;
using namespace testing::places;
using testing::expect_error;
using testing::value_of;

bool has_lock(const level& map) {
    return std::ranges::any_of(map.entities, [](const entity& each) {
        return (each.role == entity_role::door || each.role == entity_role::gate) && each.quest < 0;
    });
}

TEST_CASE("every structure gives sound places, whatever water and routes they have") {
    int number = 0;
    for (const place::structure_kind& kind : built_in().parts->source.structures) {
        for (int i = 0; i < 6; ++i, ++number) {
            place::outline brief{.structure = kind.name,
                                 .purpose = i % 2 == 0 ? place::purpose::wild : place::purpose::site};
            if (i % 3 == 1) brief.river = turned(direction::north, number % 4);
            if (i == 2) brief.routes = {direction::south, direction::east, direction::north, direction::west};
            if (i >= 4) brief.landing = turned(direction::north, number / 2 % 4);
            const place::scene made = made_of(brief, number);
            INFO(kind.name << ' ' << number);
            CHECK(made.brief.structure == kind.name);
            CHECK(flaw_in(made.map, 5).empty());
            CHECK(made.camera.back() == made.map.find(entity_role::start)->at);
            CHECK(std::ranges::any_of(made.map.entities, [&](const entity& each) {
                return each.role == entity_role::treasure &&
                       steps_between(each.at, made.map.rooms[place::vault_node].center) <= 1;
            }));
            std::vector<direction> sides;
            for (const entity& each : made.map.entities) {
                if (each.role != entity_role::start && each.role != entity_role::arrival) continue;
                const direction side = sides.emplace_back(opposite(each.facing));
                if (side != brief.landing) CHECK(!made.map.tiles.contains(each.at + step(side)));
                else CHECK(made.map.kind_at(each.at + step(side) * 3).name == "sea");
            }
            CHECK(sides == made.brief.routes);
        }
    }
}

TEST_CASE("a world's places differ, and its wilds are small and plain") {
    const world::map land = value_of(value_of(world::make({.detail = 1})).run(2));
    std::map<std::string, int> structures;
    int places = 0;
    int wilds = 0;
    int locked = 0;
    int tiles = 0;
    for (int cell = 0; cell < count_of(land.cells); ++cell) {
        if (!land.cells[cell].passable) continue;
        const place::outline brief = value_of(place::outline_of(land, cell, built_in().parts->source));
        const place::scene made = value_of(built_in().stages.run(brief, place::seed_of(2, cell)));
        ++places;
        ++structures[made.brief.structure];
        if (land.site_of(cell) != nullptr) continue;
        ++wilds;
        locked += has_lock(made.map) ? 1 : 0;
        tiles += count_of(made.map.tiles.tiles());
    }
    CHECK(structures.size() >= 8);
    for (const auto& [name, count] : structures) CHECK(3 * count <= places);
    CHECK(4 * locked <= wilds);
    CHECK(tiles < 2200 * wilds);
}

TEST_CASE("home is never locked") {
    for (int number = 0; number < 16; ++number) {
        const place::outline brief{.structure = number % 2 == 0 ? "ring" : "", .purpose = place::purpose::home};
        const level map = made_of(brief, number).map;
        CHECK(!has_lock(map));
        CHECK((map.find(entity_role::key) == nullptr && map.find(entity_role::lever) == nullptr));
    }
}

TEST_CASE("a template that lists no structure is a ring, and so is a place whose variation needs one") {
    const place::workshop shop = value_of(edited([](place::content& all) {
        for (place::place_template& each : all.templates) each.structures.clear();
    }));
    for (int number = 0; number < 4; ++number) {
        CHECK(value_of(shop.stages.run({.purpose = place::purpose::wild}, number)).brief.structure == "ring");
        CHECK(made_of({.variation = "escape route", .purpose = place::purpose::wild}, number).brief.structure ==
              "ring");
    }
}

TEST_CASE("a ring that has no entry is picked as if it had the weight 1") {
    const auto picks = [](bool has_entry) {
        place::content all;
        named(all.structures, "ring") = {.name = "ring"};
        if (!has_entry) all.structures.erase(all.structures.begin() + index_named(all.structures, "ring"));
        const place::choose stage{value_of(place::make_catalog(all))};
        std::vector<std::string> names;
        names.reserve(30);
        for (int number = 0; number < 30; ++number)
            names.push_back(value_of(stage({.template_name = "keep"}, number, by_hand())).structure);
        return names;
    };
    const std::vector<std::string> without = picks(false);
    CHECK(is_listed(without, "ring"));
    CHECK(without == picks(true));
}

TEST_CASE("a structure's recipe changes its plan, and its data reaches the yard") {
    const place::workshop shop = value_of(edited([](place::content& all) {
        all.rules.push_back({.name = "enrich", .text = "k:glade => k.prize = 3"});
        named(all.structures, "gorge").recipe = "enrich";
        named(all.structures, "gorge").data = {"7"};
    }));
    const level map = value_of(shop.stages.run({.structure = "gorge", .purpose = place::purpose::wild}, 1)).map;
    CHECK(std::ranges::count(map.entities, "hoard", &entity::kind) == 1);
    CHECK(map.rooms[place::yard_node].data.text == "7");
}

TEST_CASE("a wrong structure or sketch is refused, with the cause") {
    const auto run = [](const place::outline& brief) { return built_in().stages.run(brief, 1); };
    expect_error(run({.structure = "gorgs"}), {"place.structure", "did you mean \"gorge\""});
    expect_error(run({.template_name = "crossing", .structure = "gorge"}), {"place.structure", "river"});
    expect_error(run({.variation = "isolated", .structure = "gorge"}), {"place.variation", "\"ring\""});
    const auto with_row = [](int y, const char* row) {
        return edited([&](place::content& all) {
            place::sketch& own = named(all.sketches, "mere");
            own.rows = {"......", ".@@...", ".;;...", "..;.?.", "..;...", "..;..."};
            own.rows[y] = row;
        });
    };
    expect_error(with_row(0, "..x..."), {"sketches[\"mere\"]", "row 1, column 3", "unknown glyph"});
    expect_error(with_row(2, ".;;"), {"row 3", "as long"});
    expect_error(with_row(1, ".@.@.."), {"one rectangle"});
    expect_error(with_row(3, "..;..."), {"no nook"});
    expect_error(with_row(3, "....?."), {"apart"});
    expect_error(with_row(0, "?....."), {"on the edge"});
    expect_error(edited([](place::content& all) { all.structures.push_back({.name = "moor"}); }),
                 {"structures[\"moor\"]", "no sketch"});
}

} // namespace place_structure_test
