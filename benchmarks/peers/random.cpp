#include "peers/random.hpp"

#include <cstdint>
#include <random>

void peers::twister_seeding(benchmark::State& state) {
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(std::mt19937_64(++seed)());
}

void peers::twister_draws(benchmark::State& state, int bound) {
    std::mt19937_64 source(1);
    std::uniform_int_distribution<int> below(0, bound - 1);
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(below(source));
}

void peers::discrete_picks(benchmark::State& state, const std::vector<double>& weights) {
    std::mt19937_64 source(1);
    std::discrete_distribution<int> table(weights.begin(), weights.end());
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(table(source));
}
