#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/outline.hpp>

namespace seedbed::place {

/// Checks an outline's ranges, the names that it gives, and that its parts agree.
fault check_outline(const outline& brief, const content& all);

/// The stage that settles what an outline leaves open. It stands before the retries, which would otherwise favour
/// what is easy to place.
struct choose {
    shared_catalog parts;

    result<outline> operator()(outline brief, seed from, context& run) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/choose_impl.hpp>
#endif
