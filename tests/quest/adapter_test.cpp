#include "support/rows.hpp"

#include <seedbed/registry/quests.hpp>

namespace quest_adapter_test {

using namespace seedbed;
using registry::format;
using testing::output_of;

TEST_CASE("quests are written for scripts and for people") {
    const registry::row row = registry::quests_row();
    const char* content = R"({"quests": {"count": 1, "stories": [],
        "lists": [{"name": "person", "words": [{"name": "mara", "text": "Mara", "data": [1]}]}],
        "templates": [{"name": "wait", "reward": "{n} figs", "slots": [{"name": "n", "min_value": 2}],
          "text": "Wait for {person}, who is late again and has not sent so much as a word about it."}]}})";
    CHECK(output_of(row, content, format::json) ==
          R"({"kind":"quests","format":1,"seed":"1","quests":[{"name":"wait","kind":"wait","story":false,)"
          R"("text":"Wait for Mara, who is late again and has not sent so much as a word about it.","reward":"2 figs",)"
          R"("fields":{"n":2,"person":{"list":"person","name":"mara","text":"Mara","data":[1]}}}]})"
          "\n");
    CHECK(output_of(row, content, format::ascii) ==
          "quests, seed 1\n\n1. wait\n    Wait for Mara, who is late again and has not sent so much as a word about\n"
          "    it.\n    Reward: 2 figs\n");
}

} // namespace quest_adapter_test
