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

inline void paint_floor(const sheet& page, const level& all, int floor, const survey& known, const lock_marks& marks,
                        const map_options& options) {
    const level& whole = all.floor(floor);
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
    if (options.solution) paint_solution(page, all, floor);
    paint_entities(page, whole, marks);
}

/// The floors of a level side by side, and in rows if they are many. Each shows the same tiles, so that what lines up
/// is seen to.
class floor_panels {
public:
    /// With `crop`, it leaves out the rock round the level.
    floor_panels(const level& whole, bool crop) : whole_(&whole), columns_(whole.floor_count()) {
        while (columns_ > 3 && (columns_ - 1) * (columns_ - 1) >= whole.floor_count()) --columns_;
        for (int floor = 0; floor < whole.floor_count(); ++floor) {
            const survey& own = known_.emplace_back(whole.floor(floor));
            const rect used = crop ? open_area(own.open) : whole.floor(floor).tiles.bounds();
            if (shown_.empty() || !used.empty()) shown_ = joined_bounds(shown_, used);
        }
    }

    /// Where they lie, in the tiles of the first.
    rect area() const {
        if (whole_->floor_count() == 1) return shown_;
        const point last = corner_of({columns_ - 1, (whole_->floor_count() - 1) / columns_});
        return {shown_.x, shown_.y - caption_height, last.x + shown_.width, last.y + shown_.height + caption_height};
    }

    void paint(const sheet& page, const lock_marks& marks, const map_options& options) const {
        for (int floor = 0; floor < whole_->floor_count(); ++floor) {
            const sheet own = page.moved(to_xy(corner_of({floor % columns_, floor / columns_})));
            paint_floor(own, *whole_, floor, known_[floor], marks, options);
            if (whole_->floor_count() > 1) paint_caption(own, floor);
        }
    }

private:
    static constexpr int gap = 6;
    static constexpr int caption_height = 4;

    point corner_of(point panel) const {
        return {panel.x * (shown_.width + gap), panel.y * (shown_.height + gap + caption_height)};
    }

    void paint_caption(const sheet& page, int floor) const {
        const std::string pattern = floor < count_of(whole_->cycles) ? ": " + whole_->cycles[floor] : "";
        const double y = shown_.y - 2.6;
        page.add(cut_to({.at = {shown_.x + 0.0, y - 0.7},
                         .text = concat("Floor ", floor, pattern),
                         .size = 1.7,
                         .fill = line_color,
                         .face = typeface::serif,
                         .bold = true},
                        greater(shown_.width, 12)));
        page.add(path{}.line({shown_.x + 0.0, y}, {shown_.right() + 0.0, y}), {.stroke = line_color, .width = 0.06});
    }

    const level* whole_;
    int columns_;
    vector_of<survey> known_;
    rect shown_{};
};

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
    const floor_panels floors(whole, true);
    add_sheet(out, whole, floors.area(), options,
              [&](const sheet& page, const lock_marks& marks) { floors.paint(page, marks, options); });
}

/// A picture with no sheet yet.
inline picture blank_paper(const map_options& options) {
    return {.background = paper, .title = concat(options.title, ", seed ", options.seed_text)};
}

} // namespace seedbed::draw::detail::map
