#include "support/camp.hpp"
#include "support/testing.hpp"

#include <seedbed/registry/findings.hpp>
#include <seedbed/registry/lookup.hpp>
#include <seedbed/registry/tile_level.hpp>

#include <string>

namespace registry_lookup_test {

using namespace seedbed;
using registry::format;
using testing::expect_error;
using testing::value_of;

TEST_CASE("a row offers the formats that it has writers for") {
    const std::vector<registry::row> rows = camp::rows();
    CHECK(rows[0].formats == std::vector{format::ascii, format::json, format::svg, format::png});
    CHECK(value_of(registry::find_format(rows[0], "svg")) == format::svg);
    expect_error(registry::find_format(rows[1], "svg"), {"fort has no format \"svg\"", "use one of: json"});
    expect_error(registry::find_row(rows, "fart"), {"did you mean \"fort\""});
}

TEST_CASE("a row runs its generator on the content that was gathered") {
    const std::vector<registry::row> rows = camp::rows();
    io::content_set all = registry::builtin_content(rows);
    REQUIRE_FALSE(all.set("camp.tents=9"));
    const auto made = value_of(value_of(registry::start(rows, rows[0], all))(" ab ", {}));
    CHECK(registry::render(*made, format::json) ==
          "{\"kind\":\"camp\",\"format\":1,\"seed\":\"AB\",\"title\":\"Camp\",\"tents\":9}\n");
    CHECK(registry::render(*made, format::ascii) == "camp, seed AB\nCamp\n");
    CHECK(registry::render(*made, format::svg).find("<title>Camp</title>") != std::string::npos);
    CHECK(made->metrics() == std::vector<std::int64_t>{9});
}

TEST_CASE("a fault in another generator's section is refused too") {
    const std::vector<registry::row> rows = camp::rows();
    io::content_set all = registry::builtin_content(rows);
    REQUIRE_FALSE(all.set(R"(fort.guards=[{"name": "imp", "since": 2}])"));
    CHECK(registry::start(rows, rows[0], all, 1));
    expect_error(registry::start(rows, rows[1], all, 1), {"fort.guards", "edition 1"});
    REQUIRE_FALSE(all.set("fort.guards.imp.weight=0"));
    expect_error(registry::start(rows, rows[0], all), {"fort.guards", "weight"});
}

TEST_CASE("a row that reads no content does not hinder the others") {
    std::vector<registry::row> rows = camp::rows();
    rows.push_back({.name = "fixed"});
    CHECK(registry::start(rows, rows[0], registry::builtin_content(rows)));
    CHECK(value_of(registry::sections_of(rows, std::nullopt)).size() == 2);
    CHECK(value_of(registry::sections_of(rows, "fixed")).empty());
}

TEST_CASE("a document goes to the check of its kind") {
    std::vector<registry::row> rows = camp::rows();
    rows[1].check = [](const io::json_value&, std::string_view,
                       const verify::options&) -> result<std::vector<registry::finding>> {
        return std::vector<registry::finding>{{"losable", {{0, 0}, {1, 0}}, {"no gate"}}};
    };
    const auto document = [](std::string_view text) { return value_of(io::parse_json(io::json_source::text(text))); };
    const io::json_value fort = document(R"({"kind": "fort", "seed": "7"})");
    const registry::finding found = value_of(registry::check_document(rows, fort)).at(0);
    CHECK(registry::finding_json(found, fort) ==
          R"({"verdict":"losable","seed":"7","faults":["no gate"],"path":[[0,0],[1,0]]})"
          "\n");
    CHECK(registry::finding_text(found, fort, "f.json") ==
          "f.json:1: seed 7: losable, stuck at 1,0 after 1 move\n  no gate\n");
    expect_error(registry::check_document(rows, document(R"({"kind": "camp"})")), {"camp", "can be checked are: fort"});
    expect_error(registry::check_document(rows, document("{}")), {"no \"kind\""});
}

TEST_CASE("a verdict explains the ids that nothing has") {
    const auto faults_with = [](std::string_view entities) {
        const std::string text = concat(R"({"tiles": ["......"], "legend": {".": {"walk": true}}, "entities": [
            {"role": "start", "x": 0, "y": 0}, {"role": "key", "id": "red", "x": 1, "y": 0},
            {"role": "goal", "x": 4, "y": 0}, )",
                                        entities, "]}");
        const io::json_value document = value_of(io::parse_json(io::json_source::text(text)));
        return value_of(registry::check_tile_level<io::view::top_down>(document, "")).at(0).faults;
    };
    const auto faults = faults_with(R"({"role": "door", "needs": ["red", "Red", "Red"], "x": 2, "y": 0},
                                       {"role": "gate", "switch": "red", "open_when": true, "x": 3, "y": 0})");
    REQUIRE(faults.size() == 3);
    CHECK(faults[1] ==
          R"(the door at 2,0 asks for "Red", but no entity with the role "key" has that id; did you mean "red"?)");
    CHECK(faults[2] == R"(the gate at 3,0 asks for "red", but no entity with the role "switch" has that id; add one)");
    CHECK(faults_with(R"({"role": "door", "needs": ["blue"], "x": 5, "y": 0})").empty());
}

TEST_CASE("the findings on a document of several levels say which is meant") {
    std::vector<registry::row> rows = camp::rows();
    rows[1].check = [](const io::json_value&, std::string_view,
                       const verify::options&) -> result<std::vector<registry::finding>> {
        return std::vector<registry::finding>{{"safe"}, {"unwinnable"}};
    };
    const io::json_value fort = value_of(io::parse_json(io::json_source::text(R"({"kind": "fort"})")));
    const registry::finding second = value_of(registry::check_document(rows, fort)).at(1);
    CHECK(registry::finding_text(second, fort, "f.json") == "f.json:1: level 2: unwinnable\n");
    CHECK(registry::finding_json(second, fort) == "{\"verdict\":\"unwinnable\",\"level\":2,\"path\":[]}\n");
}

} // namespace registry_lookup_test
