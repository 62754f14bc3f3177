#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/entries.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <bit>
#include <cstdint>

namespace seedbed::platformer::detail {

/// Scatters a theme's decoration over floors and ceilings.
inline void decorate(level& map, const verify::side_terrain& ground, const theme& look, seed own) {
    map.decor = grid<tile_id>(map.tiles.width(), map.tiles.height());
    stream source(own);
    const int floor_kinds = count_of(look.floor_decor);
    const int ceiling_kinds = count_of(look.ceiling_decor);
    ground.each_row(ground.bounds(), [&](int i, point corner, bit_row) {
        std::uint64_t bits = source();
        const bit_row chosen = ground[i].open() & bits & std::rotl(bits, 29);
        const bit_row floors = floor_kinds > 0 ? ground[i + 1].solid : 0;
        const bit_row ceilings = ceiling_kinds > 0 ? ground[i - 1].solid & ~ground[i + 1].solid : 0;
        tile_id* row = &map.decor[corner];
        const bit_row held = floors | ceilings;
        for (const int x : chosen& held) {
            const auto hangs = static_cast<int>(ceilings.has(x));
            const int kinds = floor_kinds + hangs * (ceiling_kinds - floor_kinds);
            bits = std::rotl(bits, 11);
            row[x] = static_cast<tile_id>(1 + hangs * floor_kinds + (static_cast<int>(bits & 0xffffU) * kinds >> 16));
        }
    });
}

} // namespace seedbed::platformer::detail
