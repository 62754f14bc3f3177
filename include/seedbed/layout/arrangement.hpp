#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/layout/plan.hpp>

#include <string>

namespace seedbed::layout {

/// A door of a placed prefab, in the level's tiles.
struct placed_door {
    char glyph = '+';
    rect area{};
    direction side = direction::north; ///< The way out.
    int doorway = -1;                  ///< An index into the doorways, or -1 for a door or a stretch that stays wall.

    friend bool operator==(const placed_door&, const placed_door&) = default;
};

/// A room or a corridor in its place. The drawing is mirrored left to right, and then turned clockwise.
struct placement {
    std::string name{}; ///< Of its template. Empty for a corridor that was dug.
    std::string room{}; ///< The name of its room. Empty for a corridor.
    int node = -1;      ///< The id in the plan of its room, or for a corridor of the room that it leaves.
    int passage = -1;   ///< For a corridor, the index of its passage.
    rect bounds{};
    int turns = 0;
    bool mirrored = false;
    int piece = -1; ///< The index of its piece in the arranger, or -1 for a corridor that was dug...
    int pose = 0;   ///< ...and of the pose.
    vector_of<placed_door> doors{};
    vector_of<point> dug{}; ///< The floor of a corridor that was dug.
    json_text data{};       ///< Of its template.

    friend bool operator==(const placement&, const placement&) = default;
};

/// An opening in the wall that two placements share.
struct doorway {
    int a = 0; ///< An index into the placements. It is the one nearer to the start of the passage.
    int b = 0;
    rect area{};
    direction facing = direction::south; ///< From `a` to `b`.
    int passage = 0;

    friend bool operator==(const doorway&, const doorway&) = default;
};

/// Where the prefabs of a plan lie. Passages are counted in the order of their ids, without gaps.
struct arrangement {
    layout::plan plan{};
    point size{};
    vector_of<placement> placements{}; ///< The rooms in the order of their ids, and then the corridors.
    vector_of<doorway> doorways{};     ///< By passage, and along each.
};

} // namespace seedbed::layout
