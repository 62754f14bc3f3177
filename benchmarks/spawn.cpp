#include "harness/harness.hpp"

#include <seedbed/layers.hpp>
#include <seedbed/spawn.hpp>
#include <seedbed/waves.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace spawn_timings {

using namespace seedbed;

using enemy_table = spawn::spawn_table<spawn::enemy>;

bench::work one_wave(std::vector<spawn::enemy> enemies, const spawn::request& wanted) {
    return bench::per_seed([table = *enemy_table::make(std::move(enemies)), wanted, parent = seed(1)](int number) {
        return table.spend(wanted, parent.child(number));
    });
}

void time_director(benchmark::State& state) {
    auto game = *spawn::director<spawn::enemy>::make(*enemy_table::make(waves::content{}.enemies), {}, 1);
    for ([[maybe_unused]] auto iteration : state) {
        const auto made = game.tick();
        for (const auto& each : made->spawns) game.died(each.enemy.name, each.count);
    }
}

bench::work layered_maps(layers::content content) {
    return bench::per_seed([maps = *layers::make(std::move(content))](int number) { return maps.run(number); });
}

const bench::entry small_wave{"wave/30", one_wave(waves::content{}.enemies, {30})};
const bench::entry huge_wave{"wave/1000000", one_wave(waves::content{}.enemies, {1'000'000})};
const bench::entry capped_wave{"wave/capped", one_wave(waves::content{}.enemies, {.budget = 150, .max_enemies = 12})};
const bench::entry awkward_wave{"wave/no_change", one_wave({{"a", 6}, {"b", 10}, {"c", 15}}, {1'000'001})};
const bench::entry ten_waves{"waves", bench::per_seed([](int number) { return waves::generate(number); })};
const bench::entry director_tick{"director_tick", time_director};
const bench::entry layered{"layers/15", layered_maps({.depth = 15})};
const bench::entry layered_deep{"layers/150", layered_maps({.depth = 150})};
const bench::entry layered_budget{"layers/15_with_budgets", layered_maps({.depth = 15, .budget = 3})};

} // namespace spawn_timings
