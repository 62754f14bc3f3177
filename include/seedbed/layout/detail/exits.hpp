#pragma once

// Looks ahead: a room that still has passages to make needs free space before as many doors.

#include <seedbed/layout/detail/board.hpp>

#include <algorithm>

namespace seedbed::layout::detail {

class exit_watch {
public:
    exit_watch(const board& placed, const network& net) : placed_(placed), net_(net) {}

    /// Notes the free spaces that the rooms round one need, before it is placed.
    void begin(int at) {
        room_ = at;
        own_ = needs_of(at);
        watched_.clear();
        spaces_.clear();
        for (const int other : placed_.nearby) {
            if (!net_.is_room(other)) continue;
            watched each{needs_of(other), count_of(spaces_)};
            if (each.needs.doors == 0) continue;
            for_each_free_space(other, each.needs.depth, [&](rect space) { spaces_.push_back(space); });
            each.end = count_of(spaces_);
            watched_.push_back(each);
        }
    }

    /// The middles of the free spaces before the doors of a placed room.
    vector_of<point> approaches_to(int at, int depth) const {
        vector_of<point> out;
        for_each_free_space(at, depth, [&](rect space) { out.push_back(space.center()); });
        return out;
    }

    /// How much harder it gets to go on, if the room lies at `next` with some corridors.
    int harm_of(const laid& next, span_of<const laid_link> links) const {
        const auto in_corridor = [&](rect space) {
            return std::any_of(links.begin(), links.end(),
                               [&](const laid_link& each) { return covers(each.corridor, space); });
        };
        int harm = 0;
        for (const watched& each : watched_) {
            int left = 0;
            for (int i = each.first; i < each.end; ++i)
                left += covers(next, spaces_[i]) || in_corridor(spaces_[i]) ? 0 : 1;
            harm += shortage(each.needs, left) - shortage(each.needs, each.end - each.first);
        }
        if (own_.doors == 0) return harm;
        int left = 0;
        for_each_space(next, own_.depth, [&](const socket&, rect space) {
            if (left <= own_.doors + 1 && is_free(space) && !in_corridor(space)) ++left;
        });
        return harm + shortage(own_, left);
    }

private:
    struct demand {
        int doors = 0;
        int depth = 0; ///< The side of the square that should be free before each.
    };

    struct watched {
        demand needs;
        int first = 0; ///< Its stretch of `spaces_`.
        int end = 0;
    };

    /// For the passages of a room that lead neither to a placed room nor to the one in hand.
    demand needs_of(int at) const {
        demand needs;
        for (const int id : net_.links_of(at)) {
            const int other = net_.links[id].other(at);
            if (other == room_ || placed_.has(other)) continue;
            ++needs.doors;
            needs.depth = greater(needs.depth, 2 + net_.rooms[other].group->usual);
        }
        return needs;
    }

    static int shortage(demand needs, int free) {
        const int lacking = needs.doors - free;
        return lacking < 0 ? 0 : 1 + 8 * lacking;
    }

    static bool covers(const laid& other, rect space) {
        return other.form != nullptr && overlap(other.box, space) &&
               other.form->inner.meets(space.moved(point{} - other.box.corner()));
    }

    bool is_free(rect space) const {
        return placed_.is_in_box(space) && std::none_of(placed_.nearby.begin(), placed_.nearby.end(),
                                                        [&](int at) { return covers(placed_.slots[at], space); });
    }

    template <class Visit> void for_each_free_space(int at, int depth, Visit visit) const {
        for_each_space(placed_.slots[at], depth, [&](const socket& door, rect space) {
            if (!placed_.is_used(at, door) && is_free(space)) visit(space);
        });
    }

    /// A fixed door has a square before it. A stretch has one at each end, which reaches past the corner.
    template <class Visit> void for_each_space(const laid& room, int depth, Visit visit) const {
        for (const vector_of<socket>& side : room.form->sockets) {
            for (int i = 0; i < count_of(side); ++i) {
                const socket& door = side[i];
                if (i > 0 && side[i - 1].door == door.door) continue;
                const bool sideways = is_horizontal(door.side);
                const point first = room.box.corner() + door.places.corner();
                const int slide = door.places.width + door.places.height - 2;
                const auto square = [&](int along) {
                    const point out = step(door.side);
                    const int across = out.x + out.y > 0 ? 1 : -depth;
                    return sideways ? rect{first.x + across, first.y + along, depth, depth}
                                    : rect{first.x + along, first.y + across, depth, depth};
                };
                if (slide <= door.width) {
                    visit(door, square((slide + door.width - depth) / 2));
                } else {
                    visit(door, square(door.width + 1 - depth));
                    visit(door, square(slide - 1));
                }
            }
        }
    }

    const board& placed_;
    const network& net_;

    int room_ = 0;
    demand own_;
    vector_of<watched> watched_;
    vector_of<rect> spaces_;
};

} // namespace seedbed::layout::detail
