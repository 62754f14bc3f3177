#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>

namespace seedbed {

/// For each tile, which neighbors are `alike(tile, neighbor)`: bit 0 is north, and bits 1 to 7 go on clockwise.
/// A corner counts only with both its sides, which leaves the 47 cases of a blob tileset. The outside is alike.
template <class Tile, class Alike> grid<std::uint8_t> autotile_masks(const grid<Tile>& tiles, Alike alike) {
    grid<std::uint8_t> masks(tiles.width(), tiles.height());
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); ++x) {
            const point at{x, y};
            const auto joins = [&](point by) { return !tiles.contains(at + by) || alike(tiles[at], tiles[at + by]); };
            unsigned mask = 0;
            for (const direction way : directions) {
                if (!joins(step(way))) continue;
                const point next = step(turned(way, 1));
                mask |= (joins(next) && joins(step(way) + next) ? 3U : 1U) << (2 * static_cast<unsigned>(way));
            }
            masks[at] = static_cast<std::uint8_t>(mask);
        }
    }
    return masks;
}

/// The masks of a level's ground, where walls join the rock behind them. They are worked out on request, so that
/// they stay true after a game's own stages have changed the tiles.
inline grid<std::uint8_t> autotile_masks(const level& map) {
    const auto is_mass = [&](tile_id id) {
        return !map.hero && !map.legend[id].walk && map.legend[id].look <= tile_look::wall;
    };
    return autotile_masks(map.tiles, [&](tile_id a, tile_id b) { return a == b || (is_mass(a) && is_mass(b)); });
}

} // namespace seedbed
