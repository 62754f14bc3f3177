#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/terrain/content.hpp>
#include <seedbed/terrain/cover.hpp>
#include <seedbed/terrain/heights.hpp>
#include <seedbed/terrain/island.hpp>
#include <seedbed/terrain/map.hpp>

namespace seedbed::terrain {

/// From a region to its map. For another chunk of the same land, call `stages().run(region, seed)`.
using generator = seedbed::generator<noise::region, map>;

/// The stages are `heights`, `island` (if the content asks for one), `bands` and `features`.
result<generator> make(content given, int edition = latest_edition);

/// A map of the built-in content.
result<map> generate(const root_seed& from);

} // namespace seedbed::terrain

#if SEEDBED_HEADER_ONLY
#include <seedbed/terrain/builtin/generate_impl.hpp>
#include <seedbed/terrain/detail/generate_impl.hpp>
#endif
