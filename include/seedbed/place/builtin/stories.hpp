#pragma once

#include <seedbed/core/rows.hpp>
#include <seedbed/spawn/bestiary.hpp>

// The built-in stories, and their creatures. A creature's themes are its stories.

namespace seedbed::place::builtin {

// clang-format off
inline constexpr text_row stories[] = {
    {"bandits",   "weight 2; props campfire, stolen crate, barrel, bedroll"},
    {"raiders",   "props campfire, barrel, bedroll, bones"},
    {"cultists",  "props candle, idol, bones"},
    {"undead",    "sort undead; props bones, open coffin, skull"},
    {"wolves",    "sort beasts; weight 2; props gnawed bones"},
    {"spiders",   "sort beasts; props web, web, bones"},
    {"trolls",    "sort beasts; props cooking pot, bones, stones"},
    {"villagers", "allied; weight 3; props crate, barrel, hay"},
    {"merchants", "allied; props cart, crate, campfire"},
    {"pilgrims",  "allied; props candle, bedroll"},
    {"rangers",   "allied; props campfire, bedroll"},
    {"emptied",   "sort beasts; wanderers 2; props stones, bones, cobweb, tall grass, mushroom"},
};

inline constexpr spawn::creature_row creatures[] = {
    {"cutpurse", 1, 2, "bandits"},
    {"bandit", 2, 3, "bandits", "guard patrol"},
    {"poacher", 3, 2, "bandits", "patrol"},
    {"brute", 6, 1, "bandits raiders", "guard"},
    {"bandit chief", 8, 1, "bandits", "boss"},
    {"war dog", 1, 2, "raiders", "patrol"},
    {"raider", 2, 3, "raiders", "guard patrol"},
    {"berserker", 4, 2, "raiders"},
    {"warlord", 8, 1, "raiders", "boss"},
    {"novice", 1, 2, "cultists"},
    {"cultist", 2, 3, "cultists", "guard patrol"},
    {"zealot", 4, 2, "cultists", "guard"},
    {"bound fiend", 7, 1, "cultists"},
    {"hierophant", 8, 1, "cultists", "boss"},
    {"crawling hand", 1, 1, "undead"},
    {"skeleton", 2, 3, "undead", "guard patrol"},
    {"ghoul", 3, 2, "undead"},
    {"wraith", 6, 1, "undead", "patrol"},
    {"wight lord", 8, 1, "undead", "boss"},
    {"young wolf", 1, 2, "wolves"},
    {"wolf", 2, 3, "wolves", "guard patrol"},
    {"dire wolf", 5, 1, "wolves", "guard"},
    {"pack mother", 8, 1, "wolves", "boss"},
    {"spiderling", 1, 3, "spiders"},
    {"hunting spider", 3, 2, "spiders", "guard patrol"},
    {"widow", 6, 1, "spiders"},
    {"brood queen", 8, 1, "spiders", "boss"},
    {"troll whelp", 2, 2, "trolls", "patrol"},
    {"troll", 5, 3, "trolls", "guard"},
    {"troll elder", 8, 1, "trolls", "boss"},
    {"child", 1, 1, "villagers"},
    {"farmer", 1, 3, "villagers"},
    {"watchman", 2, 1, "villagers", "guard patrol"},
    {"artisan", 3, 2, "villagers"},
    {"elder", 4, 1, "villagers", "boss"},
    {"porter", 1, 2, "merchants"},
    {"sellsword", 3, 1, "merchants", "guard patrol"},
    {"trader", 2, 3, "merchants"},
    {"caravan master", 4, 1, "merchants", "boss"},
    {"pilgrim", 2, 3, "pilgrims"},
    {"monk", 3, 1, "pilgrims", "guard patrol"},
    {"abbess", 4, 1, "pilgrims", "boss"},
    {"scout", 2, 2, "rangers", "patrol"},
    {"ranger", 3, 3, "rangers", "guard"},
    {"warden", 4, 1, "rangers", "boss"},
    {"stray dog", 1, 1, "emptied"},
    {"wild boar", 1, 1, "emptied"},
    {"carrion crow", 1, 1, "emptied"},
};

inline constexpr spawn::creature_row traps[] = {
    {"snare", 1, 2, "bandits raiders"},
    {"pit trap", 2, 1, "bandits raiders trolls"},
    {"curse rune", 1, 1, "cultists undead"},
    {"sticky web", 1, 1, "spiders"},
};
// clang-format on

} // namespace seedbed::place::builtin
