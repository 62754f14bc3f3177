#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/draw/map/sheet.hpp>
#include <seedbed/draw/path.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

// Traces the border of a set of tiles as a draughtsman would: square where it is built, slanted where it climbs in
// steps, and flowing where it is natural.

namespace seedbed::draw::map {

/// Flags for each tile, of which 0 is no.
using tile_mask = grid<std::uint8_t>;

/// A point on a border.
struct border_point {
    xy at{};
    bool soft = false; ///< Whether the line curves past it, where it would else turn on it.
};

/// A closed border, with its inside on the right.
using border = std::vector<border_point>;

namespace detail {

/// One side of a tile, from a corner of the grid onward.
struct tile_side {
    point from{};
    direction way = direction::east;
    bool soft = false;
};

/// The item of a ring that lies `by` places after `index`.
template <class T> const T& around(const std::vector<T>& ring, std::size_t index, int by) {
    return ring[slot((static_cast<int>(index) + by + 4 * count_of(ring)) % count_of(ring))];
}

/// Follows the border from the top of `start`. Tiles that meet only at a corner stay apart.
inline std::vector<tile_side> follow_border(const tile_mask& inside, const tile_mask& soft, point start,
                                            tile_mask& topped) {
    std::vector<tile_side> sides;
    point tile = start;
    point corner = start;
    direction way = direction::east;
    do {
        if (way == direction::east) topped[tile] = 1;
        sides.push_back({corner, way, soft[tile] != 0});
        corner = corner + step(way);
        const point ahead = tile + step(way);
        const point round_the_bend = ahead + step(turned(way, 3));
        if (inside.get(ahead, 0) == 0) {
            way = turned(way, 1);
        } else if (inside.get(round_the_bend, 0) == 0) {
            tile = ahead;
        } else {
            tile = round_the_bend;
            way = turned(way, 3);
        }
    } while (tile != start || way != direction::east);
    return sides;
}

/// How many sides run straight on from corner `index`, forward (1) or backward (-1), up to 3.
inline int run_from(const std::vector<tile_side>& sides, std::size_t index, int toward) {
    const int first = toward > 0 ? 0 : -1;
    int run = 1;
    while (run < 3 && around(sides, index, first + run * toward).way == around(sides, index, first).way) ++run;
    return run;
}

/// Whether the border makes `quarters` turns to the right at the corner `by` places after `index`.
inline bool turns(const std::vector<tile_side>& sides, std::size_t index, int by, int quarters) {
    return around(sides, index, by).way == turned(around(sides, index, by - 1).way, quarters);
}

/// Marks the corners of each small step in a built wall, as round and eight-sided rooms have them.
inline std::vector<std::uint8_t> stair_corners(const std::vector<tile_side>& sides) {
    std::vector<std::uint8_t> stairs(sides.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (!turns(sides, i, 0, 3)) continue;
        const int back = run_from(sides, i, -1);
        const int on = run_from(sides, i, 1);
        if (back + on > 3 || !turns(sides, i, -back, 1) || !turns(sides, i, on, 1)) continue;
        for (const int by : {-back, 0, on}) stairs[static_cast<std::size_t>(&around(sides, i, by) - sides.data())] = 1;
    }
    return stairs;
}

inline border shaped(const std::vector<tile_side>& sides) {
    const std::vector<std::uint8_t> stairs = stair_corners(sides);
    border line;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const tile_side& before = around(sides, i, -1);
        const tile_side& side = sides[i];
        const xy corner = as_xy(side.from);
        if (before.soft && side.soft) {
            const xy eased = between(corner, between(as_xy(before.from), corner + as_xy(step(side.way))), 0.36);
            line.push_back({eased + tremor("border", side.from).shift(0.17), true});
        } else if (stairs[i] != 0) {
            line.push_back({corner - as_xy(step(before.way)) * (run_from(sides, i, -1) > 1 ? 1 : 0.5)});
            line.push_back({corner + as_xy(step(side.way)) * (run_from(sides, i, 1) > 1 ? 1 : 0.5)});
        } else if (before.way != side.way || before.soft != side.soft) {
            line.push_back({corner});
        }
    }
    return line;
}

} // namespace detail

/// The borders of the tiles that are `inside`. They flow along those that are `soft`.
inline std::vector<border> trace(const tile_mask& inside, const tile_mask& soft) {
    std::vector<border> borders;
    tile_mask topped(inside.width(), inside.height());
    each_tile(inside.bounds(), [&](point at) {
        if (inside[at] == 0 || topped[at] != 0 || inside.get(at + step(direction::north), 0) != 0) return;
        borders.push_back(detail::shaped(detail::follow_border(inside, soft, at, topped)));
    });
    return borders;
}

/// The way into the inside at point `index` of a border, one unit from both the lines that meet there.
inline xy inward(const border& line, std::size_t index) {
    const auto side = [&](int toward) {
        // Two cut corners may share a point.
        const int by = detail::around(line, index, toward).at == line[index].at ? 2 * toward : toward;
        return across(unit((detail::around(line, index, by).at - line[index].at) * toward));
    };
    const xy sum = side(-1) + side(1);
    return unit(sum) * (2 / greater(1.4, length_of(sum)));
}

/// Borders moved `depth` to the inside.
inline std::vector<border> inset(const std::vector<border>& borders, double depth) {
    std::vector<border> moved = borders;
    for (std::size_t line = 0; line < borders.size(); ++line) {
        for (std::size_t i = 0; i < borders[line].size(); ++i)
            moved[line][i].at = moved[line][i].at + inward(borders[line], i) * depth;
    }
    return moved;
}

inline path path_of(const std::vector<border>& borders) {
    path out;
    for (const border& line : borders) {
        const auto leaving = [&](std::size_t i) {
            return line[i].soft && detail::around(line, i, 1).soft ? between(line[i].at, detail::around(line, i, 1).at)
                   : line[i].soft                                  ? detail::around(line, i, 1).at
                                                                   : line[i].at;
        };
        out.move_to(leaving(line.size() - 1));
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (line[i].soft) out.bend_to(line[i].at, leaving(i));
            else if (out.points().back() != line[i].at) out.line_to(line[i].at);
        }
        out.close();
    }
    return out;
}

} // namespace seedbed::draw::map
