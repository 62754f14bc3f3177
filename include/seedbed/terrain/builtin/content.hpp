#pragma once

#include <seedbed/terrain/band.hpp>

#include <vector>

namespace seedbed::terrain {

/// Water, beach, forest, hills and mountains, with their trees, herds and traps.
inline std::vector<band> builtin_bands() {
    using enum feature_look;
    // clang-format off
    //                 name       glyph chance from  to    spacing period look    color
    const feature oak  {"oak",     "&", 0.7,   0.36, 0.62, 1,      18,    tree,   "#3f7a3c"};
    const feature deer {"deer",    "d", 0.6,   0.86, 0.90, 2,      14,    beast,  "#9a5a2c"};
    const feature snare{"snare",   "x", 0.03,  0.72, 0.84, 4,      20,    spikes, "#b3362c"};
    const feature fir  {"fir",     "t", 0.5,   0.50, 0.74, 1,      14,    pine,   "#2f6148"};
    const feature goat {"goat",    "g", 0.6,   0.86, 0.90, 2,      14,    beast,  "#f3ecdc"};
    const feature stone{"boulder", "o", 0.1,   0.60, 0.80, 2,      9,     rock,   "#8f8a84"};
    const feature crag {"crag",    "A", 1,     0,    0.1,  2,      9,     peak,   "#7d7984"};
    // clang-format on
    return {
        {.name = "water", .glyph = "~", .from = 0, .walk = false, .water = true, .color = "#58a6c9"},
        {.name = "beach", .glyph = ".", .from = 25, .color = "#e6d6a2"},
        {.name = "forest", .glyph = "\"", .from = 30, .color = "#7fae5a", .features = {oak, deer, snare}},
        {.name = "hills", .glyph = "n", .from = 60, .color = "#aba56e", .features = {fir, goat, stone}},
        {.name = "mountains", .glyph = "^", .from = 90, .walk = false, .color = "#c4c0bc", .features = {crag}},
    };
}

} // namespace seedbed::terrain
