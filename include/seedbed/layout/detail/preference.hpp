#pragma once

// Which of the places that a room can have is the best.

#include <seedbed/layout/detail/board.hpp>
#include <seedbed/layout/detail/room_order.hpp>

namespace seedbed::layout::detail {

/// Close to the length of a straight line.
constexpr int distance_between(point a, point b) {
    const int across = magnitude(a.x - b.x);
    const int down = magnitude(a.y - b.y);
    return greater(across, down) + lesser(across, down) * 3 / 8;
}

/// The cost of each place for one room. It holds while the board stays as it is.
class preference {
public:
    static constexpr int ruled_out = INT32_MAX;

    preference(const board& placed, const network& net, const room_order& order, int at)
        : placed_(placed), own_(order.turns[at]), margin_(net.rooms[at].group->usual) {
        for (const int id : net.links_of(at)) pending_ += order.is_before(at, net.links[id].other(at)) ? 1 : 0;
        if (own_.ear_end < 0) return;
        end_ = placed.slots[own_.ear_end].box;
        // As if the ear and the line between its ends were a round loop, with some slack.
        const std::int64_t behind =
            own_.behind + distance_between(placed.slots[own_.ear_start].box.center(), end_.center());
        best_distance_ = static_cast<int>(behind * own_.ahead / greater<std::int64_t>(1, behind + own_.ahead));
    }

    int cost_of(rect box) const {
        if (own_.ear_end >= 0) return ear_cost(box);
        // A dead end fills a hollow. A room with more to come keeps its distance, the more so the more that is.
        const rect all = joined_bounds(placed_.bounds, box);
        const int spread = greater(all.width, all.height) + (all.width + all.height) / 2 +
                           distance_between(box.center(), placed_.bounds.center()) / 2;
        return pending_ == 0 ? spread : spread + crowding(box) * lesser(own_.load + pending_, 12) / 2;
    }

private:
    int ear_cost(rect box) const {
        if (!overlap(box.inset(-own_.farthest), end_)) return ruled_out;
        const int excess = distance_between(box.center(), end_.center()) - best_distance_;
        return (excess > 0 ? 2 * excess : -excess) + (pending_ > 1 ? crowding(box) : 0);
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
    int pending_ = 0;
    rect end_;
    int best_distance_ = 0;
};

} // namespace seedbed::layout::detail
