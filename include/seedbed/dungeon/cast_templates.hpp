#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/plan.hpp>

namespace seedbed::dungeon {

/// The stage that gives templates to rooms: first those that must be placed, and then others by chance. A lair that no
/// template brings goes in the goal's room, or as near to it as it can.
struct cast_templates {
    shared_catalog parts;

    result<plan> operator()(plan layout, seed from, context& run) const;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/cast_templates_impl.hpp>
#endif
