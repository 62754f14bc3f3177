#include "harness/harness.hpp"

#include <seedbed/campaign.hpp>

#include <optional>

namespace campaign_timings {

using namespace seedbed;

bench::work campaigns(campaign::range wanted) {
    return bench::per_seed([wanted](int number) {
        static const campaign::generator built_in = *campaign::make({});
        return built_in.stages().run(wanted, number);
    });
}

/// Fills the markers of one default dungeon, again and again.
void time_populate(benchmark::State& state) {
    const dungeon::workshop shop = *dungeon::make_workshop({});
    level map = *shop.stages.remove("monsters")->run({}, 1);
    const std::size_t fixed = map.entities.size();
    const seed parent(1);
    int number = 0;
    for ([[maybe_unused]] auto iteration : state) {
        context run;
        map.entities.resize(fixed);
        benchmark::DoNotOptimize(shop.monsters.fill(map, {}, parent.child(++number), run));
    }
}

const bench::entry whole{"campaign", campaigns({})};
const bench::entry outline{"campaign/outline", campaigns({1, 0})};
const bench::entry last_level{"campaign/last_level", campaigns({20, 1})};
const bench::entry populate{"populate", time_populate};

} // namespace campaign_timings
