#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/rooms/dealer.hpp>
#include <seedbed/rooms/room_set.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace seedbed::rooms {

/// One room of a chain.
struct stop {
    point cell{};
    std::string kind{};
};

/// Rooms that have been put together.
template <class Tile> struct linked {
    grid<Tile> tiles{};
    vector_of<int> variants{}; ///< For each stop, its variant in the set.
    vector_of<mark> marks{};
    vector_of<rect> rooms{}; ///< For each stop, its tiles.
};

namespace detail {

/// The cells that the stops lie in, counted from cell 0, 0.
template <class Tile> result<point> extent_of(const room_set<Tile>& set, const std::vector<stop>& stops) {
    const rect allowed{0, 0, longest_level_side / set.cell().x, longest_level_side / set.cell().y};
    point extent;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const stop& each = stops[i];
        if (!allowed.contains(each.cell)) {
            return bad_input("stop ", i + 1, " lies outside ", allowed.width, " by ", allowed.height,
                             " cells; move it");
        }
        if (i > 0 && steps_between(stops[i - 1].cell, each.cell) != 1) {
            return bad_input("stop ", i + 1, " is not next to the one before it; move it");
        }
        if (index_named(set.kinds(), each.kind) < 0) {
            return no_such(names_in(set.kinds()), each.kind, "kind", concat("stop ", i + 1));
        }
        extent = {greater(extent.x, each.cell.x + 1), greater(extent.y, each.cell.y + 1)};
    }
    return extent;
}

/// Why no template fits a stop. It is `bad_input` only if no route could do better.
template <class Tile>
error no_fit(const room_set<Tile>& set, int kind, int theme, const socket& place, std::size_t index) {
    const std::string& name = set.kinds()[kind].name;
    bool has_one_cell = false;
    int too_large = -1;
    for (const int entry : set.of_kind(kind, theme).entries()) {
        const variant& drawn = set[2 * entry];
        const auto is_open = [&](const variant& each) { return (place.sides & ~each.sides) == 0; };
        if (drawn.size == set.cell()) has_one_cell = true;
        else if (is_open(drawn) || is_open(set[2 * entry + 1])) too_large = entry;
    }
    const vector_of<int> all = set.of_kind(kind, theme).entries();
    if (all.empty()) {
        return bad_input("stop ", index + 1, " needs a \"", name, "\" template, and the theme has none; add one");
    }
    if (has_one_cell && too_large < 0) {
        return failure("no \"", name, "\" template has the openings that stop ", index + 1,
                       " needs; draw one that is open on more sides, where its neighbors are");
    }
    const int entry = too_large < 0 ? all[0] : too_large;
    return {has_one_cell ? error_code::failed : error_code::bad_input,
            concat("no \"", name, "\" template fits stop ", index + 1, ": \"", set.templates()[entry].name,
                   "\" is too large, at ", set[2 * entry].size.x, " by ", set[2 * entry].size.y,
                   " tiles; draw one of a single cell, ", set.cell().x, " by ", set.cell().y)};
}

/// Walls up the edge of a room, but for the tiles in `doors`.
template <class Tile>
void seal(grid<Tile>& tiles, rect bounds, const openings& room, const openings& doors, const Tile& wall) {
    for (const direction side : directions) {
        const std::uint64_t closed = room.gaps[static_cast<std::size_t>(side)] & ~doors[side];
        for (int along = 0; along < side_length(bounds, side); ++along) {
            if ((closed >> along & 1) != 0) tiles[on_side(bounds, side, along)] = wall;
        }
    }
}

} // namespace detail

/// Fills a chain of neighboring cells with one-cell rooms whose openings meet, and repeats no template while another
/// fits. Other openings are closed with `wall`, so the rooms are met in their order. It suits rooms seen from above.
/// The error is `failed` if the route crosses itself or no template fits a stop, so give its stage several attempts.
template <class Tile>
result<linked<Tile>> link(const room_set<Tile>& set, const std::vector<stop>& stops, const Tile& wall, seed from,
                          int theme = 0) {
    if (theme < 0 || theme >= set.theme_count()) {
        return bad_input("there is no theme ", theme, "; use its index in the book, from 0 to ", set.theme_count() - 1);
    }
    const result<point> extent = detail::extent_of(set, stops);
    if (!extent) return extent.error();
    const point size = set.cell();
    linked<Tile> made{grid<Tile>(extent->x * size.x, extent->y * size.y, wall)};
    grid<std::uint8_t> taken(extent->x, extent->y);
    std::vector<openings> doors(stops.size());
    dealer<Tile> deck(set, theme);
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const point cell = stops[i].cell;
        if (taken[cell]++ != 0)
            return failure("the route crosses itself: stop ", i + 1, " is in the cell of an earlier one; move it");
        socket place{i + 1 < stops.size() ? side_bit(heading(cell, stops[i + 1].cell)) : 0};
        if (i > 0) place = socket::beside(set[made.variants.back()], heading(stops[i - 1].cell, cell), place.sides);
        const int kind = index_named(set.kinds(), stops[i].kind);
        const auto fits = [&](const variant& each) { return each.size == size && place.takes(each); };
        int id = deck.deal(kind, from.child(i), fits);
        if (id < 0) {
            deck.start_again(kind);
            id = deck.deal(kind, from.child(i), fits);
        }
        if (id < 0) return detail::no_fit(set, kind, theme, place, i);
        made.variants.push_back(id);
        if (i > 0) doors[i][place.back] = doors[i - 1][opposite(place.back)] = place.meets & set[id].open[place.back];
    }
    for (std::size_t i = 0; i < stops.size(); ++i) {
        const rect bounds{stops[i].cell.x * size.x, stops[i].cell.y * size.y, size.x, size.y};
        set.stamp(made.variants[i], theme, from.child(i).child("tiles"), made.tiles, bounds.corner(), made.marks);
        made.rooms.push_back(bounds);
        detail::seal(made.tiles, bounds, set[made.variants[i]].open, doors[i], wall);
    }
    return made;
}

/// `link` as a stage.
template <class Tile> struct link_rooms {
    room_set<Tile> set;
    Tile wall{};
    int theme = 0;

    result<linked<Tile>> operator()(const std::vector<stop>& stops, seed from) const {
        return rooms::link(set, stops, wall, from, theme);
    }
};

template <class Tile> link_rooms(room_set<Tile>, Tile) -> link_rooms<Tile>;
template <class Tile> link_rooms(room_set<Tile>, Tile, int) -> link_rooms<Tile>;

} // namespace seedbed::rooms
