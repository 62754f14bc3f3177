#include "peers/noise.hpp"
#include "harness/harness.hpp"

#include <seedbed/noise.hpp>
#include <seedbed/terrain.hpp>

#include <cstdint>
#include <vector>

namespace noise_timings {

using namespace seedbed;
using noise::basis;

constexpr int size = 1024;

bench::work squares(noise::settings shape, int side = size) {
    return bench::per_seed(
        [=](int from) { return noise::field::make(shape, from)->to_grid({from, -from, side, side}); }, 100);
}

/// As many samples as a square.
bench::work boxes(basis kind) {
    return [kind, from = 0](benchmark::State& state) mutable {
        for ([[maybe_unused]] auto iteration : state) {
            vector_of<float> samples(size * size);
            if (noise::volume::make({.noise = kind}, ++from)->fill({0, 0, 0, 128, 128, 64}, samples)) {
                state.SkipWithError("the box was refused");
            }
            benchmark::DoNotOptimize(samples);
        }
    };
}

template <class Field> bench::work points(basis kind) {
    return [kind](benchmark::State& state) {
        const Field source = *Field::make({.noise = kind}, 1);
        std::int64_t i = 0;
        for ([[maybe_unused]] auto iteration : state) {
            ++i;
            if constexpr (std::same_as<Field, noise::field>) benchmark::DoNotOptimize(source.at(i * 37, i * -11));
            else benchmark::DoNotOptimize(source.at(i * 37, i * -11, i * 5));
        }
    };
}

bench::work scatters() {
    const auto trees = [](int from) {
        return noise::scatter(*noise::field::make({.octaves = 2}, from), {0, 0, size, size}, {.spacing = 3}, from);
    };
    return bench::per_seed(trees, 20);
}

template <int Width, int Height> result<terrain::map> land_of(int from) {
    static const terrain::generator maker = *terrain::make({.width = Width, .height = Height});
    return maker.run(from);
}

const bench::peer stb{"stb_perlin_fbm_noise3", [](benchmark::State& state) { peers::stb_perlin_square(state, size); }};
const double share = noise::best_instruction_set() == noise::instruction_set::avx512 ? 1 : 0.5;

const bench::entry perlin{"perlin", squares({}), stb, 36 * share};
const bench::entry simplex{"simplex", squares({.noise = basis::simplex}), stb, 20 * share};
const bench::entry cellular{"cellular", squares({.noise = basis::cellular})};
const bench::entry perlin_long{"perlin/period_2000", squares({.period = 2000})};
const bench::entry simplex_long{"simplex/period_2000", squares({.noise = basis::simplex, .period = 2000})};
const bench::entry perlin_warped{"perlin/warped", squares({.warp = 20})};
const bench::entry perlin_chunk{"perlin/32x32", squares({}, 32)};
const bench::entry perlin_3d{"perlin/3d", boxes(basis::perlin)};
const bench::entry simplex_3d{"simplex/3d", boxes(basis::simplex)};
const bench::entry perlin_point{"perlin/point", points<noise::field>(basis::perlin)};
const bench::entry simplex_point{"simplex/point", points<noise::field>(basis::simplex)};
const bench::entry cellular_point{"cellular/point", points<noise::field>(basis::cellular)};
const bench::entry perlin_3d_point{"perlin/3d_point", points<noise::volume>(basis::perlin)};
const bench::entry simplex_3d_point{"simplex/3d_point", points<noise::volume>(basis::simplex)};
const bench::entry scatter{"scatter", scatters()};
const bench::entry land{"terrain", bench::per_seed(land_of<96, 48>)};
const bench::entry large_land{"terrain/1024x1024", bench::per_seed(land_of<size, size>, 20)};

} // namespace noise_timings
