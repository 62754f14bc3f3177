#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::dungeon {

/// The stage that fills a carved level's decoration layer. Each room gets a kind of its own, and that of the
/// room before.
struct decorate {
    shared_catalog parts;
    decimal amount = 1; ///< Multiplies the content's `decor_amount`.

    result<level> operator()(level map, seed from, context& run) const;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/decorate_impl.hpp>
#endif
