#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/place/detail/setting.hpp>
#include <seedbed/random/stream.hpp>

// Puts pieces on the map. Each has a ring of open tiles round it, so none can cut a way.

namespace seedbed::place::detail {

/// Whether a blob lies on the map, and only on zones from `first` to `last`.
inline bool lies_on(const draft& work, const blob& shape, point corner, zone first, zone last) {
    int y = shape.top + corner.y;
    if (y < 0 || y + count_of(shape.rows) > work.zones.height()) return false;
    for (const blob::run& row : shape.rows) {
        if (row.left + corner.x < 0 || row.right + corner.x > work.zones.width()) return false;
        const zone* const zones = work.zones.row(y++).data();
        for (int x = row.left + corner.x; x < row.right + corner.x; ++x) {
            if (zones[x] < first || zones[x] > last) return false;
        }
    }
    return true;
}

inline bool fits_yard(const draft& work, const footprint& shape, point corner) {
    return lies_on(work, shape.body, corner, zone::yard, zone::yard) &&
           lies_on(work, shape.apron, corner, zone::yard, zone::lane);
}

inline void keep_spot(draft& work, const setting& with, const piece& source, spot_kind spot, point at,
                      direction facing) {
    const auto sorts = [&] {
        return source.use == piece_use::building ? with.all.roles.indoor_sorts : with.all.roles.sorts;
    };
    switch (spot) {
    case spot_kind::none: break;
    case spot_kind::focus:
        work.add({.role = entity_role::goal, .at = at, .kind = source.focus, .facing = facing, .data = source.data});
        work.plan.node(heart_node).anchor = at;
        break;
    case spot_kind::door: work.heart_door = at; break;
    case spot_kind::prize: work.prize_spots.push_back(at); break;
    case spot_kind::enemy: work.mark({.at = at, .facing = facing, .encounters = sorts()}); break;
    case spot_kind::boss:
        work.mark(
            {.at = at, .required = true, .tag = with.all.roles.boss_tag, .facing = facing, .encounters = sorts()});
        break;
    case spot_kind::trap: work.mark({.at = at, .holds = entity_role::trap}); break;
    case spot_kind::prop: work.mark({.at = at, .holds = entity_role::prop}); break;
    }
}

/// Writes a piece's tiles and decorations, and keeps its spots.
inline void stamp(draft& work, const setting& with, int index, const footprint& shape, point corner, direction facing,
                  stream& source, const context& run) {
    const piece& entry = with.all.pieces[index];
    const piece_layout& layout = with.index.pieces[index];
    const tile_id floor = with.land(layout.floor);
    shape.apron.each_row(corner, [&](rect row) {
        if (entry.use == piece_use::landmark) work.rezone(row, zone::wild, zone::clear);
        else work.rezone(row, zone::yard, zone::lane);
    });
    layout.drawing.stamp(shape.pose, corner, source(), [&](point at, piece_tile tile) {
        work.paint(at, tile.ground == own_floor ? floor : with.land(tile.ground), zone::built);
        work.map.decor[at] = tile.decor;
    });
    const rooms::pose& pose = layout.drawing[shape.pose];
    for (const rooms::mark each : pose.marks)
        keep_spot(work, with, entry, with.index.spot_of(each.glyph), corner + each.at, facing);
    work.map.stamps.push_back({entry.name, shape.bounds.moved(corner), pose.turns, pose.mirrored});
    run.count_use("pieces", entry.name);
}

} // namespace seedbed::place::detail
