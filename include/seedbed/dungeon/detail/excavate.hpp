#pragma once

#include <seedbed/carve/maze.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/corridors.hpp>
#include <seedbed/dungeon/detail/river.hpp>
#include <seedbed/dungeon/detail/shapes.hpp>
#include <seedbed/dungeon/detail/tile_mask.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

namespace seedbed::dungeon::detail {

/// Writes the tiles of one plot. Whatever it adds to the floor, every doorway stays joined to the hub.
class excavation {
public:
    excavation(const blueprint& draft, int node, level& map, seed from)
        : corridors(corridors_of(draft, draft.sites[node], from)), dry(corridors), draft_(draft),
          place_(draft.sites[node]), tiles_(draft.index.tiles), map_(map), seed_(from), source_(from) {}

    tile_mask corridors;
    tile_mask dry; ///< The ground that the hero can walk on with no gear.
    rect bounds{}; ///< Of the room itself.

    void dig(const river& water) {
        if (place_.flooded) return dig_lake();
        if (!place_.whole_template()) dry = floor_of(place_, corridors, source_);
        const bool shapeless = place_.shape == room_shape::cave || place_.shape == room_shape::corridor;
        bounds = shapeless ? dry.bounds() : place_.body;
        if (place_.drawing == nullptr && water.enters(place_.land)) {
            const tile_mask wet = water.within(place_.land);
            lay_floor(dry.grown() - wet);
            flood(wet);
        } else {
            lay_floor(dry.grown());
        }
        draft_.for_doorways(place_, [&](const doorway& door, direction) {
            if (door.terrain >= 0 && !place_.whole_template()) spill(door);
        });
        if (place_.drawing != nullptr) stamp();
        else if (!place_.clear || place_.shape == room_shape::pool) add_features();
    }

private:
    tile_id ground() const { return place_.shape == room_shape::cave ? tiles_.earth : tiles_.floor; }

    void paint(const tile_mask& area, tile_id tile) { area.paint(map_.tiles, tile); }

    void lay_floor(const tile_mask& walls) {
        paint(walls, tiles_.wall);
        paint(dry, ground());
        dry.paint(map_.room_of, static_cast<std::int16_t>(place_.room));
    }

    /// Fills the plot with the theme's pool, but for an island and the bridges to it.
    void dig_lake() {
        bounds = place_.inside();
        tile_mask lake(place_.land);
        lake.add_ellipse(bounds);
        draft_.for_doorways(place_, [&](const doorway& door, direction side) {
            if (!door.is_shore()) return;
            const rect inlet = spanning(door.middle() - step(side), place_.hub);
            lake.add(area_of(along(inlet, side), across(door.opening, side).inset(-1), side).clipped(bounds));
        });
        tile_mask island(place_.land);
        island.add_ellipse(tile_at(place_.hub).inset(lesser(bounds.width, bounds.height) >= 9 ? -2 : -1));
        dry |= island;
        dry.mend_corners({place_.land, bounds});
        lake |= dry;
        paint(lake.grown(), tiles_.wall);
        paint(lake, draft_.themed.pool);
        paint(dry, tiles_.bridge);
        paint(island, tiles_.floor);
        dry.paint(map_.room_of, static_cast<std::int16_t>(place_.room));
    }

    /// Takes `wet` out of the dry ground, but for `kept`, along with whatever that cuts off. Gives what it took.
    tile_mask submerge(tile_mask wet, const tile_mask& kept) {
        wet -= kept;
        wet.drop(tile_at(place_.hub).inset(-1));
        if (place_.drawing != nullptr) wet.drop(place_.drawing_area().inset(-1));
        const tile_mask before = dry;
        dry = (dry - wet).part_at(place_.hub);
        dry.mend_corners(before);
        return before - dry;
    }

    void flood(const tile_mask& water) {
        paint(submerge(water, corridors), draft_.themed.river);
        tile_mask bridges = corridors & water;
        bridges.drop(tile_at(place_.hub).inset(-1));
        paint(bridges, tiles_.bridge);
    }

