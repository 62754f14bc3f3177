#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/platformer/cave.hpp>

namespace seedbed::platformer {

/// The stage "entities": places enemies, traps and treasure by their patterns, from each room's budgets.
struct place_entities {
    shared_catalog from;

    result<level> operator()(cave built, seed own, context& run) const;
};

} // namespace seedbed::platformer

#if SEEDBED_HEADER_ONLY
#include <seedbed/platformer/detail/place_entities_impl.hpp>
#endif
