#pragma once

// The proof of a level seen from the side.

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/report.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_walk.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace seedbed::verify {

namespace detail {

/// In blocks of a fixed size, which compilers turn into vector code.
inline std::size_t highest_id(std::span<const tile_id> ids) {
    std::array<tile_id, 16> highest{};
    for (; ids.size() >= highest.size(); ids = ids.subspan(highest.size())) {
        for (std::size_t i = 0; i < highest.size(); ++i) highest[i] = greater(highest[i], ids[i]);
    }
    for (const tile_id id : ids) highest[0] = greater(highest[0], id);
    return *std::max_element(highest.begin(), highest.end());
}

/// The cast of a level that can be played from the side.
inline result<cast> side_view_cast(const level& map) {
    if (!map.hero) return bad_input("the level has no hero, so it is not seen from the side; set one");
    if (auto wrong = validate(*map.hero, "hero")) return *wrong;
    if (highest_id(map.tiles.tiles()) >= map.legend.size()) {
        if (auto wrong = unknown_tile(map.tiles, count_of(map.legend))) return *wrong;
    }
    return cast_of(map.tiles.bounds(), map.entities);
}

/// Of the tiles from which the hero cannot win, outside the `pits`, the nearest to `start`.
inline std::optional<point> dead_end(const side_terrain& ground, const way_back& winning, const pit_tiles& pits,
                                     point start) {
    std::optional<point> nearest;
    ground.each_row(ground.bounds(), [&](int i, point corner, tile_bits) {
        each_tile(winning.lost(i) & ~pits[i], corner, [&](point at) {
            if (!nearest || steps_between(start, at) < steps_between(start, *nearest)) nearest = at;
        });
    });
    return nearest;
}

inline way_back way_to(const side_flood& reach, point target, falls allowed) {
    way_back found(reach, allowed);
    found.add(target);
    return found;
}

/// Plays every move of the hero, and leaves in `reach` all that it can get to. It may be stranded in `pits`.
inline result<report> play(const cast& roles, const pit_tiles& pits, side_flood& reach) {
    const point start = roles.start->at;
    const point goal = roles.goal->at;
    if (!reach.ground().rests(start)) {
        return bad_input("entities: the hero cannot stand on ", text_of(*roles.start),
                         "; move it onto a floor or a ladder, with room for the hero's height");
    }
    reach.add(start);
    way_back unhurt = way_to(reach, goal, falls::gentle);
    if (!unhurt.has(start)) {
        return report{.verdict = verdict::unwinnable,
                      .reason = concat(reach.has(goal) ? "only a fall that hurts leads to " : "no moves end on ",
                                       text_of(*roles.goal))};
    }
    std::optional<point> end = dead_end(reach.ground(), unhurt, pits, start);
    if (end) end = dead_end(reach.ground(), way_to(reach, goal, falls::any), pits, start);
    if (!end) return report{.verdict = verdict::safe, .path = walk_from(start, std::move(unhurt))};
    const falls needed = way_to(reach, *end, falls::gentle).has(start) ? falls::gentle : falls::any;
    return report{.verdict = verdict::losable,
                  .path = walk_from(start, way_to(reach, *end, needed)),
                  .reason = concat("from ", text_of(*end), " no moves lead to the goal")};
}

inline result<report> judge_side_view(const level& map) {
    const result<cast> roles = side_view_cast(map);
    if (!roles) return roles.error();
    const side_terrain ground(map);
    side_flood reach(ground, falls::any);
    return play(*roles, pit_tiles(map, ground), reach);
}

/// The report on a level that is safe, needs no tools on its path and has its treasure within reach. Another seed
/// may mend any flaw of a generated level, so all are failures.
inline result<report> prove_side_view(const level& map, context& run) {
    if (auto over = run.spend(count_of(map.tiles.tiles()))) return *over;
    const result<cast> roles = side_view_cast(map);
    if (!roles) return failure(roles.error().message);
    const side_terrain ground(map);
    const pit_tiles pits(map, ground);
    side_flood reach(ground, falls::any);
    result<report> found = play(*roles, pits, reach);
    if (!found) return failure(found.error().message);
    if (found->verdict != verdict::safe) return failure("the level is ", name_of(found->verdict), ": ", found->reason);
    for (const entity* each : roles->treasures) {
        if (reach.has(each->at) || (pits[ground.index_of(each->at)] & bit_of(each->at)) != 0) continue;
        return failure(text_of(*each), " is not where the hero can come to rest; move it, or open a way to it");
    }
    for (const room& each : map.rooms) {
        if (!each.on_path || !each.needs_tools) continue;
        return failure("the room at ", text_of(each.bounds.corner()), " is on the path but needs tools; move it off");
    }
    return found;
}

} // namespace detail

/// What is wrong with a level, if it cannot be played from the side.
inline fault check_side_view(const level& map) {
    const result<detail::cast> roles = detail::side_view_cast(map);
    return roles ? fault{} : roles.error();
}

/// What `prover` does with a level that is seen from the side.
struct side_view_prover {
    options settings{};

    result<level> operator()(level map, seed /*unused*/, context& run) const {
        if (auto wrong = attach_walk(map, run)) return *wrong;
        return map;
    }

    fault attach_walk(level& map, context& run) const {
        result<report> found = detail::prove_side_view(map, run);
        if (!found) return found.error();
        map.walk.swap(found->path);
        map.flips.clear();
        return {};
    }
};

/// The verdict on any grid, seen from the side. `physics_of(tile)` gives a `tile_physics`. Of the entities, the
/// start, the goal and blocks count, and of the rooms those that need tools.
template <class Tile, class Physics>
result<report> judge(const grid<Tile>& tiles, Physics physics_of, std::span<const entity> entities,
                     const hero_moves& hero, std::span<const room> rooms = {}) {
    level map{.tiles =
                  tiles.map([&](const Tile& tile) { return static_cast<tile_id>(tile_physics{physics_of(tile)}); }),
              .rooms = {rooms.begin(), rooms.end()},
              .entities = {entities.begin(), entities.end()},
              .hero = hero};
    for (const std::string_view name : names_of(tile_physics{})) {
        map.legend.push_back({.physics = *value_named<tile_physics>(name)});
    }
    return detail::judge_side_view(map);
}

} // namespace seedbed::verify
