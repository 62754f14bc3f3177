#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/place/catalog.hpp>

namespace seedbed::place {

/// Checks and indexes one edition of some content.
result<shared_catalog> make_catalog(content given, int edition = latest_edition);

} // namespace seedbed::place

#if SEEDBED_HEADER_ONLY
#include <seedbed/place/detail/make_catalog_impl.hpp>
#endif
