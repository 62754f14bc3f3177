#include "harness/harness.hpp"

#include <seedbed/layers.hpp>
#include <seedbed/sweep.hpp>

#include <cstdint>

namespace sweep_timings {

using namespace seedbed;

// A layered map is quick to make and counts many entries, so it shows the cost of a sweep at its worst.
sweep::subject layered_maps() {
    return sweep::subject_of(*layers::make(layers::content{}),
                             {{"rooms", [](const layers::map<>& made) { return made.rooms.node_ids(); }}});
}

void time_sweep(benchmark::State& state) {
    constexpr std::uint64_t block = 1000;
    const sweep::subject swept = layered_maps();
    sweep::summary whole;
    for (std::uint64_t first = 0; state.KeepRunningBatch(block); first += block)
        benchmark::DoNotOptimize(whole.merge(*sweep::run(swept, {first, first + block - 1})));
}

const bench::entry per_seed{"sweep/layers", time_sweep};

} // namespace sweep_timings
