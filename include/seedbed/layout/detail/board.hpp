#pragma once

#include <seedbed/layout/detail/network.hpp>
#include <seedbed/layout/detail/shape.hpp>

namespace seedbed::layout::detail {

/// A shape in its place.
struct laid {
    const shape* form = nullptr; ///< Null for what is not placed.
    rect box{};

    laid() = default;
    laid(const shape& source, point corner) : form(&source), box(source.box.moved(corner)) {}
};

/// An opening between two shapes.
struct opening {
    rect area{};
    direction facing{};
    int door_before = -1; ///< Which door of each it is cut in.
    int door_after = -1;
};

/// How a link is laid, in its own direction. Without a corridor, its two openings are the same.
struct laid_link {
    laid corridor{};
    opening first{};
    opening last{};
};

/// The rooms and corridors that are placed so far.
class board {
public:
    board(const network& net, const piece_index& index)
        : slots(net.slots()), links(net.links.size()), counts(index.pieces.size()), net_(net), index_(index),
          wanted_(index.wanted) {
        for (int at = 0; at < count_of(net.rooms); ++at) pinned = pinned || net.planned(at).pin.has_value();
    }

    vector_of<laid> slots;
    vector_of<laid_link> links;
    vector_of<int> counts; ///< For each piece.
    bool pinned = false;   ///< Whether the level's corner is at 0, 0 already.

    // Set by `look_round`.
    rect bounds;
    vector_of<int> nearby;

    bool has(int at) const { return slots[at].form != nullptr; }

    void put(int at, const laid& placed) {
        if (has(at)) --counts[slots[at].form->piece];
        slots[at] = placed;
        if (has(at)) ++counts[placed.form->piece];
    }

    /// Whether a piece may be used once more, after `taken` uses that are not on the board yet.
    bool has_spare(int piece, int taken) const {
        const std::optional<int>& most = index_.pieces[piece].max_count;
        return !most || counts[piece] + taken < *most;
    }

    /// Lists what lies in an area, which is all that the tests below look at.
    void look_round(rect area) {
        nearby.clear();
        point low{INT32_MAX, INT32_MAX};
        point high{INT32_MIN, INT32_MIN};
        for (int at = 0; at < count_of(slots); ++at) {
            if (!has(at)) continue;
            const rect box = slots[at].box;
            low = {lesser(low.x, box.x), lesser(low.y, box.y)};
            high = {greater(high.x, box.right()), greater(high.y, box.bottom())};
            if (overlap(box, area)) nearby.push_back(at);
        }
        bounds = low.x > high.x ? rect{} : rect{low.x, low.y, high.x - low.x, high.y - low.y};
    }

    /// Where the corner of a shape may lie, if it and `taken` are to be in the bounding box.
    rect corners_for(const shape& form, rect taken) const {
        const point spare{wanted_.max_width - form.box.width, wanted_.max_height - form.box.height};
        if (spare.x < 0 || spare.y < 0) return {};
        if (pinned) return spanning({}, spare);
        if (taken.empty()) return {0, 0, 1, 1};
        return spanning({taken.right() - wanted_.max_width, taken.bottom() - wanted_.max_height},
                        taken.corner() + spare);
    }

    /// Whether the bounding box could hold an area too.
    bool is_in_box(rect area) const {
        if (pinned && (area.x < 0 || area.y < 0)) return false;
        const rect all = joined_bounds(pinned ? rect{0, 0, 1, 1} : bounds, area);
        return all.width <= wanted_.max_width && all.height <= wanted_.max_height;
    }

    /// A slot that is in the way of a shape, or -1. `as_room` is the shape's room, or -1 for a corridor.
    int obstacle_to(const laid& next, int as_room) const {
        const int gap = as_room < 0 ? 0 : wanted_.gap;
        const rect reach = next.box.inset(-gap);
        for (const int at : nearby) {
            const laid& other = slots[at];
            if (!overlap(reach, other.box)) continue;
            const point offset = other.box.corner() - next.box.corner();
            const bool keeps_gap = gap > 0 && net_.is_room(at) && !are_joined(as_room, at);
            if (keeps_gap ? next.form->halo.meets(other.form->body, offset) : collide(*next.form, *other.form, offset))
                return at;
        }
        return -1;
    }

    /// Whether a socket of a placed room is a whole door that has its one doorway.
    bool is_used(int at, const socket& door) const {
        if (!door.fixed) return false;
        for (const int id : net_.links_of(at)) {
            const network::link& way = net_.links[id];
            if (!has(way.other(at))) continue;
            if ((way.from == at ? links[id].first.door_before : links[id].last.door_after) == door.door) return true;
        }
        return false;
    }

private:
    bool are_joined(int a, int b) const {
        for (const int id : net_.links_of(a)) {
            if (net_.links[id].other(a) == b) return true;
        }
        return false;
    }

    const network& net_;
    const piece_index& index_;
    const settings& wanted_;
};

} // namespace seedbed::layout::detail
