#include "peers/noise.hpp"

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#include <cstddef>
#include <vector>

void peers::stb_perlin_square(benchmark::State& state, int size) {
    float slice = 0.5F; // in place of a seed
    for ([[maybe_unused]] auto iteration : state) {
        std::vector<float> samples(static_cast<std::size_t>(size) * static_cast<std::size_t>(size));
        float* next = samples.data();
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                *next++ =
                    stb_perlin_fbm_noise3(static_cast<float>(x) / 64, static_cast<float>(y) / 64, slice, 2, 0.5F, 5);
            }
        }
        benchmark::DoNotOptimize(samples);
        slice += 1;
    }
}
