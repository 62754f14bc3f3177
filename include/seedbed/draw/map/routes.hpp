#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/draw/map/sheet.hpp>
#include <seedbed/draw/map/survey.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

// Lines over the floor: the major cycle, patrols and the winning walk.

namespace seedbed::draw::map {

inline style cycle_style() { return {.stroke = faded(rgb(0xf5c02e), 0.42), .width = 0.86}; }
inline style way_in_style() { return {.stroke = rgb(0xc2372c), .width = 0.11, .dashes = {0.3, 0.26}}; }
inline style way_out_style() { return {.stroke = rgb(0x25639c), .width = 0.15, .dashes = {0, 0.32}}; }
inline style patrol_style() {
    return {.stroke = faded(rgb(0x7a3a8c), 0.85), .width = 0.07, .dashes = {0.45, 0.16, 0, 0.16}};
}

namespace detail {

/// The middles of some tiles, with the zigzag of the grid ironed out.
inline std::vector<xy> eased(std::span<const point> tiles) {
    std::vector<xy> line;
    line.reserve(tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const bool end = i == 0 || i + 1 == tiles.size() || tiles[i - 1] == tiles[i + 1];
        line.push_back(end ? middle_of(tiles[i])
                           : between(middle_of(tiles[i]), between(middle_of(tiles[i - 1]), middle_of(tiles[i + 1]))));
    }
    return line;
}

/// The way between two tiles that keeps to the middle of the floor. It crosses what can only be seen across, if it
/// must.
inline std::vector<point> way_between(const level& whole, rect within, point from, point to) {
    const grid<std::uint8_t> area(within.width, within.height);
    const auto walks = [&](point at) { return whole.tiles.contains(at) && whole.kind_at(at).walk; };
    const int start = area.index_of(from - within.corner());
    const auto tree = least_cost(count_of(area.tiles()), std::span(&start, 1), [&](int place, auto visit) {
        for (const direction way : directions) {
            const point next = area.point_at(place) + step(way);
            const point at = next + within.corner();
            if (!area.contains(next) || is_mass(whole.kind_at(at))) continue;
            // Near the straight line, so that the way does not run along two sides of a room.
            const point gone = at - from;
            const point whole_way = to - from;
            int cost = (walks(at) ? 16 : 200) + lesser(8, 2 * magnitude(gone.x * whole_way.y - gone.y * whole_way.x) /
                                                              (steps_between(from, to) + 1));
            for (const direction side : directions) cost += walks(at + step(side)) ? 0 : 5;
            visit(area.index_of(next), cost);
        }
    });
    std::vector<point> tiles;
    for (const int place : tree.path_to(area.index_of(to - within.corner())))
        tiles.push_back(area.point_at(place) + within.corner());
    return tiles;
}

} // namespace detail

/// A band through the rooms and passages of the major cycle.
inline void paint_cycle(const sheet& page, const level& whole) {
    path band;
    for (const passage& way : whole.passages) {
        if (way.cycle != 0) continue;
        const point from = whole.rooms[slot(way.from)].center;
        const point to = whole.rooms[slot(way.to)].center;
        const auto leg = [&](point a, point b) {
            return detail::way_between(whole, spanning(a, b).inset(-8).clipped(whole.tiles.bounds()), a, b);
        };
        std::vector<point> tiles = leg(from, way.at);
        const std::vector<point> onward = leg(way.at, to);
        if (tiles.empty() || onward.empty()) continue;
        tiles.insert(tiles.end(), onward.begin() + 1, onward.end());
        band.smooth_line(detail::eased(tiles));
    }
    page.add(band, cycle_style());
}

inline void paint_patrols(const sheet& page, const level& whole) {
    path beats;
    path ends;
    for (const entity& thing : whole.entities) {
        if (thing.route.size() < 2) continue;
        std::vector<xy> corners;
        corners.reserve(thing.route.size());
        for (const point at : thing.route) corners.push_back(middle_of(at));
        beats.polyline(corners);
        ends.circle(corners.front(), 0.14).circle(corners.back(), 0.14);
    }
    page.add(beats, patrol_style());
    page.add(ends, {.fill = patrol_style().stroke});
}

/// A walk with arrowheads. It keeps to the right, so that the way there and the way back lie side by side.
inline void paint_walk(const sheet& page, std::span<const point> tiles, const style& pen) {
    const std::vector<xy> middle = detail::eased(tiles);
    std::vector<xy> line = middle;
    path heads;
    for (std::size_t i = 1; i + 1 < middle.size(); ++i) {
        if (middle[i + 1] == middle[i - 1]) continue;
        const xy ahead = unit(middle[i + 1] - middle[i - 1]);
        line[i] = middle[i] + across(ahead) * 0.17;
        if (i % 12 != 6) continue;
        heads.polygon({line[i] + ahead * 0.3, line[i] - ahead * 0.2 + across(ahead) * 0.22,
                       line[i] - ahead * 0.2 - across(ahead) * 0.22});
    }
    page.add(path{}.smooth_line(line), pen);
    page.add(heads, {.fill = pen.stroke});
}

/// The winning walk: to the goal, and in another pen from there on.
inline void paint_solution(const sheet& page, const level& whole) {
    if (whole.walk.empty()) return;
    const entity* goal = whole.find(entity_role::goal);
    const auto turn =
        goal == nullptr ? whole.walk.end() - 1 : std::find(whole.walk.begin(), whole.walk.end() - 1, goal->at);
    if (turn + 1 != whole.walk.end()) paint_walk(page, {turn, whole.walk.end()}, way_out_style());
    paint_walk(page, {whole.walk.begin(), turn + 1}, way_in_style());
}

} // namespace seedbed::draw::map
