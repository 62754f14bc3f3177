#pragma once

namespace seedbed::platformer::builtin {

/// A `spawn_rule`. Themes and the rows of the pattern are separated by spaces.
struct rule_row {
    const char* name;
    const char* pattern;
    int cost;
    int debut;
    int group;
    const char* themes;
};

// clang-format off
inline constexpr rule_row enemy_rows[]{
    // name            pattern            cost debut group themes
    {"bat",            "# o . .",         2,   1,    2,    "mines jungle volcano"},
    {"adder",          ".@ ##",           2,   1,    2,    "mines jungle"},
    {"drop spider",    "?#? .o. ?.?",     3,   1,    1,    "mines"},
    {"lost miner",     ".? @. ##",        4,   1,    1,    "mines"},
    {"dart frog",      ". . @ #",         3,   1,    1,    "jungle"},
    {"snapping bloom", ". @ #",           4,   1,    1,    "jungle"},
    {"frost moth",     "?.? .o. ?.?",     2,   1,    1,    "ice"},
    {"snow hare",      ".@ ##",           2,   1,    2,    "ice"},
    {"shaggy brute",   ".? @. ##",        4,   1,    1,    "ice"},
    {"cinder crab",    ".@ ##",           2,   1,    2,    "volcano"},
    {"fire leaper",    ". o ^",           3,   1,    1,    "volcano"},
    {"slag golem",     ".? @. ##",        5,   1,    1,    "volcano"},
    {"wall creeper",   "#. #o #.",        3,   2,    1,    ""},
    {"cave wraith",    "... .o. ...",     8,   4,    1,    ""},
};

inline constexpr rule_row trap_rows[]{
    {"arrow trap",     "X.... ??#??",     3,   1,    1,    "mines jungle"},
    {"falling icicle", "# o . . .",       3,   1,    1,    "ice"},
    {"flame jet",      "X... ??#?",       3,   1,    1,    "volcano"},
    {"snare",          ".@. ###",         3,   2,    1,    ""},
    {"crusher",        "X . . . #",       6,   3,    1,    ""},
};

inline constexpr rule_row treasure_rows[]{
    {"nugget",         "@ #",             1,   1,    2,    ""},
    {"coin pot",       "#@ ?#",           1,   1,    1,    ""},
};

inline constexpr rule_row prize_rows[]{
    {"gem",            "@",               2,   1,    1,    ""},
    {"heart",          "@ #",             3,   1,    1,    ""},
    {"chest",          "#@ ?#",           4,   1,    1,    ""},
    {"relic",          "#@ ?#",           6,   1,    1,    ""},
};
// clang-format on

} // namespace seedbed::platformer::builtin
