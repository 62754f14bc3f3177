// The only file that compiles the generator. A game's own content and stages belong here too.

#include "dungeons.hpp"

#include <seedbed/dungeon.hpp>

seedbed::result<seedbed::level> game::make_dungeon(std::string_view seed_text, int floors) {
    static const auto dungeons = seedbed::dungeon::make({});
    if (!dungeons) return dungeons.error();
    return dungeons->stages().run({.floors = floors}, seed_text);
}
