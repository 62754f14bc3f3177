#pragma once

#include <seedbed/core/rows.hpp>

// The built-in enemies, rewards, wares and names, as rows of text.

namespace seedbed::layers::builtin {

/// Each depth brings one more.
inline constexpr text_row enemies[] = {
    {"Rat"},
    {"Bat"},
    {"Skeleton", "cost 2"},
    {"Cultist", "cost 3; debut 2"},
    {"Tomb Robber", "cost 3; debut 3"},
    {"Ghoul", "cost 4; debut 4"},
    {"Drowned Monk", "cost 5; debut 5"},
    {"Wraith", "cost 6; debut 6"},
    {"Bone Knight", "cost 9; debut 7"},
};

inline constexpr text_row rewards[] = {
    {"Gold"}, {"Potion"}, {"Relic"}, {"Scroll"}, {"Weapon"}, {"Armour"}, {"Campfire"}, {"Blessing"},
};

inline constexpr text_row wares[] = {
    {"Rope"}, {"Torch"}, {"Salve"}, {"Map"}, {"Charm"}, {"Bomb"}, {"Key"}, {"Bread"},
};

inline constexpr text_row names[] = {
    {"name", "", "The {mood} {tomb}|{owner}'s {tomb}|The {tomb} of {sorrow}"},
    {"mood", "", "Sunken|Whispering|Forsaken|Hollow|Weeping|Crooked|Sleepless|Gilded|Frozen|Nameless|Hungry|Ashen"},
    {"tomb", "", "Crypt|Barrow|Ossuary|Catacombs|Undercroft|Sepulchre|Vaults|Necropolis|Cloister|Deeps"},
    {"owner", "", "Queen Maud|Saint Orrin|The Abbot|Old Gorm|The Pretender|Black Agnet|The Miser|King Tancred"},
    {"sorrow", "", "Lost Bells|Nine Widows|Cold Candles|Broken Oaths|Small Hours|Still Water|Empty Crowns|Moths"},
    {"start_room", "", "Lychgate|Broken Stair|Dry Well|Sexton's Door|Fallen Chapel|Old Tunnel|Ivy Arch|Open Grave"},
    {"end_room", "", "{last} {seat}"},
    {"last", "", "Drowned|Black|Silent|Bone|Last|Shattered|Burning|Veiled"},
    {"seat", "", "Throne|Altar|Choir|Court|Bier|Sanctum"},
};

} // namespace seedbed::layers::builtin
