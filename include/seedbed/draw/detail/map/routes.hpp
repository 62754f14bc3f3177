#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/detail/map/survey.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

// Lines over the floor: the major cycle, patrols and the winning walk.

namespace seedbed::draw::detail::map {

inline constexpr color cycle_color = rgb(0xf5c02e);

inline style cycle_style() { return {.stroke = faded(cycle_color, 0.45), .width = 0.9}; }
inline style way_in_style() { return {.stroke = rgb(0xc2372c), .width = 0.11, .dashes = {0.3, 0.26}}; }
inline style way_out_style() { return {.stroke = rgb(0x25639c), .width = 0.15, .dashes = {0, 0.32}}; }
inline style patrol_style() { return {.stroke = faded(rgb(0x7a3a8c), 0.85), .width = 0.09, .dashes = {0.7, 0.25}}; }

/// The middles of some tiles, with the zigzag of the grid ironed out in some `passes`. No point leaves its tile by
/// much.
inline std::vector<xy> eased(std::span<const point> tiles, int passes = 1) {
    std::vector<xy> line;
    line.reserve(tiles.size());
    for (const point at : tiles) line.push_back(middle_of(at));
    for (int pass = 0; pass < passes; ++pass) {
        const std::vector<xy> before = line;
        for (std::size_t i = 1; i + 1 < tiles.size(); ++i) {
            const xy moved = between(before[i], between(before[i - 1], before[i + 1]));
            if (tiles[i - 1] != tiles[i + 1] && length_of(moved - middle_of(tiles[i])) < 0.55) line[i] = moved;
        }
    }
    return line;
}

/// The way across a room that keeps to the middle of the floor. It leaves the room, or the floor, only if it must.
inline std::vector<point> way_within(const level& whole, int room_index, point from, point to) {
    const rect within = spanning(from, to).inset(-10).clipped(whole.tiles.bounds());
    const tile_mask area(within.width, within.height);
    const auto walks = [&](point at) { return is_walkable(whole, at); };
    const auto cost_of = [&](point at) {
        const point gone = at - from;
        const point aim = to - from;
        // Keeping near the straight line stops the way from running along two sides of a room.
        int cost = lesser(6, magnitude(gone.x * aim.y - gone.y * aim.x) / (steps_between(from, to) + 1));
        cost += (walks(at) ? 12 : 200) + (whole.room_of.get(at, -1) == room_index ? 0 : 12);
        for_each_point({at.x - 1, at.y - 1, 3, 3}, [&](point beside) { cost += walks(beside) ? 0 : 4; });
        return cost;
    };
    const int start = area.index_of(from - within.corner());
    const auto tree = least_cost(count_of(area.tiles()), start, [&](int place, auto visit) {
        for (const direction way : directions) {
            const point next = area.point_at(place) + step(way);
            const point at = next + within.corner();
            if (area.contains(next) && !is_mass(whole.kind_at(at))) visit(area.index_of(next), cost_of(at));
        }
    });
    std::vector<point> tiles;
    for (const int place : tree.path_to(area.index_of(to - within.corner())))
        tiles.push_back(area.point_at(place) + within.corner());
    return tiles;
}

/// A band through the passages of the major cycle. It cuts through a room that it only passes, and forks in the
/// middle of any other.
inline void paint_cycle(const sheet& page, const level& whole) {
    vector_of<std::vector<point>> exits(whole.rooms.size());
    for (const passage& way : whole.passages) {
        if (way.cycle != whole.floor_number) continue;
        exits[way.from].push_back(way.at);
        exits[way.to].push_back(way.at);
    }
    path band;
    for (std::size_t i = 0; i < exits.size(); ++i) {
        point hub = whole.rooms[i].center;
        if (exits[i].size() == 2) {
            hub = exits[i].back();
            exits[i].pop_back();
        }
        for (const point exit : exits[i]) band.smooth_line(eased(way_within(whole, static_cast<int>(i), hub, exit), 4));
    }
    page.add(band, cycle_style());
}

inline void paint_patrols(const sheet& page, const level& whole) {
    path beats;
    path ends;
    for (const entity& thing : whole.entities) {
        if (thing.route.size() < 2) continue;
        std::vector<point> tiles{thing.route.front()};
        for (const point corner : thing.route) {
            while (tiles.back() != corner) tiles.push_back(tiles.back() + step(heading(tiles.back(), corner)));
        }
        beats.smooth_line(eased(tiles, 2));
        ends.circle(middle_of(tiles.front()), 0.17).circle(middle_of(tiles.back()), 0.17);
    }
    page.add(beats, patrol_style());
    page.add(ends, {.fill = patrol_style().stroke});
}

/// A walk with arrowheads. It keeps to the right, so that the way there and the way back lie side by side.
inline void paint_walk(const sheet& page, std::span<const point> tiles, const style& pen) {
    const std::vector<xy> middle = eased(tiles, 2);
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

/// The part of the winning walk that lies on one floor: to the goal, and in another pen from there on.
inline void paint_solution(const sheet& page, const level& whole, int floor = 0) {
    const span_of<const point> walk = whole.walk;
    const auto floor_at = [&](int step) { return step < count_of(whole.walk_floors) ? whole.walk_floors[step] : 0; };
    const auto is_goal = [&](int step) {
        const level& own = whole.floor(clamped(floor_at(step), 0, whole.floor_count() - 1));
        return std::ranges::any_of(
            own.entities, [&](const entity& each) { return each.role == entity_role::goal && each.at == walk[step]; });
    };
    const auto paint_between = [&](int first, int last, const style& pen) {
        for (int from = first, to = first + 1; from < last; ++to) {
            if (to <= last && floor_at(to) == floor_at(from)) continue;
            if (floor_at(from) == floor) paint_walk(page, walk.subspan(from, to - from), pen);
            from = to;
        }
    };
    int turn = 0;
    while (turn + 1 < count_of(walk) && !is_goal(turn)) ++turn;
    paint_between(turn, count_of(walk) - 1, way_out_style());
    paint_between(0, turn, way_in_style());
}

} // namespace seedbed::draw::detail::map
