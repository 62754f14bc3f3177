#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/history/entries.hpp>
#include <seedbed/random/namer.hpp>

#include <string>
#include <string_view>
#include <vector>

// The built-in stories, factions and names, as rows of text.

namespace seedbed::history::builtin {

struct story_row {
    std::string_view name, who, biomes, leaders;
    int least_difficulty;
    int weight;
    bool allied = false;
    bool fights = true;
};

struct faction_row {
    std::string_view name;
    bool allied;
    std::string_view troops, who;
};

struct name_row {
    std::string_view list;
    std::string_view parts; ///< With a bar between them.
};

// clang-format off
inline constexpr story_row stories[] = {
    {"wolves",    "",                  "forest hills mountain barrens",  "wolf",    1, 4},
    {"undead",    "the restless dead", "",                               "wight",   1, 3},
    {"bandits",   "",                  "",                               "outlaw",  1, 3},
    {"spiders",   "giant spiders",     "forest swamp desert",            "spider",  2, 3},
    {"raiders",   "",                  "desert barrens hills mountain",  "outlaw",  3, 2},
    {"trolls",    "",                  "mountain hills swamp",           "troll",   5, 3},
    {"cultists",  "",                  "",                               "prophet", 5, 2},
    {"merchants", "",                  "",                               "person",  1, 1, true, false},
    {"pilgrims",  "",                  "",                               "person",  1, 1, true, false},
    {"rangers",   "",                  "",                               "person",  1, 1, true},
};

/// Each is named from the list that is called as it is, and its rulers from that name and " ruler".
inline constexpr faction_row factions[] = {
    {"wardens",  true,  "rangers",   "scouts"},
    {"guild",    true,  "merchants", "carters"},
    {"bandits",  false, "bandits",   "cutthroats"},
    {"raiders",  false, "raiders",   "warriors"},
    {"cultists", false, "cultists",  "zealots"},
    {"undead",   false, "undead",    "dead soldiers"},
};

inline constexpr std::string_view banners = "#2f6fb5 #d9a21b #c2412d #2b2b33 #84399b #d9701e #1f8f84 #c73e86 #4d8a2b";

inline constexpr name_row names[] = {
    {"first", "ald|ans|bal|ber|bran|bryn|cad|cas|cor|dag|del|dun|ern|ev|fal|fen|gar|gil|god|had|hal|hes|hild|ing|iv|"
              "jor|kel|kes|lam|len|leof|mab|mar|mor|ned|nor|od|orm|os|pel|per|ran|rod|sab|sel|sig|tam|tor|ul|var|ves|"
              "wil|wyn|yor|ys"},
    {"last", "a|ald|an|ard|as|eth|ena|ett|ia|ick|in|is|ith|mar|o|olt|ric|una|wen|wyn"},
    {"person", "{First}{last}"},
    {"trade", "Bowyer|Carter|Chandler|Cooper|Drover|Falconer|Ferrier|Fletcher|Glover|Mason|Miller|Netmaker|Potter|"
              "Roper|Scribe|Shepherd|Smith|Tanner|Thatcher|Weaver"},
    {"wayfarer", "{person} the {trade}"},
    {"hue", "Amber|Ashen|Black|Copper|Crimson|Green|Grey|Iron|Pale|Russet|Silver|White"},
    {"coat", "Ash|Black|Frost|Grey|Iron|Red|Rust|Soot|White"},
    {"sign", "Anchor|Bell|Candle|Heron|Key|Lantern|Oak|Plough|Shield|Star|Sun|Wheel"},
    {"fang", "Crow|Ferret|Jackal|Kite|Magpie|Pike|Shrike|Stoat|Vulture|Wasp"},
    {"woe", "Dust|Famine|Frost|Moths|Night|Rust|Salt|Silence|Smoke|Worms"},

    {"wolf", "Old {coat}pelt|{coat}muzzle|{coat}fang"},
    {"spider", "Mother {woe}|the {hue} Spinner|the {hue} Widow"},
    {"troll", "{First}grim Stonebelly|Big {First}mog|{First}grot the Hungry"},
    {"wight", "{person} the Unburied|Cold {person}|{person} Twice-Hanged"},
    {"outlaw", "{person} the {fang}|One-Eyed {person}|Laughing {person}|{person} Halfhand"},
    {"prophet", "Blind {person}|{person} the Whisperer|Barefoot {person}"},

    {"wardens", "The {hue} Watch|Knights of the {sign}|The {sign} Guard|Rangers of the {hue} {sign}"},
    {"guild", "The {sign} Company|League of the {hue} {sign}|The {hue} Compact|Fellowship of the {sign}"},
    {"bandits", "The {hue} {fang}s|The {fang} Company|The {hue} Hand|The {fang} Brotherhood"},
    {"raiders", "The {hue} Lances|The {fang} Riders|Horde of the {hue} {fang}|The {hue} Tents"},
    {"cultists", "Heralds of {woe}|Cult of the {hue} {sign}|The {hue} Veil|Disciples of {woe}"},
    {"undead", "Legion of {woe}|The {coat} Procession|Court of {woe}|The {coat} Shroud"},
    {"wardens ruler", "Marshal {person}|Warden {person}|Captain {person}"},
    {"guild ruler", "Provost {person}|Reeve {person}|Syndic {person}"},
    {"bandits ruler", "{outlaw}"},
    {"raiders ruler", "Warlord {person}|Chieftain {person}"},
    {"cultists ruler", "Hierarch {person}|Oracle {person}"},
    {"undead ruler", "{person} the Deathless|{person} the Hollow|{person} the Embalmed"},
};
// clang-format on

inline std::vector<story> all_stories() {
    std::vector<story> all;
    for (const story_row& row : stories) {
        all.push_back({std::string(row.name), std::string(row.who), row.allied, true, row.fights, words_of(row.biomes),
                       row.least_difficulty, std::string(row.leaders), row.weight});
    }
    return all;
}

inline std::vector<faction_kind> all_factions() {
    std::vector<faction_kind> all;
    for (const faction_row& row : factions) {
        all.push_back({std::string(row.name), row.allied, std::string(row.troops), std::string(row.who),
                       std::string(row.name), concat(row.name, " ruler")});
    }
    return all;
}

inline std::vector<banner> all_banners() {
    std::vector<banner> all;
    for (const std::string_view color : split(banners, ' ')) all.push_back({std::string(color)});
    return all;
}

inline std::vector<name_list> all_names() {
    std::vector<name_list> all;
    for (const name_row& row : names) all.push_back(name_list_of(row.list, row.parts));
    return all;
}

} // namespace seedbed::history::builtin
