#pragma once

// A world with a past, without a player: for looking at what the rules and the phrases do.

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/history/fate.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/world/generate.hpp>

namespace seedbed::history {

/// The stage that lets wayfarers set out one after the other. Each makes for some site, resolves what it can on the
/// way, and dies.
struct simulate_lives {
    fate time;

    result<saga> operator()(world::map land, seed from, context& run) const;
};

using generator = seedbed::generator<world::map, saga>;

/// The stages are those of `worlds`, so a seed keeps its world, and then "lives".
result<generator> make(content given, const world::generator& worlds, int edition = latest_edition);

/// The same, with the built-in worlds.
result<generator> make(content given, int edition = latest_edition);

/// A world from the built-in content, after five deaths.
result<saga> generate(const root_seed& from);

} // namespace seedbed::history

#if SEEDBED_HEADER_ONLY
#include <seedbed/history/builtin/generate_impl.hpp>
#include <seedbed/history/detail/generate_impl.hpp>
#endif
