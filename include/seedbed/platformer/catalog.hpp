#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/platformer/content.hpp>

#include <memory>

namespace seedbed::platformer {

/// One edition of the content, checked and indexed. The stages share it, and only read it.
struct catalog;

using shared_catalog = std::shared_ptr<const catalog>;

/// Checks and indexes one edition of some content. It plays every template with every chunk.
result<shared_catalog> make_catalog(content rules, int edition = latest_edition);

} // namespace seedbed::platformer

#if SEEDBED_HEADER_ONLY
#include <seedbed/platformer/detail/catalog_impl.hpp>
#endif
