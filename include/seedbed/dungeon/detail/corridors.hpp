#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/patch.hpp>
#include <seedbed/random/stream.hpp>

// The ways from a plot's doorways to its room.

namespace seedbed::dungeon::detail {

/// Draws a corridor as one line after another.
class digger {
public:
    digger(const blueprint& print, const site& place, patch& dug, point start)
        : print_(print), inside_(place.inside()), dug_(dug), at_(start) {}

    point at() const { return at_; }

    /// Goes straight to a tile in the same row or column.
    SEEDBED_FLATTEN SEEDBED_OUTLINE void go_to(point next) {
        dug_.add(print_.corridor_width() == 1 ? spanning(at_, next)
                                              : print_.brush(spanning(at_, next)).clipped(inside_));
        at_ = next;
    }

    /// Goes to a tile with one bend, first along `way`.
    void bend_to(point next, direction way) {
        go_to({by_axis(way, next.x, at_.x), by_axis(way, at_.y, next.y)});
        go_to(next);
    }

private:
    const blueprint& print_;
    rect inside_;
    patch& dug_;
    point at_;
};

inline void dig_tunnel(digger& way, point goal, direction side, stream source) {
    way.go_to(way.at() - step(side));
    while (way.at() != goal) {
        const point off = goal - way.at();
        const bool sideways = source.below(magnitude(off.x) + magnitude(off.y)) < magnitude(off.x);
        way.go_to(way.at() + (sideways ? point{clamped(off.x, -2, 2), 0} : point{0, clamped(off.y, -2, 2)}));
    }
}

/// Leads round a template to its nearest socket, which it gives.
SEEDBED_OUTLINE inline point dig_to_socket(const blueprint& print, const site& place, digger& way, direction side) {
    // The middle line of a corridor that runs along the template's walls.
    const int before = 1 + print.corridor_width() / 2;
    const int beyond = 1 + (print.corridor_width() - 1) / 2;
    const rect walls = place.drawing_area();
    const rect ring{walls.x - before, walls.y - before, walls.width + before + beyond, walls.height + before + beyond};
    const auto onto_ring = [&](point at, direction toward) {
        const point far_out = at + step(toward) * patch::longest;
        return point{clamped(far_out.x, ring.x, ring.right() - 1), clamped(far_out.y, ring.y, ring.bottom() - 1)};
    };
    way.bend_to(onto_ring(way.at(), side), side);

    int turn = 0;
    for (const int each : {2, -1, 1, 0}) {
        if (!place.drawing->sockets[static_cast<std::size_t>(turned(side, each))].empty()) turn = each;
    }
    for (; turn != 0; turn -= clamped(turn, -1, 1)) {
        side = turned(side, clamped(turn, -1, 1));
        way.go_to(onto_ring(way.at(), side));
    }
    const vector_of<point>& sockets = place.drawing->sockets[static_cast<std::size_t>(side)];
    point nearest = sockets[0];
    for (const point each : sockets) {
        if (steps_between(each + place.drawing_at, way.at()) < steps_between(nearest + place.drawing_at, way.at()))
            nearest = each;
    }
    way.go_to(onto_ring(nearest + place.drawing_at, side));
    return nearest + place.drawing_at;
}

/// The ways from each doorway of a site, but for `skipped`, to its hub. Nothing may ever block them.
SEEDBED_OUTLINE inline patch corridors_of(const blueprint& print, const site& place, seed from,
                                          const doorway* skipped = nullptr) {
    patch dug(place.land);
    print.for_doorways(place, [&](const doorway& door, direction side) {
        if (&door == skipped) return;
        if (door.opening != tile_at(door.middle())) dug.add(door.opening.moved(step(opposite(side))));
        digger way(print, place, dug, door.middle() - step(side));
        if (place.whole_template()) dug.add(dig_to_socket(print, place, way, side));
        else if (place.shape == room_shape::cave) dig_tunnel(way, place.hub, side, stream(from.child(door.edge)));
        else way.bend_to(place.hub, side);
    });
    return dug;
}

} // namespace seedbed::dungeon::detail
