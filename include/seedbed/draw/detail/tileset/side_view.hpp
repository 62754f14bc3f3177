#pragma once

#include <seedbed/draw/detail/cave/ground.hpp>
#include <seedbed/draw/detail/cave/things.hpp>
#include <seedbed/draw/detail/tileset/atlas.hpp>
#include <seedbed/level/autotile.hpp>

#include <cstdint>

// The tiles of a level seen from the side.

namespace seedbed::draw::detail::tileset {

inline bool is_cave_rock(const tile_kind& kind) {
    return kind.physics == tile_physics::solid && kind.look != tile_look::wall;
}

inline void paint_cave_rock(const map::sheet& page, const tileset_tile& tile, color rock, color crust) {
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    page.add(blob_outline(mask, 0, 0.25), {.fill = darker(rock, 0.72)});
    page.add(blob_outline(mask, 0.06, 0.2, -0.02), {.fill = rock});
    page.add(blob_outline(mask, 0.36, 0.14, 0.04), {.fill = darker(rock, 0.2)});
    paint_flecks(page, tile, rock, 1 + tile.variant, 0.22);
    if (joins(mask, direction::north)) return;
    page.clip_to(blob_outline(mask, 0.03, 0.22));
    page.add(path{}.box({}, {1, 0.2}).circle({0.26, 0.18}, 0.14).circle({0.72, 0.17}, 0.1), {.fill = crust});
}

/// Variant 1 of a liquid lies under its surface. Only what is open has a background.
inline void paint_side_tile(const map::sheet& page, const tileset_tile& tile, const level& whole) {
    const tile_kind& kind = whole.legend[tile.index];
    const color own = ground_color(kind, true);
    const tile_kind air{.physics = tile_physics::open};
    if (kind.physics == air.physics) page.add(whole_tile(), {.fill = own});
    // With regions, the first decoration is that of only one.
    if (is_cave_rock(kind))
        return paint_cave_rock(page, tile, own,
                               whole.regions.empty() ? cave::crust_color(whole, own) : lighter(own, 0.3));
    // The picture of a level one tile wide, of which the tile shows the lower half.
    level column{.legend = {air, kind}, .tiles = grid<tile_id>(1, 2, 1), .icons = whole.icons};
    column.tiles[{0, 0}] = static_cast<tile_id>(tile.variant);
    cave::paint_tiles(page.moved({0, -1}), column, kind.physics == tile_physics::solid);
}

/// Each tile is seen against the commonest air of its region.
inline void add_side_ground(atlas& tiles, const level& whole) {
    const auto region_at = [&](point at) {
        const int room = whole.room_of.get(at, -1);
        const int region = room >= 0 && room < count_of(whole.rooms) ? whole.rooms[room].region : -1;
        return region >= 0 && region < count_of(whole.regions) ? region + 1 : 0;
    };
    grid<int> counts(count_of(whole.legend), count_of(whole.regions) + 1);
    vector_of<int> airs(counts.height(), -1);
    for_each_point(whole.tiles.bounds(), [&](point at) {
        if (whole.kind_at(at).physics != tile_physics::open || whole.kind_at(at).look == tile_look::liquid) return;
        for (const int region : {0, region_at(at)}) {
            const int count = ++counts[{whole.tiles[at], region}];
            if (airs[region] < 0 || count > counts[{airs[region], region}]) airs[region] = whole.tiles[at];
        }
    });
    const auto paint = [&](const map::sheet& page, const tileset_tile& tile) { paint_side_tile(page, tile, whole); };
    const grid<std::uint8_t> masks = autotile_masks(whole.tiles, [&](tile_id own, tile_id other) {
        return own == other || whole.legend[other].physics == tile_physics::solid;
    });
    tiles.add_blobs_of(whole, [&](int id) { return is_cave_rock(whole.legend[id]); }, paint);
    for (int id = 0; id < count_of(whole.legend); ++id) {
        if (is_cave_rock(whole.legend[id])) continue;
        tiles.add({tile_use::ground, id}, paint);
        if (whole.legend[id].look == tile_look::liquid) tiles.add({tile_use::ground, id, {}, 1}, paint);
    }
    for_each_point(masks.bounds(), [&](point at) {
        const tile_id id = whole.tiles[at];
        const bool is_deep = whole.legend[id].look == tile_look::liquid && whole.tiles.get(at - point{0, 1}, id) == id;
        const tileset_tile plain{tile_use::ground, id, {}, int{is_deep}};
        tiles.made.ground[at] =
            tiles.add(is_cave_rock(whole.legend[id]) ? atlas::blob_at(id, masks[at], at) : plain, paint);
        const int air = airs[region_at(at)] >= 0 ? airs[region_at(at)] : airs[0];
        if (air >= 0) tiles.made.under[at] = tiles.add({tile_use::ground, air}, paint);
    });
}

inline void paint_side_decor(const map::sheet& page, const level& whole, const tile_kind& kind, bool hangs) {
    const icon& shape = cave::decor_icon(whole, kind.name, hangs);
    const color own = color_from(kind.color, rgb(0x8a7a66));
    page.add(path{}.place(shape.body, {0.5, 0.5}).place(shape.pale, {0.5, 0.5}), {.fill = own});
    page.add(path{}.place(shape.strokes, {0.5, 0.5}), {.stroke = own, .width = 0.07});
}

/// A sprite that is taller than its tile shrinks toward its feet.
inline void paint_side_thing(const map::sheet& page, const icon& drawn, const entity& thing, const lock_marks& marks) {
    double top = -0.5;
    for (const xy at : drawn.body.points()) top = lesser(top, at.y - 0.03);
    const double size = 1 / (0.5 - top);
    cave::paint_sprite(page.moved({0.5, 1 - size / 2}, size), drawn, {}, thing.facing == direction::west,
                       marks.find(thing));
}

} // namespace seedbed::draw::detail::tileset
