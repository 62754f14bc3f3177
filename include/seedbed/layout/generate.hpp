#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/layout/make.hpp>
#include <seedbed/layout/map.hpp>

namespace seedbed::layout {

/// A layout of the built-in content.
result<map> generate(const root_seed& from);

} // namespace seedbed::layout

#if SEEDBED_HEADER_ONLY
#include <seedbed/layout/builtin/generate_impl.hpp>
#endif
