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
    const int path_length = count_of(path);
    const rooms::variant& shape = from.templates[placed.variant];
    const rooms::room_template& drawn = from.templates.template_of(placed.variant);
    const point cell = from.templates.cell();
    const int index = count_of(map.rooms);
    const bool special = shape.kind >= first_special_kind;
    room& made = map.rooms.emplace_back();
    made.bounds = {1 + placed.cell.x * cell.x, 1 + placed.cell.y * cell.y, shape.size.x, shape.size.y};
    made.on_path = index < path_length;
    const std::string_view usual = index == 0                 ? "start"
                                   : index == path_length - 1 ? "goal"
                                   : made.on_path             ? "path"
                                                              : "side";
    made.role.append(special ? drawn.kind : usual);
    made.kind = drawn.name;
    made.danger = made.on_path ? clamped(path[index].danger, 0, 3) : special ? 0 : 2;
    made.needs_tools = drawn.needs_tools;
    if (!drawn.data.text.empty()) made.data = drawn.data;
    for (int y = made.bounds.y; y < made.bounds.bottom(); y += cell.y) {
        map.room_of.fill({made.bounds.x, y, made.bounds.width, 1}, static_cast<std::int16_t>(index));
    }
    if (placed.before < 0) return;
    made.distance = map.rooms[placed.before].distance + 1;
    const direction back = opposite(placed.way);
    const int along = shape.open[back] == 0 ? 0 : bit_row(shape.open[back]).last();
    map.passages.push_back({.from = placed.before, .to = index, .at = rooms::on_side(made.bounds, back, along)});
}

/// Builds the floor or the ceiling that a prop lacks, from what is beside the gap.
inline void add_support(level& map, point prop_at, prop_support support, tile_id rock) {
    const point at = prop_at + step(support == prop_support::floor ? direction::south : direction::north);
    const tile_physics there = map.kind_at(at).physics;
    const bool bears = there == tile_physics::platform || there == tile_physics::ladder;
    if (there == tile_physics::solid || (support == prop_support::floor && bears)) return;
    map.tiles[at] = rock;
    for (const direction side : {direction::west, direction::east}) {
        if (map.kind_at(at + step(side)).physics == tile_physics::solid) map.tiles[at] = map.tiles[at + step(side)];
    }
}

inline void add_props(level& map, const catalog& from, const std::vector<rooms::mark>& marks, const context& run) {
    const auto prop_of = [&](const rooms::mark& each) -> const prop& {
        return *std::ranges::find(from.source.props, each.glyph, [](const prop& it) { return it.glyph[0]; });
    };
    for (const rooms::mark& each : marks) {
        const prop_support support = prop_of(each).support;
        if (support != prop_support::none) add_support(map, each.at, support, from.basics.rock);
    }
    for (const rooms::mark& each : marks) {
        // One that was drawn right under or over another has become its support.
        if (map.tiles[each.at] != from.basics.air) continue;
        const prop& thing = prop_of(each);
        map.add(thing.role, each.at, thing.name).data = thing.data;
        run.count_use("props", thing.name);
    }
}

/// Fills `map` with the templates of a layout, inside a border of rock.
inline fault stamp_rooms(level& map, const catalog& from, const outline& shape, span_of<const path_room> path,
                         int theme, seed own, context& run) {
    const point cell = from.templates.cell();
    const point size{shape.columns * cell.x + 2, shape.rows * cell.y + 2};
    const vector_of<placed_room> chosen = layout::choose(from, shape, path, theme, own.child("layout"));
    if (auto wrong = run.spend(count_of(chosen))) return wrong;
    map.tiles = grid<tile_id>(size.x, size.y, from.basics.rock);
    if (auto wrong = run.spend(size.y)) return wrong;
    map.room_of = grid<std::int16_t>(size.x, size.y, -1);
    map.rooms.reserve(chosen.size());
    map.passages.reserve(chosen.size());
    map.entities.reserve(5 * chosen.size());
    std::vector<rooms::mark> marks;
    marks.reserve(chosen.size());
    step_meter meter(run);
    for (const placed_room& each : chosen) {
        if (!meter.spend(cell.x * cell.y)) break;
        add_room(map, from, each, path);
        from.templates.stamp(each.variant, theme, own.child(each.cell.x, each.cell.y), map.tiles,
                             map.rooms.back().bounds.corner(), marks, run);
    }
    // Only the top row of each cell has its room so far.
    for (int y = 1; y < size.y - 1; y += cell.y) {
        for (int down = 1; down < cell.y; ++down)
            std::ranges::copy(map.room_of.row(y), map.room_of.row(y + down).begin());
    }
    add_props(map, from, marks, run);
    return meter.stopped();
}

} // namespace seedbed::platformer::detail
