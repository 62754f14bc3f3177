#pragma once

#include <seedbed/rooms/drawing.hpp>

namespace seedbed::rooms {

SEEDBED_FUNC result<grid<char>> read_drawing(const std::vector<std::string>& rows, std::string_view glyphs,
                                             std::string_view path) {
    if (rows.empty() || rows[0].empty()) return bad_input(path, ": the drawing is empty; give it rows of glyphs");
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const std::string& row = rows[y];
        if (const std::size_t x = row.find_first_not_of(glyphs); x != std::string::npos) {
            std::size_t length = 1; // of the whole character, if it is not ASCII
            while (x + length < row.size() && continues_character(row[x + length])) ++length;
            return bad_input(path, ": row ", y + 1, " has the unknown glyph '", row.substr(x, length), "' in column ",
                             x + 1, "; use one of \"", glyphs, "\"");
        }
        if (row.size() != rows[0].size()) {
            return bad_input(path, ": row ", y + 1, " has ", row.size(), " glyphs, but row 1 has ", rows[0].size(),
                             "; make all rows as long");
        }
    }
    grid<char> drawing(count_of(rows[0]), count_of(rows));
    int y = 0;
    for (const std::string& row : rows) row.copy(drawing.row(y++).data(), row.size());
    return drawing;
}

SEEDBED_FUNC error wrong_at(std::string_view path, point at, std::string_view cause) {
    return bad_input(path, ": in row ", at.y + 1, ", column ", at.x + 1, ", ", cause);
}

} // namespace seedbed::rooms
