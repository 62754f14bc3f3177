#pragma once

#include <seedbed/draw/detail/cave/ground.hpp>
#include <seedbed/draw/detail/cave/things.hpp>
#include <seedbed/draw/platformer.hpp>
#include <seedbed/verify/side_view_moves.hpp>

#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <utility>

namespace seedbed::draw {

namespace detail::cave {

inline constexpr int most_textured_tiles = 40'000;

inline constexpr color text_color = rgb(0xf1e9dc);
inline constexpr color walk_color = rgb(0xfff3b0);
inline constexpr color path_color = rgb(0x8fd8ff);

inline style walk_style() { return {.stroke = walk_color, .width = 0.13, .dashes = {0, 0.3}}; }
inline style path_style() { return {.stroke = faded(path_color, 0.55), .width = 0.06, .dashes = {0.4, 0.3}}; }

/// Each jump is an arc over the tile on which its fall begins.
inline void paint_solution(const map::sheet& page, const level& whole) {
    if (whole.walk.empty() || !whole.hero) return;
    const verify::side_terrain ground(whole);
    path trail;
    trail.move_to(map::middle_of(whole.walk.front()));
    for (std::size_t i = 1; i < whole.walk.size(); ++i) {
        const xy from = map::middle_of(whole.walk[i - 1]);
        const xy to = map::middle_of(whole.walk[i]);
        const point release = verify::release_of(ground, whole.walk[i - 1], whole.walk[i]).value_or(whole.walk[i]);
        const double top = release.y + 0.5;
        if (from.x == to.x || (top == from.y && top == to.y)) trail.line_to(to);
        else if (top == from.y) trail.bend_to({to.x, top}, {to.x, top + 1}).line_to(to);
        else trail.bend_to({from.x, top - 0.3}, {(from.x + to.x) / 2, top - 0.3}).bend_to({to.x, top - 0.3}, to);
    }
    page.add(trail, walk_style());
}

inline void paint_room_path(const map::sheet& page, const level& whole) {
    map::tile_mask inside(whole.tiles.width(), whole.tiles.height());
    for (const room& each : whole.rooms) {
        if (!each.on_path) continue;
        inside.fill(each.bounds, 1);
        page.add({.at = to_xy(each.bounds.corner()) + xy{0.25, 0.7},
                  .text = concat(each.distance + 1),
                  .size = 0.55,
                  .fill = faded(path_color, 0.85),
                  .bold = true});
    }
    page.add(map::path_of(map::trace(inside, map::tile_mask(inside.width(), inside.height()))), path_style());
}

/// Lists each kind of entity and each overlay in lines of some `width`. Returns their height.
inline double paint_signs(const map::sheet& page, const level& whole, const platformer_options& options, double width) {
    constexpr double line_height = 1.5;
    xy at{0, 1};
    const auto next_sign = [&](const std::string& name) {
        label text{.text = name, .size = 0.55, .fill = faded(text_color, 0.85)};
        const double length = text.width() + 1.9;
        if (at.x > 0 && at.x + length > width) at = {0, at.y + line_height};
        text.at = at + xy{1.45, 0.3};
        page.add(text);
        return std::exchange(at, at + xy{length, 0}) + xy{0.55, 0};
    };
    const auto line_sign = [&](const std::string& name, const style& paint) {
        const xy middle = next_sign(name) + xy{0, 0.1};
        page.add(path{}.line(middle - xy{0.5, 0}, middle + xy{0.6, 0}), paint);
    };
    if (options.solution) line_sign("winning walk", walk_style());
    if (options.room_path) line_sign("rooms on the path", path_style());
    std::map<std::pair<entity_role, std::string>, const entity*> kinds;
    for (const entity& thing : whole.entities) kinds[{thing.role, thing.kind}] = &thing;
    for (const auto& [key, thing] : kinds) {
        const icon& drawn = icon_for(whole, *thing);
        const xy middle = next_sign(thing->kind.empty() ? std::string(name_of(thing->role)) : thing->kind);
        map::paint_icon(page, {&drawn, drawn.own(), 0.8}, middle);
    }
    return at.y + 1;
}

} // namespace detail::cave

SEEDBED_FUNC picture platformer_picture(const level& whole, const platformer_options& options) {
    const color backing = darker(detail::cave::color_of(whole, tile_physics::open), 0.35);
    picture out{.background = backing, .title = concat("platformer, seed ", options.seed_text)};
    const xy size = to_xy({whole.tiles.width(), whole.tiles.height()});
    const double margin = options.legend ? 1 : 0;
    const xy corner{margin, 2.4 * margin};
    const detail::map::sheet page = detail::map::sheet(out, {}, options.tile_size).moved(corner);
    const bool textured = count_of(whole.tiles.tiles()) <= detail::cave::most_textured_tiles;
    page.add(path{}.box({}, size), {.fill = detail::cave::color_of(whole, tile_physics::open)});
    if (textured) detail::cave::paint_backdrop(page, whole);
    detail::cave::paint_lights(page, whole);
    if (textured) detail::cave::paint_decor(page, whole);
    detail::cave::paint_tiles(page, whole, false);
    (textured ? detail::cave::paint_rock : detail::cave::paint_flat_rock)(page, whole);
    detail::cave::paint_tiles(page, whole, true);
    // The rock runs on past the map, so that its edge has no outline. This cuts it off.
    page.add(path{}.box({-2, -2}, size + xy{4, 4}).box({}, size), {.fill = backing, .even_odd = true});
    if (options.room_path) detail::cave::paint_room_path(page, whole);
    if (options.solution) detail::cave::paint_solution(page, whole);
    detail::cave::paint_entities(page, whole);

    xy whole_size = size + corner + xy{margin, 0};
    if (options.legend) {
        const label title{
            .at = {0, -0.8}, .text = whole.theme, .size = 1.1, .fill = detail::cave::text_color, .bold = true};
        const label seed_line{.at = {title.width() + 0.5, -0.8},
                              .text = concat("seed ", options.seed_text),
                              .size = 0.65,
                              .fill = faded(detail::cave::text_color, 0.7)};
        page.add(title);
        page.add(seed_line);
        whole_size.y += detail::cave::paint_signs(page.moved({0, size.y + 0.2}), whole, options, size.x) + 0.4;
    }
    out.width = std::ceil(whole_size.x * options.tile_size);
    out.height = std::ceil(whole_size.y * options.tile_size);
    return out;
}

} // namespace seedbed::draw