    /// Spreads a terrain lock from its doorway into the room.
    void spill(const doorway& door) {
        tile_mask pool(place_.land);
        const int reach = source_.between(3, 4);
        pool.add_ellipse(area_of(along(door.opening, door.way).inset(-2),
                                 across(door.opening, door.way).inset(1 - reach), door.way));
        tile_mask rim = pool.grown();
        pool |= rim.thin_out(source_).thin_out(source_);
        paint(submerge(pool, corridors_of(draft_, place_, seed_, &door)), static_cast<tile_id>(door.terrain));
    }

    /// Puts an obstacle where there is ground all round it, so that it cuts nothing off.
    void obstruct(rect area, tile_id tile) {
        if (area.empty() || !dry.covers(area.inset(-1)) || (place_.anchor && area.contains(*place_.anchor))) return;
        dry.drop(area);
        map_.tiles.fill(area, tile);
    }

    void add_colonnade() {
        if (!draft_.themed.has(room_shape::pillars)) return;
        const direction axis = axis_of(place_);
        const extent rows = across(place_.body, axis).inset(place_.body.width > 8 && place_.body.height > 8 ? 2 : 1);
        // The hall goes on past the border, which counts as ground for the pillars beside it.
        const rect seam =
            place_.merged_with < 0 ? rect{} : draft_.doorways[place_.doorways[place_.merged_with]].opening;
        dry.add(seam);
        for_each_bay(place_, [&](int at) {
            for (const int row : {rows.low, rows.high}) obstruct(area_of({at, at}, {row, row}, axis), tiles_.pillar);
        });
        dry.drop(seam);
    }

    void add_corner_pillars(int inset) {
        if (!draft_.themed.has(room_shape::pillars) || lesser(place_.body.width, place_.body.height) < 2 * inset + 3)
            return;
        for (int corner = 0; corner < 4; ++corner)
            obstruct(corner_of(place_.body.inset(inset), corner, {1, 1}), tiles_.pillar);
    }

    void add_pool() {
        const rect basin = place_.body.inset(2);
        if (basin.empty() || !dry.covers(basin.inset(-1))) return;
        tile_mask water(place_.land);
        water.add_ellipse(basin);
        dry -= water;
        paint(water, draft_.themed.pool);
    }

    void add_boulders() {
        for (int left = source_.below(3); left > 0; --left) {
            const point at{source_.between(bounds.x, bounds.right() - 1),
                           source_.between(bounds.y, bounds.bottom() - 1)};
            const rect boulder{at.x, at.y, source_.between(1, 2), source_.between(1, 2)};
            if (!corridors.touches(boulder))
                obstruct(boulder, boulder.width * boulder.height == 4 ? draft_.themed.pool : tiles_.wall);
        }
    }

    /// Its cells lie along the room's walls, so each way in meets one. The hub gets a clearing.
    void add_maze() {
        const rect frame = place_.body.inset(-1);
        if (!dry.covers(place_.body)) return;
        auto paths = seedbed::carve::canvas::solid(frame.width, frame.height);
        if (seedbed::carve::maze{.loops = 0.3}.apply(paths, seed_.child("maze"))) return;
        const tile_mask before = dry;
        const tile_mask body(place_.land, place_.body);
        tile_mask ways_in = dry - body;
        draft_.for_doorways(place_, [&](const doorway& door, direction) {
            for_each_point(door.opening.inset(-1), [&](point at) { ways_in.set(at, before.has(at)); });
        });
        for_each_point(place_.body, [&](point at) { dry.set(at, paths.open.has(at - frame.corner())); });
        dry |= ways_in.stepped(body);
        dry.add(tile_at(place_.hub).inset(-1));
        dry.mend_corners(before);
        paint(before - dry, tiles_.wall);
    }

