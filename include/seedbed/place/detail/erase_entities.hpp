#pragma once

#include <seedbed/place/scene.hpp>

#include <vector>

namespace seedbed::place::detail {

/// Removes the entities of a place's dungeon for which `goes(entity)` holds.
template <class Goes> void erase_below(scene& made, Goes goes) {
    for (int floor = 0; made.below && floor < made.below->floor_count(); ++floor)
        std::erase_if(made.below->floor(floor).entities, goes);
}

/// The same, above and below.
template <class Goes> void erase_entities(scene& made, Goes goes) {
    std::erase_if(made.map.entities, goes);
    erase_below(made, goes);
}

} // namespace seedbed::place::detail
