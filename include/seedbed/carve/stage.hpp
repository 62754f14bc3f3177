#pragma once

// The carvers and the chokepoints as stages over a game's own tile type.

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/carve/canvas.hpp>
#include <seedbed/carve/chart.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace seedbed::carve {

/// What a game's tiles mean, and where they may change. A tile that is neither `wall` nor `floor` never does.
template <std::equality_comparable Tile> struct palette {
    Tile wall{};
    Tile floor{};
    vector_of<Tile> walkable{}; ///< Further tiles that count as open, such as doors.
    grid<std::uint8_t> mask{};  ///< Only tiles that are not 0 here may change. Empty for all.
    vector_of<rect> pins{};     ///< Tiles that stay as they are.
    int border = 1;             ///< So many tiles along each edge stay too.

    bit_grid open_in(const grid<Tile>& tiles) const {
        if (walkable.empty()) return bit_grid::of(tiles, [&](const Tile& each) { return each == floor; });
        return bit_grid::of(tiles, [&](const Tile& each) { return each == floor || is_listed(walkable, each); });
    }
};

namespace detail {

template <class Tile> result<canvas> canvas_of(const grid<Tile>& tiles, const palette<Tile>& kinds) {
    if (auto wrong = check_size(tiles.width(), tiles.height())) return *wrong;
    if (kinds.wall == kinds.floor) return bad_input("palette: wall and floor are the same tile; give each its own");
    if (kinds.border < 0 || kinds.border > longest_level_side)
        return bad_input("palette.border: ", kinds.border, " is out of range; use 0 to ", longest_level_side);
    if (!kinds.mask.empty() && kinds.mask.bounds() != tiles.bounds()) {
        return bad_input("palette.mask: it is ", kinds.mask.width(), " by ", kinds.mask.height(), ", but the grid is ",
                         tiles.width(), " by ", tiles.height(), "; give both the same size");
    }
    bit_grid allowed(tiles.width(), tiles.height());
    allowed.set(tiles.bounds().inset(kinds.border));
    for (const rect pin : kinds.pins) allowed.set(pin, false);
    if (!kinds.mask.empty())
        allowed = std::move(allowed) & bit_grid::of(kinds.mask, [](std::uint8_t each) { return each != 0; });
    const auto is_plain = [&](const Tile& each) { return (int{each == kinds.wall} | int{each == kinds.floor}) != 0; };
    return canvas{kinds.open_in(tiles), bit_grid::of(tiles, is_plain) & allowed};
}

} // namespace detail

/// The stage that runs an `automaton`, a `maze`, a `partition`, a `walk` or a `join` on a grid.
template <class Method, std::equality_comparable Tile> struct stage {
    Method method{};
    palette<Tile> kinds{};

    result<grid<Tile>> operator()(grid<Tile> tiles, seed from, context& run = by_hand()) const {
        result<canvas> ground = detail::canvas_of(tiles, kinds);
        if (!ground) return ground.error();
        const bit_grid before = ground->open;
        if (auto wrong = method.apply(*ground, from, run)) return *wrong;
        paint(tiles, ground->open - before, kinds.floor);
        paint(tiles, before - ground->open, kinds.wall);
        return tiles;
    }
};

template <class Method, class Tile> stage(Method, palette<Tile>) -> stage<Method, Tile>;

/// A grid with its chart.
template <class Tile> struct charted : chart {
    grid<Tile> tiles{};
};

/// The stage that finds the chokepoints of a grid, and makes a mission of the areas between them.
template <std::equality_comparable Tile> struct find_chokepoints {
    survey settings{};
    palette<Tile> kinds{};

    result<charted<Tile>> operator()(grid<Tile> tiles, seed from, context& run = by_hand()) const {
        if (auto wrong = check_size(tiles.width(), tiles.height())) return *wrong;
        result<chart> found = settings.chart_of(kinds.open_in(tiles), from, run);
        if (!found) return found.error();
        return charted<Tile>{*std::move(found), std::move(tiles)};
    }
};

template <class Tile> find_chokepoints(survey, palette<Tile>) -> find_chokepoints<Tile>;

} // namespace seedbed::carve
