#pragma once

#include <seedbed/history/detail/assemble_keeper.hpp>
#include <seedbed/history/make_keeper.hpp>

namespace seedbed::history {

SEEDBED_FUNC result<keeper> make_keeper() {
    return detail::assemble_keeper({game_content{}}, {.keeper_for = keeper_for});
}

SEEDBED_FUNC result<keeper> keeper_for(const saga& game) {
    if (game.content.given == nullptr) return make_keeper();
    result<keeper> made = detail::assemble_keeper(*game.content.given, {.given = game.content.given});
    if (made) return made;
    return bad_input("the content that the save remembers will not do: ", made.error().message,
                     "; give the game's content again");
}

} // namespace seedbed::history
