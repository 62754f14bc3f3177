#pragma once

// Finds a place for one room, with its corridors to all its neighbors that are placed.
//
// For each such neighbor, the corners at which a shape's door meets one of its ports are some rectangles. Where there
// are several neighbors the room closes a loop, and its corner must lie in a rectangle of each.

#include <seedbed/layout/detail/board.hpp>
#include <seedbed/layout/detail/ports.hpp>
#include <seedbed/layout/detail/preference.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace seedbed::layout::detail {

class room_fitter {
public:
    /// `required` has a piece for each slot that must take that one, and else -1.
    room_fitter(board& placed, const network& net, const piece_index& index, const vector_of<int>& required,
                stream& source)
        : placed_(placed), net_(net), index_(index), required_(required), source_(source) {}

    std::int64_t work = 0; ///< In steps, since the caller last cleared it.
    int obstacle = -1;     ///< The slot that was last in the way.

    /// Turns to a room. Its ports are used for every piece that is then tried.
    void begin(int at) {
        room_ = at;
        obstacle = -1;
        joins_.clear();
        ports_.clear();
        int corridor = 0;
        for (const int id : net_.links_of(at)) {
            if (!placed_.has(net_.links[id].other(at))) continue;
            joins_.push_back({id, net_.links[id].other(at)});
            corridor = greater(corridor, net_.links[id].longest());
        }
        for (join& each : joins_) add_ports(each);
        const tag_group& group = *net_.rooms[at].group;
        const int reach = group.longest + (closes_loop() ? 2 : 1) * corridor + greater(index_.wanted.gap, group.usual);
        const point pin = net_.planned(at).pin.value_or(point{});
        placed_.look_round((joins_.empty() ? spanning(pin, pin) : placed_.slots[joins_[0].anchor].box).inset(-reach));
        work += 20 + net_.slots() / 4;
    }

    bool closes_loop() const { return count_of(joins_) > 1; }

