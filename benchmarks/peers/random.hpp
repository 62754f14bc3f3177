#pragma once

#include <benchmark/benchmark.h>

#include <vector>

namespace peers {

/// Seeds a `std::mt19937_64` and draws once.
void twister_seeding(benchmark::State& state);

/// Draws from `std::uniform_int_distribution`, below `bound`.
void twister_draws(benchmark::State& state, int bound);

/// Picks from `std::discrete_distribution`.
void discrete_picks(benchmark::State& state, const std::vector<double>& weights);

} // namespace peers
