#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/draft.hpp>

namespace seedbed::place {

/// The stage that fills the yard with lanes, buildings and small things.
struct fill_yard {
    shared_catalog parts;

    result<draft> operator()(draft work, seed from, context& run) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/fill_yard_impl.hpp>
#endif
