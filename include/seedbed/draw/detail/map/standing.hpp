#pragma once

#include <seedbed/draw/detail/map/border.hpp>
#include <seedbed/draw/detail/map/icons.hpp>
#include <seedbed/draw/detail/map/survey.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <vector>

// What stands up from the ground under the open sky, and casts a shadow: walls, fences, trees and stones.

namespace seedbed::draw::detail::map {

inline bool is_fallen(const level& whole, const tile_kind& kind) {
    return is_drawn_as(whole, kind.name, picture_icon::ruin);
}

/// How many tiles across something that stands alone is drawn.
inline double spread_of(const level& whole, const tile_kind& kind, const icon& shape) {
    return shape.canopy && is_drawn_as(whole, kind.name, picture_icon::great_tree) ? 4.6 : shape.spread.to_double();
}

inline bool is_amid_its_like(const level& whole, point at) {
    const tile_id own = whole.tiles[at];
    bool alike = true;
    for_each_point(rect{at.x, at.y, 1, 1}.inset(-1), [&](point each) { alike &= whole.tiles.get(each, own) == own; });
    return alike;
}

/// Heaps of stone, where a wall has fallen.
inline void paint_fallen_walls(const sheet& page, const level& whole, const tile_kind& kind) {
    const tile_mask tiles = tiles_that(whole, [&](const tile_kind& each) { return &each == &kind; });
    const path edge = path_of(trace(tiles, tiles));
    const color own = ground_color(kind);
    page.add(path{}.place(edge, {0.15, 0.18}), {.fill = faded(line_color, 0.3)});
    page.add(edge, {.fill = own, .stroke = darker(own, 0.65), .width = 0.09});
    path stones;
    for_each_point(tiles.bounds(), [&](point at) {
        jitter wobble("ruin", at);
        if (tiles[at] != 0) stones.place(map_icon("rubble").pale, middle_of(at), unit(wobble.shift(1)) * 1.3);
    });
    page.add(stones, {.fill = lighter(own, 0.35), .stroke = darker(own, 0.55), .width = 0.05});
}

/// Paints some kinds of wall within one outline, so that a wall which was patched stays whole.
template <class Wanted> void paint_masonry(const sheet& page, const level& whole, double height, Wanted wanted) {
    const tile_mask tiles = tiles_that(whole, wanted);
    const std::vector<border> edge = trace(tiles, {});
    if (edge.empty()) return;
    const path outline = path_of(edge);
    page.add(path{}.place(outline, xy{0.3, 0.36} * height), {.fill = faded(line_color, 0.26)});
    page.clip_to(outline);
    // The first coat spills over, to fill the corners that the pen cuts.
    for (const double spill : {0.6, 0.02}) {
        for (const tile_kind& kind : whole.legend) {
            if (!wanted(kind)) continue;
            path blocks;
            for_each_point(tiles.bounds(), [&](point at) {
                if (&whole.kind_at(at) == &kind) blocks.box(to_xy(at) - xy{spill, spill}, xy{1, 1} * (1 + 2 * spill));
            });
            page.add(blocks, {.fill = ground_color(kind)});
        }
    }
    page.clip_to({});
    page.add(path_of(inset(edge, 0.24)), {.stroke = faded(white, 0.3), .width = 0.13, .dashes = {0.3, 0.35}});
    page.add(outline, {.stroke = line_color, .width = 0.11});
}

/// Towers stand over the other walls, and cast longer shadows. It may undo the page's clip.
inline void paint_walls(const sheet& page, const level& whole) {
    for (const tile_kind& kind : whole.legend) {
        if (kind.look == tile_look::wall && is_fallen(whole, kind)) paint_fallen_walls(page, whole, kind);
    }
    const auto stands = [&](const tile_kind& kind) { return kind.look == tile_look::wall && !is_fallen(whole, kind); };
    paint_masonry(page, whole, 1, stands);
    paint_masonry(page, whole, 2.6, [&](const tile_kind& kind) {
        return stands(kind) && is_drawn_as(whole, kind.name, picture_icon::tower);
    });
}

/// Where a fence's post stands: drawn toward its neighbors where the fence climbs in steps.
inline xy post_at(const level& whole, point at) {
    xy sum{};
    int count = 0;
    for (const direction way : directions) {
        const point next = at + step(way);
        if (!whole.tiles.contains(next) || whole.kind_at(next).look != tile_look::bars) continue;
        sum = sum + to_xy(step(way));
        ++count;
    }
    return middle_of(at) + sum * (count == 2 && whole.kind_at(at).look == tile_look::bars ? 0.25 : 0);
}

/// Rails from post to post.
inline void paint_fences(const sheet& page, const level& whole) {
    for (const tile_kind& kind : whole.legend) {
        if (kind.look != tile_look::bars) continue;
        path rails;
        path posts;
        for_each_point(whole.tiles.bounds(), [&](point at) {
            if (&whole.kind_at(at) != &kind) return;
            jitter wobble("fence", at);
            const double lean = is_fallen(whole, kind) ? 0.3 : 0;
            const xy post = post_at(whole, at);
            posts.circle(post, 0.2);
            for (const direction way : directions) {
                const point next = at + step(way);
                if (!whole.tiles.contains(next)) continue;
                const tile_look look = whole.kind_at(next).look;
                if (look == tile_look::bars || look == tile_look::wall)
                    rails.line(post, between(post, post_at(whole, next)) + wobble.shift(lean));
            }
        });
        const color own = ground_color(kind);
        page.add(path{}.place(rails, {0.2, 0.24}), {.stroke = faded(line_color, 0.25), .width = 0.36});
        page.add(rails, {.stroke = darker(own, 0.55), .width = 0.3});
        page.add(rails, {.stroke = own, .width = 0.17});
        page.add(posts, {.fill = lighter(own, 0.3), .stroke = darker(own, 0.55), .width = 0.07});
    }
}

/// Trees, rocks and pillars. Each kind is painted in four layers, so that crowns overlap and the file stays small.
/// Deep in a wood there are fewer and larger crowns, over a floor of shade, or they would stand in rows.
inline void paint_growth(const sheet& page, const level& whole) {
    std::vector<array_of<figure, 4>> layers(whole.legend.size());
    std::vector<array_of<path, 4>> lights(whole.legend.size());
    std::vector<path> shades(whole.legend.size());
    path shadows;
    for_each_point(whole.tiles.bounds(), [&](point at) {
        const tile_id id = whole.tiles[at];
        const tile_kind& kind = whole.legend[id];
        if (kind.look != tile_look::pillar) return;
        const icon& shape = map_icon_for(whole, kind.name, "pillar");
        const bool upright = shape.upright;
        const bool deep = shape.canopy && is_amid_its_like(whole, at);
        if (deep) shades[id].box(to_xy(at), {1, 1});
        if (deep && ((at.x + at.y) & 1) != 0) return;
        jitter wobble("growth", at);
        const double growth = upright ? 1 : deep ? wobble.between(1.05, 1.75) : wobble.between(0.85, 1.15);
        const double size = spread_of(whole, kind, shape) * growth;
        const xy middle = middle_of(at) + wobble.shift(upright ? 0 : deep ? 0.42 : 0.2);
        const xy way = (upright ? xy{1, 0} : unit(wobble.shift(1))) * size;
        const int index = (at.x & 1) + (deep ? (at.x + at.y) & 2 : 2 * (at.y & 1));
        layers[id][index].place(shape, middle, way);
        if (!deep) shadows.circle(middle + xy{0.2, 0.26}, size * shape.shadow.to_double());
        if (shape.sunlit) lights[id][index].circle(middle - xy{0.1, 0.12} * size, 0.24 * size);
    });
    page.add(shadows, {.fill = faded(rgb(0x1c2418), 0.3)});
    for (std::size_t id = 0; id < shades.size(); ++id)
        page.add(shades[id], {.fill = darker(ground_color(whole.legend[id]), 0.45)});
    for (std::size_t index = 0; index < 4; ++index) {
        for (std::size_t id = 0; id < layers.size(); ++id) {
            const color base = ground_color(whole.legend[id]);
            const color own = blend(darker(base, 0.12), lighter(base, 0.06), static_cast<double>(index) / 3);
            const color line = darker(own, 0.55);
            const figure& layer = layers[id][index];
            page.add(layer.body, {.fill = own, .stroke = line, .width = 0.06});
            page.add(lights[id][index], {.fill = faded(rgb(0xf0f8a0), 0.2)});
            page.add(layer.pale, {.fill = lighter(own, 0.25)});
            page.add(layer.lines, {.stroke = faded(line, 0.7), .width = 0.05});
            page.add(layer.solid, {.fill = line});
            page.add(layer.strokes, {.stroke = own, .width = 0.13});
        }
    }
}

} // namespace seedbed::draw::detail::map
