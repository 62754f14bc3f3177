#include "support/cancelling.hpp"
#include "support/testing.hpp"

#include <seedbed/core/nesting.hpp>
#include <seedbed/loot.hpp>

#include <algorithm>
#include <map>

namespace loot_table_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

using names_table = loot::drop_table<>;

names_table tables_from(std::vector<loot::table> tables, int edition = latest_edition) {
    return value_of(names_table::make(std::move(tables), edition));
}

std::string first_drop(const names_table& tables, int number, int level = 1, loot::pity_counters* pity = nullptr) {
    const auto drops = *tables.roll({"chest", level}, seed(7).child(number), pity);
    return drops.empty() ? "" : drops[0].item;
}

const loot::item_odds& odds_for(const loot::table_odds& all, std::string_view name) {
    const int at = index_named(all.items, name);
    REQUIRE(at >= 0);
    return all.items[at];
}

const std::vector<loot::table> nested{
    {"chest",
     {{.item = "sword", .weight = 3},
      {.table = "gems", .weight = 2},
      {.item = "ruby"},
      {.nothing = true, .weight = 4}}},
    {"gems", {{.item = "ruby", .weight = 0.5}, {.item = "opal", .weight = 1.5}, {.item = "jet", .weight = 0}}}};

} // namespace

TEST_CASE("nested odds are listed as exact fractions, and rolls follow them") {
    const names_table tables = tables_from(nested);
    const loot::table_odds odds = value_of(tables.odds("chest"));
    CHECK(odds.items.size() == 3);
    CHECK(odds_for(odds, "sword").chance.text() == "3/10");
    CHECK(odds_for(odds, "ruby").chance.text() == "3/20");
    CHECK(odds_for(odds, "opal").chance.text() == "3/20");
    CHECK(odds.nothing.text() == "2/5");
    std::map<std::string, std::int64_t> seen;
    for (int i = 0; i < 40'000; ++i) ++seen[first_drop(tables, i)];
    CHECK(testing::fits_odds({seen["sword"], seen["ruby"], seen["opal"], seen["jet"], seen[""]}, {6, 3, 3, 0, 8}));
}

TEST_CASE("odds count picks, counts and what always drops") {
    const names_table tables = tables_from(
        {{"chest", {{.item = "coin", .count = 0, .max_count = 3, .always = true}, {.table = "flip", .count = 2}}, 0, 2},
         {"flip", {{.item = "coin"}, {.item = "pin", .count = 5}}}});
    const loot::table_odds odds = value_of(tables.odds("chest"));
    // There are 0, 2 or 4 flips, so no pin has the chance (1 + 1/4 + 1/16) / 3.
    CHECK(odds_for(odds, "pin").chance.text() == "9/16");
    CHECK(odds_for(odds, "pin").mean.text() == "5");
    CHECK(odds_for(odds, "coin").chance.text() == "57/64");
    CHECK(odds_for(odds, "coin").mean.text() == "5/2");
    CHECK(odds.nothing.text() == "1/12");
}

TEST_CASE("the built-in tables drop each item as often as they list it") {
    const names_table tables = tables_from(loot::content{}.tables);
    for (const char* name : {"chest", "monster", "boss"}) {
        constexpr int rolls = 6000;
        std::map<std::string, std::int64_t> rolls_with;
        for (int i = 0; i < rolls; ++i) {
            std::map<std::string, int> found;
            for (const auto& each : *tables.roll({name, 6}, seed(name).child(i))) found[each.item] = 1;
            for (const auto& [item, once] : found) rolls_with[item] += once;
        }
        const loot::table_odds odds = value_of(tables.odds(name, 6));
        for (const loot::item_odds& each : odds.items) {
            INFO(name << ": " << each.name);
            const double chance = each.chance.value();
            CHECK(testing::fits_odds({rolls_with[each.name], rolls - rolls_with[each.name]}, {chance, 1 - chance}));
        }
        CHECK(rolls_with.size() == odds.items.size());
    }
}

TEST_CASE("odds too fine for a fraction are still listed") {
    const names_table tables =
        tables_from({{"chest", {{.item = "pin", .weight = 0.000001}, {.nothing = true, .weight = 1e6}}, 1000}});
    const loot::item_odds pin = value_of(tables.odds("chest")).items[0];
    CHECK(pin.mean.text() == "1000/1000000000001");
    CHECK_FALSE(pin.chance.exact());
    CHECK(std::abs(pin.chance.value() / 9.999999994995e-10 - 1) < 1e-12);
}

TEST_CASE("an entry drops at its levels only") {
    const names_table tables = tables_from({{"chest",
                                             {{.item = "stick", .min_level = 1, .max_level = 4},
                                              {.item = "sword", .min_level = 4, .max_level = 9},
                                              {.item = "sword", .weight = 9, .min_level = 10}}}});
    for (int i = 0; i < 50; ++i) CHECK(first_drop(tables, i, 3) + first_drop(tables, i, 5) == "sticksword");
    CHECK(odds_for(value_of(tables.odds("chest", 4)), "stick").chance.text() == "1/2");
    expect_error(tables.roll({"chest", 0}, 1), {"chest", "no entry for level 0"});
    expect_error(tables.roll({"chest", -1}, 1), {"loot.level", "out of range"});
}

TEST_CASE("pity ends a dry spell on time, at the listed long-run rate") {
    const names_table tables = tables_from(
        {{"chest", {{.item = "star", .pity = 10}, {.item = "rock", .weight = 12}, {.item = "mud", .weight = 7}}}});
    loot::pity_counters pity;
    std::map<std::string, std::int64_t> seen;
    int spell = 0;
    int longest = 0;
    for (int i = 0; i < 40'000; ++i) {
        const std::string item = first_drop(tables, i, 1, &pity);
        ++seen[item];
        spell = item == "star" ? 0 : spell + 1;
        longest = greater(longest, spell);
    }
    CHECK(longest == 9);
    CHECK(pity["chest/star"] == spell);
    const loot::table_odds odds = value_of(tables.odds("chest"));
    CHECK(odds_for(odds, "star").chance.text() == "1/20");
    CHECK(
        testing::fits_odds({seen["mud"], seen["rock"], seen["star"]},
                           {odds.items[0].mean_with_pity, odds.items[1].mean_with_pity, odds.items[2].mean_with_pity}));
}

TEST_CASE("a pick changes only if a new entry wins it, and the order of entries means nothing") {
    std::vector<loot::table> updated = nested;
    updated[0].entries.push_back({.item = "cup", .since = 2});
    updated[1].entries.push_back({.item = "pearl", .since = 2});
    for (loot::table& each : updated) std::reverse(each.entries.begin(), each.entries.end());
    std::reverse(updated.begin(), updated.end());
    const names_table before = tables_from(nested);
    const names_table after = tables_from(updated);
    const names_table kept = tables_from(updated, 1);
    std::map<std::string, int> changed_to;
    for (int i = 0; i < 2000; ++i) {
        if (first_drop(after, i) != first_drop(before, i)) ++changed_to[first_drop(after, i)];
        REQUIRE(first_drop(kept, i) == first_drop(before, i));
    }
    CHECK(changed_to.size() == 2);
    CHECK(changed_to["cup"] > 100);
    CHECK(changed_to["pearl"] > 50);
}

TEST_CASE("tables drop the game's own type, and refuse what it lacks") {
    enum class thing : std::uint8_t { sword, gem };
    const auto known = [](const loot::entry& each) -> std::optional<thing> {
        if (each.item == "cup") return std::nullopt;
        return each.item == "sword" ? thing::sword : thing::gem;
    };
    const auto tables = value_of(loot::drop_table<thing>::make(nested, known));
    const auto drops = value_of(pipeline<loot::request>{}.then("loot", tables).run({"gems", 1, 3}, 1));
    REQUIRE(drops.size() == 3);
    CHECK(drops[2].item == thing::gem);
    expect_error(loot::drop_table<thing>::make({{"chest", {{.item = "cup"}}}}, known), {"chest", "no item \"cup\""});
}

TEST_CASE("bad tables are refused with the path and the cause") {
    const auto chest = [](std::vector<loot::entry> entries) {
        return names_table::make({{"chest", std::move(entries)}});
    };
    expect_error(chest({{.item = "cup", .weight = -1}}), {"loot.tables[\"chest\"].entries[0].weight"});
    expect_error(chest({{.item = "cup", .weight = 0}}), {"chest", "weight above 0"});
    expect_error(chest({{.item = "cup"}, {}}), {"entries[1]", "exactly one"});
    expect_error(chest({{.item = "cup", .table = "chest"}}), {"exactly one"});
    expect_error(chest({{.table = "chets"}}), {"entries[0].table", "\"chets\"", "did you mean \"chest\""});
    expect_error(chest({{.item = "cup"}, {.item = "cup"}}), {"\"cup\" is given twice", "label"});
    CHECK(chest({{.item = "cup"}, {.item = "cup", .label = "chipped"}}));
    expect_error(chest({{.item = "cup", .count = 3, .max_count = 2}}), {"max_count"});
    expect_error(chest({{.item = "cup", .min_level = 3, .max_level = 2}}), {"min_level"});
    expect_error(chest({{.item = "cup", .pity = 3}, {.item = "pin", .pity = 9}}), {"pity", "nested"});
    expect_error(names_table::make({{"a", {{.table = "b"}}}, {"b", {{.table = "a"}}}}), {"a > b > a"});
    expect_error(names_table::make({{"a", {{.table = "b"}}, 1000}, {"b", {{.item = "pin"}}, 1000}}),
                 {"\"a\"", "100000 drops"});
    expect_error(names_table::make({{"a", {{.table = "b", .count = 1'000'000'000}}}, {"b", {{.nothing = true}}}}),
                 {"look at over"});
    std::vector<loot::table> chain{{"0", {{.item = "pin"}}}};
    for (int i = 1; i < deepest_nesting; ++i) chain.push_back({concat(i), {{.table = concat(i - 1)}}});
    CHECK(names_table::make(chain));
    chain.push_back({"top", {{.table = chain.back().name}}});
    expect_error(names_table::make(chain), {"\"top\"", "64 deep"});
}

TEST_CASE("an entry of weight 0 drops by its pity alone") {
    const names_table tables = tables_from({{"chest", {{.item = "scrap"}, {.item = "core", .weight = 0, .pity = 10}}}});
    loot::pity_counters pity;
    for (int number = 1; number <= 30; ++number)
        CHECK(first_drop(tables, number, 1, &pity) == (number % 10 == 0 ? "core" : "scrap"));
    const loot::table_odds odds = value_of(tables.odds("chest"));
    CHECK(odds.items.at(0).chance.text() == "0");
    CHECK(std::abs(odds.items.at(0).mean_with_pity - 0.1) < 1e-9);
    CHECK(std::abs(odds.items.at(1).mean_with_pity - 0.9) < 1e-9);
}

TEST_CASE("rolls that drop nothing can be cancelled") {
    loot::content own = loot::empty_content();
    own.table = "void";
    own.tables = {{.name = "void", .entries = {{.nothing = true}}, .picks = 30'000}};
    testing::expect_cancellable(value_of(loot::make(own)), 10);
}

} // namespace loot_table_test
