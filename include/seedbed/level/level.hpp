#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/level/converted_tiles.hpp>
#include <seedbed/level/difficulty.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/icons.hpp>
#include <seedbed/level/promise.hpp>
#include <seedbed/level/room.hpp>
#include <seedbed/level/tile.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed {

/// A move of a walk from the side, in which the hero opens a door.
struct door_opening {
    int step = 0; ///< The index in the walk before the move. The next is the same tile.
    point door{};

    friend bool operator==(const door_opening&, const door_opening&) = default;
};

/// A tile level, as every built-in generator makes it. Layers that a generator does not fill are empty.
///
/// A level of several floors is itself the first, and holds the others. The rules of play and the walk are the first's.
struct level {
    std::string theme{};
    vector_of<tile_kind> legend{};
    grid<tile_id> tiles{}; ///< The ground: indices into `legend`.
    vector_of<tile_kind> decor_legend{};
    grid<tile_id> decor{};        ///< Indices into `decor_legend`, where 0 is none. It never bears on play.
    grid<std::int16_t> room_of{}; ///< Indices into `rooms`, or -1. A corridor belongs to the room that it leaves.
    vector_of<room> rooms{};
    vector_of<passage> passages{};
    vector_of<std::string> cycles{}; ///< The names of its patterns, the major one of each floor first.
    vector_of<entity> entities{};
    vector_of<marker> markers{};
    bool round_trip = false;              ///< Whether the hero must get back to the start after the goal.
    std::optional<hero_moves> hero{};     ///< Set if, and only if, the level is seen from the side.
    vector_of<point> walk{};              ///< A winning walk, which the proof attaches.
    vector_of<int> flips{};               ///< The indices in `walk` at which the hero flips the lever underfoot.
    json_text theme_data{};               ///< The `data` of its theme...
    json_text pattern_data{};             ///< ...and of its major pattern.
    vector_of<std::string> carried{};     ///< The keys that the hero starts with.
    bool diagonals = false;               ///< From above: whether the hero also steps diagonally.
    std::vector<level> more_floors{};     ///< From above: floors 1, 2... Add them with `add_floor`.
    int floor_number = 0;                 ///< Which floor of its level this is. It goes into the uids.
    vector_of<int> walk_floors{};         ///< The floor of each tile of `walk`. Empty if there is only one floor.
    vector_of<door_opening> openings{};   ///< From the side: where in `walk` the hero opens doors.
    vector_of<icon_choice> icons{};       ///< How pictures draw its tiles and entities, by their names.
    vector_of<level_region> regions{};    ///< In the order in which the hero comes to them.
    vector_of<promise> promises{};        ///< Of all floors. After the proof, each of them holds.
    int difficulty = usual_difficulty;    ///< From 1 to 10. Spawners spend by the first floor's.
    vector_of<stamped_template> stamps{}; ///< For laying a template's own art.

    int floor_count() const { return 1 + count_of(more_floors); }
    const level& floor(int number) const { return number == 0 ? *this : more_floors.begin()[number - 1]; }
    level& floor(int number) { return number == 0 ? *this : more_floors.begin()[number - 1]; }

    /// Adds a floor. Its entities get that floor's uids, and the links between them follow.
    level& add_floor(level next) {
        next.floor_number = floor_count();
        for (entity& each : next.entities) {
            for (entity_uid& link : each.links) {
                if (const entity* other = next.find(link)) link = uid_for(other->role, other->at, next.floor_number);
            }
        }
        for (entity& each : next.entities) each.uid = uid_for(each.role, each.at, next.floor_number);
        return more_floors.emplace_back(std::move(next));
    }

    const tile_kind& kind_at(point at) const { return legend[tiles[at]]; }

    /// Adds an entity and gives it its uid. Add no two of one role on one tile.
    entity& add(entity thing) {
        thing.uid = uid_for(thing.role, thing.at, floor_number);
        return entities.emplace_back(std::move(thing));
    }

    /// The same, made in its place. Set the rest through the result.
    entity& add(entity_role role, point at, std::string_view kind, direction facing = direction::south) {
        entity& made = add_default(entities);
        made.role = role;
        made.at = at;
        made.kind.append(kind);
        made.facing = facing;
        made.uid = uid_for(role, at, floor_number);
        return made;
    }

    /// The first entity of this floor with a role, or null.
    const entity* find(entity_role role) const {
        for (const entity& each : entities) {
            if (each.role == role) return &each;
        }
        return nullptr;
    }

    /// The entity of this floor with a uid, or null.
    const entity* find(entity_uid uid) const {
        for (const entity& each : entities) {
            if (each.uid == uid) return &each;
        }
        return nullptr;
    }

    /// The ground in the game's own tile type. `convert(const tile_kind&)` is called once for each kind.
    template <class Convert> auto tiles_as(Convert convert) const {
        return converted_tiles(tiles, legend, std::move(convert));
    }

    friend bool operator==(const level&, const level&) = default;
};

/// Calls `visit(entity)` or `visit(entity, floor)` for the entities of all floors, in order.
template <class Level, class Visit> void for_each_entity(Level& map, Visit visit) {
    for (int floor = 0; floor < map.floor_count(); ++floor) {
        for (auto& each : map.floor(floor).entities) {
            if constexpr (requires { visit(each); }) visit(each);
            else visit(each, floor);
        }
    }
}

/// The seed with which a stage works on one floor.
inline seed seed_of_floor(seed from, int floor) { return floor == 0 ? from : from.child("floor").child(floor); }

/// Whether an entity is a prop on a marker for a creature, as a friend is.
inline bool is_friend(const level& map, const entity& thing) {
    if (thing.role != entity_role::prop) return false;
    for (const marker& spot : map.markers) {
        if (spot.at == thing.at) return spot.holds == entity_role::enemy;
    }
    return false;
}

} // namespace seedbed
