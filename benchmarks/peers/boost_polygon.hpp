#pragma once

#include <benchmark/benchmark.h>

namespace peers {

/// Builds Boost.Polygon's Voronoi diagram of uniform points, unclipped.
void boost_voronoi(benchmark::State& state, int count);

} // namespace peers