    void add_features() {
        switch (place_.shape) {
        case room_shape::pillars: add_colonnade(); break;
        case room_shape::pool: add_pool(); break;
        case room_shape::cave: add_boulders(); break;
        case room_shape::maze: add_maze(); break;
        case room_shape::round:
        case room_shape::octagon:
            if (source_.coin()) add_corner_pillars(2);
            break;
        default:
            if (place_.body.width * place_.body.height >= 72) break_up();
            break;
        }
    }

    /// A large bare floor is dull to cross and to fight on.
    void break_up() {
        const int feature = source_.below(4);
        if (feature == 0) add_colonnade();
        if (feature == 1) add_corner_pillars(2);
        if (feature == 2) obstruct(place_.body.inset(3), draft_.themed.pool);
        if (feature == 3) obstruct(place_.body.inset(3), tiles_.wall);
    }

    void stamp() {
        // Held by value, since a write of a one-byte tile might otherwise change any of them.
        const auto put = [this, tiles = map_.tiles.tiles(), decor = map_.decor.tiles(), rooms = map_.room_of.tiles(),
                          width = map_.tiles.width(), parts = tiles_, floor = ground(), pool = draft_.themed.pool,
                          room = place_.room](point at, template_tile drawn) {
            const int index = at.y * width + at.x;
            if (drawn.socket) {
                if (!corridors.has(at)) tiles[index] = parts.wall;
                return;
            }
            const tile_id tile = drawn.tile < 0 ? pool : static_cast<tile_id>(drawn.tile);
            tiles[index] = tile == parts.floor ? floor : tile;
            decor[index] = drawn.decor;
            rooms[index] = static_cast<std::int16_t>(tile == parts.wall ? -1 : room);
            dry.set(at, drawn.open);
        };
        place_.design->prefab.stamp(place_.drawing->index, place_.drawing_at, 0, put);
    }

    const blueprint& draft_;
    const site& place_;
    const basic_tiles& tiles_;
    level& map_;
    seed seed_;
    stream source_;
};

/// Writes the river and its banks, which the plots then dig through.
inline void lay_river(const blueprint& draft, const river& water, level& map) {
    const extent whole = along(map.tiles.bounds(), water.flow());
    water.for_each_slice(whole, [&](rect slice) { map.tiles.fill(slice.inset(-1), draft.index.tiles.wall); });
    water.for_each_slice(whole, [&](rect slice) { map.tiles.fill(slice, draft.themed.river); });
}

/// Opens a doorway, once the plots on both its sides are dug.
inline void cut_through(const blueprint& draft, const doorway& door, level& map) {
    const basic_tiles& tiles = draft.index.tiles;
    const site& first = draft.sites[door.from];
    const bool natural = first.shape == room_shape::cave && draft.sites[door.to].shape == room_shape::cave;
    const point forward = step(door.way);
    for_each_point(door.opening, [&](point at) {
        const bool wet = door.kind == passage_kind::open && map.tiles[at] == draft.themed.river;
        map.tiles[at] = wet ? tiles.bridge : natural ? tiles.earth : tiles.floor;
        if (door.terrain >= 0) map.tiles[at] = static_cast<tile_id>(door.terrain);
        else if (door.kind == passage_kind::window) map.tiles[at] = tiles.bars;
        map.room_of[at] = static_cast<std::int16_t>(first.room);
    });
    if (door.kind == passage_kind::open || door.terrain >= 0) return;
    // A door needs its posts, even in a river; bars beside it let the hero see past.
    const extent posts = across(door.opening, door.way).inset(-1);
    for (const int side : {posts.low, posts.high}) {
        const point at = area_of(along(door.opening, door.way), {side, side}, door.way).corner();
        const bool clear = map.kind_at(at + forward).walk && map.kind_at(at - forward).walk;
        map.tiles[at] = door.sight && door.kind != passage_kind::window && clear ? tiles.bars : tiles.wall;
    }
}

} // namespace seedbed::dungeon::detail
