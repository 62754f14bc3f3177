#include "support/testing.hpp"

#include <seedbed/random/namer.hpp>

#include <map>

namespace random_namer_test {

using namespace seedbed;

TEST_CASE("names are made of independent picks, which only a new part changes") {
    std::vector<name_list> lists{name_list_of("town", "{Beast}-{beast}"), name_list_of("beast", "elk|owl")};
    const namer before = testing::value_of(namer::make(lists));
    lists[1].parts.push_back({.name = "yak", .since = 2});
    const namer after = testing::value_of(namer::make(lists));
    const int town = testing::value_of(before.find("town"));
    std::map<std::string, std::int64_t> seen;
    for (int i = 0; i < 2000; ++i) {
        const std::string name = after.name(town, i);
        ++seen[before.name(town, i)];
        if (name != before.name(town, i) && name.find("ak") == std::string::npos) FAIL(name);
    }
    CHECK(testing::fits_odds({seen["Elk-elk"], seen["Elk-owl"], seen["Owl-elk"], seen["Owl-owl"]}, {1, 1, 1, 1}));
    CHECK(seen.size() == 4);
}

TEST_CASE("names that could not end are refused") {
    testing::expect_error(namer::make({name_list_of("a", "x|{b}"), name_list_of("b", "{a}")}), {"a > b > a"});
    testing::expect_error(namer::make({name_list_of("town", "{twon}")}), {"names[\"town\"].parts", "\"twon\""});
    testing::expect_error(namer::make({name_list_of("town", "a}")}), {"stray"});
    std::vector<name_list> doubling{name_list_of("0", "x")};
    for (int i = 0; i < 40; ++i) doubling.push_back(name_list_of(concat(i + 1), concat('{', i, "}{", i, '}')));
    testing::expect_error(namer::make(doubling), {"1024 bytes"});
}

} // namespace random_namer_test
