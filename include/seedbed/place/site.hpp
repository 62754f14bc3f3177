#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/draft.hpp>

namespace seedbed::place {

/// After so many attempts at `lay_site`, a yard that is too small for its heart grows past its `max_side`.
inline constexpr int attempts_within_limits = 30;

/// The stage that puts down the focal point, with its precinct and its vault, and divides the land round it into cells.
struct lay_site {
    shared_catalog parts;

    result<draft> operator()(outline brief, seed from, context& run) const;
};

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/site_impl.hpp>
#endif
