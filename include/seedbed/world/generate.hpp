#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/world/content.hpp>
#include <seedbed/world/map.hpp>
#include <seedbed/world/travel.hpp>

namespace seedbed::world {

/// Each stage adds to one map, which starts empty.
using generator = seedbed::generator<map, map>;

/// A generator whose quests are written from the game's own material. It tries the content on some seeds, and refuses
/// it if worlds seldom come of it.
result<generator> make(content given, quest::material quests, int edition = latest_edition);

/// The same, with the built-in quests.
result<generator> make(content given, int edition = latest_edition);

/// A world of 80 cells and 1,200 fine ones, from the built-in content.
result<map> generate(const root_seed& from);

} // namespace seedbed::world

#if SEEDBED_HEADER_ONLY
#include <seedbed/world/builtin/generate_impl.hpp>
#include <seedbed/world/detail/generate_impl.hpp>
#endif
