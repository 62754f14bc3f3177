#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/outline.hpp>
#include <seedbed/draw/path.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

// Traces the border of a set of tiles as a draughtsman would: square where it is built, slanted where it climbs in
// steps, and flowing where it is natural.

namespace seedbed::draw::detail::map {

/// Flags for each tile, of which 0 is no.
using tile_mask = grid<std::uint8_t>;

/// The tiles of a layer that hold `id`.
template <class Id> tile_mask where(const grid<Id>& layer, std::type_identity_t<Id> id) {
    return layer.map([id](Id each) -> std::uint8_t { return each == id ? 1 : 0; });
}

/// A point on a border.
struct border_point {
    xy at{};
    bool soft = false; ///< Whether the line curves past it, where it would else turn on it.
};

/// A closed border, with its inside on the right.
using border = vector_of<border_point>;

using side_loop = span_of<const tile_side>;

/// The item of a ring that lies `by` places after `index`.
template <class Ring> const auto& around(const Ring& ring, std::size_t index, int by) {
    return ring[(static_cast<int>(index) + by + 4 * count_of(ring)) % count_of(ring)];
}

/// How many sides run straight on from corner `index`, forward (1) or backward (-1), up to 3.
inline int run_from(side_loop sides, std::size_t index, int toward) {
    const int first = toward > 0 ? 0 : -1;
    int run = 1;
    while (run < 3 && around(sides, index, first + run * toward).way() == around(sides, index, first).way()) ++run;
    return run;
}

/// Whether the border makes `quarters` turns to the right at the corner `by` places after `index`.
inline bool turns(side_loop sides, std::size_t index, int by, int quarters) {
    return around(sides, index, by).way() == turned(around(sides, index, by - 1).way(), quarters);
}

/// What the pen does at a corner of a built wall.
enum class corner_cut : std::uint8_t { none, slant, arc };

/// Finds the small steps in built walls. Even steps make a slant, as in a room of eight sides, and uneven ones an arc.
inline std::vector<corner_cut> corner_cuts(side_loop sides) {
    std::vector<corner_cut> cuts(sides.size());
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (!turns(sides, i, 0, 3)) continue;
        const int back = run_from(sides, i, -1);
        const int on = run_from(sides, i, 1);
        if (back + on > 3 || !turns(sides, i, -back, 1) || !turns(sides, i, on, 1)) continue;
        for (const int by : {-back, 0, on}) {
            corner_cut& cut = cuts[static_cast<std::size_t>(&around(sides, i, by) - sides.data())];
            cut = greater(cut, back == on ? corner_cut::slant : corner_cut::arc);
        }
    }
    return cuts;
}

inline border shaped(side_loop sides, const tile_mask& soft) {
    const std::vector<corner_cut> cuts = corner_cuts(sides);
    border line;
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const tile_side& before = around(sides, i, -1);
        const tile_side& side = sides[i];
        const bool was_soft = soft.get(before.tile, 0) != 0;
        const bool is_soft = soft.get(side.tile, 0) != 0;
        const xy corner = to_xy(side.from());
        if (was_soft && is_soft) {
            const xy eased = between(corner, between(to_xy(before.from()), corner + to_xy(step(side.way()))), 0.36);
            line.push_back({eased + jitter("border", side.from()).shift(0.17), true});
        } else if (cuts[i] != corner_cut::none) {
            const bool arc = cuts[i] == corner_cut::arc;
            const xy from = corner - to_xy(step(before.way())) * (run_from(sides, i, -1) > 1 ? 1 : 0.5);
            if (line.empty() || line.back().at != from) line.push_back({from, arc});
            else if (arc) line.back().soft = true;
            line.push_back({corner + to_xy(step(side.way())) * (run_from(sides, i, 1) > 1 ? 1 : 0.5), arc});
        } else if (before.way() != side.way() || was_soft != is_soft) {
            line.push_back({corner});
        }
    }
    if (line.back().at == line.front().at) line.pop_back();
    return line;
}

/// The borders of the tiles that are `inside`. They flow along those that are `soft`, which may be empty.
inline std::vector<border> trace(const tile_mask& inside, const tile_mask& soft) {
    std::vector<border> borders;
    const auto add = [&](side_loop sides) { borders.push_back(shaped(sides, soft)); };
    trace_outlines(inside, [](std::uint8_t each) { return each != 0; }, add);
    return borders;
}

/// The way into the inside at point `index` of a border, one unit from both the lines that meet there.
inline xy inward(const border& line, std::size_t index) {
    const xy here = line[index].at;
    const xy sum = across(unit(here - around(line, index, -1).at) + unit(around(line, index, 1).at - here));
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
        // Where the curve at a point begins (-1) or ends (1). It reaches no farther than a tile and a half.
        const auto toward = [&](std::size_t i, int by) {
            const border_point& other = around(line, i, by);
            const double share = lesser(other.soft ? 0.5 : 1.0, 1.5 / greater(1.5, length_of(other.at - line[i].at)));
            return line[i].soft ? between(line[i].at, other.at, share) : line[i].at;
        };
        out.move_to(toward(line.size() - 1, 1));
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (length_of(toward(i, -1) - out.points().back()) > 0.01) out.line_to(toward(i, -1));
            if (line[i].soft) out.bend_to(line[i].at, toward(i, 1));
        }
        out.close();
    }
    return out;
}

} // namespace seedbed::draw::detail::map
