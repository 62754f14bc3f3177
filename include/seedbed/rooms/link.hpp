#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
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
template <class Tile> error no_fit(const room_set<Tile>& set, int kind, int theme, const socket& place, int index) {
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

/// Walls up the gaps of a room's edge, but for its `doors`.
template <class Tile> void seal(grid<Tile>& tiles, const openings& room, const openings& doors, const Tile& wall) {
    for (const direction side : directions) {
        const bit_row gaps = room.gaps[static_cast<std::size_t>(side)];
        for (const int along : gaps - doors[side]) tiles[on_side(tiles.bounds(), side, along)] = wall;
    }
}

/// Stamps the room of stop `index`, and narrows its `doors` to those that the hero can use. False if a side has none.
///
/// There are too many mixes of chances and chunks to survey them all on loading, so the one that comes up is surveyed
/// here, and rolled again if it blocks the way. The last resort is the mix that loading did survey.
template <class Tile>
bool lay_room(const room_set<Tile>& set, int theme, const Tile& wall, int index, openings& doors, seed own,
              linked<Tile>& made) {
    constexpr int most_rolls = 32;
    const int id = made.variants[index];
    for (int roll = 0; roll <= most_rolls; ++roll, own = own.child(roll)) {
        grid<Tile> tiles = set.plain_tiles(id);
        std::vector<mark> marks;
        if (roll < most_rolls) set.stamp(id, theme, own, tiles, {}, marks);
        else marks = set.plain_marks(id);
        const openings found = set.openings_of(tiles);
        if ((set[id].sides & ~found.sides()) != 0) continue;
        seal(tiles, found, doors, wall);
        openings usable = set.openings_of(tiles);
        for (const direction side : directions) usable[side] &= doors[side];
        if (usable.sides() != doors.sides()) continue;
        doors = usable;
        const point corner = made.rooms[index].corner();
        for_each_point(tiles.bounds(), [&](point at) { made.tiles[corner + at] = tiles[at]; });
        for (const mark& each : marks) made.marks.push_back({each.glyph, corner + each.at});
        return true;
    }
    return false;
}

} // namespace detail

/// Fills a chain of neighboring cells with one-cell rooms whose openings meet, and repeats no template while another
/// fits. Other openings are closed with `wall`, so the rooms are met in their order, and each can be crossed
/// however its chances fell. It suits rooms seen from above.
/// The error is `failed` if the route crosses itself or no template fits a stop, so give its stage several attempts.
template <class Tile>
result<linked<Tile>> link(const room_set<Tile>& set, const std::vector<stop>& route, const Tile& wall, seed from,
                          int theme = 0) {
    const span_of<const stop> stops = route;
    if (theme < 0 || theme >= set.theme_count()) {
        return bad_input("there is no theme ", theme, "; use its index in the book, from 0 to ", set.theme_count() - 1);
    }
    const result<point> extent = detail::extent_of(set, route);
    if (!extent) return extent.error();
    const point size = set.cell();
    linked<Tile> made{grid<Tile>(extent->x * size.x, extent->y * size.y, wall)};
    grid<std::uint8_t> taken(extent->x, extent->y);
    vector_of<openings> doors(stops.size());
    dealer<Tile> deck(set, theme);
    for (int i = 0; i < count_of(stops); ++i) {
        const point cell = stops[i].cell;
        if (taken[cell]++ != 0)
            return failure("the route crosses itself: stop ", i + 1, " is in the cell of an earlier one; move it");
        socket place{i + 1 < count_of(stops) ? side_bit(heading(cell, stops[i + 1].cell)) : 0};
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
    for (int i = 0; i < count_of(stops); ++i) {
        const point cell = stops[i].cell;
        made.rooms.push_back({cell.x * size.x, cell.y * size.y, size.x, size.y});
        if (i > 0) {
            const direction back = heading(cell, stops[i - 1].cell);
            doors[i][back] = doors[i - 1][opposite(back)];
        }
        if (detail::lay_room(set, theme, wall, i, doors[i], from.child(i).child("tiles"), made)) continue;
        return failure("the way through \"", set.template_of(made.variants[i]).name, "\" at stop ", i + 1,
                       " runs along its edge, which is walled up; draw one further in");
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
