#pragma once

// What must hold of a level before either proof can play it. Hand-edited levels get their errors here.

#include <seedbed/core/result.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::verify::detail {

inline std::string text_of(point at) { return concat(at.x, ',', at.y); }

/// "the door at 3,4"
inline std::string text_of(const entity& thing) {
    return concat("the ", name_of(thing.role), " at ", text_of(thing.at));
}

inline fault wrong_size(int width, int height) {
    if (width >= 1 && height >= 1 && width <= longest_level_side && height <= longest_level_side) return {};
    return bad_input("tiles: the map is ", width, " by ", height, "; make each side 1 to ", longest_level_side,
                     " tiles");
}

/// An error for the first tile whose id lies beyond a legend of `kinds` lines.
inline fault unknown_tile(const grid<tile_id>& tiles, int kinds) {
    const auto found = std::ranges::find_if(tiles.tiles(), [&](tile_id id) { return id >= kinds; });
    if (found == tiles.tiles().end()) return {};
    const point at = tiles.point_at(static_cast<int>(found - tiles.tiles().begin()));
    return bad_input("tiles: the tile at ", text_of(at), " has id ", *found, ", but the legend has ", kinds,
                     " kinds; add it to the legend");
}

/// The entities that bear on the proof.
struct cast {
    const entity* start = nullptr;
    const entity* goal = nullptr;
    std::vector<const entity*> fixtures;  ///< Row by row, from the left. With the arrivals that have a tile alone.
    std::vector<const entity*> arrivals;  ///< In the level's order.
    std::vector<const entity*> treasures; ///< In the level's order.
};

/// Sorts fixtures by tile, and drops each arrival that shares its tile.
inline fault sort_fixtures(std::vector<const entity*>& fixtures, const entity* first) {
    std::ranges::sort(fixtures, {}, [](const entity* each) {
        return std::pair((each->at.y * longest_level_side + each->at.x) * 2 + (is_fixture(each->role) ? 0 : 1), each);
    });
    for (std::size_t i = 1; i < fixtures.size(); ++i) {
        const entity& extra = *fixtures[i];
        if (extra.at != fixtures[i - 1]->at || !is_fixture(extra.role)) continue;
        return bad_input("entities[", &extra - first, "]: ", text_of(extra), " shares its tile with a ",
                         name_of(fixtures[i - 1]->role), "; move one of them");
    }
    const auto extras = std::ranges::unique(fixtures, {}, &entity::at);
    fixtures.erase(extras.begin(), extras.end());
    return {};
}

/// Finds the cast of a map. It must have one start and one goal, lie on the map, and have one fixture a tile.
inline result<cast> cast_of(rect map, std::span<const entity> entities) {
    if (auto wrong = wrong_size(map.width, map.height)) return *wrong;
    cast found;
    found.fixtures.reserve(entities.size());
    found.treasures.reserve(entities.size());
    for (const entity& each : entities) {
        if (each.role > entity_role::treasure) continue;
        const auto refuse = [&](const std::string& cause) {
            return bad_input("entities[", &each - entities.data(), "]: ", text_of(each), cause);
        };
        if (!map.contains(each.at)) {
            return refuse(concat(" lies off the map, which is ", map.width, " by ", map.height, "; move it"));
        }
        (each.role == entity_role::treasure ? found.treasures : found.fixtures).push_back(&each);
        if (each.role == entity_role::arrival) found.arrivals.push_back(&each);
        if (each.role > entity_role::goal) continue;
        const entity*& only = each.role == entity_role::start ? found.start : found.goal;
        if (only != nullptr) return refuse(concat(" is a second one, after ", text_of(*only), "; keep one"));
        only = &each;
    }
    if (found.start == nullptr || found.goal == nullptr) {
        return bad_input("entities: there is no ", found.start == nullptr ? "start" : "goal", "; add one");
    }
    if (auto wrong = sort_fixtures(found.fixtures, entities.data())) return *wrong;
    return found;
}

} // namespace seedbed::verify::detail
