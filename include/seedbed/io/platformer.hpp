#pragma once

#include <seedbed/io/level_text.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/level/level.hpp>

#include <string>
#include <vector>

namespace seedbed::io {

/// Prints a level seen from the side, with blank air, a dot on each tile of the winning walk, and the templates along
/// its path.
inline void print_platformer(text_writer& out, level map) {
    const auto air = [&](tile_id id) { return map.legend[id].glyph == "."; };
    const auto trail = static_cast<tile_id>(map.legend.size());
    for (const point at : map.walk) {
        if (map.tiles[at] != trail && air(map.tiles[at])) map.tiles[at] = trail;
    }
    for (tile_kind& kind : map.legend) {
        if (kind.glyph == ".") kind.glyph = " ";
    }
    map.legend.push_back({.name = "winning walk", .glyph = ".", .physics = tile_physics::open, .color = "#fff3b0"});
    print_level(out, map);

    std::vector<legend_item> path;
    for (const room& each : map.rooms) {
        if (!each.on_path) continue;
        const room* before = path.empty() ? nullptr : &each - 1;
        const auto way = static_cast<std::size_t>(
            before == nullptr ? direction::north : heading(before->bounds.corner(), each.bounds.corner()));
        path.push_back({before == nullptr ? "path:" : std::string(1, "^>v<"[way]), each.kind, {.bold = true}});
    }
    print_legend(out, path, greater(80, map.tiles.width()));
}

} // namespace seedbed::io
