#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/detail/catalog.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <algorithm>
#include <cstddef>

namespace seedbed::platformer::detail {

/// The tiles that may be roughened: not the border, the surroundings of a prop, the rock of some `walls`, or open
/// tiles other than `air`.
inline vector_of<bit_row> changeable_tiles(const level& map, const verify::side_terrain& ground,
                                           span_of<const rect> walls, tile_id air) {
    vector_of<bit_row> changeable(ground.row_count());
    const auto spare = [&](int i, point, bit_row columns) { changeable[i] &= ~columns; };
    ground.each_row(ground.bounds().inset(1), [&](int i, point, bit_row columns) { changeable[i] = columns; });
    for (const entity& each : map.entities) ground.each_row(spanning(each.at, each.at).inset(-1), spare);
    for (const rect wall : walls) {
        ground.each_row(wall,
                        [&](int i, point corner, bit_row columns) { spare(i, corner, columns & ground[i].solid); });
    }
    const auto is_open = [](const tile_kind& kind) { return kind.physics == tile_physics::open; };
    if (std::ranges::count_if(map.legend, is_open) == 1) return changeable;
    ground.each_row(ground.bounds(), [&](int i, point corner, bit_row) {
        verify::each_tile(ground[i].open(), corner, [&](point at) {
            if (map.tiles[at] != air) spare(i, corner, verify::bit_of(at));
        });
    });
    return changeable;
}

/// The rock and the air on either side of a row's tiles. Beyond a band there is neither.
struct flanks {
    bit_row left;
    bit_row right;

    explicit flanks(bit_row tiles) : left(tiles.moved_right()), right(tiles.moved_left()) {}
    bit_row either() const { return left | right; }
};

/// Wears plain rock away and builds it up, on the tiles that are `changeable` (by row index), so that rooms run into
/// each other as chambers and necks. Ceilings and walls change anywhere, and floors mostly at seams.
class roughener {
public:
    roughener(level& map, verify::side_terrain& ground, const basic_tiles& basics, int room_width, seed own)
        : map_(map), ground_(ground), basics_(basics), room_width_(room_width), source_(own) {}

    /// Call `settle` on the terrain afterwards.
    void apply(vector_of<bit_row> changeable) {
        const rect inside = ground_.bounds().inset(1);
        bit_row changed_above = 0;
        ground_.each_row(inside, [&](int i, point corner, bit_row) {
            if (corner.y == inside.y) find_seams(corner.x);
            const bit_row changed = roughen(i, corner, changeable[i]);
            // The row above has all its neighbors now. From here on its word holds the tiles that changed.
            changeable[i - 1] = corner.y == inside.y ? 0 : changed_above ^ smooth(i - 1, changeable[i - 1]);
            changed_above = changed;
            if (corner.y == inside.bottom() - 1) changeable[i] = changed;
        });
        ground_.each_row(inside, [&](int i, point corner, bit_row) { write(i, corner, changeable[i]); });
    }

private:
    /// The two columns on either side of each seam.
    void find_seams(int first_column) {
        seams_ = 0;
        for (int x = -(first_column % room_width_); x < 65; x += room_width_) seams_ |= bit_row::between(x - 1, x + 3);
    }

    /// The columns that are open in the next `count` rows, up for a `way` of -1 and down for 1. The solid rows around
    /// the map end every run.
    static bit_row clear_run(const verify::terrain_row* row, std::ptrdiff_t way, int count) {
        bit_row clear = row[way].open() & row[2 * way].open();
        for (int n = 3; n <= count && clear.any(); ++n) clear &= row[n * way].open();
        return clear;
    }

