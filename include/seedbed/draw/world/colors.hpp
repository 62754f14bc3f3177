#pragma once

#include <seedbed/draw/color.hpp>
#include <seedbed/world/map.hpp>

namespace seedbed::draw {

/// The colour of a cell's biome, or of land that has none yet.
inline color color_of(const world::map& land, int biome) {
    constexpr color bare = rgb(0xd3cf9f);
    return biome < 0 ? bare : color_from(land.biomes[biome].color, bare);
}

/// The colour of a faction's banner.
inline color color_of(const world::faction& power) { return color_from(power.color, rgb(0x8a2f2a)); }

} // namespace seedbed::draw
