#pragma once

#include <seedbed/core/rows.hpp>

#include <span>

namespace seedbed::metroidvania::builtin {

inline constexpr text_row theme_rows[]{
    {"catacombs", "color #d9b877"}, {"garden", "color #7fd46b"}, {"cistern", "color #5fc4e0"},
    {"foundry", "color #ff8a50"},   {"geode", "color #c08cf0"},  {"glacier", "color #bfe3ff"},
};

// Each ends with its glyph.

inline constexpr text_row catacombs_tiles[]{
    {"sandstone", "replaces #; color #8f7650", "$"},
    {"tomb brick", "replaces %; color #b39b6c", "8"},
    {"stale air", "replaces .; color #33291f", ","},
    {"tar", "replaces ~; color #8a6fb0", "a"},
};
inline constexpr text_row catacombs_decor[]{
    {"stones", "color #d8c79c", "o"},
    {"old roots", "color #9c8458; hangs", "r"},
};

inline constexpr text_row garden_tiles[]{
    {"loam", "replaces #; color #55703c", "&"},        {"mossy wall", "replaces %; color #7f9468", "0"},
    {"green shade", "replaces .; color #182b20", "'"}, {"vine", "replaces H; color #7fc35a", "b"},
    {"branch", "replaces =; color #a07a48", "-"},      {"bog", "replaces ~; color #a4d03c", "c"},
};
inline constexpr text_row garden_decor[]{
    {"fern", "color #6fbf55", "f"},
    {"grass", "color #8fd46b", "g"},
    {"moss", "color #5aa04c; hangs", "m"},
};

inline constexpr text_row cistern_tiles[]{
    {"wet stone", "replaces #; color #3f6f80", "d"}, {"glazed brick", "replaces %; color #5d97a6", "9"},
    {"damp air", "replaces .; color #132631", "`"},  {"grating", "replaces =; color #8fb5bf", "_"},
    {"acid", "replaces ~; color #5fe0b0", "e"},
};
inline constexpr text_row cistern_decor[]{
    {"weed tuft", "color #58b8a0", "w"},
    {"drip", "color #6fa9bd; hangs", "d"},
};

inline constexpr text_row foundry_tiles[]{
    {"basalt", "replaces #; color #7a4038", "f"},  {"firebrick", "replaces %; color #a65a40", "6"},
    {"hot air", "replaces .; color #2d1716", "g"}, {"chain", "replaces H; color #b9a79a", "h"},
    {"girder", "replaces =; color #b9a79a", "j"},  {"lava", "replaces ~; color #ff7a2a", "k"},
};
inline constexpr text_row foundry_decor[]{
    {"ash", "color #c08a70", "a"},
    {"slag drip", "color #9a5a48; hangs", "s"},
};

inline constexpr text_row geode_tiles[]{
    {"amethyst", "replaces #; color #634a8c", "m"},    {"cut stone", "replaces %; color #8a72b3", "3"},
    {"dusk", "replaces .; color #201733", "n"},        {"shard ledge", "replaces =; color #c9aef0", "p"},
    {"quicksilver", "replaces ~; color #e08ad0", "q"},
};
inline constexpr text_row geode_decor[]{
    {"crystals", "color #d9a8ff", "c"},
    {"stalactite", "color #9a7cd0; hangs", "t"},
};

inline constexpr text_row glacier_tiles[]{
    {"ice", "replaces #; color #7c9cc4", "r"},       {"frozen wall", "replaces %; color #a9c3e0", "5"},
    {"cold air", "replaces .; color #1b2740", "s"},  {"ice shelf", "replaces =; color #d8ecff", "t"},
    {"meltwater", "replaces ~; color #4f9cf0", "u"},
};
inline constexpr text_row glacier_decor[]{
    {"snow", "color #f2f8ff", "n"},
    {"icicles", "color #cfe8ff; hangs", "i"},
};

struct theme_look {
    std::span<const text_row> tiles;
    std::span<const text_row> decor;
};

/// In the order of `theme_rows`.
inline constexpr theme_look theme_looks[]{
    {catacombs_tiles, catacombs_decor}, {garden_tiles, garden_decor}, {cistern_tiles, cistern_decor},
    {foundry_tiles, foundry_decor},     {geode_tiles, geode_decor},   {glacier_tiles, glacier_decor},
};

} // namespace seedbed::metroidvania::builtin
