#pragma once

#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/blueprint.hpp>
#include <seedbed/dungeon/bodies.hpp>
#include <seedbed/random/stream.hpp>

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

/// The part of a room's side where a corridor can come in squarely.
inline extent face_of(const site& place, direction side) {
    const extent whole = across(place.body, side);
    const int middle = across(tile_at(place.hub), side).low;
    if (place.whole_template()) {
        const std::vector<point>& sockets = place.drawing->sockets[static_cast<std::size_t>(side)];
        const int socket = sockets.empty() ? middle : across(tile_at(sockets[0] + place.drawing_at), side).low;
        return {socket, socket};
    }
    switch (place.shape) {
    case room_shape::corridor:
    case room_shape::round:
    case room_shape::cross:
    case room_shape::apse: return {middle, middle};
    case room_shape::octagon:
    case room_shape::cave: return whole.inset(2);
    default: return whole.inset(1);
    }
}

/// How badly it would look if a corridor came to a room at one coordinate.
inline int awkwardness(const blueprint& print, const doorway& door, int node, int at) {
    const site& place = print.sites[slot(node)];
    const extent whole = across(place.body, door.way);
    if (at == across(tile_at(place.hub), door.way).low && !place.whole_template()) return 0;
    if (face_of(place, door.leaving(node)).contains(at)) return 1;
    if (place.shape == room_shape::cave) return 3;
    // Further out, it bends round and comes in by another side. Nearer, it would graze the room's wall.
    const bool clear = !whole.inset(-1 - print.corridor_width() / 2).contains(at);
    if (abuts(door, node)) return whole.contains(at) ? 8 : 20;
    if (place.whole_template()) return 6;
    return clear ? 2 : whole.contains(at) ? 7 : 12;
}

inline int opening_width(const blueprint& print, const doorway& door, stream& source) {
    const bool drawn = print.sites[slot(door.from)].whole_template() || print.sites[slot(door.to)].whole_template();
    if (door.merges) return source.between(3, 4);
    if ((door.terrain >= 0 || door.kind == passage_kind::window) && !drawn) return 3;
    return door.kind == passage_kind::open ? print.corridor_width() : 1;
}

inline void place_doorway(const blueprint& print, doorway& door, stream& source) {
    const site& first = print.sites[slot(door.from)];
    const site& second = print.sites[slot(door.to)];
    const int border = edge_of(first.land, door.way);
    if (door.merges && first.shape != room_shape::cave) {
        door.opening = area_of({border, border}, across(first.body, door.way), door.way);
        return;
    }
    const extent shared = across(first.inside(), door.way).shared_with(across(second.inside(), door.way));
    const int width = opening_width(print, door, source);
    const int clearance = greater(width, print.corridor_width());
    int best = 0;
    int least = INT32_MAX;
    std::uint64_t whim = source();
    for (int at = shared.low + clearance / 2; at + clearance / 2 <= shared.high; ++at) {
        whim = whim >> 2 | whim << 62;
        const int cost = awkwardness(print, door, door.from, at) + awkwardness(print, door, door.to, at) +
                         static_cast<int>(whim & 3U);
        if (cost < least) best = at;
        least = lesser(least, cost);
    }
    const int low = best - (width - 1) / 2;
    door.opening = area_of({border, border}, {low, low + width - 1}, door.way);
}

inline void place_doorways(blueprint& print, seed from) {
    stream source(from);
    for (doorway& door : print.doorways) place_doorway(print, door, source);
}

} // namespace seedbed::dungeon::detail
