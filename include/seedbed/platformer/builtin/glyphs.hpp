#pragma once

#include <seedbed/level/entity.hpp>
#include <seedbed/level/tile.hpp>

namespace seedbed::platformer::builtin {

/// A template of the kind `use`, or a chunk for that slot. Themes and rows are separated by white space.
struct drawing_row {
    const char* name;
    const char* use;
    const char* themes;
    const char* rows;
};

struct tile_row {
    const char* glyph;
    const char* name;
    tile_physics physics;
    tile_look look = tile_look::rock;
};

inline constexpr tile_row tile_rows[]{
    {"#", "rock", tile_physics::solid},
    {"%", "masonry", tile_physics::solid, tile_look::wall},
    {".", "air", tile_physics::open},
    {"H", "ladder", tile_physics::ladder},
    {"=", "ledge", tile_physics::platform},
    {"^", "spikes", tile_physics::hazard},
    {"~", "pool", tile_physics::hazard, tile_look::liquid},
};

struct chance_row {
    const char* glyph;
    const char* name;
    const char* tiles;
    const char* group;
};

// The digits fall together: a room has either its odd ones or its even ones, and so one of two routes.
inline constexpr chance_row chance_rows[]{
    {"?", "loose rock", "#.", ""},         {"!", "loose spikes", "^.", ""},     {"-", "loose ledge", "=.", ""},
    {"1", "first rock", "#.", "route"},    {"2", "second rock", ".#", "route"}, {"3", "first ladder", "H.", "route"},
    {"4", "second ladder", ".H", "route"}, {"5", "first ledge", "=.", "route"}, {"6", "second ledge", ".=", "route"},
    {"w", "flooding", "~#", "flood"},      {"x", "obstacle", "^..#", ""},       {"m", "old masonry", "%%%.", ""},
};

struct prop_row {
    const char* glyph;
    const char* name;
    entity_role role;
};

inline constexpr prop_row prop_rows[]{
    {"K", "shopkeeper", entity_role::prop}, {"W", "wares", entity_role::treasure},
    {"T", "altar", entity_role::prop},      {"+", "healing draught", entity_role::treasure},
    {"I", "idol", entity_role::treasure},   {"O", "boulder", entity_role::trap},
    {"$", "hoard", entity_role::treasure},  {"V", "pit viper", entity_role::enemy},
    {"L", "lantern", entity_role::prop},
};

/// Each list has items of a glyph, a colour and a name, between commas.
struct theme_row {
    const char* name;
    const char* tiles;
    const char* floor;
    const char* ceiling;
};

inline constexpr theme_row theme_rows[]{
    {"mines",
     "# #7d5a3f earth, % #8d8478 stonework, . #211812 air, H #d2a35f ladder, = #b98546 planks, ^ #d5d0c6 spikes,"
     "~ #93b53a acid",
     "; #b99468 gravel, o #9b8b7a stones", "v #6a4a33 stalactite, | #94703f roots"},
    {"jungle",
     "# #56492f loam, % #7d8a68 ruins, . #0f2019 air, H #72b844 vine, = #96703c branch, ^ #e0d49a thorns,"
     "~ #2f9c8c piranha water",
     "; #5fa83a grass, f #3f9150 fern", "| #4c8f3c creeper, v #3a6b35 moss"},
    {"ice",
     "# #5884ad ice, % #8796ad frozen stone, . #0e172b air, H #cdb58a rope, = #b3dcef ice shelf, ^ #e4f6ff ice spikes,"
     "~ #2f6fd0 freezing water",
     "; #eef7fc snow, x #8fe3f0 crystals", "v #b5def2 icicles"},
    {"volcano",
     "# #62505a basalt, % #80594c firebrick, . #1c0e10 air, H #b0a7a3 chain, = #968780 grating, ^ #c7b4cf shards,"
     "~ #ff7420 lava",
     "; #a58a8a ash, x #f2a03d sulphur", "v #574650 stalactite"},
};

} // namespace seedbed::platformer::builtin
