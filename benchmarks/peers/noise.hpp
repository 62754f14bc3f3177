#pragma once

#include <benchmark/benchmark.h>

namespace peers {

/// Allocates a square of `size` floats, and fills it from `stb_perlin_fbm_noise3` with period 64 and 5 octaves.
void stb_perlin_square(benchmark::State& state, int size);

} // namespace peers
