#pragma once

#include <seedbed/draw/detail/cave/ground.hpp>
#include <seedbed/draw/detail/cave/regions.hpp>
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

/// What a tile is seen against, and what grows on it.
struct setting {
    color air{};
    color crust{}; ///< Clear for a lighter shade of the rock.
};

inline setting setting_of(const level& part) {
    return {cave::color_of(part, tile_physics::open),
            color_from(part.decor_legend.size() > 1 ? part.decor_legend[1].color : "", {})};
}

/// The setting of a level, and then that of each of its regions.
inline vector_of<setting> settings_of(const level& whole) {
    vector_of<setting> all(whole.regions.size() + 1, setting_of(whole));
    vector_of<std::uint8_t> has_crust(whole.regions.size());
    for (const room& each : whole.rooms) {
        if (each.region < 0 || each.region >= count_of(whole.regions) || has_crust[each.region] != 0) continue;
        all[each.region + 1] = setting_of(cave::cut_out(whole, each.bounds.clipped(whole.tiles.bounds())));
        has_crust[each.region] = all[each.region + 1].crust.clear() ? 0 : 1;
    }
    return all;
}

/// An odd variant of a liquid lies under its surface.
inline void paint_side_tile(const map::sheet& page, const tileset_tile& tile, const level& whole, setting around) {
    const tile_kind& kind = whole.legend[tile.index];
    const color own = ground_color(kind, true);
    const tile_kind air{.physics = tile_physics::open};
    page.add(whole_tile(), {.fill = kind.physics == air.physics ? own : around.air});
    if (is_cave_rock(kind))
        return paint_cave_rock(page, tile, own, around.crust.clear() ? lighter(own, 0.3) : around.crust);
    // The picture of a level one tile wide, of which the tile shows the lower half.
    level column{.legend = {air, kind}, .tiles = grid<tile_id>(1, 2, 1), .icons = whole.icons};
    column.tiles[{0, 0}] = static_cast<tile_id>(tile.variant % 2);
    cave::paint_tiles(page.moved({0, -1}), column, kind.physics == tile_physics::solid);
}

inline void add_side_ground(atlas& tiles, const level& whole) {
    const vector_of<setting> settings = settings_of(whole);
    const auto setting_at = [&](point at) {
        const int room = whole.room_of.get(at, -1);
        const int region = room >= 0 && room < count_of(whole.rooms) ? whole.rooms[room].region : -1;
        return region >= 0 && region < count_of(whole.regions) ? region + 1 : 0;
    };
    // A kind is drawn for a region that has it. Where it is seen against other air, it gets another variant.
    vector_of<int> usual(whole.legend.size());
    for_each_point(whole.tiles.bounds(), [&](point at) { usual[whole.tiles[at]] = setting_at(at); });
    const auto paint = [&](const map::sheet& page, const tileset_tile& tile) {
        const bool is_usual = tile.mask || tile.variant < 2;
        paint_side_tile(page, tile, whole, settings[is_usual ? usual[tile.index] : tile.variant / 2 - 1]);
    };
    const grid<std::uint8_t> masks = autotile_masks(whole.tiles, [&](tile_id own, tile_id other) {
        return own == other || whole.legend[other].physics == tile_physics::solid;
    });
    for (int id = 0; id < count_of(whole.legend); ++id) {
        if (is_cave_rock(whole.legend[id])) tiles.add_blobs(tile_use::ground, id, paint);
        else tiles.add({tile_use::ground, id}, paint);
    }
    for_each_point(masks.bounds(), [&](point at) {
        const tile_id id = whole.tiles[at];
        const bool is_deep = whole.legend[id].look == tile_look::liquid && whole.tiles.get(at - point{0, 1}, id) == id;
        const int own = setting_at(at);
        const bool is_usual = settings[own].air == settings[usual[id]].air;
        const tileset_tile plain{tile_use::ground, id, {}, (is_deep ? 1 : 0) + (is_usual ? 0 : 2 * (own + 1))};
        tiles.made.ground[at] =
            tiles.add(is_cave_rock(whole.legend[id]) ? atlas::blob_at(id, masks[at], at) : plain, paint);
    });
}

inline void paint_side_decor(const map::sheet& page, const level& whole, const tile_kind& kind, bool hangs) {
    const icon& shape = cave::decor_icon(whole, kind.name, hangs);
    const color own = color_from(kind.color, rgb(0x8a7a66));
    page.add(path{}.place(shape.body, {0.5, 0.5}).place(shape.pale, {0.5, 0.5}), {.fill = own});
    page.add(path{}.place(shape.strokes, {0.5, 0.5}), {.stroke = own, .width = 0.07});
}

/// A sprite that is taller than its tile shrinks toward its feet.
inline void paint_side_thing(const map::sheet& page, const level& whole, const entity& thing, const lock_marks& marks) {
    const icon& drawn = cave::icon_for(whole, thing);
    double top = -0.5;
    for (const xy at : drawn.body.points()) top = lesser(top, at.y - 0.03);
    const double size = 1 / (0.5 - top);
    cave::paint_sprite(page.moved({0.5, 1 - size / 2}, size), drawn, {}, thing.facing == direction::west,
                       marks.find(thing));
}

} // namespace seedbed::draw::detail::tileset
