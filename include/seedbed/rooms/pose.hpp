#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/rooms/palette.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::rooms {

/// The longest side of a prefab, in tiles.
inline constexpr int longest_prefab = 128;

/// What lies round a drawing and on its blanks, which decides how its floor is checked.
enum class surroundings : std::uint8_t {
    rooms,   ///< Anything may. Doors are anywhere in the outline, and no floor may touch a blank or the edge.
    rock,    ///< Blanks are solid. Doors are on the edge, and no floor may be.
    floor,   ///< It is a set piece, and the hero comes from any side.
    unknown, ///< The floor is not checked.
};

/// How a drawing may be posed, and what is asked of it.
struct prefab_rules {
    bool rotate = true;
    bool mirror = true;
    int longest = longest_prefab; ///< The limit on a side.
    surroundings around = surroundings::rooms;
    bool whole_floor = true; ///< Whether all floor must be joined, and none may meet only at a corner.
};

/// A glyph at a place.
struct mark {
    char glyph = 0;
    point at{};

    friend bool operator==(const mark&, const mark&) = default;
};

/// A straight run of a door's glyph in the outline.
struct door {
    char glyph = '+';
    point at{};                        ///< Its top or left tile.
    direction side = direction::north; ///< The way out.
    int width = 1;
    bool stretch = false; ///< Whether a narrower door may be cut anywhere in it.
    int type = 0;

    /// Its tile `along` from the first.
    constexpr point tile(int along) const { return at + (is_horizontal(side) ? point{0, along} : point{along, 0}); }
    constexpr rect area() const { return spanning(at, tile(width - 1)); }

    friend bool operator==(const door&, const door&) = default;
};

/// A tile that is drawn by lot.
struct chance {
    point at{};
    int first = 0; ///< Where its outcomes lie in the palette.
    int count = 0;
    std::uint64_t key = 1; ///< An odd hash of its group's name, or else of its place.

    /// Where the outcome lies in the palette. The top of an odd random number times a key is as good as a draw, and
    /// equal keys share their luck.
    constexpr int rolled(std::uint64_t luck) const {
        return first + static_cast<int>(((luck | 1) * key >> 32) * static_cast<std::uint64_t>(count) >> 32);
    }
};

/// A drawing, mirrored left to right or not, and then turned clockwise. Its lists go row by row.
struct pose {
    int turns = 0;
    bool mirrored = false;
    grid<char> glyphs{};
    vector_of<door> doors{};
    vector_of<mark> marks{};
    vector_of<mark> slots{}; ///< By their top left corners.
    vector_of<chance> chances{};
    vector_of<rect> runs{}; ///< The tiles that are neither blank nor a chance, one row high each.
    bool has_blanks = false;

    point size() const { return {glyphs.width(), glyphs.height()}; }
};

/// Reads and checks a drawing, and gives each pose that the rules allow: by turns, first as drawn and then mirrored.
/// Errors begin with `path`, and count rows and columns from 1.
result<vector_of<pose>> read_poses(const std::vector<std::string>& rows, const glyph_table& meanings,
                                   const prefab_rules& rules, std::string_view path);

} // namespace seedbed::rooms

#if SEEDBED_HEADER_ONLY
#include <seedbed/rooms/detail/pose_impl.hpp>
#endif
