#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/rooms/drawing.hpp>
#include <seedbed/rooms/palette.hpp>

#include <string>
#include <string_view>

// The glyphs of a room book. A survey judges its rooms, so no outcome says whether it is floor.

namespace seedbed::rooms::detail {

inline fault check_glyph(std::string_view glyph, std::string_view path) {
    if (glyph.size() == 1) return {};
    return bad_input(path, ": the glyph \"", glyph, "\" must be one printable ASCII character");
}

/// The book's tiles and chances, which are all that a chunk may hold.
template <class Tile> result<palette<Tile>> chunk_palette(const room_book<Tile>& book, std::string_view section) {
    palette<Tile> made;
    for (const glyph_tile<Tile>& each : book.glyphs) {
        if (auto wrong = made.add({.glyph = each.glyph, .marks = each.marks}, {{each.tile}}, section)) return *wrong;
    }
    const std::string plain = made.glyphs();
    if (!made.has(book.blank)) {
        return bad_input(section, ": the blank glyph '", book.blank, "' stands for no tile; give it one");
    }
    for (const chance_glyph& each : book.chances) {
        const std::string path = entry_path(concat(section, ".chances"), each.name);
        vector_of<outcome<Tile>> outcomes;
        for (const char glyph : each.tiles) {
            if (plain.find(glyph) == std::string::npos || made[glyph].marks) {
                return bad_input(path, ": \"tiles\" is \"", each.tiles, "\"; use only the glyphs of plain tiles");
            }
            outcomes.push_back({made.tile_of(glyph)});
        }
        if (outcomes.empty()) return bad_input(path, ": \"tiles\" is empty; list the glyphs that it may become");
        if (auto wrong = check_glyph(each.glyph, path)) return *wrong;
        if (auto wrong = made.add({.glyph = each.glyph[0], .group = each.group}, outcomes, path)) return *wrong;
    }
    return made;
}

/// Adds the slot of a chunk of some size, or checks that the slot has that size.
template <class Tile>
fault add_slot(palette<Tile>& to, const chunk& filler, point size, char blank, std::string_view path) {
    const std::string slot_path = concat(path, ".slot");
    if (auto wrong = check_glyph(filler.slot, slot_path)) return wrong;
    const char glyph = filler.slot[0];
    if (!to.has(glyph) || to[glyph].use != glyph_use::slot) {
        return to.add({.glyph = glyph, .use = glyph_use::slot, .slot_size = size}, {{to.tile_of(blank)}}, slot_path);
    }
    const point usual = to[glyph].slot_size;
    if (usual == size) return {};
    return bad_input(path, ": is ", size.x, " by ", size.y, ", but other chunks of slot '", glyph, "' are ", usual.x,
                     " by ", usual.y, "; give them one size");
}

} // namespace seedbed::rooms::detail
