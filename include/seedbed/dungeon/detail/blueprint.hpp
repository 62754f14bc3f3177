#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/dungeon/detail/content_index.hpp>
#include <seedbed/dungeon/plan.hpp>
#include <seedbed/level/room.hpp>

#include <optional>
#include <string_view>

// Where everything goes, in tiles, before any is dug.
//
// The map is cut into one plot of land for each cell. Neighboring plots share their border, which stays solid but
// for the plan's doorways, and all of a room lies inside its plot. So the tiles cannot open a way that the plan
// does not have.

namespace seedbed::dungeon::detail {

/// A run of coordinates, with both ends.
struct extent {
    int low = 0;
    int high = 0;

    int length() const { return high - low + 1; }
    extent inset(int by) const { return {low + by, high - by}; }
    extent shared_with(extent other) const { return {greater(low, other.low), lesser(high, other.high)}; }
};

/// 0 for a way that goes north or south, and 1 for one that goes east or west.
constexpr int axis_index(direction way) { return is_horizontal(way) ? 1 : 0; }

/// The extent of an area across a way of travel: its rows, for one that goes east or west.
SEEDBED_INLINE extent across(rect area, direction way) {
    const array_of<int, 2> starts{{area.x, area.y}};
    const array_of<int, 2> lengths{{area.width, area.height}};
    return {starts[axis_index(way)], starts[axis_index(way)] + lengths[axis_index(way)] - 1};
}

SEEDBED_INLINE extent along(rect area, direction way) { return across(area, turned(way, 1)); }

/// The area with these extents along and across a way of travel.
SEEDBED_INLINE rect area_of(extent lengthwise, extent crosswise, direction way) {
    const array_of<extent, 2> both{{crosswise, lengthwise}};
    const extent columns = both[axis_index(way)];
    const extent rows = both[1 - axis_index(way)];
    return {columns.low, rows.low, columns.length(), rows.length()};
}

/// The outermost row or column of an area on one side.
inline int edge_of(rect area, direction side) {
    const array_of<int, 4> edges{{area.y, area.right() - 1, area.bottom() - 1, area.x}};
    return edges[static_cast<int>(side)];
}

inline rect tile_at(point at) { return {at.x, at.y, 1, 1}; }

/// The middle tile, or the one before the middle, as a corridor's brush has it.
inline point middle_of(rect area) { return {area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2}; }

template <class... Shapes> constexpr bool is_one_of(room_shape shape, Shapes... some) {
    return ((shape == some) || ...);
}

/// A passage of the plan within one floor.
struct doorway {
    int edge = 0;
    int from = 0;
    int to = 0;
    direction way = direction::north; ///< From `from` to `to`.
    passage_kind kind = passage_kind::open;
    int terrain = -1;    ///< The tile of a terrain lock, or of the lake that a window looks out on.
    bool sight = false;  ///< Whether the rooms come up to it, to be seen from each other.
    bool merges = false; ///< Whether the two rooms are one hall or cavern.
    int viewer = -1;     ///< The room from which it, or what lies beyond it, is promised to be seen.
    rect opening{};      ///< Its tiles, on the border between the plots.

    bool is_shore() const { return kind == passage_kind::window && terrain >= 0; }
    point middle() const { return middle_of(opening); }
    direction leaving(int node) const { return turned(way, node == from ? 0 : 2); }

    /// The tile just inside one of its two plots.
    point threshold(int node) const { return middle() - step(leaving(node)); }
};

/// A cell of the plan.
struct site {
    rect land{};   ///< Its plot, with the border.
    point needs{}; ///< The least distance between its plot's borders.
    rect body{};   ///< The room, without its corridors.
    point hub{};   ///< Where its corridors lead.
    room_shape shape = room_shape::box;
    int room = -1;                             ///< Its index in the level, or -1 for a void cell.
    array_of<int, 4> doorways{-1, -1, -1, -1}; ///< By side.
    unsigned sides = 0;                        ///< A bit for each side that has a doorway.
    const indexed_template* design = nullptr;
    const template_pose* drawing = nullptr; ///< The pose of its template.
    point drawing_at{};
    int merged_with = -1; ///< The side on which it is one hall with its neighbor, if any.
    /// The middle of its cell, if something must stand there: stairs, a chute, or a pinned start or goal.
    std::optional<point> anchor{};
    bool clear = false;   ///< Whether a promised line of sight runs through it.
    bool flooded = false; ///< Whether it is a lake.

    rect inside() const { return land.inset(1); }
    rect drawing_area() const { return drawing->bounds.moved(drawing_at); }
    bool whole_template() const { return drawing != nullptr && drawing->sides != 0; }
};

/// One floor. Its nodes count from its own first cell.
struct blueprint {
    const content& all;
    const content_index& index;
    const plan& layout;
    const theme_style& theme;
    const theme_index& themed;
    std::string_view goal; ///< The kind of the goal.
    int floor = 0;
    int first = 0; ///< The node of the plan that its first cell is.
    point size{};
    int rooms = 0;
    vector_of<site> sites{}; ///< By node.
    vector_of<doorway> doorways{};

    const plan_room& cell(int node) const { return layout.cells.node(first + node); }
    room_design design_of(int node) const { return layout.design_of(first + node); }
    int corridor_width() const { return all.corridor_width; }

    /// The tiles that a corridor takes around one point of its middle line.
    rect brush(rect line) const {
        const int extra = corridor_width() - 1;
        return {line.x - extra / 2, line.y - extra / 2, line.width + extra, line.height + extra};
    }

    /// Calls `visit(doorway, side)` for each doorway of a site.
    template <class Visit> void for_doorways(const site& place, Visit visit) const {
        for (const int side : bit_row(place.sides)) {
            visit(doorways[place.doorways[side]], static_cast<direction>(side));
        }
    }
};

} // namespace seedbed::dungeon::detail