    /// This and `smooth` change only the terrain, and return the tiles that they changed.
    SEEDBED_INLINE bit_row roughen(int i, point corner, bit_row changeable) {
        const verify::terrain_row* row = &ground_[i];
        const bit_row rock_above = row[-1].solid;
        const bit_row rock_below = row[1].solid;
        const flanks rock_beside(row->solid);
        const flanks air_beside(row->open());
        const bit_row first = source_();
        const bit_row second = source_();
        // Neighbors share a bit, so that ceilings change in stretches and not in speckles.
        const bit_row pairs = first & 0x5555555555555555U;
        const bit_row half = (pairs | pairs.moved_right()).rotated_left(-corner.y);
        const bit_row quarter = second & first.rotated_left(-23);

        const bit_row wall_face = (air_beside.left & rock_beside.right) | (air_beside.right & rock_beside.left);
        const int height = ground_.hero_height();
        const bit_row headroom = clear_run(row, -1, height + 1);
        const bit_row worn_ceiling = rock_above & row[1].open() & half & second & ~seams_;
        const bit_row worn_wall = (rock_above | (row[-1].open() & rock_below)) & wall_face & quarter;
        const bit_row dip = headroom & rock_below & wall_face & seams_ & half;

        // Rock that hung beside a higher floor would close the way onto it.
        const bit_row floors = (row[0].rests | row[1].rests | row[2].rests).neighbors();
        const bit_row high = rock_above & clear_run(row, 1, height + 2) & ~floors & ~hung_twice_;
        const bit_row hanging = high & ((seams_ & (half | second)) | (rock_beside.either() & ~half) | quarter);
        const bit_row hazards = (row->hazard | row[1].hazard).neighbors();
        const bit_row rubble = headroom & rock_below & rock_beside.either() & seams_ & second & ~hazards;

        const bit_row air = row->open() & changeable;
        hung_twice_ = hung_ & air & hanging;
        hung_ = air & hanging;
        // Rock that holds a hazard, from any side, is not worn away.
        const bit_row holding = hazards | row[-1].hazard | row[1].hazard;
        return flip(i,
                    (row->solid & changeable & ~holding & (worn_ceiling | worn_wall | dip)) | hung_ | (air & rubble));
    }

    /// Takes away lone rocks, and fills cracks of one tile.
    bit_row smooth(int i, bit_row changeable) {
        const verify::terrain_row* row = &ground_[i];
        const flanks rock_beside(row->solid);
        const flanks air_beside(row->open());
        const bit_row lone = row->solid & air_beside.left & air_beside.right & row[-1].open() & row[1].open();
        const bit_row crack = row->open() & rock_beside.left & rock_beside.right & row[1].solid & ~row[-1].ladder;
        return flip(i, (lone | crack) & changeable);
    }

    bit_row flip(int i, bit_row tiles) {
        ground_.flip_solid(i, tiles);
        return tiles;
    }

    /// Writes changes to the level, or takes them back: only plain rock wears away or bears new rock, so what was built
    /// stays as it is.
    void write(int i, point corner, bit_row tiles) {
        tile_id* const ids = &map_.tiles[corner];
        const int width = map_.tiles.width();
        const basic_tiles basics = basics_;
        const bit_row solid = ground_[i].solid;
        const bit_row hung = solid & ground_[i - 1].solid;
        for (const int x : tiles) {
            const auto grows = static_cast<int>(solid.has(x));
            // The tile that must be plain rock: the worn one itself (0), or the one that bears new rock (-1 or 1).
            const int down = grows - 2 * static_cast<int>(hung.has(x));
            if (ids[x + down * width] != basics.rock) flip(i, bit_row::only(x));
            else ids[x] = static_cast<tile_id>(basics.air + grows * (basics.rock - basics.air));
        }
    }

    level& map_;
    verify::side_terrain& ground_;
    basic_tiles basics_;
    int room_width_;
    stream source_;
    bit_row seams_ = 0;
    bit_row hung_ = 0;       ///< The rock that was hung in the row above.
    bit_row hung_twice_ = 0; ///< And in the one above that too. It grows no further, or tall rooms get curtains.
};

} // namespace seedbed::platformer::detail
