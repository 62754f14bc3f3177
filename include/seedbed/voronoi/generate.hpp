#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/voronoi/content.hpp>
#include <seedbed/voronoi/stages.hpp>

namespace seedbed::voronoi {

using generator = seedbed::generator<geometry::lattice, map>;

/// The stages are "points", "relax" and "cells".
result<generator> make(content given, int edition = latest_edition);

/// Eighty relaxed cells in a box of 150 by 100.
result<map> generate(const root_seed& from);

} // namespace seedbed::voronoi

#if SEEDBED_HEADER_ONLY
#include <seedbed/voronoi/detail/generate_impl.hpp>
#endif
