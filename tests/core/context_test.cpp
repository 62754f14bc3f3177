#include "support/testing.hpp"

#include <seedbed/core/context.hpp>

namespace core_context_test {

using namespace seedbed;

TEST_CASE("a meter's loop ends soon after the budget does") {
    const run_options options{.step_budget = 50'000};
    context run(options);
    step_meter meter(run);
    int turns = 0;
    CHECK(meter.repeat(10'000, [&](int index) { turns += index == turns ? 1 : 0; }));
    CHECK(turns == 10'000);
    CHECK_FALSE(meter.is_over());

    CHECK_FALSE(meter.repeat(1'000'000, 10, [&](int /*index*/) { ++turns; }));
    CHECK(turns < 17'000);
    CHECK(meter.is_over());
    CHECK(meter.stopped().value_or(error{}).code == error_code::step_limit);
}

TEST_CASE("once a run is over, grow_to gives up and append does not") {
    const run_options options{.cancelled = [] { return true; }};
    context run(options);
    step_meter meter(run);
    vector_of<int> items;
    CHECK_FALSE(meter.grow_to(items, 100'000));
    CHECK(items.empty());
    meter.append(items, 10'000, 1);
    meter.append(items, 10'000, 2);
    REQUIRE(items.size() == 20'000);
    CHECK(items[9'999] + items[10'000] == 3);
}

} // namespace core_context_test
