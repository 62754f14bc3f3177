#pragma once

// The places at which a room can meet a passage from one that is placed.

#include <seedbed/layout/detail/network.hpp>
#include <seedbed/layout/detail/shape.hpp>

namespace seedbed::layout::detail {

/// Follows a link from one of its ends, and says which doors meet along it.
struct door_matcher {
    const network::link& way;
    bool forward = true; ///< Whether it is followed from its `from`.
    int door_width = 1;

    /// `own` belongs to the prefab that is come from.
    bool meet(const socket& own, const socket& next) const {
        return own.width == next.width && own.type == next.type && own.flow == -next.flow &&
               (own.fixed || next.fixed || own.width == door_width) && (forward ? own.flow : next.flow) >= 0 &&
               hero_passes(own, next);
    }

    bool hero_passes(const socket& own, const socket& next) const {
        if (way.kind == way_kind::one_way) return forward ? own.leaves && next.enters : own.enters && next.leaves;
        return is_two_way(own, next) && (way.kind != way_kind::locked || (own.level && next.level));
    }

    static bool is_two_way(const socket& a, const socket& b) { return a.enters && a.leaves && b.enters && b.leaves; }
};

/// A door of a placed room, or the far door of a corridor that could lie before it.
struct port {
    socket end;           ///< With its places in the level.
    const socket* start;  ///< In the placed room.
    const crossing* over; ///< Or null.
    bool two_way = true;  ///< So far.

    bool takes(const socket& door, const door_matcher& matcher) const {
        return matcher.meet(end, door) &&
               (matcher.way.kind != way_kind::one_way || !two_way || !door_matcher::is_two_way(end, door));
    }
};

/// A dug corridor has no doors of its own, so it fits any of its width.
inline bool fits_corridor(const socket& start, const crossing& over, bool dug, const door_matcher& matcher) {
    return dug ? start.width == over.in->width && matcher.hero_passes(start, *over.in) : matcher.meet(start, *over.in);
}

inline port port_at(const socket& start, point corner) {
    port made{start, &start, nullptr};
    made.end.places = start.places.moved(corner);
    return made;
}

/// The rooms at the ends of a dug corridor must match as if they touched.
inline port port_beyond(const socket& start, point corner, const crossing& over, bool dug) {
    port made{*over.out, &start, &over, door_matcher::is_two_way(start, *over.in)};
    made.end.places = sums(differences(start.places.moved(corner), over.in->places), over.out->places);
    if (dug) {
        made.end.type = start.type;
        made.end.flow = start.flow;
        made.end.fixed = start.fixed;
    }
    return made;
}

} // namespace seedbed::layout::detail
