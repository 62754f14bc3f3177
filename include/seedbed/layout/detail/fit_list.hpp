#pragma once

// The places at which a room's doors meet those of all its neighbors that are placed, whatever else is in the way.
//
// For each such neighbor, the corners at which a shape's door meets one of its ports are some rectangles. Where there
// are several neighbors the room closes a loop, and its corner must lie in a rectangle of each.

#include <seedbed/layout/detail/board.hpp>
#include <seedbed/layout/detail/ports.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace seedbed::layout::detail {

class fit_list {
public:
    /// A link to a neighbor that is placed, with its stretches of `ports_` and `meetings_`.
    struct join {
        int link = 0;
        int anchor = 0;
        int first_port = 0;
        int end_port = 0;
        int first_meeting = 0;
        int end_meeting = 0;
    };

    struct meeting {
        rect corners;
        const port* from;
        const socket* door;
    };

    struct fit {
        const shape* form;
        rect corners;
        int first_meeting; ///< In `chosen`, which has one for each join from there.
    };

    /// `required` has a piece for each slot that must take that one, and else -1. Steps are added to `work`.
    fit_list(const board& placed, const network& net, const piece_index& index, const vector_of<int>& required,
             stream& source, std::int64_t& work)
        : placed_(placed), net_(net), index_(index), required_(required), source_(source), work_(work) {}

    vector_of<join> joins;
    vector_of<fit> fits;
    vector_of<meeting> chosen;

    /// Turns to a room. Its ports serve every piece that is then listed.
    void begin(int at) {
        room_ = at;
        joins.clear();
        ports_.clear();
        for (const int id : net_.links_of(at)) {
            if (placed_.has(net_.links[id].other(at))) joins.push_back({id, net_.links[id].other(at)});
        }
        for (join& each : joins) add_ports(each);
    }

    bool closes_loop() const { return count_of(joins) > 1; }

    void list(int piece) {
        fits.clear();
        chosen.clear();
        path_.resize(joins.size());
        const vector_of<shape>& shapes = index_.shapes[piece];
        const std::optional<point>& pin = net_.planned(room_).pin;
        const int first = source_.below(count_of(shapes));
        for (int i = 0; i < count_of(shapes) && count_of(fits) < most_fits; ++i) {
            const shape& form = shapes[(first + i) % count_of(shapes)];
            if (form.most_doorways < net_.rooms[room_].degree) continue;
            rect corners = placed_.corners_for(form, placed_.bounds);
            if (pin) corners = corners.clipped(spanning(*pin, *pin));
            if (corners.empty()) continue;
            list_meetings(form);
            last_step_ = work_ + most_steps;
            intersect(form, corners, 0);
        }
    }

private:
    // Rooms with very many doors, or very many passages to one neighbor, are not searched to the end.
    static constexpr int most_fits = 400;
    static constexpr int most_steps = 100'000;

    door_matcher matcher_of(const join& each) const {
        const network::link& way = net_.links[each.link];
        return {way, way.from == each.anchor, index_.wanted.door_width};
    }

    void add_ports(join& each) {
        each.first_port = count_of(ports_);
        const laid& anchor = placed_.slots[each.anchor];
        for (const vector_of<socket>& side : anchor.form->sockets) {
            for (const socket& start : side) {
                if (placed_.is_used(each.anchor, start)) continue;
                if (net_.links[each.link].corridors != nullptr) add_corridors(each, start, anchor.box.corner());
                else ports_.push_back(port_at(start, anchor.box.corner()));
            }
        }
        each.end_port = count_of(ports_);
    }

    /// Draws some of the corridors that fit a door, by weight. To close a loop takes more of them.
    void add_corridors(const join& each, const socket& start, point corner) {
        const tag_group& group = *net_.links[each.link].corridors;
        const door_matcher matcher = matcher_of(each);
        const bool dug = &group == &index_.dug;
        const int required = required_[net_.slot_of(each.link)];
        const vector_of<crossing>& all = group.crossings[static_cast<int>(opposite(start.side))];
        std::int64_t total = 0;
        crossings_.clear();
        for (const crossing& over : all) {
            const int piece = over.corridor->piece;
            if (!fits_corridor(start, over, dug, matcher) || (required >= 0 && piece != required)) continue;
            if (dug || placed_.has_spare(piece, 0)) crossings_.emplace_back(total += over.weight, &over);
        }
        work_ += count_of(all) / 2;
        const int wanted = closes_loop() ? 16 : 2;
        const bool takes_all = count_of(crossings_) <= (closes_loop() ? wanted : 1);
        for (int i = 0; i < (takes_all ? count_of(crossings_) : wanted); ++i) {
            const auto is_less = [lot = takes_all ? 0 : source_.below(total)](const auto& entry) {
                return entry.first <= lot;
            };
            const auto drawn = std::partition_point(crossings_.begin(), crossings_.end(), is_less);
            ports_.push_back(port_beyond(start, corner, *(takes_all ? crossings_[i] : *drawn).second, dug));
        }
    }

    void list_meetings(const shape& form) {
        meetings_.clear();
        for (join& each : joins) {
            const door_matcher matcher = matcher_of(each);
            each.first_meeting = count_of(meetings_);
            for (int i = each.first_port; i < each.end_port; ++i) {
                const port& from = ports_[i];
                for (const socket& door : form.on(opposite(from.end.side))) {
                    if (from.takes(door, matcher))
                        meetings_.push_back({differences(from.end.places, door.places), &from, &door});
                }
            }
            each.end_meeting = count_of(meetings_);
        }
        work_ += 2 + count_of(ports_) + count_of(meetings_);
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the room has passages
    void intersect(const shape& form, rect corners, int depth) {
        if (depth == count_of(joins)) {
            fits.push_back({&form, corners, count_of(chosen)});
            for (const meeting* each : path_) chosen.push_back(*each);
            return;
        }
        const join& next = joins[depth];
        work_ += 1 + (next.end_meeting - next.first_meeting) / 4;
        for (int i = next.first_meeting; i < next.end_meeting; ++i) {
            const meeting& each = meetings_[i];
            if (!overlap(corners, each.corners) || count_of(fits) >= 4 * most_fits || work_ > last_step_) continue;
            // A fixed door takes one doorway.
            const auto is_same = [&](const meeting* other) { return each.door->fixed && other->door == each.door; };
            if (std::any_of(path_.begin(), path_.begin() + depth, is_same)) continue;
            path_[depth] = &each;
            intersect(form, corners.clipped(each.corners), depth + 1);
        }
    }

    const board& placed_;
    const network& net_;
    const piece_index& index_;
    const vector_of<int>& required_;
    stream& source_;
    std::int64_t& work_;
    std::int64_t last_step_ = 0;
    int room_ = 0;
    vector_of<port> ports_;
    vector_of<std::pair<std::int64_t, const crossing*>> crossings_; ///< Each with the sum of the weights so far.
    vector_of<meeting> meetings_;
    vector_of<const meeting*> path_;
};

} // namespace seedbed::layout::detail
