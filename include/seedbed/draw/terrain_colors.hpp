#pragma once

#include <seedbed/draw/color.hpp>
#include <seedbed/terrain/map.hpp>

namespace seedbed::draw {

/// The colour of a band: its own, or else one from its height.
inline color color_of(const terrain::band& ground) {
    const color by_height = blend(rgb(0x6fa55a), rgb(0xd8d0c4), ground.from.to_double() / 100);
    return color_from(ground.color, ground.water ? rgb(0x58a6c9) : by_height);
}

/// The colour of a feature.
inline color color_of(const terrain::feature& kind) { return color_from(kind.color, rgb(0x5a4a3a)); }

} // namespace seedbed::draw
