#pragma once

// Small levels that use every rule, thrown together by chance.

#include "verify/sample_levels.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace samples {

inline void add_rules(level& map, stream& source) {
    map.round_trip = source.chance(1, 3);
    for (int left = source.between(-2, 3); left > 0; --left) map.carried.emplace_back(source.chance(2, 3) ? "a" : "b");
}

/// One to three floors of strewn tiles or of chambers, with portals, several goals and levers that flip once.
inline level floored(seed from) {
    using enum entity_role;
    stream source(from);
    level map;
    const int floors = source.between(1, 3);
    const int start_floor = source.below(floors);
    int portals = 0;
    for (int number = 0; number < floors; ++number) {
        const seed own_seed = seed::from_bits(source());
        level own = source.coin() ? strewn(own_seed) : chambered(own_seed);
        own.round_trip = false;
        own.entities.resize(lesser(count_of(own.entities), floors == 1 ? 14 : 16 / floors + 2));
        std::erase_if(own.entities, [](const entity& each) {
            return each.role == start || each.role == goal || each.role == arrival;
        });
        const auto put = [&](entity thing) {
            thing.at = own.tiles.point_at(source.below(count_of(own.tiles.tiles())));
            const auto there = std::ranges::find(own.entities, thing.at, &entity::at);
            if (there != own.entities.end() && thing.role != start) return false;
            if (there != own.entities.end()) there->role = prop;
            if (own.tiles[thing.at] == wall && (thing.role != portal || source.chance(9, 10)))
                own.tiles[thing.at] = floor;
            own.add(thing);
            return true;
        };
        for (entity& each : own.entities) each.once = source.chance(1, 3);
        if (number == start_floor) put({start});
        for (int left = source.between(1, 2); left > 0; --left) put({goal});
        for (int left = source.between(floors - 1, 3); left > 0; --left)
            portals += put({.role = portal, .id = concat(portals)}) ? 1 : 0;
        if (number == 0) map = own;
        else map.add_floor(own);
    }
    for (int number = 0; number < floors; ++number) {
        for (entity& each : map.floor(number).entities) {
            if (each.role == portal && source.chance(5, 6)) each.to = concat(source.below(portals));
        }
    }
    add_rules(map, source);
    map.diagonals = source.chance(1, 3);
    return map;
}

/// A side view with ledges, and with fixtures mostly on them.
inline level ledged(seed from) {
    using enum entity_role;
    stream source(from);
    const int width = source.between(4, 9);
    level map{.tiles = grid<tile_id>(width, source.between(2, 6), 1),
              .hero = hero_moves{source.chance(1, 5) ? 2 : 1, {}}};
    for (int id = 0; id < 5; ++id) map.legend.push_back({.physics = static_cast<tile_physics>(id)});
    map.hero->safe_fall = source.below(5);
    for (int left = source.below(3); left > 0; --left) map.hero->jumps.push_back(source.below(3));
    for (int left = source.between(-1, 2); left > 0; --left) {
        map.hero->abilities.push_back({source.coin() ? "a" : "b", vector_of<int>(source.between(1, 4), 2)});
    }
    const vector_of<tile_id> kinds{0, 0, 0, 2, 2, 3, 3, 4};
    for (tile_id& each : map.tiles.tiles()) each = source.chance(1, 4) ? kinds[source.below(8)] : tile_id{1};
    const int ids = source.between(1, 2);
    const std::vector roles{key, key, key, door, door, door, lever, lever, gate, gate, gate, block, goal, treasure};
    for (int i = 0, count = source.between(3, 10); i < count; ++i) {
        point at = map.tiles.point_at(source.below(count_of(map.tiles.tiles())));
        for (const bool drops = i < 2 || source.chance(3, 4); drops && map.tiles.get(at + point{0, 1}, 0) == 1;) ++at.y;
        if (std::ranges::count(map.entities, at, &entity::at) != 0) continue;
        if (map.tiles[at] == 0) map.tiles[at] = 1;
        entity& made =
            map.add(random_thing(i < 2 ? static_cast<entity_role>(i) : one_of(roles, source), at, ids, source));
        made.once = source.chance(1, 3);
        if (made.role == door || made.role == gate || made.role == block) made.height = source.between(1, 4);
        made.needs_tools = made.role == treasure && source.coin();
    }
    if (source.chance(1, 4)) map.rooms.push_back({.bounds = {source.below(width), 2, 3, 4}, .needs_tools = true});
    add_rules(map, source);
    return map;
}

/// The same, moved to where the proof cuts a map into parts, and now and then with a jump that is too long for those.
inline level ledged_at_seam(seed from) {
    stream source(from.child("seam"));
    level map = ledged(from);
    const point by{32 * source.between(1, 2) - source.below(map.tiles.width()), 0};
    grid<tile_id> wide(by.x + map.tiles.width(), map.tiles.height());
    for_each_point(map.tiles.bounds(), [&](point at) { wide[at + by] = map.tiles[at]; });
    map.tiles = wide;
    for (entity& each : map.entities) each.at = each.at + by;
    for (room& each : map.rooms) each.bounds = each.bounds.moved(by);
    if (source.chance(1, 4)) map.hero->abilities.push_back({"b", {source.between(15, 18)}});
    return map;
}

} // namespace samples
