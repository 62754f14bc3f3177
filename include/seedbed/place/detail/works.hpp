#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/place/detail/setting.hpp>
#include <seedbed/place/glyphs.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <algorithm>

// What a story builds: a barricade, a den, graves. Every place keeps ground for that, with an open ring round it, so
// that no story's works can cut a way.

namespace seedbed::place::detail {

/// How far works reach from their middle, sideways and toward the front.
inline constexpr point works_reach{2, 1};

inline rect works_area(point middle, direction facing) {
    const point reach = is_horizontal(facing) ? point{works_reach.y, works_reach.x} : works_reach;
    return spanning(middle - reach, middle + reach);
}

inline bool is_for_works(const marker& spot) {
    return spot.holds == entity_role::prop && value_named<works_spot>(spot.tag).has_value();
}

inline bool is_patrolled(const level& map, rect area) {
    for (const marker& spot : map.markers) {
        for (int i = 1; i < count_of(spot.route); ++i) {
            if (!spanning(spot.route[i - 1], spot.route[i]).clipped(area).empty()) return true;
        }
    }
    return false;
}

inline bool keep_for_works(draft& work, const safe_ground& safe, works_spot spot, point middle, direction facing) {
    const rect area = works_area(middle, facing).inset(-1);
    if (area.clipped(work.zones.bounds().inset(1)) != area || safe.contains(middle)) return false;
    const zone last = spot == works_spot::across ? zone::way : zone::clear;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (point at{area.x, y}; at.x < area.right(); ++at.x) {
            if (work.zones[at] > last || work.taken[at] != 0) return false;
        }
    }
    if (is_patrolled(work.map, area)) return false;
    // Beside a way, it does not dig into a structure's cliffs.
    if (spot == works_spot::beside && work.sketched.get(middle, 0) == glyphs::mass) return false;
    work.open_up(middle, 3);
    work.rezone(area, zone::wild, zone::clear);
    work.rezone(area, zone::clear, zone::lane);
    work.taken.fill(area.inset(1), 1);
    work.map.markers.push_back(
        {.at = middle, .holds = entity_role::prop, .tag = std::string(name_of(spot)), .facing = facing});
    return true;
}

/// Keeps one spot across the way from the start to the gate and one beside any way, if there is room.
inline void keep_works_spots(draft& work, const setting& with, stream& source) {
    const plan_graph& plan = work.plan;
    const safe_ground safe(work.map, with);
    bool across = false;
    bool beside = false;
    const int first = source.below(plan.edge_ids());
    for (int i = 0; i < plan.edge_ids() && (!across || !beside); ++i) {
        const int id = (first + i) % plan.edge_ids();
        const plan_link& link = plan.edge(id);
        if (link.way > way_kind::trail) continue;
        const direction along = heading(plan.node(plan.from(id)).anchor, plan.node(plan.to(id)).anchor);
        if (!across && link.cycle == 0) {
            across = keep_for_works(work, safe, works_spot::across, link.at, along);
            if (across) continue;
        }
        for (const direction side : {turned(along, 1), turned(along, 3)}) {
            point front = link.at;
            while (work.zone_at(front) == zone::way && steps_between(front, link.at) < 3) front = front + step(side);
            beside = beside || keep_for_works(work, safe, works_spot::beside, front + step(side) * 2, opposite(side));
        }
    }
}

inline fault check_works(const story_kind& story) {
    const auto& rows = story.works;
    if (rows.empty()) return {};
    const auto is_block = [&](int x, int y) {
        return y < count_of(rows) && x < count_of(rows[y]) && span_of<const char>(rows[y])[x] == '#';
    };
    const std::string path = entry_path("place.stories", story.name) + ".works";
    constexpr int width = 2 * works_reach.x + 1;
    if (const int length = count_of(rows[0]); length != width)
        return rooms::wrong_at(path, {lesser(length, width), 0}, "the row must be five of the glyphs #, o and .");
    if (const result<grid<char>> drawn = rooms::read_drawing(rows, works_glyphs().text(), path); !drawn)
        return drawn.error();
    for (int y = 0; y < count_of(rows); ++y) {
        for (int x = 0; x < 2 * works_reach.x; ++x) {
            const bool block = is_block(x, y);
            if (is_block(x + 1, y + 1) == block && is_block(x + 1, y) != block && is_block(x, y + 1) != block)
                return rooms::wrong_at(path, {block ? x : x + 1, y},
                                       "two blocks meet only at a corner; join or part them");
        }
    }
    return {};
}

/// Adds a story's works as entities, so that they go when it does.
inline void add_works(level& map, const story_kind& story) {
    const auto suits = [&](const marker& spot) { return is_for_works(spot) && spot.tag == name_of(story.works_at); };
    const auto spot = std::ranges::find_if(map.markers, suits);
    for (int y = 0; y < count_of(story.works) && spot != map.markers.end(); ++y) {
        point at = spot->at + step(spot->facing) * (y - count_of(story.works) / 2) -
                   step(turned(spot->facing, 3)) * works_reach.x;
        for (const char glyph : story.works[y]) {
            if (glyph == '#') map.add(entity_role::block, at, story.works_block, spot->facing);
            if (glyph == 'o') map.add(entity_role::prop, at, story.works_prop, spot->facing);
            at = at + step(turned(spot->facing, 3));
        }
    }
}

} // namespace seedbed::place::detail
