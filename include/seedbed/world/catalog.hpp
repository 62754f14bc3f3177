#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/quest/material.hpp>
#include <seedbed/world/content.hpp>

#include <memory>

namespace seedbed::world {

/// Content that has been checked and indexed.
struct catalog;

using shared_catalog = std::shared_ptr<const catalog>;

/// Checks and indexes content, for stages to share.
result<shared_catalog> make_catalog(content given, quest::material quests, int edition = latest_edition);

} // namespace seedbed::world

#if SEEDBED_HEADER_ONLY
#include <seedbed/world/detail/catalog_impl.hpp>
#endif
