#include "support/testing.hpp"

#include <seedbed/core/content.hpp>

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

} // namespace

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
    testing::expect_error(needs_weight(std::vector<beast>{{.name = "bat", .weight = 0}}, "beasts"), {"beasts"});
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

} // namespace core_content_test
