#include "support/shell.hpp"

#include <nlohmann/json.hpp>

#include <string>

namespace cli_reroll_test {

using namespace testing;

TEST_CASE("one level of a campaign is rerolled alone, by the paths that --steps names") {
    const shell sh;
    const auto campaign = [&](const std::string& options) {
        return nlohmann::json::parse(
            sh.out_of("seedbed campaign --seed 1 --set campaign.levels=3 --format json " + options));
    };
    const nlohmann::json usual = campaign("")["levels"];
    const std::string steps = campaign("--steps").dump();
    for (const char* stage : {"levels/level 2", "levels/level 2/plan", "levels/level 2/monsters"}) {
        CHECK(has(steps, concat(R"("stage":")", stage)));
        const nlohmann::json other = campaign(concat("--reroll '", stage, "'"))["levels"];
        CHECK((other[0] == usual[0] && other[2] == usual[2]));
        CHECK((other[1]["entities"] != usual[1]["entities"]));
    }
}

} // namespace cli_reroll_test
