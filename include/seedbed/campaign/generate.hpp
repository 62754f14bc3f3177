#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/campaign/make.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>

namespace seedbed::campaign {

/// A generator with the built-in dungeons.
result<generator> make(content given, int edition = latest_edition);

/// The twenty levels of the built-in campaign.
result<adventure> generate(const root_seed& from);

} // namespace seedbed::campaign

#if SEEDBED_HEADER_ONLY
#include <seedbed/campaign/builtin/generate_impl.hpp>
#endif
