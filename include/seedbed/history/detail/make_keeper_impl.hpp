#pragma once

#include <seedbed/history/detail/assemble_keeper.hpp>
#include <seedbed/history/make_keeper.hpp>

#include <memory>
#include <utility>

namespace seedbed::history {

SEEDBED_FUNC result<keeper> make_keeper(game_content all, int edition) {
    const std::shared_ptr<const given_content> given(new given_content{std::move(all), edition});
    return detail::assemble_keeper(*given, {.given = given});
}

} // namespace seedbed::history
