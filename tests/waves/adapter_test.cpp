#include "support/rows.hpp"

#include <seedbed/registry/waves.hpp>
#include <seedbed/spawn/director.hpp>

namespace waves_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;
using testing::value_of;

TEST_CASE("waves are written for scripts and for people") {
    const registry::row row = registry::waves_row();
    const char* content = R"({"waves": {"enemies": [{"name": "Moth", "cost": 2, "elite": 3, "data": {"hp": 4}}],
        "budgets": [9, 0], "max_enemies": 2, "characters": ["plain"]}})";
    CHECK(output_of(row, content, format::json) ==
          R"({"kind":"waves","format":1,"seed":"1","waves":[{"number":1,"budget":9,"spent":8,"character":"plain",)"
          R"("spawns":[{"name":"Moth","cost":6,"count":1,"elite":true,"data":{"hp":4}},)"
          R"({"name":"Moth","cost":2,"count":1,"data":{"hp":4}}]},)"
          R"({"number":2,"budget":0,"spent":0,"character":"plain","spawns":[]}]})"
          "\n");
    CHECK(output_of(row, content, format::ascii) == "waves, seed 1\n"
                                                    "Wave 1  9 points  plain  1 x elite Moth, 1 x Moth (1 unspent)\n"
                                                    "Wave 2  0 points  plain  nothing\n");
    CHECK(output_of(row, testing::content_of(row), format::json) == output_of(row, "{}", format::json));
}

TEST_CASE("a director's state goes through JSON") {
    const spawn::director_state saved{"A1", 9'000'000'123, 9'000'000'200, 12.345678, 7, {{"Scout", 3}}};
    const std::string file = value_of(io::content_to_json("director", saved));
    CHECK(value_of(io::read_content<spawn::director_state>("director", file)) == saved);
}

} // namespace waves_adapter_test
