#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::dungeon {

/// The stage that turns a plan, with its locks resolved, into tiles, entities and markers.
struct carve {
    shared_catalog parts;

    result<level> operator()(const plan& layout, seed from, context& run) const;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/carve_impl.hpp>
#endif
