#include "support/rows.hpp"

#include <seedbed/registry/loot.hpp>

namespace loot_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;
using testing::value_of;

TEST_CASE("loot is written for scripts and for people") {
    const registry::row row = registry::loot_row();
    const char* content = R"({"loot": {"table": "box", "rarities": [{"name": "rare"}],
        "tables": [{"name": "box", "picks": 2, "entries": [{"item": "cup", "count": 2, "data": 7},
                                                           {"item": "axe", "always": true}]}],
        "affixes": [{"name": "keen", "category": "make", "title": "Keen {item}", "effect": "+{value}", "min_value": 3}]}})";
    CHECK(output_of(row, content, format::json) ==
          R"({"kind":"loot","format":1,"seed":"1","items":[{"name":"axe","title":"Keen Axe","count":1,"rarity":"rare",)"
          R"("affixes":["keen"],"effects":[{"affix":"keen","category":"make","value":3,"text":"+3"}]},)"
          R"({"name":"cup","title":"cup","count":2,"affixes":[],"data":7},)"
          R"({"name":"cup","title":"cup","count":2,"affixes":[],"data":7}]})"
          "\n");
    CHECK(output_of(row, content, format::ascii) == "loot, seed 1\nKeen Axe  (rare axe)\n    keen: +3\n4 x cup\n");
}

TEST_CASE("tables alone will do, and a name alone for an entry") {
    const char* content = R"({"loot": {"table": "box", "tables": [{"name": "box", "entries": ["sword"]}]}})";
    CHECK(output_of(registry::loot_row(), content, format::json).find(R"("name":"sword")") != std::string::npos);
}

TEST_CASE("odds are written with their fractions") {
    const auto odds =
        value_of(loot::odds({.tables = {{"chest", {{.item = "cup", .count = 2}, {.nothing = true, .weight = 3}}}}}));
    CHECK(io::odds_json(odds) ==
          R"({"kind":"odds","format":1,"table":"chest","level":1,"nothing":0.75,"nothing_exact":"3/4","items":[)"
          R"({"name":"cup","chance":0.25,"chance_exact":"1/4","mean":0.5,"mean_exact":"1/2","mean_with_pity":0.5}]})"
          "\n");
    CHECK(io::odds_text(odds).find("25%         0.5         0.5  cup                        1/4\n") !=
          std::string::npos);
}

TEST_CASE("pity counters go through JSON") {
    loot::pity_counters saved;
    saved["gems/opal"] = 12;
    const std::string file = value_of(io::content_to_json("pity", saved));
    CHECK(value_of(io::read_content<loot::pity_counters>("pity", file))["gems/opal"] == 12);
}

} // namespace loot_adapter_test
