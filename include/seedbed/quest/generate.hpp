#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/quest/writer.hpp>

#include <cstdint>

namespace seedbed::quest {

using generator = seedbed::generator<request, board>;

/// The most that the quests of one run, times the entries that each is picked from, may come to.
inline constexpr std::int64_t most_entries_raced = 200'000'000;

/// The one stage is "quests".
result<generator> make(content given, int edition = latest_edition);

/// A board of six built-in quests.
result<board> generate(const root_seed& from);

} // namespace seedbed::quest

#if SEEDBED_HEADER_ONLY
#include <seedbed/quest/builtin/generate_impl.hpp>
#include <seedbed/quest/detail/generate_impl.hpp>
#endif
