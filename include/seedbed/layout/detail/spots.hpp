#pragma once

// Where in a template its room's start, goal, key and prize can go.

#include <seedbed/core/path.hpp>
#include <seedbed/layout/arranger.hpp>
#include <seedbed/layout/detail/read_templates.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::layout::detail {

/// Enough for a start or a goal, a key and a prize.
inline constexpr int spots_wanted = 3;

inline point posed_point(point at, point drawn_size, const rooms::pose& posed) {
    if (posed.mirrored) at.x = drawn_size.x - 1 - at.x;
    for (int turn = 0; turn < posed.turns; ++turn, std::swap(drawn_size.x, drawn_size.y))
        at = {drawn_size.y - 1 - at.y, at.x};
    return at;
}

inline direction posed_direction(direction way, const rooms::pose& posed) {
    return turned(posed.mirrored && is_horizontal(way) ? opposite(way) : way, posed.turns);
}

/// From above: the floor that is joined to a door without a lock between.
inline vector_of<point> open_floor(const rooms::pose& drawn, const template_info& info, const grid<tile_id>& tiles,
                                   span_of<const tile_kind> legend) {
    grid<std::uint8_t> open = tiles.map([&](tile_id id) -> std::uint8_t { return legend[id].walk ? 1 : 0; });
    for (const rooms::mark& each : drawn.marks) {
        if (is_barrier(*info[each.glyph].mark)) open[each.at] = 0;
    }
    const point inside = drawn.doors[0].at - step(drawn.doors[0].side);
    vector_of<point> floor;
    for (const int place : fewest_steps(open, inside, [](std::uint8_t is) { return is != 0; }).order)
        floor.push_back(open.point_at(place));
    return floor;
}

/// Its focus marks, and then free floor: in the open rather than in a narrow way, and near the middle.
inline vector_of<point> best_spots(const rooms::pose& drawn, const template_info& info, span_of<const point> floor) {
    vector_of<point> spots;
    for (const rooms::mark& each : drawn.marks) {
        if (info[each.glyph].mark->focus && count_of(spots) < spots_wanted) spots.push_back(each.at);
    }
    vector_of<std::pair<int, int>> ranked;
    for (int i = 0; i < count_of(floor); ++i) {
        if (!info[drawn.glyphs[floor[i]]].plain) continue;
        int cost = steps_between(floor[i] * 2, drawn.size() - point{1, 1});
        for_each_point(spanning(floor[i], floor[i]).inset(-1),
                       [&](point at) { cost += info[drawn.glyphs.get(at, ' ')].plain ? 0 : 6; });
        ranked.emplace_back(cost, i);
    }
    while (count_of(spots) < spots_wanted && !ranked.empty()) {
        const auto best = std::min_element(ranked.begin(), ranked.end());
        spots.push_back(floor[best->second]);
        ranked.erase(best);
        for (auto& [cost, i] : ranked) cost += steps_between(floor[i], spots.back()) < 3 ? 12 : 0;
    }
    return spots;
}

inline void find_spots(template_info& info, const rooms::prefab<tile_id>& drawn, int number, const content& all,
                       const arranger& places) {
    const vector_of<point> as_drawn =
        all.hero ? vector_of<point>{}
                 : best_spots(drawn[0], info, open_floor(drawn[0], info, drawn.tiles(0), all.tiles));
    for (int pose = 0; pose < count_of(drawn.poses()); ++pose) {
        vector_of<point>& spots = info.spots.emplace_back();
        if (all.hero) {
            const span_of<const point> footholds = places.footholds(number, pose);
            vector_of<point> off_ladders(footholds.begin(), footholds.end());
            std::erase_if(off_ladders,
                          [&](point at) { return all.tiles[drawn.tiles(pose)[at]].physics == tile_physics::ladder; });
            spots = best_spots(drawn[pose], info, count_of(off_ladders) < spots_wanted ? footholds : off_ladders);
        }
        for (const point at : as_drawn) spots.push_back(posed_point(at, drawn[0].size(), drawn[pose]));
    }
}

} // namespace seedbed::layout::detail
