#pragma once

#include <seedbed/core/bits.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <bit>
#include <cstddef>

namespace seedbed::platformer::detail {

/// The rock and the air on either side of a row's tiles. Beyond a strip there is neither.
struct flanks {
    tile_bits left;
    tile_bits right;

    explicit flanks(tile_bits tiles) : left(tiles << 1), right(tiles >> 1) {}
    tile_bits either() const { return left | right; }
};

/// Wears plain rock away and builds it up, on the tiles that are `wild` (by row index), so that rooms run into each
/// other as chambers and necks. Ceilings and walls change anywhere, and floors mostly at seams.
class weathering {
public:
    weathering(level& map, verify::side_terrain& ground, const basic_tiles& basics, int room_width, seed own)
        : map_(map), ground_(ground), basics_(basics), room_width_(room_width), source_(own) {}

    void apply(vector_of<tile_bits> wild) {
        const rect inside = ground_.bounds().inset(1);
        tile_bits changed_above = 0;
        ground_.each_row(inside, [&](int i, point corner, tile_bits) {
            if (corner.y == inside.y) find_seams(corner.x);
            const tile_bits changed = roughen(i, corner, wild[i]);
            // The row above has all its neighbors now. From here on its word holds the tiles that changed.
            wild[i - 1] = corner.y == inside.y ? 0 : changed_above ^ smooth(i - 1, wild[i - 1]);
            changed_above = changed;
            if (corner.y == inside.bottom() - 1) wild[i] = changed;
        });
        ground_.each_row(inside, [&](int i, point corner, tile_bits) { write(i, corner, wild[i]); });
        ground_.settle(ground_.bounds());
    }

private:
    /// The two columns on either side of each seam.
    void find_seams(int first_column) {
        seams_ = 0;
        for (int x = -(first_column % room_width_); x < 65; x += room_width_) seams_ |= bits_between(x - 1, x + 3);
    }

    /// The columns that are open in the next `count` rows, up for a `way` of -1 and down for 1. The solid rows around
    /// the map end every run.
    static tile_bits clear_run(const verify::terrain_row* row, std::ptrdiff_t way, int count) {
        tile_bits clear = row[way].open() & row[2 * way].open();
        for (int n = 3; n <= count && clear != 0; ++n) clear &= row[n * way].open();
        return clear;
    }

    /// This and `smooth` change only the terrain, and return the tiles that they changed.
    SEEDBED_INLINE tile_bits roughen(int i, point corner, tile_bits wild) {
        const verify::terrain_row* row = &ground_[i];
        const tile_bits rock_above = row[-1].solid;
        const tile_bits rock_below = row[1].solid;
        const flanks rock_beside(row->solid);
        const flanks air_beside(row->open());
        const tile_bits first = source_();
        const tile_bits second = source_();
        // Neighbors share a bit, so that ceilings change in stretches and not in speckles.
        const tile_bits pairs = first & 0x5555555555555555U;
        const tile_bits half = (pairs | pairs << 1).rotated_left(-corner.y);
        const tile_bits quarter = second & first.rotated_left(-23);

        const tile_bits wall_face = (air_beside.left & rock_beside.right) | (air_beside.right & rock_beside.left);
        const int height = ground_.hero_height();
        const tile_bits headroom = clear_run(row, -1, height + 1);
        const tile_bits worn_ceiling = rock_above & row[1].open() & half & second & ~seams_;
        const tile_bits worn_wall = (rock_above | (row[-1].open() & rock_below)) & wall_face & quarter;
        const tile_bits dip = headroom & rock_below & wall_face & seams_ & half;

        // Rock that hung beside a higher floor would close the way onto it.
        const tile_bits floors = flanks(row[0].rests | row[1].rests | row[2].rests).either();
        const tile_bits high = rock_above & clear_run(row, 1, height + 2) & ~floors & ~hung_twice_;
        const tile_bits hanging = high & ((seams_ & (half | second)) | (rock_beside.either() & ~half) | quarter);
        const tile_bits hazards = flanks(row->hazard | row[1].hazard).either();
        const tile_bits rubble = headroom & rock_below & rock_beside.either() & seams_ & second & ~hazards;

        const tile_bits air = row->open() & wild;
        hung_twice_ = hung_ & air & hanging;
        hung_ = air & hanging;
        return flip(i, (row->solid & wild & ~hazards & (worn_ceiling | worn_wall | dip)) | hung_ | (air & rubble));
    }

    /// Takes away lone rocks, and fills cracks of one tile.
    tile_bits smooth(int i, tile_bits wild) {
        const verify::terrain_row* row = &ground_[i];
        const flanks rock_beside(row->solid);
        const flanks air_beside(row->open());
        const tile_bits lone = row->solid & air_beside.left & air_beside.right & row[-1].open() & row[1].open();
        const tile_bits crack = row->open() & rock_beside.left & rock_beside.right & row[1].solid & ~row[-1].ladder;
        return flip(i, (lone | crack) & wild);
    }

    tile_bits flip(int i, tile_bits tiles) {
        ground_.flip_solid(i, tiles);
        return tiles;
    }

    /// Writes changes to the level, or takes them back: only plain rock wears away or bears new rock, so what was built
    /// stays as it is.
    void write(int i, point corner, tile_bits tiles) {
        tile_id* const ids = &map_.tiles[corner];
        const int width = map_.tiles.width();
        const basic_tiles basics = basics_;
        const tile_bits solid = ground_[i].solid;
        const tile_bits hung = solid & ground_[i - 1].solid;
        for (const int x : tiles) {
            const auto grows = static_cast<int>(solid.has(x));
            // The tile that must be plain rock: the worn one itself (0), or the one that bears new rock (-1 or 1).
            const int down = grows - 2 * static_cast<int>(hung.has(x));
            if (ids[x + down * width] != basics.rock) flip(i, tile_bits{1} << x);
            else ids[x] = static_cast<tile_id>(basics.air + grows * (basics.rock - basics.air));
        }
    }

    level& map_;
    verify::side_terrain& ground_;
    basic_tiles basics_;
    int room_width_;
    stream source_;
    tile_bits seams_ = 0;
    tile_bits hung_ = 0;       ///< The rock that was hung in the row above.
    tile_bits hung_twice_ = 0; ///< And in the one above that too. It grows no further, or tall rooms get curtains.
};

/// Scatters a theme's decoration over floors and ceilings.
inline void decorate(level& map, const verify::side_terrain& ground, const theme& look, seed own) {
    map.decor = grid<tile_id>(map.tiles.width(), map.tiles.height());
    stream source(own);
    const int floor_kinds = count_of(look.floor_decor);
    const int ceiling_kinds = count_of(look.ceiling_decor);
    ground.each_row(ground.bounds(), [&](int i, point corner, tile_bits) {
        std::uint64_t bits = source();
        const tile_bits chosen = ground[i].open() & bits & std::rotl(bits, 29);
        const tile_bits floors = floor_kinds > 0 ? ground[i + 1].solid : 0;
        const tile_bits ceilings = ceiling_kinds > 0 ? ground[i - 1].solid & ~ground[i + 1].solid : 0;
        tile_id* row = &map.decor[corner];
        for (const int x : chosen&(floors | ceilings)) {
            const auto hangs = static_cast<int>(ceilings.has(x));
            const int kinds = floor_kinds + hangs * (ceiling_kinds - floor_kinds);
            bits = std::rotl(bits, 11);
            row[x] = static_cast<tile_id>(1 + hangs * floor_kinds + (static_cast<int>(bits & 0xffffU) * kinds >> 16));
        }
    });
}

} // namespace seedbed::platformer::detail
