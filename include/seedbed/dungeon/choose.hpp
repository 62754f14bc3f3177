#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/outline.hpp>

namespace seedbed::dungeon {

/// The stage that settles an outline's theme, major pattern and lairs. It stands before the retries, which would
/// otherwise favour the patterns that are easy to place.
struct choose {
    shared_catalog parts;

    result<outline> operator()(outline brief, seed from, context& run) const;
};

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/detail/choose_impl.hpp>
#endif
