#pragma once

#include <seedbed/dungeon/entries.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/spawn/bestiary.hpp>

#include <string_view>

// The built-in themes, with their tiles, locks, treasures, decorations and creatures. Lists are words between spaces.

namespace seedbed::dungeon::builtin {

struct tile_row {
    std::string_view name, glyph;
    bool walk;
    tile_look look;
    std::string_view color;
    std::string_view needs{};
};

struct theme_row {
    std::string_view name;
    decimal caves;
    std::string_view shapes; ///< Each a name and a weight.
    std::string_view river;
    decimal river_chance;
    std::string_view pool;
    std::string_view goals; ///< Between bars.
    std::string_view door, valve, secret, hint;
    std::string_view tints; ///< Each a tile and a colour.
};

struct lock_row {
    std::string_view name;
    lock_type type;
    std::string_view key, themes;
    int weight;
};

struct treasure_row {
    std::string_view name;
    int tier;
    std::string_view themes{};
};

struct decor_row {
    std::string_view name, glyph, color;
    decor_place place;
    std::string_view ground;
    int count;
    std::string_view themes;
    int weight;
};

inline constexpr std::string_view key_names = "red blue green gold violet silver orange teal pink black white brown";

// clang-format off
inline constexpr tile_row tiles[] = {
    {"rock",   " ",  false, tile_look::rock,   ""},
    {"wall",   "#",  false, tile_look::wall,   ""},
    {"pillar", "O",  false, tile_look::pillar, ""},
    {"bars",   "H",  false, tile_look::bars,   ""},
    {"floor",  ".",  true,  tile_look::paving, "#ece4d2"},
    {"earth",  ",",  true,  tile_look::earth,  "#ddcfae"},
    {"bridge", "=",  true,  tile_look::bridge, "#b08a55"},
    {"water",  "~",  false, tile_look::liquid, "#6fa3bd"},
    {"chasm",  ":",  false, tile_look::pit,    "#2e2a33"},
    {"slag",   "}",  false, tile_look::liquid, "#8c2a1c"},
    {"lava",   "&",  true,  tile_look::liquid, "#e8642c", "boots"},
    {"rapids", "w",  true,  tile_look::liquid, "#8fd8d4", "fins"},
    {"thorns", "\"", true,  tile_look::earth,  "#5f8a3c", "sickle"},
    {"miasma", "%",  true,  tile_look::liquid, "#a8b860", "censer"},
};

inline constexpr theme_row themes[] = {
    {"crypt", 0.12, "box 3 niches 5 cross 3 apse 3 pillars 3 ell 2 octagon 1 corridor 3", "chasm", 0.35, "chasm",
     "lich's crown|saint's skull|black grimoire|death mask|widow's ring|funeral bell",
     "wooden door", "falling slab", "false tomb", "scratches",
     "floor #e4e0da earth #cfc6b8"},
    {"caverns", 0.85, "box 3 ell 2 round 1 pillars 1", "water", 0.8, "water",
     "heart of the mountain|dragon egg|fallen star|singing crystal|first lantern|mother lode",
     "plank door", "ledge", "loose rocks", "draft",
     "floor #e6dcc6 earth #d9c8a4"},
    {"forge", 0.2, "box 4 octagon 5 pillars 4 ell 3 cross 1 pool 2 corridor 3", "slag", 0.55, "slag",
     "first hammer|undying ember|king's mold|brass heart|unfinished sword|master die",
     "iron hatch", "chute", "sliding panel", "soot marks",
     "floor #e8d8c4 earth #cdb49c chasm #3a2220"},
    {"temple", 0.05, "round 5 apse 4 cross 3 pillars 4 pool 4 octagon 2 box 1 corridor 2", "water", 0.6, "water",
     "tide pearl|coral trident|moon chalice|storm conch|drowned gospel|silver astrolabe",
     "bronze door", "sluice", "turning statue", "worn mosaic",
     "floor #e6ece6 earth #d2d8c4 water #58a8b4"},
    {"ruins", 0.45, "box 3 ell 4 round 3 pillars 3 apse 1 pool 1 corridor 2", "water", 0.55, "water",
     "green idol|jade serpent|sun disk|last seed|antler crown|founder's seal",
     "rotten door", "broken stair", "ivy curtain", "footprints",
     "floor #e6e2c8 earth #c9d0a2 water #74a89c"},
};

inline constexpr lock_row locks[] = {
    {"iron door",   lock_type::kept,    "iron key",    "crypt caverns forge", 3},
    {"sealed door", lock_type::kept,    "sigil",       "temple ruins",        3},
    {"padlock",     lock_type::spent,   "brittle key", "caverns forge ruins", 2},
    {"bone door",   lock_type::spent,   "bone key",    "crypt",               3},
    {"altar door",  lock_type::spent,   "offering",    "temple",              2},
    {"portcullis",  lock_type::lever,   "lever",       "crypt temple ruins",  1},
    {"timber gate", lock_type::lever,   "winch",       "caverns",             1},
    {"blast gate",  lock_type::lever,   "crank",       "forge",               3},
    {"miasma",      lock_type::terrain, "censer",      "crypt",               2},
    {"lava",        lock_type::terrain, "fire boots",  "forge",               6},
    {"rapids",      lock_type::terrain, "fins",        "caverns temple",      4},
    {"thorns",      lock_type::terrain, "sickle",      "ruins",               6},
};

inline constexpr treasure_row treasures[] = {
    {"coins", 1}, {"potion", 1}, {"scroll", 1, "crypt temple ruins"}, {"ore", 1, "caverns forge"},
    {"chest", 2}, {"gems", 2}, {"grave goods", 2, "crypt"}, {"ingots", 2, "forge"}, {"pearls", 2, "temple"},
    {"hoard", 3}, {"relic", 3, "crypt temple ruins"}, {"masterwork", 3, "forge"}, {"geode", 3, "caverns"},
};

inline constexpr decor_row decor[] = {
    {"torch",     "i", "#e09a30", decor_place::wall,     "floor", 2, "",                    3},
    {"rubble",    ";", "#8a8074", decor_place::patch,    "",      3, "",                    2},
    {"barrel",    "o", "#96683a", decor_place::corner,   "floor", 2, "forge caverns ruins", 2},
    {"crate",     "x", "#a67c46", decor_place::corner,   "floor", 2, "forge caverns",       2},
    {"bones",     "-", "#a39a86", decor_place::anywhere, "",      3, "crypt caverns",       3},
    {"cobweb",    "`", "#9a9aa2", decor_place::corner,   "",      2, "crypt ruins",         3},
    {"urn",       "u", "#9c6a4a", decor_place::wall,     "floor", 3, "crypt temple",        3},
    {"mushroom",  "m", "#b0609a", decor_place::patch,    "earth", 4, "caverns ruins crypt", 3},
    {"crystal",   "v", "#6aa6d6", decor_place::wall,     "earth", 3, "caverns forge",       2},
    {"moss",      "'", "#7a9c52", decor_place::patch,    "",      6, "ruins temple caverns", 3},
    {"fern",      "f", "#548a44", decor_place::wall,     "",      4, "ruins",               4},
    {"puddle",    "p", "#8ab4c8", decor_place::anywhere, "",      2, "temple caverns",      2},
    {"statue",    "Y", "#8c8c90", decor_place::corner,   "floor", 2, "temple ruins crypt",  2},
    {"anvil",     "T", "#55555c", decor_place::anywhere, "floor", 1, "forge",               2},
    // Only templates place these.
    {"altar",     "_", "#b8a878", decor_place::anywhere, "",      1, "",                    0},
    {"brazier",   "b", "#d8702c", decor_place::anywhere, "",      1, "",                    0},
    {"carpet",    "r", "#a8443c", decor_place::anywhere, "",      1, "",                    0},
    {"coffin",    "c", "#7c7468", decor_place::anywhere, "",      1, "",                    0},
    {"shelf",     "E", "#7c5a34", decor_place::anywhere, "",      1, "",                    0},
    {"table",     "n", "#96683a", decor_place::anywhere, "",      1, "",                    0},
};

inline constexpr spawn::creature_row enemies[] = {
    {"rat", 1, 2},
    {"bat", 1, 2, "crypt caverns ruins"},
    {"slime", 2, 2, "caverns forge temple ruins"},
    {"skeleton", 2, 3, "crypt", "guard patrol"},
    {"grave beetle", 2, 2, "crypt"},
    {"ghoul", 3, 3, "crypt"},
    {"wraith", 4, 2, "crypt", "patrol"},
    {"mummy", 6, 2, "crypt", "guard"},
    {"bone colossus", 8, 2, "crypt"},
    {"grave warden", 6, 1, "crypt", "boss"},
    {"barrow king", 14, 1, "crypt", "boss"},
    {"goblin", 2, 3, "caverns forge", "guard patrol"},
    {"cave spider", 3, 3, "caverns ruins"},
    {"troll", 5, 2, "caverns", "guard"},
    {"basilisk", 8, 2, "caverns ruins"},
    {"goblin chief", 6, 1, "caverns", "boss"},
    {"deep worm", 14, 1, "caverns", "boss"},
    {"ember imp", 1, 3, "forge"},
    {"slag hound", 3, 3, "forge", "patrol"},
    {"iron golem", 5, 2, "forge", "guard"},
    {"salamander", 8, 2, "forge"},
    {"foreman", 6, 1, "forge", "boss"},
    {"furnace lord", 14, 1, "forge", "boss"},
    {"eel", 1, 3, "temple"},
    {"acolyte", 2, 3, "temple", "guard patrol"},
    {"giant crab", 3, 3, "temple"},
    {"drowned knight", 4, 2, "temple", "guard patrol"},
    {"siren", 6, 2, "temple"},
    {"sea serpent", 8, 2, "temple"},
    {"tide priest", 6, 1, "temple", "boss"},
    {"kraken", 14, 1, "temple", "boss"},
    {"bandit", 2, 3, "ruins", "guard patrol"},
    {"strangler vine", 4, 2, "ruins"},
    {"dire boar", 6, 2, "ruins", "patrol"},
    {"bandit queen", 6, 1, "ruins", "boss"},
    {"moss giant", 14, 1, "ruins", "boss"},
};

inline constexpr spawn::creature_row traps[] = {
    {"spikes", 1, 3},
    {"darts", 1, 2, "crypt temple ruins"},
    {"rockfall", 2, 2, "caverns ruins"},
    {"flame jet", 2, 3, "forge"},
    {"curse rune", 2, 1, "crypt temple"},
};
// clang-format on

} // namespace seedbed::dungeon::builtin
