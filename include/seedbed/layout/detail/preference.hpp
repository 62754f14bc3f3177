#pragma once

// Which of the places that a room can have is the best.

#include <seedbed/layout/detail/board.hpp>
#include <seedbed/layout/detail/exits.hpp>
#include <seedbed/layout/detail/room_order.hpp>

#include <cstdint>

namespace seedbed::layout::detail {

/// Close to the length of a straight line.
constexpr int rough_distance(point a, point b) {
    const int across = magnitude(a.x - b.x);
    const int down = magnitude(a.y - b.y);
    return greater(across, down) + lesser(across, down) * 3 / 8;
}

/// The cost of each place for one room, in tiles. It holds while the board stays as it is.
class preference {
public:
    static constexpr int ruled_out = INT32_MAX;

    /// `moves` is how often the room has been placed and taken back.
    preference(const board& placed, const network& net, const room_order& order, const exit_watch& exits, int at,
               int moves)
        : placed_(placed), own_(order.turns[at]), margin_(net.rooms[at].group->usual),
          doubt_(lesser(moves, 8) * margin_ / 4) {
        for (const int id : net.links_of(at)) pending_ += order.is_before(at, net.links[id].other(at)) ? 1 : 0;
        const int bushiness = greater(0, own_.load - own_.depth) / (1 + own_.depth);
        push_ = pending_ == 0 ? 0 : lesser(bushiness + moves, 8);
        if (own_.ear_end >= 0) aim(exits);
    }

    /// How much chance to add to each cost, lest a room that was taken back return to the same place.
    int doubt() const { return doubt_; }

    int cost_of(rect box) const {
        const int outward = rough_distance(box.center(), placed_.bounds.center());
        if (own_.ear_end >= 0) return overlap(box.inset(-own_.farthest), end_) ? ear_cost(box, outward) : ruled_out;
        // A dead end fills a hollow. A room with more to come keeps its distance, the more so the more that is.
        const rect all = joined_bounds(placed_.bounds, box);
        const int spread = greater(all.width, all.height) + (all.width + all.height) / 2 + outward / 2;
        if (pending_ == 0) return spread;
        return spread + crowding(box) * lesser(own_.load + pending_, 12) / 2 - push_ * outward / 4;
    }

private:
    /// An ear heads for the free doors of its end, as if it and the line between its ends were a round loop.
    void aim(const exit_watch& exits) {
        end_ = placed_.slots[own_.ear_end].box;
        int ahead = own_.ahead;
        if (own_.last_step < ahead) targets_ = exits.approaches_to(own_.ear_end, margin_);
        if (targets_.empty()) targets_.push_back(end_.center());
        else ahead -= own_.last_step;
        const std::int64_t behind =
            own_.behind + rough_distance(placed_.slots[own_.ear_start].box.center(), end_.center());
        best_distance_ = static_cast<int>(behind * ahead / greater<std::int64_t>(1, behind + ahead));
    }

    int ear_cost(rect box, int outward) const {
        int nearest = INT32_MAX;
        for (const point target : targets_) nearest = lesser(nearest, rough_distance(box.center(), target));
        const int excess = nearest - best_distance_;
        return (excess > 0 ? 2 * excess : -excess) + (pending_ > 1 ? crowding(box) : 0) - push_ * outward / 16;
    }

    /// About how deep a ring round the box would be, if it held all that is near to it.
    int crowding(rect box) const {
        const rect around = box.inset(-margin_);
        int area = 0;
        for (const int at : placed_.nearby) {
            const rect both = around.clipped(placed_.slots[at].box);
            area += both.empty() ? 0 : both.width * both.height;
        }
        return area / (box.width + box.height + margin_);
    }

    const board& placed_;
    const turn& own_;
    int margin_;
    int doubt_;
    int pending_ = 0; ///< Its passages to rooms that come later.
    int push_ = 0;    ///< How strongly it is drawn away from the middle, where what hangs on it would have no space.
    rect end_;
    vector_of<point> targets_;
    int best_distance_ = 0;
};

} // namespace seedbed::layout::detail
