#pragma once

#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/map/ground.hpp>
#include <seedbed/draw/map/legend.hpp>
#include <seedbed/draw/map/rock.hpp>
#include <seedbed/draw/map/routes.hpp>
#include <seedbed/draw/map/things.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/level/level.hpp>

#include <cmath>
#include <string>
#include <string_view>

namespace seedbed::draw {

/// What a map of a level shows.
struct map_options {
    std::string title = "dungeon"; ///< What kind of level it is.
    std::string seed_text{};
    double tile_size = 18; ///< In pixels.
    bool cycle = true;     ///< The band along the major cycle.
    bool solution = true;  ///< The winning walk.
    bool legend = true;    ///< The column with the title, the plan and the signs.
};

namespace map {

/// The smallest area that holds all open tiles.
inline rect open_area(const tile_mask& open) {
    point low{open.width(), open.height()};
    point high{};
    each_tile(open.bounds(), [&](point at) {
        if (open[at] == 0) return;
        low = {lesser(low.x, at.x), lesser(low.y, at.y)};
        high = {greater(high.x, at.x), greater(high.y, at.y)};
    });
    return spanning(low, high);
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
    page.add(path{}.place(walls, {0.1, 0.12}), {.stroke = faded(ink, 0.17), .width = 0.36});
    page.clip_to({});
    page.add(walls, {.stroke = ink, .width = 0.15});
    paint_obstacles(page, whole);
    paint_patrols(page, whole);
    if (options.solution) paint_solution(page, whole);
    paint_entities(page, whole, marks);
}

inline void paint_frame(const sheet& page, xy size) {
    page.add(path{}.box({0.6, 0.6}, size - xy{1.2, 1.2}), {.stroke = ink, .width = 0.13});
    page.add(path{}.box({0.9, 0.9}, size - xy{1.8, 1.8}), {.stroke = ink, .width = 0.04});
}

} // namespace map

/// A level seen from above, as a map drawn in ink.
inline picture level_map(const level& whole, const map_options& options = {}) {
    constexpr double margin = 3.2;
    picture out{.background = map::paper, .title = concat(options.title, ", seed ", options.seed_text)};
    const map::sheet page(out, {}, options.tile_size);
    const map::survey known(whole);
    const lock_marks marks(whole);
    const rect area = map::open_area(known.open);
    xy size{area.width + 2 * margin, area.height + 2 * margin};
    if (options.legend) {
        const xy column = map::legend(page.moved({size.x, 2}), whole, marks).paint(options.title, options.seed_text);
        size = {size.x + column.x + 2.4, greater(size.y, column.y + 4)};
    }
    map::paint_level(page.moved({margin - area.x, (size.y - area.height) / 2 - area.y}), whole, known, marks, options);
    map::paint_frame(page, size);
    out.width = std::ceil(size.x * options.tile_size);
    out.height = std::ceil(size.y * options.tile_size);
    return out;
}

} // namespace seedbed::draw
