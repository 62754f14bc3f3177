#pragma once

#include <seedbed/core/rows.hpp>

namespace seedbed::draw::builtin {

// clang-format off
/// Seen from the side. Each faces right, and its feet are at 50.
inline constexpr text_row side_icons[] = {
    // Roles
    {"start", "color #58d68d; body M -52 50 L -52 -30 Q -52 -84 0 -84 52 -84 52 -30 L 52 50 Z; solid M -34 50 L -34 -26 Q -34 -64 0 -64 34 -64 34 -26 L 34 50 Z"},
    {"goal", "color #ffc83d; body M -52 50 L -52 -30 Q -52 -84 0 -84 52 -84 52 -30 L 52 50 Z; pale M -34 50 L -34 -26 Q -34 -64 0 -64 34 -64 34 -26 L 34 50 Z; lines M -34 34 L 34 34 M -34 16 L 12 16 12 34 M -34 -2 L -10 -2 -10 16"},
    {"portal", "color #9a84f0; glows; body E 0 0 34 50; pale E 0 0 20 36"},
    {"hero", "color #f2c48d; body R -16 6 32 30 -16 36 12 14 4 36 12 14; pale O 0 -8 19; solid M -28 -14 L -18 -18 Q -16 -36 0 -36 16 -36 18 -18 L 30 -14 Z O 9 -5 3"},
    {"enemy", "color #e8605a; body M -40 50 Q -46 -12 -26 -18 L -30 -40 -10 -24 10 -24 30 -40 26 -18 Q 46 -12 40 50 Z; pale O -8 2 10 18 2 10; lines M -10 28 L 20 28; solid O -5 3 4 21 3 4"},
    {"trap", "words snare; color #ff9a4d; body M -44 50 L -44 26 -30 40 -18 22 -6 40 6 40 18 22 30 40 44 26 44 50 Z"},
    {"treasure", "words nugget; color #ffd24a; body M -36 50 L -28 28 -2 28 4 50 Z M 2 50 L 8 28 30 28 38 50 Z; pale M -18 28 L -11 8 13 8 20 28 Z"},
    {"prop", "words block, hint; color #b9b2a6; body R -30 0 60 50"},
    {"key", "color #ffd24a; body O -22 6 22 R -4 0 50 13 20 12 9 16 36 12 10 20; solid O -24 6 8"},
    {"ability", "color #7fe0ff; glows; body M 0 -46 L 13 -14 46 0 13 14 0 46 -13 14 -46 0 -13 -14 Z; pale O 0 0 13"},
    {"switch", "color #5fd7d7; body M -6 34 L 20 -18 30 -13 6 36 Z O 27 -20 14; pale M -34 50 Q -30 24 0 24 30 24 34 50 Z"},
    {"door", "color #d79a4f; body R -40 -50 80 100; pale O 0 0 22; solid O 0 -5 7 R -3 0 6 14"},
    {"gate", "color #5fd7d7; body R -44 -50 18 100 -9 -50 18 100 26 -50 18 100; pale R -50 -9 100 18"},
    {"save", "color #7dffb0; glows; body M 0 -70 L 24 -26 0 18 -24 -26 Z; pale M -34 50 L -22 28 22 28 34 50 Z M 0 -48 L 9 -26 0 -4 -9 -26 Z"},
    // Enemies
    {"bat", "color #b48ad9; body M 0 -42 L 10 -30 Q 34 -52 54 -18 38 -24 32 -8 22 -16 12 2 L -12 2 Q -22 -16 -32 -8 -38 -24 -54 -18 -34 -52 -10 -30 Z; pale O -6 -18 5 6 -18 5"},
    {"moth", "color #9fe3ff; body M 0 0 Q 18 -48 46 -30 50 -4 16 4 42 14 28 34 8 34 0 8 -8 34 -28 34 -42 14 -16 4 -50 -4 -46 -30 -18 -48 0 0 Z; pale E 0 2 7 22"},
    {"adder", "words viper; color #7ed957; body M -48 50 Q -36 22 -14 34 6 40 6 14 -2 -16 26 -14 48 -10 44 4 L 26 8 Q 34 50 0 50 Z; solid O 28 -5 4"},
    {"spider", "words creeper; color #e0705f; body O 0 -8 22; pale O -8 -2 6 8 -2 6; strokes M 0 -30 L 0 -56 M 18 -18 L 38 -30 48 -8 M 20 -6 L 38 -8 42 16 M 16 6 L 28 12 28 32 M -18 -18 L -38 -30 -48 -8 M -20 -6 L -38 -8 -42 16 M -16 6 L -28 12 -28 32"},
    {"frog", "color #4fc3f7; body M -38 50 Q -46 12 -6 6 14 -16 28 4 48 14 30 32 L 38 50 Z; pale O 16 4 10; lines M -26 48 Q -22 24 0 34 L -8 48; solid O 19 4 4"},
    {"hare", "color #f2f2f2; body M -36 50 Q -46 8 2 10 L -8 -34 8 -32 16 2 Q 46 4 42 24 L 26 30 28 50 Z; pale O -38 30 9; solid O 27 15 4"},
    {"crab", "color #ff7a52; body E 0 28 32 18 O -38 0 13 38 0 13; pale O -10 10 7 10 10 7; solid O -9 10 3 11 10 3; strokes M -24 40 L -38 50 M 24 40 L 38 50 M -10 44 L -16 52 M 10 44 L 16 52"},
    {"leaper", "color #ffa62b; body M 0 -46 Q 10 -20 26 -26 46 36 0 38 -44 36 -26 -18 -8 -8 0 -46 Z; pale O 0 14 15; solid O -6 12 3 7 12 3"},
    {"bloom", "color #f06292; body M 34 -34 L 2 -14 38 0 Q 22 22 -8 12 -36 -2 -22 -32 2 -58 34 -34 Z; pale M -4 50 Q -30 50 -36 26 -10 26 -4 50 Z M 0 50 Q 26 50 32 28 6 28 0 50 Z; strokes M -4 12 L -2 50"},
    {"miner", "words brute, golem; color #c9cfdb; body M -34 50 L -30 22 -46 26 Q -48 -22 -20 -24 -16 -48 6 -48 28 -46 26 -22 48 -16 46 26 L 30 22 32 50 8 50 0 32 -8 50 Z; pale E 8 -26 15 12; solid O 3 -27 4 16 -27 4"},
    {"wraith", "color #c5b8ff; body M -34 44 L -32 -14 Q -28 -46 2 -46 34 -44 34 -12 L 34 44 18 28 2 44 -16 28 Z; solid E -6 -14 6 10 16 -14 6 10"},
    // Traps
    {"arrow", "words launcher; color #b0a595; body R -46 -46 92 92; pale M -24 -24 L 2 -16 -24 -8 Z; solid R 4 2 44 18; strokes M 56 11 L 104 11 M 92 1 L 106 11 92 21"},
    {"jet", "color #ff8c42; body R -44 -40 88 80 M 48 0 Q 70 -30 116 0 70 30 48 0 Z; pale M 52 0 Q 64 -12 84 0 64 12 52 0 Z; solid R 10 -12 36 24"},
    {"icicle", "color #ff9d8a; body M -26 -54 L 26 -54 2 44 Z; pale M -12 -50 L 0 -50 0 8 Z"},
    {"crusher", "color #9aa3ad; body M -48 -46 L 48 -46 48 40 32 64 16 40 0 64 -16 40 -32 64 -48 40 Z; pale R -30 -16 20 12 10 -16 20 12"},
    {"boulder", "color #b5a48e; body O 0 0 50; lines M -26 -10 Q -22 -28 -4 -30 M 6 26 L 18 12 32 14"},
    // Treasure and props
    {"pot", "words urn; color #d9965b; body M -14 0 L 14 0 12 10 Q 40 26 18 50 L -18 50 Q -40 26 -12 10 Z; pale R -19 -6 38 10"},
    {"gem", "words gems; color #45e0c8; body M -34 12 L 34 12 0 50 Z; pale M -34 12 L -18 -8 18 -8 34 12 Z; lines M -12 12 L 0 50 12 12"},
    {"heart", "color #ff5d7a; body M 0 48 Q -52 10 -32 -14 -12 -28 0 -4 12 -28 32 -14 52 10 0 48 Z; pale O -18 -2 6"},
    {"chest", "words hoard; color #e8a93a; body R -44 14 88 36; pale M -44 14 Q -44 -14 -24 -14 L 24 -14 Q 44 -14 44 14 Z; lines M -26 -13 L -26 50 M 26 -13 L 26 50; solid R -7 8 14 20"},
    {"relic", "words idol, statue; color #ffd24a; body M -30 50 L -18 30 -22 6 Q -38 -40 0 -42 38 -40 22 6 L 18 30 30 50 Z; pale O -10 -16 7 10 -16 7; lines M -10 6 L 10 6 M -18 30 L 18 30"},
    {"draught", "words potion; color #ff7ab0; body M -9 -14 L 9 -14 9 2 Q 30 10 28 30 24 50 0 50 -24 50 -28 30 -30 10 -9 2 Z; pale R -13 -24 26 12"},
    {"wares", "color #6fb7ff; body R -30 2 60 48; pale R -7 2 14 48 M 0 2 L -20 -16 -20 2 Z M 0 2 L 20 -16 20 2 Z"},
    {"shopkeeper", "words person; color #7f9cf5; body M -30 50 Q -32 -4 0 -4 32 -4 30 50 Z M -16 -36 L -11 -58 11 -58 16 -36 Z; pale O 0 -20 20; solid O -7 -22 3 7 -22 3"},
    {"altar", "color #cfc6b4; body R -32 10 64 40; pale R -46 -4 92 16; lines M -14 22 L 0 40 14 22"},
    {"lantern", "color #ffc45e; glows; body M -18 -18 L 0 -34 18 -18 14 22 -14 22 Z; pale E 0 2 7 12; strokes M 0 -34 L 0 -56"},
};

/// Decoration seen from the side. It is a set of its own, or a snow hare would be drawn as snow.
inline constexpr text_row side_decor[] = {
    {"tuft", "words grass; body M -40 56 L -36 22 -24 46 -14 12 -4 46 10 22 16 46 32 16 34 56 Z"},
    {"fern", "body M 0 56 Q -8 14 -48 14 -24 -2 -4 30 -12 -6 4 -22 14 4 6 30 26 0 48 18 12 16 6 56 Z"},
    {"gravel", "words snow, ash; body M -46 56 Q -22 22 -2 40 20 28 44 56 Z"},
    {"stones", "body E -14 43 19 13 18 47 12 9"},
    {"crystals", "words sulphur, crystal; body M -22 56 L -34 22 -18 26 -8 44 -6 6 4 -4 12 10 10 44 24 24 32 28 20 56 Z"},
    {"drip", "words stalactite, icicles; body M -38 -60 L -24 -14 -12 -44 2 14 16 -42 26 -24 36 -60 Z"},
    {"moss", "body M -44 -60 Q -40 -14 -22 -36 -8 4 6 -34 26 -10 42 -60 Z"},
    {"roots", "words creeper; strokes M -18 -56 Q -30 -20 -14 0 -6 18 -16 38 M 16 -56 Q 26 -34 14 -12"},
};
// clang-format on

} // namespace seedbed::draw::builtin
