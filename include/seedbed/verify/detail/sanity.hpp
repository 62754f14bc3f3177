#pragma once

// What must hold of a level before either proof can play it. Hand-edited levels get their errors here.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/sort_keys.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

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
    for (int i = 0; i < count_of(tiles.tiles()); ++i) {
        if (tiles.tiles()[i] < kinds) continue;
        return bad_input("tiles: the tile at ", text_of(tiles.point_at(i)), " has id ", tiles.tiles()[i],
                         ", but the legend has ", kinds, " kinds; add it to the legend");
    }
    return {};
}

/// An error about one of the entities that begin at `first`.
inline error misplaced(const entity& thing, const entity* first,
                       std::initializer_list<seedbed::detail::text_part> cause) {
    return bad_input("entities[", &thing - first, "]: ", text_of(thing), seedbed::detail::concat_parts(cause));
}

using entity_list = vector_of<const entity*>;

/// The entities that bear on the proof.
struct cast {
    const entity* start = nullptr;
    const entity* goal = nullptr;
    entity_list fixtures;  ///< Row by row, from the left. With the arrivals that have a tile alone.
    entity_list arrivals;  ///< In the level's order.
    entity_list treasures; ///< In the level's order.
};

/// Sorts fixtures by tile, and drops each arrival that shares its tile.
inline fault sort_fixtures(entity_list& fixtures, const entity* first) {
    vector_of<std::uint64_t> keys;
    keys.reserve(fixtures.size());
    for (const entity* each : fixtures) {
        const int rank = (each->at.y * longest_level_side + each->at.x) * 2 + (is_fixture(each->role) ? 0 : 1);
        keys.push_back(static_cast<std::uint64_t>(rank) << 32 | static_cast<std::uint64_t>(each - first));
    }
    sort_keys(keys.data(), keys.size());
    fixtures.clear();
    for (const std::uint64_t key : keys) {
        const entity& next = first[key & UINT32_MAX];
        if (fixtures.empty() || next.at != fixtures.back()->at) {
            fixtures.push_back(&next);
        } else if (is_fixture(next.role)) {
            return misplaced(next, first,
                             {" shares its tile with a ", name_of(fixtures.back()->role), "; move one of them"});
        }
    }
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
        if (!map.contains(each.at)) {
            return misplaced(each, entities.data(),
                             {" lies off the map, which is ", map.width, " by ", map.height, "; move it"});
        }
        (each.role == entity_role::treasure ? found.treasures : found.fixtures).push_back(&each);
        if (each.role == entity_role::arrival) found.arrivals.push_back(&each);
        if (each.role > entity_role::goal) continue;
        const entity*& only = each.role == entity_role::start ? found.start : found.goal;
        if (only != nullptr)
            return misplaced(each, entities.data(), {" is a second one, after ", text_of(*only), "; keep one"});
        only = &each;
    }
    if (found.start == nullptr || found.goal == nullptr) {
        return bad_input("entities: there is no ", found.start == nullptr ? "start" : "goal", "; add one");
    }
    if (auto wrong = sort_fixtures(found.fixtures, entities.data())) return *wrong;
    return found;
}

} // namespace seedbed::verify::detail
