// The only file that compiles the generator. A game's own content and stages belong here too.

#include "dungeons.hpp"

#include <seedbed/dungeon.hpp>

seedbed::result<seedbed::level> game::make_dungeon(std::string_view seed_text) {
    return seedbed::dungeon::generate(seed_text);
}
