#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/mission/lock_kind.hpp>
#include <seedbed/mission/plan.hpp>

#include <optional>
#include <string_view>

// Puts a resolved plan's keys and barriers into a level, at spots that the geometry gives. Add them in any order, and
// then call `link_locks`.

namespace seedbed::mission {

/// Where a passage's barrier stands, and what to call it.
struct doorway {
    point at{};
    direction facing = direction::south; ///< The way in which the edge points.
    std::optional<point> hint_at{};      ///< For a secret; left out, it has no hint.
    std::string_view valve{};            ///< The kinds of its entities, where it has these.
    std::string_view secret{};
    std::string_view hint{};
};

/// Adds a key, a lever or a piece of gear. `kinds` are those that the locks were resolved with.
void add_key(level& map, const key& held, span_of<const lock_kind> kinds, point at);

/// Links each key and lever with the doors and gates that it works, both ways and on all floors. Call it once.
void link_locks(level& map);

namespace detail {

void add_lock(level& map, const passage& way, const key& first, const key* second, const lock_kind& kind,
              const doorway& spot);
void add_secret(level& map, const doorway& spot);

} // namespace detail

/// Adds what stands in a passage: a door, a gate, a valve, or a secret with its hint. Terrain and windows are tiles,
/// which are for the geometry to lay.
template <class Room, class Passage>
void add_barrier(level& map, const plan<Room, Passage>& rooms, int edge, span_of<const lock_kind> kinds,
                 const doorway& spot) {
    const Passage& way = rooms.edge(edge);
    const link_kind kind = way.kind();
    if (kind == link_kind::valve) map.add(entity_role::valve, spot.at, spot.valve, spot.facing);
    if (kind == link_kind::secret) detail::add_secret(map, spot);
    if (!is_locked(kind)) return;
    const key* first = rooms.key_in(way.key);
    SEEDBED_ASSERT(first != nullptr, "the plan's locks are not resolved");
    detail::add_lock(map, way, *first, rooms.key_in(way.second_key), kinds[first->lock], spot);
}

} // namespace seedbed::mission

#if SEEDBED_HEADER_ONLY
#include <seedbed/mission/detail/fixtures_impl.hpp>
#endif
