#pragma once

// The proof of a level seen from the side.

#include <seedbed/core/config.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/report.hpp>

#include <span>

namespace seedbed::verify {

/// What is wrong with a level, if it cannot be played from the side.
fault check_side_view(const level& map);

/// What `judge` does with a level that is seen from the side.
result<report> judge_side_view(const level& map, const options& settings, context& run);

/// What `prover` does with a level that is seen from the side.
struct side_view_prover {
    options settings{};

    result<level> operator()(level map, seed /*unused*/, context& run) const {
        if (auto wrong = attach_walk(map, run)) return *wrong;
        return map;
    }

    /// The same in place. A level that fails is left as it was.
    fault attach_walk(level& map, context& run) const;
};

/// The verdict on any grid, seen from the side. `physics_of(tile)` gives a `tile_physics`. Of the rooms, those that
/// need tools count.
template <class Tile, class Physics>
result<report> judge(const grid<Tile>& tiles, Physics physics_of, std::span<const entity> entities,
                     const hero_moves& hero, std::span<const room> rooms = {}, const play_rules& rules = {},
                     const options& settings = {}) {
    level map{.tiles =
                  tiles.map([&](const Tile& tile) { return static_cast<tile_id>(tile_physics{physics_of(tile)}); }),
              .rooms = {rooms.begin(), rooms.end()},
              .entities = {entities.begin(), entities.end()},
              .hero = hero};
    rules.apply_to(map);
    for (const std::string_view name : names_of(tile_physics{})) {
        map.legend.push_back({.physics = *value_named<tile_physics>(name)});
    }
    context run = unlimited_run();
    return judge_side_view(map, settings, run);
}

} // namespace seedbed::verify

#if SEEDBED_HEADER_ONLY
#include <seedbed/verify/detail/side_view_impl.hpp>
#endif
