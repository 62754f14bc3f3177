#pragma once

#include <seedbed/core/point.hpp>

namespace seedbed::rooms {

/// The most abilities that a survey tells apart.
inline constexpr int most_abilities = 16;

/// A bit for each of a hero's `abilities`.
using ability_set = unsigned;

/// What it takes to get from one place in a room to another.
struct crossing {
    bool is_free = false;      ///< The plain hero can.
    bool is_possible = false;  ///< A hero with every ability can, if need be by a fall that hurts.
    ability_set opened_by = 0; ///< The abilities of which any one will do.
    ability_set locked_by = 0; ///< Those of them that only a better ability can stand in for.
};

/// A gap in a room's outline. In a floor or a ceiling it is made of ladders or platforms.
struct side_door {
    direction side = direction::east;
    rect tiles{};
    crossing leave{}; ///< From the hub out.
    crossing enter{};
};

} // namespace seedbed::rooms
