#pragma once

#include <seedbed/draw/detail/compass.hpp>
#include <seedbed/draw/detail/map/ground.hpp>
#include <seedbed/draw/detail/map/legend.hpp>
#include <seedbed/draw/detail/map/rock.hpp>
#include <seedbed/draw/detail/map/routes.hpp>
#include <seedbed/draw/detail/map/things.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/level/level.hpp>

#include <cmath>

namespace seedbed::draw::detail::map {

/// The smallest area that holds all open tiles.
inline rect open_area(const tile_mask& open) {
    rect area;
    for_each_point(open.bounds(), [&](point at) {
        if (open[at] != 0) area = area.empty() ? spanning(at, at) : reaching(area, at);
    });
    return area;
}

inline void paint_level(const sheet& page, const level& whole, const survey& known, const lock_marks& marks,
                        const map_options& options) {
    const path walls = path_of(trace(known.open, known.wild));
    paint_rock(page, known.open, walls);
    page.clip_to(walls);
    paint_ground(page, whole, known);
    paint_bridges(page, whole);
    if (options.cycle) paint_cycle(page, whole);
    paint_decor(page, whole);
    page.add(path{}.place(walls, {0.1, 0.12}), {.stroke = faded(line_color, 0.17), .width = 0.36});
    page.clip_to({});
    page.add(walls, {.stroke = line_color, .width = 0.15});
    paint_obstacles(page, whole);
    paint_patrols(page, whole);
    if (options.solution) paint_solution(page, whole);
    paint_entities(page, whole, marks);
}

inline constexpr double compass_height = 5.5;

/// A compass rose, and a scale that is ten units long and stands for some `tiles`.
inline void paint_compass(const sheet& page, int tiles) {
    const xy hub{2.4, 3.3};
    page.add(path{}.circle(hub, 1.25).circle(hub, 1.1), {.stroke = line_color, .width = 0.04});
    for (const xy tip : {xy{0.75, 0.75}, xy{0, -1.9}}) {
        const auto [dark, light] = compass_points(hub, tip);
        page.add(dark, {.fill = line_color, .stroke = line_color, .width = 0.04});
        page.add(light, {.fill = white, .stroke = line_color, .width = 0.04});
    }
    page.add({.at = hub - xy{0, 2.15},
              .text = "N",
              .size = 0.85,
              .fill = line_color,
              .align = anchor::middle,
              .face = typeface::serif,
              .bold = true});
    for (int part = 0; part < 10; ++part) {
        page.add(path{}.box({6.0 + part, 3.3}, {1, 0.3}),
                 {.fill = part % 2 == 0 ? line_color : white, .stroke = line_color, .width = 0.04});
    }
    page.add({.at = {11, 4.6},
              .text = concat(tiles, " tiles"),
              .size = 0.72,
              .fill = line_color,
              .align = anchor::middle,
              .face = typeface::serif,
              .italic = true});
}

inline void paint_frame(const sheet& page, xy size) {
    page.add(path{}.box({0.6, 0.6}, size - xy{1.2, 1.2}), {.stroke = line_color, .width = 0.13});
    page.add(path{}.box({0.9, 0.9}, size - xy{1.8, 1.8}), {.stroke = line_color, .width = 0.04});
}

/// Adds a sheet with a frame and a legend at the right of a picture. On it `paint(page, marks)` draws an `area` of a
/// level.
template <class Paint>
void add_sheet(picture& out, const level& whole, rect area, const map_options& options, Paint paint) {
    constexpr double margin = 3.2;
    const sheet page(out, {out.width, 0}, options.tile_size);
    const lock_marks marks(whole);
    xy size{area.width + 2 * margin, greater(area.height + 2 * margin, out.height / options.tile_size)};
    if (options.legend) {
        const int zoom = greater(1, area.height / 55); // so that it can be read when a large map is seen whole
        const xy column = legend(page.moved({size.x, 2}, zoom), whole, marks).paint(options);
        size.y = greater(size.y, (column.y + compass_height) * zoom + 4.2);
        paint_compass(page.moved({size.x, size.y - compass_height * zoom - 1.8}, zoom), 10 * zoom);
        size.x += column.x * zoom + 2.4;
    }
    paint(page.moved({margin - area.x, (size.y - area.height) / 2 - area.y}), marks);
    paint_frame(page, size);
    out.width += std::ceil(size.x * options.tile_size);
    out.height = std::ceil(size.y * options.tile_size);
}

inline void add_level(picture& out, const level& whole, const map_options& options) {
    const survey known(whole);
    add_sheet(out, whole, open_area(known.open), options,
              [&](const sheet& page, const lock_marks& marks) { paint_level(page, whole, known, marks, options); });
}

/// A picture with no sheet yet.
inline picture blank_paper(const map_options& options) {
    return {.background = paper, .title = concat(options.title, ", seed ", options.seed_text)};
}

} // namespace seedbed::draw::detail::map
