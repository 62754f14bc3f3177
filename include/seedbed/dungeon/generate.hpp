#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/workshop.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::dungeon {

/// A dungeon from the built-in content.
result<level> generate(const root_seed& from);

} // namespace seedbed::dungeon

#if SEEDBED_HEADER_ONLY
#include <seedbed/dungeon/builtin/generate_impl.hpp>
#endif
