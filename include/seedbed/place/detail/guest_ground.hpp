#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/place/detail/works.hpp>
#include <seedbed/place/scene.hpp>
#include <seedbed/verify/top_down.hpp>

#include <algorithm>
#include <utility>

// Where guests may stand. It does not depend on tenants or on other guests.

namespace seedbed::place::detail {

/// Proves a level, and that each guest in it can be reached.
inline fault prove_with_guests(level& map, context& run) {
    // The prover checks that of every treasure, and a treasure hinders nobody.
    vector_of<std::pair<entity*, entity_role>> lent;
    for_each_entity(map, [&](entity& each) {
        if (is_guest(each.uid) && !is_fixture(each.role))
            lent.emplace_back(&each, std::exchange(each.role, entity_role::treasure));
    });
    fault wrong = verify::top_down_prover{}.attach_walk(map, run);
    for (const auto& [thing, role] : lent) thing->role = role;
    return wrong;
}

constexpr bool is_barrier(entity_role role) {
    using enum entity_role;
    return role == door || role == valve || role == secret || role == gate || role == block;
}

/// What guests need to know of a tile.
struct guest_tile {
    bool walk : 1 = false;
    bool kept : 1 = false;    ///< For something of the place itself, or of any tenant.
    bool barrier : 1 = false; ///< It has a door or the like.
    bool stops : 1 = false;   ///< It has a secret, a block, a one-way door or the goal.
    bool reached : 1 = false;
    bool taken : 1 = false;   ///< By a guest.
    bool fixture : 1 = false; ///< Whether that guest is one.
    bool behind : 1 = false;  ///< It lies behind the door of a story.

    bool is_free() const { return reached && !kept && !taken; }
};

/// Marks the tiles that the hero gets to without secrets, and without passing the goal.
inline void mark_reach(grid<guest_tile>& tiles, const level& map) {
    vector_of<point> open;
    open.reserve(tiles.tiles().size());
    const auto enter = [&](point at) {
        tiles[at].reached = true;
        open.push_back(at);
    };
    const auto lets_through = [&](point at, direction way) {
        return std::ranges::any_of(map.entities, [&](const entity& each) {
            return each.at == at && each.role == entity_role::valve && each.facing == way;
        });
    };
    for (const entity& each : map.entities) {
        const bool is_way_in =
            each.role == entity_role::start || (each.role == entity_role::portal && is_fixture(each));
        if (is_way_in && tiles.contains(each.at)) enter(each.at);
    }
    for (int done = 0; done < count_of(open); ++done) {
        for (const direction way : directions) {
            const point next = open[done] + step(way);
            const guest_tile there = tiles.get(next, {});
            if (there.walk && !there.reached && (!there.stops || lets_through(next, way))) enter(next);
        }
    }
}

/// `holes` names the tiles that rebuilding closes.
inline grid<guest_tile> guest_ground(const level& map, const vector_of<std::string>& holes) {
    array_of<guest_tile, most_tile_kinds> kinds{};
    for (int id = 0; id < count_of(map.legend); ++id) {
        const tile_kind& kind = map.legend[id];
        kinds[id] = {.walk = kind.walk, .kept = !kind.needs.empty() || is_listed(holes, kind.name)};
    }
    grid<guest_tile> tiles = map.tiles.map([&](tile_id id) { return kinds[id]; });
    for (const marker& spot : map.markers) {
        const rect area = is_for_works(spot) ? works_area(spot.at, spot.facing).inset(-1) : around(spot.at, 0);
        for_each_point(area.clipped(tiles.bounds()), [&](point at) { tiles[at].kept = true; });
    }
    for (const entity& each : map.entities) {
        if (is_tenant(each.uid) || !tiles.contains(each.at)) continue;
        guest_tile& tile = tiles[each.at];
        if (is_barrier(each.role)) tile.barrier = true;
        if (is_guest(each.uid)) {
            tile.taken = true;
            tile.fixture = is_fixture(each.role);
            continue;
        }
        tile.kept = true;
        tile.stops = tile.stops || each.role == entity_role::goal ||
                     (is_barrier(each.role) && each.role != entity_role::door && each.role != entity_role::gate);
    }
    mark_reach(tiles, map);
    return tiles;
}

inline bool is_story_door(const entity& thing) { return is_guest(thing.uid) && thing.role == entity_role::door; }

/// Marks the tiles that a story's door and its wards shut off, even from a hero who knows every secret.
inline void mark_behind(grid<guest_tile>& tiles, const level& map) {
    grid<guest_tile> shut = tiles.map([](guest_tile each) { return guest_tile{.walk = each.walk}; });
    for (const entity& each : map.entities) {
        if (is_guest(each.uid) && is_barrier(each.role) && shut.contains(each.at)) shut[each.at].stops = true;
    }
    mark_reach(shut, map);
    for_each_point(tiles.bounds(), [&](point at) { tiles[at].behind = !shut[at].reached; });
}

} // namespace seedbed::place::detail
