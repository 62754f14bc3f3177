#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <cstdint>

namespace seedbed {

/// For each tile, which neighbors are `alike(tile, neighbor)`: bit 0 is north, and bits 1 to 7 go on clockwise.
/// A corner counts only with both its sides, which leaves the 47 cases of a blob tileset. A tile must be alike to
/// itself, and the outside is alike.
template <class Tile, class Alike> grid<std::uint8_t> autotile_masks(const grid<Tile>& tiles, Alike alike) {
    grid<std::uint8_t> masks(tiles.width(), tiles.height());
    if (tiles.empty()) return masks;
    const int last = tiles.width() - 1;
    for (int y = 0; y < tiles.height(); ++y) {
        // The edge stands in for what lies beyond it, so the loop has no branch and compilers vectorise it.
        const span_of<const Tile> above = tiles.row(greater(y - 1, 0));
        const span_of<const Tile> here = tiles.row(y);
        const span_of<const Tile> below = tiles.row(lesser(y + 1, tiles.height() - 1));
        const auto mask_at = [=](int left, int x, int right) {
            const auto bit = [&](const Tile& other, int place) { return alike(here[x], other) ? 1 << place : 0; };
            const int sides = bit(above[x], 0) | bit(here[right], 2) | bit(below[x], 4) | bit(here[left], 6);
            const int corners = bit(above[right], 1) | bit(below[right], 3) | bit(below[left], 5) | bit(above[left], 7);
            const int between_sides = (sides << 1) & (sides >> 1 | sides << 7);
            return static_cast<std::uint8_t>(sides | (corners & between_sides));
        };
        const span_of<std::uint8_t> out = masks.row(y);
        for (int x = 1; x < last; ++x) out[x] = mask_at(x - 1, x, x + 1);
        out[0] = mask_at(0, 0, lesser(last, 1));
        if (last > 0) out[last] = mask_at(last - 1, last, last);
    }
    return masks;
}

/// The masks of a level's ground, where walls join the rock behind them. They are worked out on request, so that
/// they stay true after a game's own stages have changed the tiles.
inline grid<std::uint8_t> autotile_masks(const level& map) {
    const auto is_mass = [&](const tile_kind& kind) { return !map.hero && !kind.walk && kind.look <= tile_look::wall; };
    const auto first_mass = std::find_if(map.legend.begin(), map.legend.end(), is_mass);
    const grid<tile_id> joined_ids = map.tiles_as([&](const tile_kind& kind) {
        return static_cast<tile_id>(is_mass(kind) ? first_mass - map.legend.begin() : &kind - map.legend.data());
    });
    return autotile_masks(joined_ids, [](tile_id a, tile_id b) { return a == b; });
}

} // namespace seedbed
