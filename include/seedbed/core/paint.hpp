#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace seedbed {

/// How many tiles `paint_columns` reads and writes.
inline constexpr int painted_at_once = 16;

/// Sets `tiles[x]` for each of the first sixteen columns that a row has. It blends a word of tiles at a time, since
/// a loop over the columns ends at a place that the processor cannot foresee.
template <std::integral Tile> void paint_columns(Tile* tiles, bit_row columns, Tile value) {
    using word = std::uint64_t;
    constexpr int per_word = sizeof(word) / sizeof(Tile);
    using word_of_tiles = std::array<Tile, per_word>;
    // For each set of columns, a word whose bits are set in those tiles.
    static constexpr auto masks = [] {
        array_of<word, 1U << per_word> all{};
        for (std::size_t set = 0; set < all.size(); ++set) {
            word_of_tiles lanes{};
            for (std::size_t x = 0; x < lanes.size(); ++x) lanes[x] = static_cast<Tile>((set >> x & 1U) != 0 ? -1 : 0);
            all[set] = std::bit_cast<word>(lanes);
        }
        return all;
    }();
    word_of_tiles values;
    values.fill(value);
    SEEDBED_UNROLL
    for (int x = 0; x < painted_at_once; x += per_word) {
        const word mask = masks[static_cast<std::size_t>(columns.moved_left(x).word() % masks.size())];
        word before = 0;
        std::memcpy(&before, tiles + x, sizeof before);
        const word after = (before & ~mask) | (std::bit_cast<word>(values) & mask);
        std::memcpy(tiles + x, &after, sizeof after);
    }
}

} // namespace seedbed
