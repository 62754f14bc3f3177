#pragma once

#include <seedbed/io/level_text.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io {

/// Prints a level seen from the side, with blank air, a dot on each tile of the winning walk, and the templates along
/// its path.
inline void print_platformer(text_writer& out, level map) {
    // The air is the commonest open tile.
    vector_of<int> counts(map.legend.size());
    for (const tile_id id : map.tiles.tiles()) counts[id] += map.legend[id].physics == tile_physics::open ? 1 : 0;
    const auto air = static_cast<tile_id>(std::ranges::max_element(counts) - counts.begin());
    const auto is_free = [&](std::string_view glyph) {
        return std::ranges::find(map.legend, glyph, &tile_kind::glyph) == map.legend.end();
    };
    if (!counts.empty() && counts[air] > 0 && is_free(" ")) map.legend[air].glyph = " ";
    const auto trail = static_cast<tile_id>(map.legend.size());
    for (const point at : map.walk) {
        if (map.tiles[at] == air && count_of(map.legend) < most_tile_kinds) map.tiles[at] = trail;
    }
    map.legend.push_back({.name = "winning walk",
                          .glyph = is_free(".") ? "." : "\xC2\xB7", // a middle dot
                          .physics = tile_physics::open,
                          .color = "#fff3b0"});
    print_level(out, map);

    std::vector<legend_item> path;
    for (const room& each : map.rooms) {
        if (!each.on_path) continue;
        const rect to = each.bounds;
        const rect from = path.empty() ? to : (&each - 1)->bounds;
        const char* way = to.x >= from.right() ? ">" : to.right() <= from.x ? "<" : to.y > from.y ? "v" : "^";
        path.push_back({path.empty() ? "path:" : way, each.kind, {.bold = true}});
    }
    print_legend(out, path, greater(80, map.tiles.width()));
}

} // namespace seedbed::io
