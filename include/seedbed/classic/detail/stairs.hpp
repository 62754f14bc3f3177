#pragma once

// What joins the floors of a classic level.

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/classic/content.hpp>
#include <seedbed/level/level.hpp>

#include <string>
#include <utility>

namespace seedbed::classic::detail {

/// The hero arrives on a floor by one tile, and leaves it by another.
inline constexpr int fewest_landings = 2;

/// Where stairs may lead down. They end in a room and not in a corridor, if that leaves enough choice.
inline carve::bit_grid landings_between(const carve::bit_grid& above, const carve::bit_grid& below) {
    const carve::bit_grid shared = above & below;
    carve::bit_grid roomy = shared;
    for (int index = roomy.first_word(); index < roomy.end_word(); ++index)
        roomy.word(index) &= below.north(index) & below.east(index) & below.south(index) & below.west(index);
    return roomy.count() >= greater(shared.count() / 5, fewest_landings) ? roomy : shared;
}

/// Turns the start or the goal of a floor into one end of the stairs to another. Each is named by its tile and floor.
inline void turn_into_stairs(level& floor, entity_role role, const std::string& kind, int other) {
    entity& end = floor.entities[role == entity_role::start ? 0 : 1];
    const auto id_on = [&](int number) { return concat(end.at.x, ',', end.at.y, ',', number); };
    end.role = entity_role::portal;
    end.kind = kind;
    end.id = id_on(floor.floor_number);
    end.to = id_on(other);
    end.uid = uid_for(end.role, end.at, floor.floor_number);
    end.links = {uid_for(end.role, end.at, other)};
    floor.rooms[floor.room_of[end.at]].role = "stairs";
}

/// Adds a floor whose start lies under the goal of the last one. Both become stairs.
inline void add_below(level& map, level next, const content& all) {
    const int number = map.floor_count();
    level& below = map.add_floor(std::move(next));
    level& above = map.floor(number - 1);
    const int distance = above.rooms[above.room_of[below.entities[0].at]].distance + 1;
    for (room& each : below.rooms) each.distance += distance;
    turn_into_stairs(above, entity_role::goal, all.stairs_down, number);
    turn_into_stairs(below, entity_role::start, all.stairs_up, number - 1);
}

} // namespace seedbed::classic::detail
