#include "peers/random.hpp"
#include "harness/harness.hpp"

#include <seedbed/random.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace random_timings {

using namespace seedbed;

constexpr int bound = 1000;

std::vector<double> weights(int count) {
    stream source(seed("weights"));
    vector_of<double> all(count);
    for (double& weight : all) weight = source.between(1, 100);
    return all;
}

void time_streams(benchmark::State& state) {
    // Names that are only known at run time, so that their hashes are part of the work.
    std::vector<std::string> names{"plan", "tiles", "monsters", "treasure/chests"};
    benchmark::DoNotOptimize(names);
    std::uint64_t parent = 0;
    for ([[maybe_unused]] auto iteration : state) {
        ++parent;
        benchmark::DoNotOptimize(stream(seed::from_bits(parent).child(names[parent & 3]))());
    }
}

void time_draws(benchmark::State& state) {
    stream source(seed(1));
    int hidden = bound; // as it is from the peer's compiler
    benchmark::DoNotOptimize(hidden);
    const int count = hidden;
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(source.below(count));
}

void time_picks(benchmark::State& state) {
    const std::vector<double> odds = weights(50);
    const alias_table table = *alias_table::make({odds.begin(), odds.end()});
    stream source(seed(1));
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(table.pick(source));
}

bench::work stable_picks(int count) {
    return [count](benchmark::State& state) {
        std::vector<choice<int>> choices;
        for (const double weight : weights(count)) {
            choices.push_back({concat("item ", choices.size()), count_of(choices), weight});
        }
        const auto table = *weighted<int>::make(choices);
        const seed parent(1);
        std::uint64_t roll = 0;
        for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(table.pick(parent.child(++roll)));
    };
}

const bench::peer twister_draws{"std::mt19937_64 with uniform_int_distribution",
                                [](benchmark::State& state) { peers::twister_draws(state, bound); }};
const bench::peer discrete_picks{"std::discrete_distribution",
                                 [](benchmark::State& state) { peers::discrete_picks(state, weights(50)); }};

const bench::entry streams{"stream", time_streams, {"seeding std::mt19937_64", peers::twister_seeding}, 100};
const bench::entry draws{"draw", time_draws, twister_draws, 2};
const bench::entry picks{"pick", time_picks, discrete_picks, 8};
const bench::entry stable{"stable_pick/50", stable_picks(50)};
const bench::entry stable_large{"stable_pick/500", stable_picks(500)};

} // namespace random_timings
