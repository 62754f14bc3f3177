#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/platformer/content.hpp>
#include <seedbed/platformer/outline.hpp>

namespace seedbed::platformer {

using generator = seedbed::generator<outline, level>;

/// Checks and indexes content, and gives the stages "path", "rooms", "entities" and "proof".
result<generator> make(content rules, int edition = latest_edition);

/// A level from the built-in content, proved safe.
result<level> generate(const root_seed& from);

} // namespace seedbed::platformer

#if SEEDBED_HEADER_ONLY
#include <seedbed/platformer/builtin/generate_impl.hpp>
#include <seedbed/platformer/detail/generate_impl.hpp>
#endif
