#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/metroidvania/content.hpp>
#include <seedbed/metroidvania/plan.hpp>
#include <seedbed/pipeline/generator.hpp>

namespace seedbed::metroidvania {

using generator = seedbed::generator<outline, level>;

/// Checks and indexes content, and gives the stages "plan", "rooms", "monsters" and "proof". It tries some levels, and
/// refuses content with which too few attempts succeed for every seed to have one.
result<generator> make(content rules, int edition = latest_edition);

/// A level from the built-in content, proved safe.
result<level> generate(const root_seed& from);

} // namespace seedbed::metroidvania

#if SEEDBED_HEADER_ONLY
#include <seedbed/metroidvania/builtin/generate_impl.hpp>
#include <seedbed/metroidvania/detail/generate_impl.hpp>
#endif
