#pragma once

#include <seedbed/core/rows.hpp>

#include <string_view>

// What the built-in rooms are made of, and what stands in them.

namespace seedbed::layout::builtin {

inline constexpr std::string_view key_words = "red blue green gold violet silver orange teal";

// clang-format off
inline constexpr text_row tile_rows[] = {
    {"rock",     "look rock",                                          " "},
    {"wall",     "look wall",                                          "#"},
    {"floor",    "walk; physics open; look paving; color #ece4d2",     "."},
    {"pillar",   "look pillar",                                        "O"},
    {"bars",     "look bars",                                          "H"},
    {"earth",    "walk; physics open; look earth; color #d6d0a8",      ","},
    {"bridge",   "walk; physics platform; look bridge; color #b08a55", "="},
    {"water",    "physics hazard; look liquid; color #6fa3bd",         "~"},
    {"chasm",    "physics hazard; look pit; color #2e2a33",            ":"},
    {"platform", "walk; physics platform; look bridge; color #b08a55", "-"},
    {"ladder",   "walk; physics ladder; look bridge; color #c89a58",   "|"},
    {"spikes",   "physics hazard; look pit; color #b8b8c0",            "^"},
};

inline constexpr text_row mark_rows[] = {
    {"O", "tiles pillar"}, {"H", "tiles bars"}, {",", "tiles earth"}, {"=", "tiles bridge"}, {"~", "tiles water"},
    {":", "tiles chasm"}, {"?", "tiles pillar, pillar, floor"},
    {"-", "tiles platform"}, {"I", "tiles ladder"}, {"X", "tiles spikes"},
    {"*", "focus"},
    {"A", "decor altar; role treasure; focus"},
    {"$", "role treasure"},
    {"e", "role enemy"}, {"g", "role enemy; tag guard"}, {"B", "role enemy; tag boss"}, {"^", "role trap"},
    {"M", "role prop; kind trading person"},
    {"L", "role switch; kind lever; id lever"}, {"G", "role gate; kind portcullis; id lever"},
    {"k", "role key; kind cage key; id cage"}, {"D", "role door; kind cage door; id cage"},
    {"b", "decor brazier"}, {"c", "decor coffin"}, {"E", "decor shelf"}, {"i", "decor torch"}, {"n", "decor table"},
    {"o", "decor barrel"}, {"q", "decor bones"}, {"r", "decor carpet"}, {"T", "decor anvil"}, {"u", "decor urn"},
    {"w", "decor cobweb"}, {"x", "decor crate"}, {"Y", "decor statue"}, {"z", "decor bed"}, {";", "decor rubble"},
    {"f", "tiles earth; decor fern"}, {"m", "tiles earth; decor mushroom"}, {"v", "tiles earth; decor crystal"},
};

inline constexpr text_row decor_rows[] = {
    {"altar", "color #b8a878", "_"}, {"anvil", "color #55555c", "T"},   {"barrel", "color #96683a", "o"},
    {"bed", "color #a87c68", "z"},   {"bones", "color #a39a86", "q"},   {"brazier", "color #d8702c", "b"},
    {"carpet", "color #a8443c", "r"}, {"cobweb", "color #9a9aa2", "`"}, {"coffin", "color #7c7468", "c"},
    {"crate", "color #a67c46", "x"}, {"crystal", "color #6aa6d6", "v"}, {"fern", "color #548a44", "f"},
    {"mushroom", "color #b0609a", "m"}, {"rubble", "color #8a8074", ";"}, {"shelf", "color #7c5a34", "E"},
    {"statue", "color #8c8c90", "Y"}, {"table", "color #96683a", "n"},  {"torch", "color #e09a30", "i"},
    {"urn", "color #9c6a4a", "u"},
};

inline constexpr text_row lock_rows[] = {
    {"oak door",   "type kept; key brass key; weight 2"},
    {"iron door",  "type kept; key iron key; weight 2"},
    {"padlock",    "type spent; key brittle key"},
    {"portcullis", "type lever; key lever"},
};

inline constexpr text_row treasure_rows[] = {
    {"coins", "tier 1; weight 2"}, {"potion", "tier 1"}, {"scroll", "tier 1"},
    {"chest", "tier 2"}, {"gems", "tier 2"},
    {"royal chest", "tier 3"}, {"crown gems", "tier 3"},
};

inline constexpr text_row enemy_rows[] = {
    {"rat", "cost 1; weight 2"}, {"crow", "cost 1"}, {"hound", "cost 2; weight 2"},
    {"deserter", "cost 2; weight 2; tags guard"}, {"zealot", "cost 3; weight 2"}, {"gargoyle", "cost 4; tags guard"},
    {"black knight", "cost 6; tags guard"}, {"usurper", "cost 8; tags boss"}, {"hollow abbot", "cost 8; tags boss"},
};

inline constexpr text_row trap_rows[] = {
    {"spikes", "cost 1; weight 2"}, {"darts", "cost 1"}, {"pendulum", "cost 2"},
};
// clang-format on

} // namespace seedbed::layout::builtin
