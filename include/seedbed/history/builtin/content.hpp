#pragma once

#include <seedbed/core/rows.hpp>

#include <string_view>

// The built-in stories, factions and names.

namespace seedbed::history::builtin {

// clang-format off
inline constexpr text_row stories[] = {
    {"wolves",    "biomes forest, hills, mountain, barrens; leaders wolf; weight 4"},
    {"undead",    "who the restless dead; leaders wight; weight 3"},
    {"bandits",   "leaders outlaw; weight 3"},
    {"spiders",   "who giant spiders; biomes forest, swamp, desert; leaders spider; min_difficulty 2; weight 3"},
    {"raiders",   "biomes desert, barrens, hills, mountain; leaders outlaw; min_difficulty 3; weight 2"},
    {"trolls",    "biomes mountain, hills, swamp; leaders troll; min_difficulty 5; weight 3"},
    {"cultists",  "leaders prophet; min_difficulty 5; weight 2"},
    {"merchants", "allied; fights no"},
    {"pilgrims",  "allied; fights no"},
    {"rangers",   "allied"},
};

inline constexpr text_row factions[] = {
    {"wardens",  "allied; troops rangers; who scouts; names wardens; rulers wardens ruler"},
    {"guild",    "allied; troops merchants; who carters; names guild; rulers guild ruler"},
    {"bandits",  "troops bandits; who cutthroats; names bandits; rulers bandits ruler"},
    {"raiders",  "troops raiders; who warriors; names raiders; rulers raiders ruler"},
    {"cultists", "troops cultists; who zealots; names cultists; rulers cultists ruler"},
    {"undead",   "troops undead; who dead soldiers; names undead; rulers undead ruler"},
};

inline constexpr text_row banners[] = {
    {"#2f6fb5"}, {"#d9a21b"}, {"#c2412d"}, {"#2b2b33"}, {"#84399b"}, {"#d9701e"}, {"#1f8f84"}, {"#c73e86"}, {"#4d8a2b"},
};

inline constexpr text_row names[] = {
    {"first", "", "ald|ans|bal|ber|bran|bryn|cad|cas|cor|dag|del|dun|ern|ev|fal|fen|gar|gil|god|had|hal|hes|hild|"
                  "ing|iv|jor|kel|kes|lam|len|leof|mab|mar|mor|ned|nor|od|orm|os|pel|per|ran|rod|sab|sel|sig|tam|"
                  "tor|ul|var|ves|wil|wyn|yor|ys"},
    {"last", "", "a|ald|an|ard|as|eth|ena|ett|ia|ick|in|is|ith|mar|o|olt|ric|una|wen|wyn"},
    {"person", "", "{First}{last}"},
    {"trade", "", "Bowyer|Carter|Chandler|Cooper|Drover|Falconer|Ferrier|Fletcher|Glover|Mason|Miller|Netmaker|"
                  "Potter|Roper|Scribe|Shepherd|Smith|Tanner|Thatcher|Weaver"},
    {"wayfarer", "", "{person} the {trade}"},
    {"hue", "", "Amber|Ashen|Black|Copper|Crimson|Green|Grey|Iron|Pale|Russet|Silver|White"},
    {"coat", "", "Ash|Black|Frost|Grey|Iron|Red|Rust|Soot|White"},
    {"sign", "", "Anchor|Bell|Candle|Heron|Key|Lantern|Oak|Plough|Shield|Star|Sun|Wheel"},
    {"fang", "", "Crow|Ferret|Jackal|Kite|Magpie|Pike|Shrike|Stoat|Vulture|Wasp"},
    {"woe", "", "Dust|Famine|Frost|Moths|Night|Rust|Salt|Silence|Smoke|Worms"},

    {"wolf", "", "Old {coat}pelt|{coat}muzzle|{coat}fang"},
    {"spider", "", "Mother {woe}|the {hue} Spinner|the {hue} Widow"},
    {"troll", "", "{First}grim Stonebelly|Big {First}mog|{First}grot the Hungry"},
    {"wight", "", "{person} the Unburied|Cold {person}|{person} Twice-Hanged"},
    {"outlaw", "", "{person} the {fang}|One-Eyed {person}|Laughing {person}|{person} Halfhand"},
    {"prophet", "", "Blind {person}|{person} the Whisperer|Barefoot {person}"},

    {"wardens", "", "The {hue} Watch|Knights of the {sign}|The {sign} Guard|Rangers of the {hue} {sign}"},
    {"guild", "", "The {sign} Company|League of the {hue} {sign}|The {hue} Compact|Fellowship of the {sign}"},
    {"bandits", "", "The {hue} {fang}s|The {fang} Company|The {hue} Hand|The {fang} Brotherhood"},
    {"raiders", "", "The {hue} Lances|The {fang} Riders|Horde of the {hue} {fang}|The {hue} Tents"},
    {"cultists", "", "Heralds of {woe}|Cult of the {hue} {sign}|The {hue} Veil|Disciples of {woe}"},
    {"undead", "", "Legion of {woe}|The {coat} Procession|Court of {woe}|The {coat} Shroud"},
    {"wardens ruler", "", "Marshal {person}|Warden {person}|Captain {person}"},
    {"guild ruler", "", "Provost {person}|Reeve {person}|Syndic {person}"},
    {"bandits ruler", "", "{outlaw}"},
    {"raiders ruler", "", "Warlord {person}|Chieftain {person}"},
    {"cultists ruler", "", "Hierarch {person}|Oracle {person}"},
    {"undead ruler", "", "{person} the Deathless|{person} the Hollow|{person} the Embalmed"},
};
// clang-format on

/// What the sample stories and phrases speak of, so that they also serve a game with a world of its own.
inline constexpr std::string_view words =
    "ocean mountain swamp hills desert forest barrens temple tower keep village crossing clearing wolves undead "
    "bandits spiders raiders trolls cultists merchants pilgrims rangers wardens guild";

} // namespace seedbed::history::builtin
