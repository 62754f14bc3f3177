#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/plan.hpp>

namespace seedbed::dungeon {

/// The stage that turns each planned lock into one of the theme's: a door, a gate or terrain.
struct resolve_locks {
    shared_catalog parts;

    result<plan> operator()(plan layout, seed from, context& run) const;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/resolve_locks_impl.hpp>
#endif
