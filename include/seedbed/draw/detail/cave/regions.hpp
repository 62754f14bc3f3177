#pragma once

// The ground of a level whose rooms each have their own rock and air.

#include <seedbed/draw/detail/cave/ground.hpp>
#include <seedbed/level/level.hpp>

namespace seedbed::draw::detail::cave {

/// A room and a rim of one tile as a level of its own, in which all that lies outside the room is its commonest rock,
/// but for the doorways. That rock and the commonest air get the usual glyphs, so that they are painted as such.
inline level cut_out(const level& whole, rect area) {
    level part{.legend = whole.legend, .tiles = grid<tile_id>(area.width + 2, area.height + 2), .icons = whole.icons};
    vector_of<int> counts(whole.legend.size());
    for_each_point(area, [&](point at) { ++counts[whole.tiles[at]]; });
    int rock = -1;
    int air = -1;
    for (int id = 0; id < count_of(counts); ++id) {
        tile_kind& kind = part.legend[id];
        kind.glyph.clear();
        if (kind.look == tile_look::wall || kind.look == tile_look::liquid) continue;
        if (kind.physics == tile_physics::solid && (rock < 0 || counts[id] > counts[rock])) rock = id;
        if (kind.physics == tile_physics::open && (air < 0 || counts[id] > counts[air])) air = id;
    }
    if (rock >= 0) part.legend[rock].glyph = '#';
    if (air >= 0) part.legend[air].glyph = '.';
    for_each_point(part.tiles.bounds(), [&](point at) {
        const point there = at + area.corner() - point{1, 1};
        const int outside = is_solid(whole, there) ? rock : air;
        part.tiles[at] = area.contains(there) ? whole.tiles[there] : static_cast<tile_id>(greater(outside, 0));
    });
    part.decor_legend.resize(1);
    for_each_point(area.clipped(whole.decor.bounds()), [&](point at) {
        if (whole.decor[at] == 0 || part.decor_legend.size() > 1 || !is_solid(whole, at + point{0, 1})) return;
        part.decor_legend.push_back(whole.decor_legend[whole.decor[at]]);
    });
    return part;
}

/// Paints each room as a cave of its own.
inline void paint_room(const map::sheet& page, const level& whole, rect area, bool textured) {
    const level part = cut_out(whole, area);
    const map::sheet own = page.moved(to_xy(area.corner()) - xy{1, 1});
    const path frame = path{}.box({1, 1}, to_xy({area.width, area.height}));
    own.clip_to(frame);
    own.add(frame, {.fill = color_of(part, tile_physics::open), .crisp = true});
    if (textured) paint_backdrop(own, part);
    paint_tiles(own, part, false);
    if (textured) paint_rock_within(own, part, part.tiles.bounds().inset(1), frame);
    else paint_flat_rock(own, part);
    paint_tiles(own, part, true);
    own.clip_to({});
}

} // namespace seedbed::draw::detail::cave
