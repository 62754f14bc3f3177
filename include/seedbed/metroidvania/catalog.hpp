#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/metroidvania/content.hpp>

#include <memory>

namespace seedbed::metroidvania {

/// One edition of the content, checked and indexed. The stages share it, and only read it.
struct catalog;

using shared_catalog = std::shared_ptr<const catalog>;

/// Checks and indexes one edition of some content. It plays every template with every ability.
result<shared_catalog> make_catalog(content rules, int edition = latest_edition);

} // namespace seedbed::metroidvania

#if SEEDBED_HEADER_ONLY
#include <seedbed/metroidvania/detail/catalog_impl.hpp>
#endif
