#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed {

/// What an entity is for. Those up to `block` are fixtures, which the proof plays; a tile holds at most one.
enum class entity_role : std::uint8_t {
    start,
    goal,
    key,
    door,
    valve,  ///< A one-way door.
    secret, ///< A secret door.
    lever,  ///< Called "switch" in JSON.
    gate,
    block,
    arrival, ///< Where another route enters the level.
    treasure,
    enemy,
    trap,
    hint, ///< A clue to a secret door.
    prop, ///< Anything else. It does not hinder the hero.
};

constexpr std::array<std::string_view, 15> names_of(entity_role /*tag*/) {
    return {"start", "goal",    "key",      "door",  "valve", "secret", "switch", "gate",
            "block", "arrival", "treasure", "enemy", "trap",  "hint",   "prop"};
}

constexpr bool is_fixture(entity_role role) { return role <= entity_role::block; }

/// The longest side of a level, in tiles.
inline constexpr int longest_level_side = 4096;

using entity_uid = std::uint32_t;

/// The uid of what was placed on a tile in a role. It does not shift when other entities come or go.
constexpr entity_uid uid_for(entity_role role, point at) {
    return static_cast<entity_uid>(((static_cast<int>(role) + 1) * longest_level_side + at.y) * longest_level_side +
                                   at.x);
}

/// Something that stands on a tile.
struct entity {
    entity_role role = entity_role::prop;
    point at{};
    std::string kind{};                  ///< Its name in the content: "skeleton", "iron door".
    direction facing = direction::south; ///< For a valve, the one way through.
    std::string id{};                    ///< Of a key or a lever; for a gate, that of its lever.
    vector_of<std::string> needs{};      ///< The keys that open a door.
    bool consumes = false;               ///< Whether a door spends its keys.
    bool open_when = true;               ///< The state of its lever in which a gate is open.
    vector_of<entity_uid> links{};       ///< What a key or lever opens, what a hint points at, and the reverse.
    vector_of<point> route{};            ///< The corners of a patrol's beat, which it walks back and forth.
    json_text data{};
    entity_uid uid = 0; ///< Unique in the level, and stable. `level::add` sets it.

    friend bool operator==(const entity&, const entity&) = default;
};

/// A place where a spawner may put an enemy, a trap or a prop. No two share a tile, and none is on a fixture.
struct marker {
    point at{};
    entity_role holds = entity_role::enemy;
    bool required = false; ///< Whether the level's design counts on it, as on an altar's guards.
    std::string tag{};     ///< What suits it best: "guard", "boss", "patrol". Empty for anything.
    direction facing = direction::south;
    vector_of<point> route{}; ///< The beat of what stands here, if it patrols.
    std::vector<std::string>
        encounters{}; ///< The sorts of encounter that it can hold: "folk", "beasts". Empty for all.

    friend bool operator==(const marker&, const marker&) = default;
};

} // namespace seedbed
