#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/random/stream.hpp>

#include <benchmark/benchmark.h>

#include <vector>

namespace bench {

using positions = std::vector<seedbed::geometry::position>;

/// The side of the box that all points lie in.
inline constexpr int box_side = 1000;

/// Times `use(points)` on `count` uniform points, which are drawn afresh, off the clock, for each iteration.
template <class Use> void on_fresh_points(benchmark::State& state, int count, Use use) {
    seedbed::stream source(seedbed::seed(state.max_iterations));
    const auto draw = [&] { return static_cast<double>(source() >> 11) * 0x1p-53 * box_side; };
    seedbed::vector_of<seedbed::geometry::position> points(count);
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        for (auto& at : points) at = {draw(), draw()};
        state.ResumeTiming();
        auto made = use(points);
        benchmark::DoNotOptimize(made);
    }
}

} // namespace bench
