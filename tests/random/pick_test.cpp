#include "support/testing.hpp"

#include <seedbed/random/alias_table.hpp>
#include <seedbed/random/weighted.hpp>

#include <algorithm>
#include <cmath>

namespace random_pick_test {

using namespace seedbed;

namespace {

std::vector<choice<int>> numbered(const vector_of<double>& weights) {
    std::vector<choice<int>> choices;
    choices.reserve(weights.size());
    for (int i = 0; i < count_of(weights); ++i) choices.push_back({concat("item ", i), i, weights[i]});
    return choices;
}

} // namespace

TEST_CASE("the integer logarithm is accurate") {
    stream source(1);
    for (int i = 0; i < 5000; ++i) {
        const std::uint64_t bits = source() >> (i % 20);
        const double exact = -std::log1p(-std::ldexp(static_cast<double>(bits), -64));
        const double ours = std::ldexp(static_cast<double>(detail::waiting_time(bits)), -56);
        REQUIRE(std::abs(ours - exact) < exact * 2e-6 + 1e-15);
        REQUIRE(detail::waiting_time(bits) >= detail::least_waiting_time(bits));
    }
    CHECK(detail::waiting_time(~0ULL) > detail::waiting_time(~0ULL - 1000));
}

TEST_CASE("both kinds of pick have the written odds") {
    const std::vector<double> weights{5, 0, 0.25, 1, 12, 0.01, 3};
    const auto stable = testing::value_of(weighted<int>::make(numbered(weights)));
    const auto quick = testing::value_of(alias_table::make({weights.begin(), weights.end()}));
    vector_of<std::int64_t> stable_counts(weights.size());
    vector_of<std::int64_t> quick_counts(weights.size());
    const seed root = 2;
    stream source(root);
    for (int i = 0; i < 200'000; ++i) {
        ++stable_counts[stable.pick(root.child(i))];
        ++quick_counts[quick.pick(source)];
    }
    CHECK(testing::fits_odds(stable_counts, weights));
    CHECK(testing::fits_odds(quick_counts, weights));
    CHECK_FALSE(testing::fits_odds(quick_counts, {5, 0, 0.25, 1.1, 12, 0.01, 3}));
}

TEST_CASE("a stable pick changes only where a new entry wins") {
    std::vector<choice<int>> choices = numbered(std::vector<double>(50, 1));
    const auto before = testing::value_of(weighted<int>::make(choices));
    choices.push_back({.name = "new", .item = 50, .since = 2});
    std::reverse(choices.begin(), choices.end());
    const auto after = testing::value_of(weighted<int>::make(choices));
    const auto first_edition = testing::value_of(weighted<int>::make(choices, 1));
    std::vector<std::int64_t> changed(2);
    for (int i = 0; i < 20'000; ++i) {
        const int old_item = before.pick(i);
        REQUIRE(first_edition.pick(i) == old_item);
        REQUIRE((after.pick(i) == old_item || after.pick(i) == 50));
        ++changed[after.pick(i) == old_item ? 0 : 1];
    }
    CHECK(testing::fits_odds(changed, {50, 1}));
}

TEST_CASE("a pick can be narrowed") {
    const auto table = testing::value_of(weighted<int>::make(numbered({1, 1, 0, 1})));
    for (int i = 0; i < 50; ++i) CHECK(*table.pick_if(i, [](int item) { return item >= 2; }) == 3);
    CHECK(table.pick_if(0, [](int item) { return item == 2; }) == nullptr);
}

TEST_CASE("tables that cannot pick are refused") {
    testing::expect_error(weighted<int>::make({}), {"no entry"});
    testing::expect_error(weighted<int>::make(numbered({0, 0})), {"weight above 0"});
    testing::expect_error(weighted<int>::make(numbered({1, -1})), {"item 1", "weight"});
    testing::expect_error(weighted<int>::make({{.name = "a"}, {.name = "a"}}), {"twice"});
    testing::expect_error(alias_table::make({}), {"at least 1"});
    testing::expect_error(alias_table::make({0, 0}), {"above 0"});
    testing::expect_error(alias_table::make({1, -2}), {"weights[1]"});
}

} // namespace random_pick_test
