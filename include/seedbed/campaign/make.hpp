#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/campaign/content.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/pipeline/generator.hpp>

namespace seedbed::campaign {

using generator = seedbed::generator<range, adventure>;

/// The stages are "outline" and "levels". The levels are made from `dungeons`, whose grid the outline replaces.
result<generator> make(content given, dungeon::content dungeons, int edition = latest_edition);

} // namespace seedbed::campaign

#if SEEDBED_HEADER_ONLY
#include <seedbed/campaign/detail/make_impl.hpp>
#endif
