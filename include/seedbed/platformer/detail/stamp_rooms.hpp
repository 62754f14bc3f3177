#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/detail/catalog.hpp>
#include <seedbed/platformer/detail/layout.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace seedbed::platformer::detail {

/// Adds the room record of a placed template, and the passage into it.
inline void add_room(level& map, const catalog& from, const placed_room& placed, span_of<const path_room> path) {
    const rooms::variant& shape = placed.shape();
    const rooms::room_template& drawn = placed.set->template_of(placed.variant);
    const point cell = from.templates.cell();
    const int index = count_of(map.rooms);
    const bool special = shape.kind >= first_special_kind;
    room& made = add_default(map.rooms);
    made.bounds = {1 + placed.cells.x * cell.x, 1 + placed.cells.y * cell.y, shape.size.x, shape.size.y};
    made.on_path = placed.step >= 0;
    const std::string_view usual = index == 0                                ? "start"
                                   : placed.cells.contains(path.back().cell) ? "goal"
                                   : made.on_path                            ? "path"
                                                                             : "side";
    made.role.append(special ? drawn.kind : usual);
    made.kind.append(drawn.name);
    made.danger = made.on_path ? clamped(path[placed.step].danger, 0, 3) : special ? 0 : 2;
    made.mirrored = shape.mirrored;
    made.needs_tools = drawn.needs_tools;
    if (!drawn.data.text.empty()) made.data = drawn.data;
    for (int y = made.bounds.y; y < made.bounds.bottom(); y += cell.y) {
        std::fill_n(&map.room_of[{made.bounds.x, y}], made.bounds.width, static_cast<std::int16_t>(index));
    }
    if (placed.before < 0) return;
    made.distance = map.rooms[placed.before].distance + 1;
    const point entry = rooms::on_side(made.bounds, placed.back, placed.entry);
    map.passages.push_back({.from = placed.before, .to = index, .at = entry});
}

/// Walls up each seam between two rooms side by side that would cut the way short. Returns the walls.
inline vector_of<rect> close_short_cuts(level& map, point cell, tile_id rock) {
    vector_of<rect> walls;
    const auto is_clear = [&](point at) { return map.kind_at(at).physics != tile_physics::solid; };
    for (int top = 1; top < map.tiles.height() - 1; top += cell.y) {
        for (int x = cell.x; x < map.tiles.width() - 2; x += cell.x) {
            const int left = map.room_of[{x, top}];
            const int right = map.room_of[{x + 1, top}];
            if (lesser(left, right) < 0 || magnitude(map.rooms[left].distance - map.rooms[right].distance) <= 1)
                continue;
            walls.push_back({x, top, 2, cell.y});
            // The later room gives up a column, so a room on the path stays whole beside one that is not.
            for (int y = top; y < top + cell.y; ++y) {
                if (is_clear({x, y}) && is_clear({x + 1, y})) map.tiles[{left > right ? x : x + 1, y}] = rock;
            }
        }
    }
    return walls;
}

/// Fills `map` with the templates of a layout, inside a border of rock, and lists their `marks`.
inline fault stamp_rooms(level& map, const catalog& from, const outline& shape, span_of<const path_room> path,
                         int theme, seed own, std::vector<rooms::mark>& marks, context& run) {
    const point cell = from.templates.cell();
    const point size{shape.columns * cell.x + 2, shape.rows * cell.y + 2};
    const vector_of<placed_room> chosen = layout::choose(from, shape, path, theme, own.child("layout"));
    if (auto wrong = run.spend(count_of(chosen))) return wrong;
    map.tiles = grid<tile_id>(size.x, size.y, from.basics.rock);
    if (auto wrong = run.spend(size.y)) return wrong;
    map.room_of = grid<std::int16_t>(size.x, size.y, -1);
    map.rooms.reserve(chosen.size());
    map.passages.reserve(chosen.size());
    map.entities.reserve(5 * shape.columns * shape.rows);
    map.stamps.reserve(2 * chosen.size());
    marks.reserve(chosen.size());
    step_meter meter(run);
    for (const placed_room& each : chosen) {
        if (!meter.spend(std::int64_t{each.shape().size.x} * each.shape().size.y)) break;
        add_room(map, from, each, path);
        each.set->stamp(each.variant, theme, own.child(each.cells.x, each.cells.y), map.tiles,
                        map.rooms.back().bounds.corner(), marks, run, shape.depth, &map.stamps);
    }
    // Only the top row of each cell has its room so far.
    for (int y = 1; y < size.y - 1; y += cell.y) {
        for (int down = 1; down < cell.y; ++down)
            std::ranges::copy(map.room_of.row(y), map.room_of.row(y + down).begin());
    }
    return meter.stopped();
}

} // namespace seedbed::platformer::detail
