#pragma once

#include <seedbed/draw/detail/compass.hpp>
#include <seedbed/draw/detail/key_writer.hpp>
#include <seedbed/draw/detail/world/boats.hpp>
#include <seedbed/draw/detail/world/roads.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/detail/world/sites.hpp>
#include <seedbed/draw/detail/world/story.hpp>
#include <seedbed/draw/picture.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

// What surrounds the land: a compass on the sea, and the frame with the title and the key.

namespace seedbed::draw::detail::atlas {

/// The paper round the map.
inline constexpr double margin = 26;

inline constexpr double compass_radius = 44;

/// The open sea nearest to a left corner that has room for a compass.
inline std::optional<xy> compass_place(const sheet& page, const broad_dots& offshore) {
    std::optional<xy> best;
    double most = -1e9;
    int hint = 0;
    const int room = static_cast<int>((compass_radius + 22) / broad_dot);
    for_each_point(offshore.bounds().inset(room), [&](point at) {
        const xy place = broad_dots::middle_of(at);
        const double merit = 1e4 + lesser(offshore[at], 90.0F) * 4 + magnitude(place.y - page.size.y / 2) - place.x / 2;
        if (offshore[at] < compass_radius + 4 || merit <= most) return;
        hint = page.land.cell_at(page.point_of(place), hint);
        if (!page.land.cells[hint].is_sea()) return;
        best = place;
        most = merit;
    });
    return best;
}

/// The lines that run from a compass over the sea.
inline void paint_rhumbs(picture& out, const sheet& page, xy at) {
    path lines;
    xy way{greater(page.size.x, page.size.y) * 1.3, 0};
    for (int i = 0; i < 8; ++i) {
        lines.line(at - way, at + way);
        way = way * 0.92388 + across(way) * 0.382683; // a sixteenth of a turn
    }
    out.add(lines.snapped(1), {.stroke = faded(paper, 0.2), .width = 0.8});
}

inline void paint_compass(picture& out, xy at) {
    out.add(path{}.circle(at, 0.62 * compass_radius).circle(at, 0.54 * compass_radius), {.stroke = paper, .width = 1});
    for (const xy way : {xy{0.45, 0.45}, xy{1, 0}}) {
        const auto [dark, light] = compass_points(at, way * compass_radius);
        out.add(light, {.fill = paper, .stroke = line_color, .width = 0.8});
        out.add(dark, {.fill = line_color, .stroke = line_color, .width = 0.8});
    }
    out.add({.at = at - xy{0, compass_radius + 4},
             .text = "N",
             .size = 14,
             .fill = paper,
             .align = anchor::middle,
             .face = typeface::serif,
             .bold = true});
}

/// Gives the baseline of its last line.
inline double paint_key(picture& out, const world::map& land, xy corner, double right) {
    key_writer key(out, {.at = corner, .size = 13, .fill = line_color, .face = typeface::serif}, 28, right);
    const auto stretch = [](xy at) { return path{}.line(at - xy{12, 0}, at + xy{12, 0}); };
    paint_ways(out, stretch(key.entry("Road")), {}, 1);
    paint_ways(out, {}, stretch(key.entry("Trail")), 1);
    paint_crossing(out, world::crossing::bridge, {.gate = key.entry("Bridge"), .way = {1, 0}, .span = 6}, 1);
    paint_crossing(out, world::crossing::ford, {.gate = key.entry("Ford"), .way = {1, 0}}, 1);
    if (std::ranges::any_of(land.routes, &world::route::is_boat)) {
        const xy lane = key.entry("Boat");
        out.add(path{}.box(lane - xy{14, 7}, {28, 14}, 4), {.fill = sea_color(land)});
        paint_lanes(out, path{}.line(lane - xy{9, 0}, lane + xy{10, 0}), sea_color(land), 1);
        paint_pier(out, key.entry("Harbor") - xy{5, 0}, {1, 0}, 0.85);
    }
    site_painter(out, key.entry("Ruin") + xy{0, 6}, 0.55, true).build(world::site_icon::keep, {});
    paint_badge(out, key.entry("Allies"), true, 1, 1);
    paint_badge(out, key.entry("Enemies, by difficulty"), false, 3, 1);
    explain_story(out, key, land);
    key.new_line();
    for (const world::faction& each : land.factions) {
        const xy top = key.entry(each.name.empty() ? each.kind : each.name) - xy{7, 8};
        path banner;
        banner.polygon({{0, 0}, {17, 0}, {13, 5}, {17, 10}, {0, 10}}).line({0, 0}, {0, 17});
        out.add(path{}.place(banner, top), {.fill = color_of(each), .stroke = line_color});
    }
    return key.bottom();
}

/// Every other block of the band round a map.
inline path checks_round(xy corner, xy size) {
    path checks;
    // An odd number on each side, so that all four corners are alike.
    const auto blocks = [&](double side) { return static_cast<int>(side / std::sqrt(size.x * size.y) * 25.4) | 1; };
    const int columns = blocks(size.x);
    const int rows = blocks(size.y);
    for (int i = 0; i < columns; i += 2) {
        for (const double y : {-6.0, size.y}) checks.box(corner + xy{size.x * i / columns, y}, {size.x / columns, 6});
    }
    for (int i = 0; i < rows; i += 2) {
        for (const double x : {-6.0, size.x}) checks.box(corner + xy{x, size.y * i / rows}, {6, size.y / rows});
    }
    return checks;
}

/// The frame hides what overhangs the map. The title and the key stand below it.
inline void paint_frame(picture& out, const sheet& page, std::string_view seed_text) {
    const xy corner{margin, margin};
    label title{.at = {margin, page.size.y + margin + 48},
                .text = page.land.name,
                .size = 32,
                .fill = line_color,
                .face = typeface::serif,
                .bold = true};
    title.size *= lesser(page.size.x / greater(title.width(), 1.0), 1.0);
    const label byline{.at = title.at + xy{2, 22},
                       .text = concat("seed ", seed_text),
                       .size = 12,
                       .fill = blend(line_color, paper, 0.3),
                       .face = typeface::serif,
                       .italic = true};
    const double taken = margin + greater(title.width(), byline.width()) + 30;
    const bool beside = taken < page.size.x / 2;
    picture key;
    const xy key_corner = beside ? xy{taken, title.at.y - 8} : byline.at + xy{0, 30};
    out.width = page.size.x + 2 * margin;
    out.height = paint_key(key, page.land, key_corner, out.width - margin) + 24;
    out.add(path{}.box({}, {out.width, out.height}).box(corner, page.size), {.fill = paper, .even_odd = true});
    out.add(checks_round(corner, page.size).snapped(), {.fill = line_color});
    out.add(path{}.box(corner, page.size).box(corner - xy{6, 6}, page.size + xy{12, 12}),
            {.stroke = line_color, .width = 1.3});
    out.add(title);
    out.add(byline);
    out.add_all(std::move(key));
}

/// Moves all that is painted away from the corner, to make room for the frame.
inline void inset(picture& out) {
    const xy by{margin, margin};
    for (auto& item : out.items) {
        if (auto* text = std::get_if<label>(&item)) text->at = text->at + by;
        if (auto* figure = std::get_if<shape>(&item)) figure->outline = path{}.place(figure->outline, by);
        if (auto* window = std::get_if<clip>(&item)) window->outline = path{}.place(window->outline, by);
    }
}

} // namespace seedbed::draw::detail::atlas
