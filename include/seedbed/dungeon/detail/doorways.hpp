#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/bodies.hpp>
#include <seedbed/dungeon/detail/patch.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <bit>
#include <cstdint>

// Finds where each passage crosses the border between two plots.

namespace seedbed::dungeon::detail {

/// Makes a doorway of a used edge, with what its lock was resolved to.
inline doorway doorway_for(const catalog& parts, const plan& layout, int edge) {
    const plan_link& link = layout.cells.edge(edge);
    doorway door{edge, layout.cells.from(edge), layout.cells.to(edge)};
    door.way = layout.side(door.from, door.to);
    const link_kind kind = link.kind();
    if (kind == link_kind::valve) door.kind = passage_kind::valve;
    if (kind == link_kind::secret) door.kind = passage_kind::secret;
    if (kind == link_kind::window) door.kind = passage_kind::window;
    if (kind == link_kind::lock || kind == link_kind::gate) {
        const std::size_t lock = slot(layout.cells.node(link.key).lock);
        door.terrain = parts.lock_tiles[lock];
        door.kind = parts.source.locks[lock].type == lock_type::lever ? passage_kind::gate : passage_kind::door;
        if (door.terrain >= 0) door.kind = passage_kind::terrain;
    }
    door.sight = link.sight != 0 || kind == link_kind::window;
    return door;
}

/// The part of a room's `whole` side where a corridor can come in squarely.
inline extent face_of(const site& place, direction side, extent whole, int middle) {
    if (place.whole_template()) {
        const vector_of<point>& sockets = place.drawing->sockets[static_cast<std::size_t>(side)];
        const int socket = sockets.empty() ? middle : across(tile_at(sockets[0] + place.drawing_at), side).low;
        return {socket, socket};
    }
    const int inset = 1 + int{is_one_of(place.shape, room_shape::octagon, room_shape::cave)};
    const int is_wide =
        int{!is_one_of(place.shape, room_shape::corridor, room_shape::round, room_shape::cross, room_shape::apse)};
    return {middle + is_wide * (whole.low + inset - middle), middle + is_wide * (whole.high - inset - middle)};
}

/// For each tile along a border, how much its cost differs from that of the tile before.
using costs_along = std::array<int, patch::longest + 1>;

/// Adds how badly it would look if a corridor came to a room at each tile of the border `shared`, less a constant.
inline void add_awkwardness(const blueprint& print, const doorway& door, int node, extent shared, costs_along& costs) {
    const site& place = print.sites[node];
    const extent whole = across(place.body, door.way);
    const int middle = across(tile_at(place.hub), door.way).low;
    // Well clear of the room, it bends round and comes in by another side. Nearer, it would graze the wall.
    static constexpr std::array<std::array<int, 3>, 4> by_case{{{2, 12, 7}, {6, 6, 6}, {20, 20, 8}, {3, 3, 3}}};
    const int which = greater(greater(int{place.whole_template()}, 2 * int{abuts(door, node)}),
                              3 * int{place.shape == room_shape::cave});
    const auto [clear, grazing, corner] = by_case[which];
    // Each range lies within the one before, so only the changes at their ends are noted.
    const auto change = [&](extent range, int by) {
        costs[clamped(range.low - shared.low, 0, shared.length())] += by;
        costs[clamped(greater(range.high + 1, range.low) - shared.low, 0, shared.length())] -= by;
    };
    change(whole.inset(-1 - print.corridor_width() / 2), grazing - clear);
    change(whole, corner - grazing);
    change(face_of(place, door.leaving(node), whole, middle), 1 - corner);
    change({middle, middle}, place.whole_template() ? 0 : -1);
}

inline int opening_width(const blueprint& print, const doorway& door, stream& source) {
    const bool drawn = print.sites[door.from].whole_template() || print.sites[door.to].whole_template();
    if (door.merges) return source.between(3, 4);
    if ((door.terrain >= 0 || door.kind == passage_kind::window) && !drawn) return 3;
    return door.kind == passage_kind::open ? print.corridor_width() : 1;
}

inline void place_doorway(const blueprint& print, doorway& door, stream& source) {
    const site& first = print.sites[door.from];
    const site& second = print.sites[door.to];
    const int border = edge_of(first.land, door.way);
    if (door.merges && first.shape != room_shape::cave) {
        door.opening = area_of({border, border}, across(first.body, door.way), door.way);
        return;
    }
    const extent shared = across(first.inside(), door.way).shared_with(across(second.inside(), door.way));
    const int width = opening_width(print, door, source);
    // At least a tile from the plot's corner, so that no two doorways share a threshold.
    const int clearance = greater(width, 3);
    costs_along costs{};
    add_awkwardness(print, door, door.from, shared, costs);
    add_awkwardness(print, door, door.to, shared, costs);
    // The cost above the coordinate, so that the least of them names its tile.
    int least = INT32_MAX;
    std::uint64_t whim = source();
    for (int at = shared.low, cost = 64; at + clearance / 2 <= shared.high; ++at) {
        cost += costs[at - shared.low];
        whim = std::rotr(whim, 2);
        const int offer = (cost + static_cast<int>(whim & 3U)) * longest_level_side + at;
        least = at < shared.low + clearance / 2 ? least : lesser(least, offer);
    }
    const int best = least % longest_level_side;
    const int low = best - (width - 1) / 2;
    door.opening = area_of({border, border}, {low, low + width - 1}, door.way);
}

SEEDBED_FLATTEN inline void place_doorways(blueprint& print, seed from) {
    stream source(from);
    for (doorway& door : print.doorways) place_doorway(print, door, source);
}

} // namespace seedbed::dungeon::detail
