// What the fields of every generator in the table must have.

#include "generators.hpp"
#include "support/testing.hpp"

#include <seedbed/io/content_limits.hpp>
#include <seedbed/registry/lookup.hpp>

#include <set>
#include <string>
#include <string_view>

namespace cli_entries_test {

using namespace seedbed;
using testing::value_of;

void check_entries(const io::field_ref& at, const std::string& path) {
    if (at.type->kind > io::field_kind::record) return check_entries(io::blank_item(at), path + "[]");
    if (at.type->kind != io::field_kind::record) return;
    std::set<std::string_view> keys;
    for (const io::field_ref& member : at.type->members(at.value)) {
        if (member.help.empty()) FAIL_CHECK(path << '.' << member.name << " has no description for the schema");
        keys.insert(member.name);
        check_entries(member, concat(path, '.', member.name));
    }
    INFO(path);
    CHECK((keys.contains("data") || !keys.contains("since")));
}

TEST_CASE("every field is described, and every entry with editions takes data") {
    for (const registry::row& row : cli::generators()) {
        const io::section& own = row.sections.front();
        check_entries({own.type->create().get(), own.type}, own.name);
    }
}

TEST_CASE("every setting is refused just past the limits that are listed") {
    const std::vector<registry::row> rows = cli::generators();
    io::content_set all = registry::builtin_content(rows);
    for (const registry::row& row : rows) {
        for (const io::stated_limit& each : io::limits_of(row.sections.front())) {
            if (each.of_length || each.path.find('[') != std::string::npos) continue;
            for (const std::int64_t past :
                 {each.least.millionths() - decimal::unit, each.most.millionths() + decimal::unit}) {
                testing::expect_error(all.set(concat(each.path, '=', decimal::from_millionths(past))),
                                      {each.path, concat(each.least, " to ", each.most)});
            }
        }
    }
}

TEST_CASE("the data of a wave's character and of a cave's theme reaches the result") {
    const std::vector<registry::row> rows = cli::generators();
    io::content_set all = registry::builtin_content(rows);
    REQUIRE_FALSE(all.apply(io::json_source::text(R"({"waves": {"characters": [{"name": "rush", "data": [1]}]}})")));
    REQUIRE_FALSE(all.set("platformer.theme=mines"));
    REQUIRE_FALSE(all.set("platformer.themes.mines.data=[2]"));
    const auto json_of = [&](std::string_view name) {
        return value_of(value_of(value_of(registry::find_row(rows, name))->make(all, 1))(1, {}))->json();
    };
    CHECK(json_of("waves").find(R"("character_data":[1])") != std::string::npos);
    CHECK(json_of("platformer").find(R"("theme_data":[2])") != std::string::npos);
}

TEST_CASE("an error of make starts with the file and the line") {
    const std::vector<registry::row> rows = cli::generators();
    io::content_set all = registry::builtin_content(rows);
    REQUIRE_FALSE(all.apply(io::json_source::text(R"({"loot": {"tables": {"add": [
        {"name": "bag", "entries": [{"item": "pin"},
                                    {"table": "jems"}]}]}}})",
                                                  "bag.json")));
    testing::expect_error(registry::check_content(rows, all), {"bag.json:3: loot.tables[\"bag\"]", "\"gems\""});
}

} // namespace cli_entries_test
