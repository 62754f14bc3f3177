#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/draft.hpp>

namespace seedbed::place {

/// The stage that grows the biome over all that the ways and the precinct have left.
struct grow_wilds {
    shared_catalog parts;

    result<draft> operator()(draft work, seed from, context& run) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/grow_wilds_impl.hpp>
#endif
