#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/history/content.hpp>
#include <seedbed/world/content.hpp>

namespace seedbed::history {

/// Checks that each word in a phrase's `when` or a story's `biomes` means something in some worlds, of any edition.
/// `make_keeper` does so itself. Call it beside `fate::make`, or a `make` that is given its worlds ready-made.
fault check_words(const content& all, const world::content& worlds);

} // namespace seedbed::history

#if SEEDBED_HEADER_ONLY
#include <seedbed/history/detail/check_words_impl.hpp>
#endif
