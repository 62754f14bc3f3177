#pragma once

#include <benchmark/benchmark.h>

namespace peers {

/// Builds CGAL's `Delaunay_triangulation_2` of uniform points from a range, which is its quickest way.
void cgal_delaunay(benchmark::State& state, int count);

} // namespace peers
