#pragma once

#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/mission.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/metroidvania/plan.hpp>

#include <string>
#include <vector>

namespace seedbed::io {

/// Prints a metroidvania with one glyph for each physics, whatever the theme, and blanks for air and unused cells.
/// Below it are its regions, in the order of play.
inline void print_metroidvania(text_writer& out, level map) {
    for (tile_kind& kind : map.legend) {
        kind.glyph = std::string_view("# H=^").substr(static_cast<std::size_t>(kind.physics), 1);
        if (kind.physics == tile_physics::hazard && kind.look == tile_look::liquid) kind.glyph = '~';
    }
    if (count_of(map.legend) < most_tile_kinds && map.room_of.bounds() == map.tiles.bounds()) {
        for_each_point(map.tiles.bounds(), [&](point at) {
            if (map.room_of[at] < 0) map.tiles[at] = static_cast<tile_id>(map.legend.size());
        });
        map.legend.push_back({.glyph = " ", .physics = tile_physics::open});
    }
    print_level(out, map);
    std::vector<legend_item> regions;
    for (int region = 0; region < count_of(map.regions); ++region) {
        const auto first = std::ranges::find(map.rooms, region, &room::region);
        const bool is_barred = first != map.rooms.end() && !first->needs.empty();
        regions.push_back({region == 0 ? "regions:" : ">",
                           map.regions[region].theme + (is_barred ? " (" + joined(first->needs) + ')' : ""),
                           {.bold = true}});
    }
    print_legend(out, regions, greater(80, map.tiles.width()));
}

inline void write_metroidvania_plan(json_writer& out, const metroidvania::plan& drawn) {
    write_mission(out.member("columns", drawn.columns).member("rows", drawn.rows), drawn.cells, [](int /*room*/) {});
}

inline void print_metroidvania_plan(text_writer& out, const metroidvania::plan& drawn) {
    print_mission(out, drawn.cells, drawn.columns, drawn.rows);
}

} // namespace seedbed::io
