#include "support/camp.hpp"
#include "support/testing.hpp"

#include <seedbed/registry/findings.hpp>
#include <seedbed/registry/lookup.hpp>

#include <string>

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

TEST_CASE("a document goes to the check of its kind") {
    std::vector<registry::row> rows = camp::rows();
    rows[1].check = [](const io::json_value&, std::string_view) -> result<std::vector<registry::finding>> {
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
