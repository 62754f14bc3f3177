#pragma once

#include <seedbed/core/rows.hpp>

namespace seedbed::platformer::builtin {

// Each ends with its glyph.

inline constexpr text_row mines_tiles[]{
    {"earth", "color #7d5a3f", "#"},  {"stonework", "color #8d8478", "%"}, {"air", "color #211812", "."},
    {"ladder", "color #d2a35f", "H"}, {"planks", "color #b98546", "="},    {"spikes", "color #d5d0c6", "^"},
    {"acid", "color #93b53a", "~"},
};

inline constexpr text_row mines_floor[]{
    {"gravel", "color #b99468", ";"},
    {"stones", "color #9b8b7a", "o"},
};

inline constexpr text_row mines_ceiling[]{
    {"stalactite", "color #6a4a33", "v"},
    {"roots", "color #94703f", "|"},
};

inline constexpr text_row jungle_tiles[]{
    {"loam", "color #56492f", "#"},          {"ruins", "color #7d8a68", "%"},  {"air", "color #0f2019", "."},
    {"vine", "color #72b844", "H"},          {"branch", "color #96703c", "="}, {"thorns", "color #e0d49a", "^"},
    {"piranha water", "color #2f9c8c", "~"},
};

inline constexpr text_row jungle_floor[]{
    {"grass", "color #5fa83a", ";"},
    {"fern", "color #3f9150", "f"},
};

inline constexpr text_row jungle_ceiling[]{
    {"creeper", "color #4c8f3c", "|"},
    {"moss", "color #3a6b35", "v"},
};

inline constexpr text_row ice_tiles[]{
    {"ice", "color #5884ad", "#"},
    {"frozen stone", "color #8796ad", "%"},
    {"air", "color #0e172b", "."},
    {"rope", "color #cdb58a", "H"},
    {"ice shelf", "color #b3dcef", "="},
    {"ice spikes", "color #e4f6ff", "^"},
    {"freezing water", "color #2f6fd0", "~"},
};

inline constexpr text_row ice_floor[]{
    {"snow", "color #eef7fc", ";"},
    {"crystals", "color #8fe3f0", "x"},
};

inline constexpr text_row ice_ceiling[]{
    {"icicles", "color #b5def2", "v"},
};

inline constexpr text_row volcano_tiles[]{
    {"basalt", "color #62505a", "#"}, {"firebrick", "color #80594c", "%"}, {"air", "color #1c0e10", "."},
    {"chain", "color #b0a7a3", "H"},  {"grating", "color #968780", "="},   {"shards", "color #c7b4cf", "^"},
    {"lava", "color #ff7420", "~"},
};

inline constexpr text_row volcano_floor[]{
    {"ash", "color #a58a8a", ";"},
    {"sulphur", "color #f2a03d", "x"},
};

inline constexpr text_row volcano_ceiling[]{
    {"stalactite", "color #574650", "v"},
};

} // namespace seedbed::platformer::builtin
