#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/point.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace seedbed::rooms {

/// The longest side of a template, in tiles.
inline constexpr int longest_side = 64;

/// A set of directions, a bit each.
using side_set = unsigned;

constexpr side_set side_bit(direction side) { return 1U << static_cast<unsigned>(side); }

constexpr side_set sides_of(std::initializer_list<direction> sides) {
    side_set all = 0;
    for (const direction side : sides) all |= side_bit(side);
    return all;
}

/// A side as a designer sees it.
constexpr std::string_view side_name(direction side) {
    constexpr std::array<std::string_view, 4> names{"top", "right", "bottom", "left"};
    return names[static_cast<std::size_t>(side)];
}

/// Where a room can be entered and left, as a survey of its tiles finds.
struct openings {
    /// For each direction, a bit for each tile of that side, from the left or from the top.
    array_of<std::uint64_t, 4> tiles{};
    /// In the same way, the tiles of each side that are no wall, whether or not the hero can use them.
    std::array<std::uint64_t, 4> gaps{};
    /// The tiles of the room that a hero can get to and not get away from.
    int dead_ends = 0;

    constexpr std::uint64_t& operator[](direction side) { return tiles[static_cast<std::size_t>(side)]; }
    constexpr std::uint64_t operator[](direction side) const { return tiles[static_cast<std::size_t>(side)]; }

    constexpr side_set sides() const {
        side_set all = 0;
        for (const direction side : directions) all |= (*this)[side] != 0 ? side_bit(side) : 0;
        return all;
    }

    friend constexpr bool operator==(const openings&, const openings&) = default;
};

/// Tile `along` of one side of `bounds`.
constexpr point on_side(rect bounds, direction side, int along) {
    if (is_horizontal(side)) return {side == direction::west ? bounds.x : bounds.right() - 1, bounds.y + along};
    return {bounds.x + along, side == direction::north ? bounds.y : bounds.bottom() - 1};
}

constexpr int side_length(rect bounds, direction side) { return is_horizontal(side) ? bounds.height : bounds.width; }

/// The openings on the tiles for which `open(side, point)` holds.
template <class Open> openings openings_where(rect bounds, Open open) {
    openings found;
    for (const direction side : directions) {
        for (int along = 0; along < side_length(bounds, side); ++along) {
            if (open(side, on_side(bounds, side, along))) found[side] |= std::uint64_t{1} << along;
        }
    }
    return found;
}

/// A survey for rooms seen from above: the openings are the edge tiles of the part that touches the most sides, among
/// the parts that are joined by tiles for which `walkable(tile)` holds.
template <class Walkable> auto survey_from_above(Walkable walkable) {
    return [walkable]<class Tile>(const grid<Tile>& tiles) {
        openings best;
        for (const direction side : directions) {
            for (int along = 0; along < side_length(tiles.bounds(), side); ++along) {
                const point from = on_side(tiles.bounds(), side, along);
                if (!walkable(tiles[from]) || (best[side] >> along & 1) != 0) continue;
                const path_tree<int> part = fewest_steps(tiles, from, walkable);
                const openings found = openings_where(
                    tiles.bounds(), [&](direction, point at) { return part.reached(tiles.index_of(at)); });
                if (std::popcount(found.sides()) > std::popcount(best.sides())) best = found;
            }
        }
        best.gaps = openings_where(tiles.bounds(), [&](direction, point at) { return walkable(tiles[at]); }).tiles;
        return best;
    };
}

} // namespace seedbed::rooms
