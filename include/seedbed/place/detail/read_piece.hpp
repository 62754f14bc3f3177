#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <algorithm>
#include <string>
#include <string_view>

// Reads a piece's drawing, and checks that the hero can get about in it.

namespace seedbed::place::detail {

inline pose pose_of(grid<char> glyphs, direction facing) {
    pose out;
    for (int y = 0; y < glyphs.height(); ++y) {
        const std::string_view row(glyphs.row(y).data(), glyphs.row(y).size());
        const bool blank = row.find_first_not_of(' ') == std::string_view::npos;
        out.body.rows.push_back({blank ? 0 : static_cast<int>(row.find_first_not_of(' ')),
                                 blank ? glyphs.width() : static_cast<int>(row.find_last_not_of(' ')) + 1});
    }
    out.apron = out.body.grown();
    const point beyond = glyphs.bounds().center() + step(facing) * longest_piece;
    out.entry = nearest_in(glyphs.bounds(), beyond);
    out.glyphs = std::move(glyphs);
    return out;
}

/// The first spot that the hero cannot get to from outside, in one choice of the marks' tiles.
inline std::optional<point> spot_out_of_reach(const tables& parts, span_of<const tile_kind> legend,
                                              const grid<char>& drawn, std::size_t choice, spot_kind wanted,
                                              bool doors_open) {
    grid<char> padded(drawn.width() + 2, drawn.height() + 2, ' ');
    for (int y = 0; y < drawn.height(); ++y) std::ranges::copy(drawn.row(y), padded.row(y + 1).begin() + 1);
    const auto tree = fewest_steps(padded, {0, 0}, [&](char glyph) {
        const mark_tiles& mark = parts.mark_of(glyph);
        const tile_ref tile = mark.tiles[choice];
        const bool walks = tile >= 0 ? legend[tile].walk : tile == -1 || tile == own_floor;
        return glyph == ' ' || (walks && (doors_open || mark.spot != spot_kind::door));
    });
    for (int at = 0; at < count_of(padded.tiles()); ++at) {
        const spot_kind spot = parts.mark_of(padded.tiles()[at]).spot;
        if (spot != spot_kind::none && (wanted == spot_kind::none || spot == wanted) && !tree.reached(at))
            return padded.point_at(at);
    }
    return std::nullopt;
}

inline fault check_spots(const tables& parts, span_of<const tile_kind> legend, const piece& source,
                         const grid<char>& drawn, std::string_view path) {
    const auto count = [&](spot_kind spot) {
        return std::ranges::count_if(drawn.tiles(), [&](char glyph) { return parts.mark_of(glyph).spot == spot; });
    };
    const int wanted = source.use == piece_use::heart ? 1 : 0;
    if (count(spot_kind::focus) != wanted || count(spot_kind::door) > wanted) {
        return bad_input(path, ": it has ", count(spot_kind::focus), " focal points and ", count(spot_kind::door),
                         " doors; give a heart one focal point and at most one door, and other pieces neither");
    }
    if (source.use == piece_use::landmark && count(spot_kind::prize) == 0) {
        return bad_input(path, ": a landmark needs a spot for a prize; add one");
    }
    for (const std::size_t choice : {0U, 1U}) {
        if (const auto at = spot_out_of_reach(parts, legend, drawn, choice, spot_kind::none, true)) {
            return bad_input(path, ": the spot in row ", at->y, ", column ", at->x,
                             " is out of reach; open a way to it");
        }
        if (count(spot_kind::door) > 0 && !spot_out_of_reach(parts, legend, drawn, choice, spot_kind::focus, false)) {
            return bad_input(path, ": a way to the focal point leads round the door; wall it up, or take the door out");
        }
    }
    return {};
}

/// Needs the catalog's inks. `glyphs` are those that have one.
inline result<piece_layout> read_piece(const tables& parts, span_of<const tile_kind> legend, const piece& source,
                                       std::string_view glyphs, tile_ref floor) {
    const std::string path = entry_path("place.pieces", source.name);
    result<grid<char>> drawn = rooms::read_drawing(source.rows, glyphs, path);
    if (!drawn) return drawn.error();
    if (drawn->width() % 2 == 0 || drawn->width() > longest_piece) {
        return bad_input(path, ": it is ", drawn->width(), " wide; make that an odd number up to ", longest_piece,
                         ", so that its last row has a middle");
    }
    if (auto wrong = check_spots(parts, legend, source, *drawn, path)) return *wrong;
    piece_layout out{.floor = floor};
    for (const std::size_t mirror : {0U, 4U}) {
        grid<char> glyphs_now = mirror == 0 ? *drawn : rooms::mirrored(*drawn);
        for (int quarters = 0; quarters < 4; ++quarters, glyphs_now = rooms::rotated(glyphs_now)) {
            const direction facing = turned(direction::south, quarters);
            out.poses[mirror + static_cast<std::size_t>(facing)] = pose_of(glyphs_now, facing);
        }
    }
    return out;
}

} // namespace seedbed::place::detail
