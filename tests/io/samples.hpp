#pragma once

// Small levels that use every rule of play between them.

#include <seedbed/level/level.hpp>

#include <cstdint>
#include <utility>

namespace io_samples {

using namespace seedbed;

inline level hallway(int width) {
    return {
        .legend =
            {{.name = "boards", .glyph = ".", .walk = true, .physics = tile_physics::open, .look = tile_look::paving}},
        .tiles = grid<tile_id>(width, 2),
        .room_of = grid<std::int16_t>(width, 2),
        .rooms = {{.bounds = {0, 0, width, 2}, .role = "hall"}}};
}

/// Two floors, with stairs both ways, a chute, and a portal that is only scenery.
inline level tower() {
    using enum entity_role;
    level map = hallway(5);
    map.carried = {"red", "red"};
    map.diagonals = true;
    map.add({.role = start});
    map.add({.role = lever, .at = {1, 0}, .id = "winch", .once = true});
    map.add({.role = lever, .at = {1, 1}, .id = "winch"});
    map.add({.role = portal, .at = {2, 0}, .id = "a", .to = "b"});
    map.add({.role = portal, .at = {3, 0}, .id = "landing"});
    map.add({.role = portal, .at = {4, 0}});
    level& top = map.add_floor(hallway(4));
    top.add({.role = portal, .at = {0, 0}, .id = "b", .to = "a"});
    top.add({.role = portal, .at = {0, 1}, .id = "chute", .to = "landing"});
    top.add({.role = door, .at = {2, 0}, .needs = {"red"}});
    top.add({.role = gate, .at = {2, 1}, .id = "winch"});
    top.add({.role = goal, .at = {3, 0}});
    return map;
}

/// From the side, with a tall door, a low one and an ability.
inline level ledge() {
    using enum entity_role;
    level map = hallway(5);
    map.hero = hero_moves{.abilities = {{"boots", {3, 3, 3}}}};
    map.round_trip = true;
    map.carried = {"boots"};
    map.add({.role = start, .at = {0, 1}});
    map.add({.role = door, .at = {2, 1}, .needs = {"boots"}, .height = 2});
    map.add({.role = door, .at = {3, 1}, .needs = {"boots"}});
    map.add({.role = goal, .at = {4, 1}});
    return map;
}

/// Only the rules, the fixtures and the size of each floor.
inline level play_of(const level& map) {
    level kept{.tiles = grid<tile_id>(map.tiles.width(), map.tiles.height()),
               .round_trip = map.round_trip,
               .hero = map.hero,
               .carried = map.carried,
               .diagonals = map.diagonals};
    for (const entity& each : map.entities) {
        if (is_fixture(each)) kept.entities.push_back(each);
    }
    for (const level& floor : map.more_floors) kept.more_floors.push_back(play_of(floor));
    return kept;
}

} // namespace io_samples
