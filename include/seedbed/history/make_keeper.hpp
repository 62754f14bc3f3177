#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/history/game_content.hpp>
#include <seedbed/history/keeper.hpp>
#include <seedbed/place/generate.hpp>

namespace seedbed::history {

/// A keeper with the built-in stages. For others, construct one from a game's own pipelines. Each saga that it changes
/// remembers this content from then on.
result<keeper> make_keeper(game_content all, int edition = latest_edition);

/// A keeper that is given no content. It plays a saga with the content that the saga remembers, and else with the
/// built-in one. It checks remembered content anew at each call, so `keeper_for` is quicker for such a saga.
result<keeper> make_keeper();

/// A keeper with the content that a saga remembers, or `make_keeper()` if it remembers none.
result<keeper> keeper_for(const saga& game);

} // namespace seedbed::history

#if SEEDBED_HEADER_ONLY
#include <seedbed/history/builtin/make_keeper_impl.hpp>
#include <seedbed/history/detail/make_keeper_impl.hpp>
#endif
