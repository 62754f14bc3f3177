#include "support/rows.hpp"

#include <seedbed/registry/campaign.hpp>

namespace campaign_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;
using testing::value_of;

namespace {

std::string three_levels_as(format as, std::string_view more = "") {
    return output_of(registry::campaign_row(), concat(R"({"campaign": {"levels": 3, "last_side": 4)", more, "}}"), as);
}

int times_in(std::string_view text, std::string_view word) {
    int times = 0;
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) ++times;
    return times;
}

} // namespace

TEST_CASE("a campaign's document holds dungeon documents, which check judges") {
    const registry::row row = registry::campaign_row();
    io::json_value document = value_of(io::parse_json(io::json_source::text(three_levels_as(format::json))));
    CHECK(document.find("outline")->items.size() == 3);
    const io::json_value& last = document.find("levels")->items.at(2);
    CHECK(last.find("kind")->text == "dungeon");
    CHECK(last.find("number")->number == 3);
    const auto found = value_of(row.check(document, "", {}));
    REQUIRE(found.size() == 3);
    for (const registry::finding& each : found) CHECK(each.verdict == "safe");
    document.items.back().items.clear();
    testing::expect_error(row.check(document, "", {}), {"levels"});
}

TEST_CASE("a campaign is shown whole, by level, or as its outline") {
    CHECK(times_in(three_levels_as(format::ascii), "\nLevel ") == 3);
    CHECK(times_in(three_levels_as(format::dot), "digraph") == 3);
    CHECK(times_in(three_levels_as(format::svg), ">3. ") == 1);
    CHECK(times_in(three_levels_as(format::ascii, R"(, "first": 2, "count": 1)"), "\nLevel ") == 1);
    CHECK(times_in(three_levels_as(format::svg, R"(, "first": 2, "count": 1)"), "level 2, seed 1") > 0);
    const std::string outline = three_levels_as(format::ascii, R"(, "count": 0)");
    CHECK(times_in(outline, "\nLevel ") == 3);
    CHECK(times_in(outline, "#") == 0);
}

TEST_CASE("a campaign's content, read back, changes no level") {
    const registry::row row = registry::campaign_row();
    CHECK(output_of(row, testing::content_of(row), format::json) == output_of(row, "{}", format::json));
}

} // namespace campaign_adapter_test
