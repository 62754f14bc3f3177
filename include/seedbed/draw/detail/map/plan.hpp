#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/map/routes.hpp>
#include <seedbed/draw/detail/map/things.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <array>

// The room graph in small, where the shape of the cycle shows at a glance.

namespace seedbed::draw::detail::map {

/// The sign on a passage of the plan: its lock, its arrow, or the ground that needs gear. It has no shape if there is
/// none.
inline stamp passage_stamp(const level& whole, const passage& way, const lock_marks& marks) {
    if (way.kind == passage_kind::valve) return {.shape = &map_icon("arrow"), .own = white};
    if (way.kind == passage_kind::terrain && whole.tiles.contains(way.at)) {
        for (const std::string& id : whole.kind_at(way.at).needs) {
            if (const lock_mark* mark = marks.find(id))
                return {.shape = &map_icon("prop"), .own = mark->paint, .size = 2.4};
        }
    }
    for (const entity& thing : whole.entities) {
        if (thing.at == way.at && marks.find(thing) != nullptr) return stamp_for(whole, thing, marks);
    }
    return {};
}

/// Paints the plan in a box of up to `size`, and returns the height that it took.
inline double paint_plan(const sheet& page, const level& whole, const lock_marks& marks, xy size) {
    if (whole.rooms.empty()) return 0;
    rect area = spanning(whole.rooms[0].center, whole.rooms[0].center);
    for (const room& each : whole.rooms) area = reaching(area, each.center);
    const double scale = lesser(0.3, lesser((size.x - 2) / area.width, (size.y - 2) / area.height));
    const double sign = lesser(1.2, scale * 6);
    const xy origin{(size.x - scale * area.width) / 2, 1};
    const auto place = [&](int index) { return origin + middle_of(whole.rooms[index].center - area.corner()) * scale; };

    path band;
    std::array<path, 2> ways; // those that anyone can walk, and the rest
    for (const passage& way : whole.passages) {
        if (way.cycle == 0) band.line(place(way.from), place(way.to));
        ways[way.kind == passage_kind::secret || way.kind == passage_kind::window ? 1 : 0].line(place(way.from),
                                                                                                place(way.to));
    }
    page.add(band, {.stroke = faded(cycle_color, 0.8), .width = sign * 0.75});
    page.add(ways[0], {.stroke = line_color, .width = 0.08});
    page.add(ways[1], {.stroke = line_color, .width = 0.1, .dashes = {0, 0.24}});
    path rooms;
    for (int i = 0; i < count_of(whole.rooms); ++i) rooms.circle(place(i), sign * 0.22);
    page.add(rooms, {.fill = white, .stroke = line_color, .width = 0.07});

    for (const passage& way : whole.passages) {
        stamp how = passage_stamp(whole, way, marks);
        how.size *= sign * 0.68;
        how.way = unit(place(way.to) - place(way.from));
        if (how.shape != nullptr) paint_icon(page, how, between(place(way.from), place(way.to)));
    }
    vector_of<int> signs_in(whole.rooms.size());
    for (const entity& thing : whole.entities) {
        const int index = whole.room_of.get(thing.at, -1);
        if (index < 0 || !is_sought(thing)) continue;
        stamp how = stamp_for(whole, thing, marks);
        how.size = sign;
        paint_icon(page, how, place(index) + xy{0.5, -0.6} * (sign * signs_in[index]++));
    }
    return scale * area.height + 1.6;
}

} // namespace seedbed::draw::detail::map
