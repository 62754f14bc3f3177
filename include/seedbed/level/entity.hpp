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

/// What an entity is for. Those up to `block`, and portals, are fixtures, which the proof plays; a tile holds at most
/// one. A uid depends on the order, so a new role goes last.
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
    hint,   ///< A clue to a secret door.
    prop,   ///< Anything else. It does not hinder the hero.
    portal, ///< Stairs, a teleporter or a chute.
};

constexpr std::array<std::string_view, 16> names_of(entity_role /*tag*/) {
    return {"start", "goal",    "key",      "door",  "valve", "secret", "switch", "gate",
            "block", "arrival", "treasure", "enemy", "trap",  "hint",   "prop",   "portal"};
}

constexpr bool is_fixture(entity_role role) { return role <= entity_role::block || role == entity_role::portal; }

/// The longest side of a level, in tiles.
inline constexpr int longest_level_side = 4096;

/// The most floors of a level, and the longest side of each after the first. Together they use up the uids.
inline constexpr int most_floors = 32;
inline constexpr int longest_floor_side = 2816;

using entity_uid = std::uint32_t;

/// The uid of what was placed on a tile in a role. It does not shift when other entities come or go.
constexpr entity_uid uid_for(entity_role role, point at, int floor = 0) {
    constexpr int roles = count_of(names_of(entity_role{}));
    constexpr std::int64_t side = longest_level_side;
    if (floor == 0) return static_cast<entity_uid>(((static_cast<int>(role) + 1) * side + at.y) * side + at.x);
    // The row counts most, so that the uids of all but huge floors also fit a signed integer.
    const std::int64_t tile = (std::int64_t{at.y} * longest_floor_side + at.x) * (most_floors - 1) + floor - 1;
    return static_cast<entity_uid>((roles + 1) * side * side + tile * roles + static_cast<int>(role));
}

/// Something that stands on a tile.
struct entity {
    entity_role role = entity_role::prop;
    point at{};
    std::string kind{};                  ///< Its name in the content: "skeleton", "iron door".
    direction facing = direction::south; ///< For a valve, the one way through.
    std::string id{};                    ///< Of a key, a lever or a portal; for a gate, that of its lever.
    vector_of<std::string> needs{};      ///< The keys that open a door.
    bool consumes = false;               ///< Whether a door spends its keys.
    bool open_when = true;               ///< The state of its lever in which a gate is open.
    vector_of<entity_uid> links{};       ///< What a key or lever opens, what a hint points at, and the reverse.
    vector_of<point> route{};            ///< The corners of a patrol's beat, which it walks back and forth.
    json_text data{};
    entity_uid uid = 0; ///< Unique in the level, and stable. `level::add` sets it.
    std::string to{};   ///< The id of the portal that a portal leads to. Empty for one where the hero only arrives.
    int height = 1;     ///< From the side: the tiles that a door, a gate or a block covers, from its own upward.
    bool once = false;  ///< Whether a lever can only be turned on.
    bool needs_tools = false; ///< From the side: whether a treasure is meant for those who spend a bomb or a rope.
    int cost = 0;   ///< Of an enemy or a trap: the points of a budget that it takes, which measure its threat.
    int quest = -1; ///< The index of the world's quest that asks for it, if any.

    /// What the rules of play read of its role, by the names that results have.
    static void fields(auto& self, auto& field) {
        using enum entity_role;
        const entity_role own = self.role;
        if (own == key || own == lever || own == portal)
            field("id", self.id, "The id by which doors, gates or portals refer to it.");
        if (own == lever) field("once", self.once, "Whether the lever stays on once it is turned on.");
        if (own == portal) field("to", self.to, "The id of the portal that this one leads to.");
        if (own == valve) field("dir", self.facing, "The only direction in which the hero can pass.");
        if (own == door)
            field("needs", self.needs, "The ids of the keys that open this door. The hero needs all of them.");
        if (own == door) field("consumes", self.consumes, "Whether opening the door uses up its keys.");
        if (own == gate) field("switch", self.id, "The id of the lever that moves this gate.");
        if (own == gate)
            field("open_when", self.open_when,
                  "True if the gate is open while its lever is on, and false if it is open while the lever is off.");
        if (own == door || own == gate || own == block)
            field("height", self.height, "In a side view, how many tiles it covers, from its own tile upward.",
                  limits{1, longest_level_side});
        if (own == treasure)
            field("needs_tools", self.needs_tools,
                  "Whether the hero needs a tool, such as a bomb or a rope, to reach it.");
    }

    friend bool operator==(const entity&, const entity&) = default;
};

/// Whether the proof plays an entity. A portal without an id is only scenery.
inline bool is_fixture(const entity& thing) {
    return is_fixture(thing.role) && (thing.role != entity_role::portal || !thing.id.empty());
}

/// A place where a spawner may put an enemy, a trap or a prop. No two share a tile, and none is on a fixture.
struct marker {
    point at{};
    entity_role holds = entity_role::enemy;
    bool required = false; ///< Whether the level's design counts on it, as on an altar's guards.
    std::string tag{};     ///< What suits it best: "guard", "boss", "patrol". Empty for anything.
    direction facing = direction::south;
    vector_of<point> route{}; ///< The beat of what stands here, if it patrols.
    /// The sorts of encounter that it can hold: "folk", "beasts". Empty for all.
    std::vector<std::string> encounters{};

    friend bool operator==(const marker&, const marker&) = default;
};

} // namespace seedbed