    /// Places the room as a piece, at the best of some places that are drawn by lot.
    bool place_as(int piece, const preference& costs) {
        list_fits(piece);
        int lowest = preference::ruled_out;
        laid best;
        for (int draw = 0; !fits_.empty() && draw < (best.form == nullptr ? most_draws : usual_draws); ++draw) {
            const int drawn = source_.below(count_of(fits_));
            const fit chosen = fits_[drawn];
            if (chosen.corners.width * chosen.corners.height == 1) {
                fits_[drawn] = fits_.back();
                fits_.pop_back();
            }
            const laid next(*chosen.form, point_in(chosen.corners));
            const int cost = costs.cost_of(next.box);
            work += 4 + count_of(placed_.nearby) / 2;
            if (cost >= lowest || !is_clear(next, room_) || !lay_links(next, chosen.first_meeting)) continue;
            lowest = cost;
            best = next;
            std::swap(links_, best_links_);
        }
        if (best.form == nullptr) return false;
        placed_.put(room_, best);
        for (int i = 0; i < count_of(joins_); ++i) {
            placed_.links[joins_[i].link] = best_links_[i];
            placed_.put(net_.slot_of(joins_[i].link), best_links_[i].corridor);
        }
        return true;
    }

private:
    static constexpr int usual_draws = 8;
    static constexpr int most_draws = 20;
    static constexpr int most_fits = 400;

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
        int first_meeting; ///< In `chosen_`, which has one for each join from there.
    };

    door_matcher matcher_of(const join& each) const {
        const network::link& way = net_.links[each.link];
        return {way, way.from == each.anchor, index_.wanted.door_width};
    }

    point point_in(rect area) {
        const int x = area.width > 1 ? source_.below(area.width) : 0;
        return area.corner() + point{x, area.height > 1 ? source_.below(area.height) : 0};
    }

    bool is_clear(const laid& next, int as_room) {
        const int found = placed_.obstacle_to(next, as_room);
        if (found >= 0) obstacle = found;
        return found < 0;
    }

    bool has_spare(int piece, int taken) const {
        const std::optional<int>& most = index_.pieces[piece].max_count;
        return !most || placed_.counts[piece] + taken < *most;
    }

    void add_ports(join& each) {
        each.first_port = count_of(ports_);
        const laid& anchor = placed_.slots[each.anchor];
        for (const vector_of<socket>& side : anchor.form->sockets) {
            for (const socket& start : side) {
                if (start.fixed && placed_.is_used(each.anchor, start.door)) continue;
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
            if (dug || has_spare(piece, 0)) crossings_.emplace_back(total += over.weight, &over);
        }
        work += count_of(all) / 2;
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

    void list_fits(int piece) {
        fits_.clear();
        chosen_.clear();
        const vector_of<shape>& shapes = index_.shapes[piece];
        const std::optional<point>& pin = net_.planned(room_).pin;
        const int first = source_.below(count_of(shapes));
        for (int i = 0; i < count_of(shapes) && count_of(fits_) < most_fits; ++i) {
            const shape& form = shapes[(first + i) % count_of(shapes)];
            if (form.most_doorways < net_.rooms[room_].degree) continue;
            rect corners = placed_.corners_for(form, placed_.bounds);
            if (pin) corners = corners.clipped(spanning(*pin, *pin));
            if (corners.empty()) continue;
            list_meetings(form);
            path_.resize(joins_.size());
            intersect(form, corners, 0);
        }
    }

    void list_meetings(const shape& form) {
        meetings_.clear();
        for (join& each : joins_) {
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
        work += 2 + count_of(ports_) + count_of(meetings_);
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the room has passages
    void intersect(const shape& form, rect corners, int depth) {
        if (depth == count_of(joins_)) {
            fits_.push_back({&form, corners, count_of(chosen_)});
            for (const meeting* each : path_) chosen_.push_back(*each);
            return;
        }
        const join& next = joins_[depth];
        work += 1 + (next.end_meeting - next.first_meeting) / 4;
        for (int i = next.first_meeting; i < next.end_meeting; ++i) {
            const meeting& each = meetings_[i];
            if (!overlap(corners, each.corners) || count_of(fits_) >= 4 * most_fits) continue;
            // A fixed door takes one doorway.
            const auto is_same = [&](const meeting* other) { return each.door->fixed && other->door == each.door; };
            if (std::any_of(path_.begin(), path_.begin() + depth, is_same)) continue;
            path_[depth] = &each;
            intersect(form, corners.clipped(each.corners), depth + 1);
        }
    }

    opening cut(const socket& before, point before_corner, const socket& after, point after_corner) {
        const point first = point_in(before.places.moved(before_corner).clipped(after.places.moved(after_corner)));
        return {before.area_at(first), before.side, before.door, after.door};
    }

    static opening reversed(const opening& way) {
        return {way.area, opposite(way.facing), way.door_after, way.door_before};
    }

    /// Fills `links_` with the corridors and openings of a room in a place, if they have room.
    bool lay_links(const laid& next, int first_meeting) {
        links_.clear();
        rect taken = joined_bounds(placed_.bounds, next.box);
        for (const join& each : joins_) {
            const meeting& met = chosen_[first_meeting++];
            const socket& start = *met.from->start;
            const point from = placed_.slots[each.anchor].box.corner();
            laid_link made;
            if (const crossing* over = met.from->over) {
                const rect corners =
                    differences(start.places.moved(from), over->in->places)
                        .clipped(differences(met.door->places.moved(next.box.corner()), over->out->places))
                        .clipped(placed_.corners_for(*over->corridor, taken));
                if (corners.empty()) return false;
                made.corridor = laid(*over->corridor, point_in(corners));
                if (!has_room(made.corridor, next)) return false;
                taken = joined_bounds(taken, made.corridor.box);
                made.first = cut(start, from, *over->in, made.corridor.box.corner());
                made.last = cut(*over->out, made.corridor.box.corner(), *met.door, next.box.corner());
            } else {
                made.first = made.last = cut(start, from, *met.door, next.box.corner());
                // Two passages between the same rooms need a wall between their doorways.
                for (const laid_link& other : links_) {
                    if (overlap(other.first.area.inset(-1), made.first.area)) return false;
                }
            }
            if (!matcher_of(each).forward) made = {made.corridor, reversed(made.last), reversed(made.first)};
            links_.push_back(made);
        }
        return true;
    }

    bool has_room(const laid& corridor, const laid& next) {
        const auto meets = [&](const laid& other) {
            return collide(*corridor.form, *other.form, other.box.corner() - corridor.box.corner());
        };
        int same = 0;
        for (const laid_link& other : links_) {
            if (other.corridor.form == nullptr) continue;
            if (meets(other.corridor)) return false;
            same += other.corridor.form->piece == corridor.form->piece ? 1 : 0;
        }
        same += next.form->piece == corridor.form->piece ? 1 : 0;
        return has_spare(corridor.form->piece, same) && !meets(next) && is_clear(corridor, -1);
    }

    board& placed_;
    const network& net_;
    const piece_index& index_;
    const vector_of<int>& required_;
    stream& source_;
    int room_ = 0;
    vector_of<join> joins_;
    vector_of<port> ports_;
    vector_of<std::pair<std::int64_t, const crossing*>> crossings_; ///< Each with the sum of the weights so far.
    vector_of<meeting> meetings_;
    vector_of<const meeting*> path_;
    vector_of<meeting> chosen_;
    vector_of<fit> fits_;
    vector_of<laid_link> links_;
    vector_of<laid_link> best_links_;
};

} // namespace seedbed::layout::detail
