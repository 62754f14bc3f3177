#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::rooms {

/// Reads a room that was drawn as rows of ASCII text, in which only `glyphs` may appear.
/// Errors begin with `path`, and count rows and columns from 1.
inline result<grid<char>> read_drawing(const std::vector<std::string>& rows, std::string_view glyphs,
                                       std::string_view path) {
    if (rows.empty() || rows[0].empty()) return bad_input(path, ": the drawing is empty; give it rows of glyphs");
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string& row = rows[y];
        if (const std::size_t x = row.find_first_not_of(glyphs); x != std::string::npos) {
            std::size_t length = 1; // of the whole character, if it is not ASCII
            while (x + length < row.size() && (static_cast<unsigned char>(row[x + length]) >> 6) == 2) ++length;
            return bad_input(path, ": row ", y + 1, " has the unknown glyph '", row.substr(x, length), "' in column ",
                             x + 1, "; use one of \"", glyphs, "\"");
        }
        if (row.size() != rows[0].size()) {
            return bad_input(path, ": row ", y + 1, " has ", row.size(), " glyphs, but row 1 has ", rows[0].size(),
                             "; make all rows as long");
        }
    }
    grid<char> drawing(count_of(rows[0]), count_of(rows));
    for (int y = 0; y < drawing.height(); ++y) rows[y].copy(drawing.row(y).data(), rows[0].size());
    return drawing;
}

/// A grid with left and right swapped.
template <class Tile> grid<Tile> mirrored(const grid<Tile>& tiles) {
    grid<Tile> out(tiles.width(), tiles.height());
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) out[{tiles.width() - 1 - x, y}] = tiles[{x, y}];
    }
    return out;
}

/// A grid after a quarter turn clockwise.
template <class Tile> grid<Tile> rotated(const grid<Tile>& tiles) {
    grid<Tile> out(tiles.height(), tiles.width());
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) out[{tiles.height() - 1 - y, x}] = tiles[{x, y}];
    }
    return out;
}

} // namespace seedbed::rooms
