#include "support/testing.hpp"

#include <seedbed/random/share_code.hpp>

namespace random_share_test {

using namespace seedbed;

namespace {

struct raider {
    std::string name{};
    int cost = 1;
    int since = 1;
    std::optional<int> until{};

    static void fields(auto& self, auto& field) {
        entry_fields(self, field);
        field("cost", self.cost, "Points.");
    }
};

struct raid {
    std::vector<raider> raiders{{"wolf", 2}, {"bat", 1}};
    std::vector<int> budgets{5, 10};
    std::optional<int> cap{};

    static void fields(auto& self, auto& field) {
        field("raiders", self.raiders, "Who comes.");
        field("budgets", self.budgets, "Points for each wave.");
        field("cap", self.cap, "The most in a wave.");
    }
};

const raid updated_raid{.raiders = {{"bat", 1}, {"rat", 1, 2}, {"wolf", 3, 2}, {"wolf", 2, 1, 1}}};

} // namespace

TEST_CASE("a share code carries any seed") {
    for (const char* text : {"78gh21j9", "0", " two words ", "-a-_b_", "Łódź 城", "#00000000000000FF"}) {
        const std::string code = testing::value_of(share("raid", raid{}, text));
        INFO(code);
        CHECK(code.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_-") == std::string::npos);
        CHECK(testing::value_of(redeem("raid", raid{}, code)).seed == root_seed(text).text());
    }
    testing::expect_error(share("raid", raid{}, " "), {"blank"});
}

TEST_CASE("a code is read as people type it, and every slip is caught") {
    const std::string code = testing::value_of(share("raid", raid{}, "78GH21J9"));
    CHECK(code == "78GH21J9-E1V2-AQZNYTQE-QNX4");
    std::string typed = concat(' ', code, '\n');
    typed.replace(10, 4, "eIv2");
    CHECK(testing::value_of(share_code::parse(typed)).text() == code);
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char wrong : std::string_view("0123456789ABCDEFGHJKMNPQRSTUVWXYZ_-")) {
            typed = code;
            typed[at] = wrong;
            if (typed != code && share_code::parse(typed)) FAIL(typed);
        }
        typed = code;
        std::swap(typed[at], typed[(at + 1) % code.size()]);
        CHECK((typed == code || !share_code::parse(typed)));
        CHECK_FALSE(share_code::parse(std::string(code).erase(at, 1)));
    }
    testing::expect_error(share_code::parse("78GH21J9"), {"not a share code"});
    testing::expect_error(share_code::parse(code + "0"), {"typo"});
    testing::expect_error(share_code::parse("_U_-E0V99999999999999999999--"), {"typo"});
}

TEST_CASE("a code outlives later editions, and is pinned to the edition that was the latest") {
    const std::string first = testing::value_of(share("raid", raid{}, 1));
    CHECK(testing::value_of(redeem("raid", updated_raid, first)).edition == 1);
    CHECK(testing::value_of(share("raid", updated_raid, 1, 1)) == first);
    CHECK(testing::value_of(share("raid", raid{}, 1, 7)) == first);
    CHECK(mark_of(updated_raid).edition == 2);
    CHECK(mark_of(raid{.raiders = {{"bat"}, {"wolf", 2, 1, 4}}}).edition == 5);
}

TEST_CASE("a code that would give another level is refused with the reason") {
    const std::string code = testing::value_of(share("raid", raid{}, 1));
    for (const raid& other : {raid{.raiders = {{"wolf", 1}, {"bat", 2}}}, raid{.raiders = {{"wolf", 2}}},
                              raid{.budgets = {10, 5}}, raid{.budgets = {0, 5, 10}}, raid{.cap = 0}}) {
        testing::expect_error(redeem("raid", other, code), {"other content", "edition 1"});
    }
    testing::expect_error(redeem("loot", raid{}, code), {"another generator"});
    testing::expect_error(redeem("raid", raid{}, *share("raid", updated_raid, 1)), {"needs edition 2", "update"});
    share_code newer = *share_code::parse(code);
    ++newer.version;
    testing::expect_error(redeem("raid", raid{}, newer.text()), {"output version", "newer"});
}

} // namespace random_share_test
