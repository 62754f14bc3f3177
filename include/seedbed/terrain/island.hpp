#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/terrain/map.hpp>

namespace seedbed::terrain {

/// The stage that lifts the middle of an area to a summit and sinks its rim. On its edge and beyond, no height is
/// over 20.
struct shape_island {
    noise::region area{};

    result<map> operator()(map land, seed from, context& run) const;
};

} // namespace seedbed::terrain

#if SEEDBED_HEADER_ONLY
#include <seedbed/terrain/detail/island_impl.hpp>
#endif
