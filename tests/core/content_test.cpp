#include "support/testing.hpp"

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/rows.hpp>

namespace core_content_test {

using namespace seedbed;

namespace {

struct beast {
    std::string name{};
    int cost = 1;
    decimal weight = 1;
    int since = 1;
    std::optional<int> until{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("cost", self.cost, "Points.", limits{1, 100});
    }
};

struct camp {
    decimal ambush = 0.5;
    std::vector<int> sizes{1};
    std::vector<beast> beasts{{.name = "wolf"}};

    static void fields(auto& self, auto& field) {
        field("ambush", self.ambush, "A chance.", limits{0, 1});
        field("sizes", self.sizes, "Tents.", limits{1, 9, 0, 3});
        field("beasts", self.beasts, "Who is there.", not_empty);
    }
};

struct zoo {
    std::vector<int> cages{};
    std::vector<int> kiosks{};
    std::vector<int> keepers{};

    static void fields(auto& self, auto& field) {
        field("cages", self.cages, "", limits{1, 9, 1});
        field("kiosks", self.kiosks, "");
        field("keepers", self.keepers, "", not_empty);
    }
};

} // namespace

TEST_CASE("one error names all the lists that must be filled") {
    const auto message = [](const zoo& given) { return validate(given, "zoo").value_or(error{}).message; };
    CHECK(message({}) == "zoo.cages: has 0 entries; give at least 1, and fill these lists too: keepers");
    CHECK(message({.keepers = {1}}) == "zoo.cages: has 0 entries; give at least 1");
    CHECK(message({.cages = {0}}) == "zoo.cages[0]: 0 is out of range; use 1 to 9");
}

TEST_CASE("validation names the path, the cause and the way out") {
    CHECK_FALSE(validate(camp{}, "camp"));
    testing::expect_error(validate(camp{.ambush = 1.5}, "camp"), {"camp.ambush", "1.5", "0 to 1"});
    testing::expect_error(validate(camp{.sizes = {1, 0}}, "camp"), {"camp.sizes[1]", "1 to 9"});
    testing::expect_error(validate(camp{.sizes = {1, 1, 1, 1}}, "camp"), {"camp.sizes", "limit is 3"});
    testing::expect_error(validate(camp{.beasts = {}}, "camp"), {"camp.beasts", "at least 1"});
    testing::expect_error(validate(camp{.beasts = {{.name = "bat", .cost = 0}}}, "camp"), {"beasts[\"bat\"].cost"});
    testing::expect_error(validate(camp{.beasts = {{.name = "bat", .weight = -1}}}, "camp"), {"weight"});
    testing::expect_error(validate(camp{.beasts = {{.name = " "}}}, "camp"), {"name"});
    testing::expect_error(validate(camp{.beasts = {{.name = "bat", .since = 3, .until = 2}}}, "camp"), {"since"});
    testing::expect_error(check_weights(std::vector<beast>{{.name = "bat", .weight = 0}}, "beasts"), {"beasts"});
}

TEST_CASE("names are unique within an edition") {
    const beast old_wolf{.name = "wolf", .until = 9};
    CHECK_FALSE(validate(camp{.beasts = {{.name = "wolf", .since = 10}, old_wolf}}, "camp"));
    testing::expect_error(validate(camp{.beasts = {{.name = "wolf", .since = 9}, {.name = "bat"}, old_wolf}}, "camp"),
                          {"\"wolf\"", "twice", "edition 9"});
}

TEST_CASE("an edition keeps only its own entries") {
    const camp all{
        .beasts = {{.name = "wolf", .until = 1}, {.name = "bat", .since = 2, .until = 2}, {.name = "rat", .since = 2}}};
    const auto names = [&](int edition) {
        return joined(names_in(testing::value_of(for_edition(all, "camp", edition)).beasts));
    };
    CHECK(names(1) == "wolf");
    CHECK(names(2) == "bat, rat");
    CHECK(names(latest_edition) == "rat");
    testing::expect_error(for_edition(all, "camp", 0), {"edition 0"});
    testing::expect_error(for_edition(camp{.beasts = {{.name = "rat", .since = 2}}}, "camp", 1),
                          {"beasts", "edition 1"});
}

TEST_CASE("a name is looked up in a list of any order, and the first unknown one is kept") {
    const vector_of<beast> beasts{{"wolf"}, {"adder"}, {"crow"}, {"bear"}};
    for (int i = 0; i < 4; ++i) CHECK(testing::value_of(look_up(beasts, beasts[i].name, "beast", "camp")) == i);
    CHECK(index_in(names_in(beasts), "crow") == 2);
    CHECK_FALSE(is_listed(names_in(beasts), "boar"));
    first_fault checks;
    checks.known(beasts, "", "beast", "camp.leader");
    CHECK_FALSE(checks.wrong);
    checks.all_known(beasts, {"wolf", "crew", "odder"}, "beast", "camp.pack");
    testing::expect_error(checks.wrong, {R"(camp.pack: there is no beast "crew"; did you mean "crow"?)"});
}

TEST_CASE("rows of text set an entry's fields by name") {
    constexpr text_row rows[] = {{"", "ambush -0.25; beasts wolf=2.5, crow", "3|4"}, {""}};
    const std::vector<camp> camps = read_rows<camp>(rows, "sizes");
    CHECK(camps[0].ambush == -0.25);
    CHECK(camps[0].sizes == std::vector{3, 4});
    REQUIRE(names_in(camps[0].beasts) == std::vector<std::string_view>{"wolf", "crow"});
    CHECK(camps[0].beasts[0].weight == 2.5);
    CHECK(camps[1].sizes == camp{}.sizes);
    constexpr text_row bear[] = {{"dire bear", "cost 7; until 3"}};
    const beast read = read_rows<beast>(bear)[0];
    CHECK((read.name == "dire bear" && read.cost == 7 && read.until == 3));
}

} // namespace core_content_test
