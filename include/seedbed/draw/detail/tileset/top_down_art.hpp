#pragma once

#include <seedbed/draw/detail/map/things.hpp>
#include <seedbed/draw/detail/tileset/atlas.hpp>
#include <seedbed/draw/level_colors.hpp>

#include <cstdint>

// What the tiles of a level seen from above look like.

namespace seedbed::draw::detail::tileset {

inline void paint_flagstones(const map::sheet& page, const tileset_tile& tile, color own) {
    page.add(whole_tile(), {.fill = darker(own, 0.2)});
    const auto stone = [&](xy corner, xy size, double shade) {
        page.add(path{}.box(corner + xy{0.03, 0.03}, size - xy{0.03, 0.03}, 0.06), {.fill = darker(own, shade)});
    };
    if (tile.variant == 3) {
        stone({0, 0}, {1, 0.5}, 0.05);
        stone({0, 0.5}, {0.5, 0.5}, 0);
        stone({0.5, 0.5}, {0.5, 0.5}, 0.03);
    } else {
        stone({0, 0}, {1, 1}, tile.variant == 1 ? 0.05 : 0);
    }
    if (tile.variant == 2) paint_flecks(page, tile, own, 3, 0.2);
}

inline void paint_floor(const map::sheet& page, const tileset_tile& tile, const tile_kind& kind) {
    const color own = darker(ground_color(kind), 0.12);
    if (look_of(kind) == tile_look::paving) return paint_flagstones(page, tile, own);
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    page.add(blob_outline(mask, 0.07, 0.45, 0.05), {.fill = own});
    paint_flecks(page, tile, own, 2 + tile.variant, mask == surrounded ? 0.1 : 0.25);
}

/// Dark on top, with a rim toward each open side and a face of masonry to the south.
inline void paint_wall(const map::sheet& page, const tileset_tile& tile, color own, color depth) {
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    page.add(blob_outline(mask, 0, 0.12), {.fill = darker(own, 0.7)});
    page.add(blob_outline(mask, 0.03, 0.1), {.fill = own});
    page.add(blob_outline(mask, 0.19, 0.05), {.fill = depth});
    if (mask == surrounded) paint_flecks(page, tile, blend(depth, own, 0.1), tile.variant > 1 ? 2 : 0, 0.15);
    if (joins(mask, direction::south)) return;
    const double left = joins(mask, direction::west) ? 0 : 0.03;
    const double width = (joins(mask, direction::east) ? 1 : 0.97) - left;
    page.add(path{}.box({left, 0.375}, {width, 0.125}), {.fill = own});
    page.add(path{}.box({left, 0.5}, {width, 0.47}), {.fill = darker(own, 0.55)});
    path bricks;
    bricks.box({0.03, 0.53}, {0.44, 0.19}).box({0.5, 0.53}, {0.47, 0.19}).box({0.28, 0.75}, {0.44, 0.19});
    bricks.box({left, 0.75}, {0.25 - left, 0.19}).box({0.75, 0.75}, {left + width - 0.75, 0.19});
    page.add(bricks, {.fill = darker(own, 0.27)});
}

inline void paint_cover(const map::sheet& page, const tileset_tile& tile, const tile_kind& kind) {
    const color own = ground_color(kind);
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    if (kind.look == tile_look::liquid) return paint_pool(page, tile, own);
    if (kind.look == tile_look::pit) {
        page.add(blob_outline(mask, 0.05, 0.3, 0.04), {.fill = blend(own, rgb(0xc4b49c), 0.4)});
        page.add(blob_outline(mask, 0.15, 0.25, -0.02), {.fill = blend(own, rgb(0xc4b49c), 0.12)});
        return page.add(blob_outline(mask, 0.3, 0.2, 0.03), {.fill = darker(own, 0.55)});
    }
    page.add(blob_outline(mask, 0.07, 0.4, 0.05), {.fill = darker(own, 0.25)});
    map::jitter wobble = jitter_for(tile);
    path stems;
    for (int i = 0; i < 6; ++i) {
        const xy root = xy{0.5, 0.5} + wobble.shift(0.26);
        const xy reach = unit(wobble.shift(1)) * 0.2;
        stems.move_to(root - reach).bend_to(root + across(reach), root + reach).line(root, root + across(reach));
    }
    page.add(stems, {.stroke = lighter(own, 0.3), .width = 0.05});
}

/// Planks across the way, which leads from west to east before it is turned.
inline void paint_bridge(const map::sheet& page, color own, xy way) {
    path planks;
    for (const double x : {-0.5, -0.25, 0.0, 0.25}) planks.box({x + 0.015, -0.44}, {0.22, 0.88}, 0.03);
    const path beams = path{}.box({-0.5, -0.38}, {1, 0.76});
    page.add(path{}.place(beams, {0.5, 0.5}, way), {.fill = darker(own, 0.55)});
    page.add(path{}.place(planks, {0.5, 0.5}, way), {.fill = own, .stroke = darker(own, 0.4), .width = 0.02});
}

/// A post, with a rail toward each of the `sides`: bit 0 is north, and the others go on clockwise.
inline void paint_fence(const map::sheet& page, color own, int sides) {
    path rails;
    path posts = path{}.circle({0.5, 0.5}, 0.13);
    for (const direction way : directions) {
        if ((sides >> static_cast<int>(way) & 1) == 0) continue;
        const xy end = xy{0.5, 0.5} + to_xy(step(way)) * 0.5;
        rails.line({0.5, 0.5}, end);
        posts.circle(end, 0.1);
    }
    page.add(rails, {.stroke = darker(own, 0.6), .width = 0.12});
    page.add(posts, {.fill = own, .stroke = darker(own, 0.6), .width = 0.05});
}

inline void paint_pillar(const map::sheet& page, const level& whole, const tile_kind& kind) {
    page.add(path{}.circle({0.55, 0.57}, 0.42), {.fill = faded(map::line_color, 0.2)});
    const icon& shape = map_icon_for(whole, kind.name, "pillar");
    map::paint_icon(page, {&shape, ground_color(kind), fitting_size(shape)}, {0.5, 0.5});
}

inline void paint_top_down_decor(const map::sheet& page, const level& whole, const tile_kind& kind, direction way) {
    const color own = color_from(kind.color, rgb(0x8a8074));
    if (is_drawn_as(whole, kind.name, picture_icon::carpet)) {
        page.add(whole_tile(), {.fill = own});
        return page.add(path{}.polygon({{0.5, 0.2}, {0.8, 0.5}, {0.5, 0.8}, {0.2, 0.5}}),
                        {.stroke = faded(rgb(0xf0d898), 0.6), .width = 0.04});
    }
    const icon& shape = map_icon_for(whole, kind.name);
    map::paint_icon(
        page,
        {.shape = &shape, .own = own, .size = lesser(1.0, fitting_size(shape)), .way = to_xy(step(way)), .faint = true},
        {0.5, 0.5});
}

/// An entity, with the letter that pairs keys and levers with what they open.
inline void paint_top_down_thing(const map::sheet& page, const level& whole, const entity& thing, map::stamp how,
                                 const lock_marks& marks) {
    const bool fills = thing.role > entity_role::key && thing.role <= entity_role::gate && !map::is_sought(thing);
    if (!fills && !map::is_door(whole, thing)) how.size = lesser(how.size, fitting_size(*how.shape));
    map::paint_icon(page, how, {0.5, 0.5});
    if (thing.role == entity_role::secret) map::paint_letter(page, "S", {0.5, 0.5});
    xy corner{0.56, 0.56};
    for (const lock_mark* mark : marks.all_of(thing)) {
        if (mark != nullptr) map::paint_badge(page.moved(corner, 0.42), mark->letter, mark->paint, {0.5, 0.5});
        corner.x -= 0.44;
    }
}

} // namespace seedbed::draw::detail::tileset
