#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/world/map.hpp>

namespace seedbed::world {

/// The first thing that is wrong with a finished map: an index out of range, a river that runs uphill or is crossed
/// without a ford or a bridge, or a passable cell that no route leads to.
fault check_soundness(const map& land);

/// Checks a map that was read through its fields, and works out its `outlines`.
fault restore(map& land);

/// The stage that fails unless a map is sound.
result<map> prove(map land, seed from, context& run);

} // namespace seedbed::world

#if SEEDBED_HEADER_ONLY
#include <seedbed/world/detail/soundness_impl.hpp>
#endif
