#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/workshop.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::campaign {

/// The stage that makes one level from its line.
struct build_level {
    /// A game may edit its stages. Those called "decor" and "monsters" are replaced by ones with the line's quotas.
    dungeon::workshop shop;

    result<level> operator()(const line& wanted, seed from, context& run) const;
};

/// The stage that builds the wanted levels of an outline. Each is a stage within it, "level 1" and so on, with a seed
/// of its own, so one can be rerolled alone.
struct build_levels {
    build_level build;

    result<adventure> operator()(adventure story, seed from, context& run) const;
};

} // namespace seedbed::campaign

#if SEEDBED_HEADER_ONLY
#include <seedbed/campaign/detail/build_levels_impl.hpp>
#endif
