#pragma once

#include <seedbed/dungeon/content.hpp>
#include <seedbed/rooms/named_glyphs.hpp>

#include <string_view>

namespace seedbed::dungeon {

inline constexpr char socket_glyph = '+';
inline constexpr char blank_glyph = ' ';

/// What a mark calls the tile of the theme's pools.
inline constexpr std::string_view pool_part = "pool";

/// The glyphs that any template may have.
inline rooms::named_glyphs template_glyphs(const content& all) {
    rooms::named_glyphs glyphs;
    for (const template_mark& each : all.marks)
        glyphs.add(each.name, rooms::thing_on(rooms::thing_of(each), each.tile));
    glyphs.add({&socket_glyph, 1}, "place for a door");
    glyphs.add({&blank_glyph, 1}, "no part of the drawing");
    return glyphs;
}

} // namespace seedbed::dungeon
