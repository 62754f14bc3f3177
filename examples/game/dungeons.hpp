#pragma once

// The game's one door to the generator. These headers are light; <seedbed/dungeon.hpp> is not.

#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>

#include <string_view>

namespace game {

/// The dungeon of a seed, which is any text that is not blank.
seedbed::result<seedbed::level> make_dungeon(std::string_view seed_text, int floors);

} // namespace game
