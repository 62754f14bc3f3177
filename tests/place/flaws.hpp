#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/place/scene.hpp>

#include <algorithm>
#include <set>
#include <string>

namespace testing::places {

/// Every tile of a beat, or the one tile of what stands still.
inline seedbed::vector_of<seedbed::point> tiles_of(const seedbed::marker& spot) {
    seedbed::vector_of<seedbed::point> tiles{spot.at};
    for (const seedbed::point corner : spot.route) {
        while (tiles.back() != corner) tiles.push_back(tiles.back() + step(heading(tiles.back(), corner)));
    }
    return tiles;
}

/// What a player would call a bug in a place that passed its proof. Empty if there is nothing.
inline std::string flaw_in(const seedbed::level& map, int entrance_gap) {
    using namespace seedbed;
    const auto ways =
        fewest_steps(map.tiles, map.find(entity_role::start)->at, [&](tile_id id) { return map.legend[id].walk; });
    const auto in_reach = [&](point at) { return map.tiles.contains(at) && ways.reached(map.tiles.index_of(at)); };
    const auto by_a_way_in = [&](point at) {
        return std::ranges::any_of(map.entities, [&](const entity& each) {
            return (each.role == entity_role::start || each.role == entity_role::arrival) &&
                   spanning(each.at, each.at).inset(-entrance_gap).contains(at);
        });
    };
    std::set<int> taken;
    for (const entity& each : map.entities) {
        const std::string what = concat(name_of(each.role), " \"", each.kind, '"');
        if (!in_reach(each.at)) return what + " is out of reach";
        if (!taken.insert(map.tiles.index_of(each.at)).second) return what + " shares its tile";
        if ((each.role == entity_role::enemy || each.role == entity_role::trap) && by_a_way_in(each.at))
            return what + " is by a way in";
    }
    for (const marker& spot : map.markers) {
        const std::string what = concat("a marker for ", name_of(spot.holds), " \"", spot.tag, '"');
        for (const point at : tiles_of(spot)) {
            if (!in_reach(at)) return what + " is out of reach";
            if (spot.holds != entity_role::prop && by_a_way_in(at)) return what + " is by a way in";
        }
    }
    return {};
}

} // namespace testing::places
