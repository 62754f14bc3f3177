#pragma once

// Finds a place for one room, with its corridors to all its neighbors that are placed.

#include <seedbed/layout/detail/board.hpp>
#include <seedbed/layout/detail/exits.hpp>
#include <seedbed/layout/detail/fit_list.hpp>
#include <seedbed/layout/detail/preference.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::layout::detail {

class room_fitter {
public:
    /// `required` has a piece for each slot that must take that one, and else -1.
    room_fitter(board& placed, const network& net, const piece_index& index, const vector_of<int>& required,
                stream& source)
        : placed_(placed), net_(net), gap_(index.wanted.gap), source_(source),
          list_(placed, net, index, required, source, work), exits_(placed, net) {}

    std::int64_t work = 0; ///< In steps, since the caller last cleared it.
    int obstacle = -1;     ///< The slot that was last in the way.

    void begin(int at) {
        room_ = at;
        obstacle = -1;
        best_ = {};
        lowest_ = preference::ruled_out;
        list_.begin(at);
        int corridor = 0;
        for (const fit_list::join& each : list_.joins) corridor = greater(corridor, net_.links[each.link].longest());
        const tag_group& group = *net_.rooms[at].group;
        const int reach = group.longest + (closes_loop() ? 2 : 1) * corridor + greater(gap_, group.usual);
        const point pin = net_.planned(at).pin.value_or(point{});
        const rect anchor = list_.joins.empty() ? spanning(pin, pin) : placed_.slots[list_.joins[0].anchor].box;
        placed_.look_round(anchor.inset(-reach));
        exits_.begin(at);
        work += 20 + net_.slots() / 4 + 10 * count_of(placed_.nearby);
    }

    bool closes_loop() const { return list_.closes_loop(); }
    const exit_watch& exits() const { return exits_; }

    /// Draws some places for the room as a piece, and keeps the best. False while it has none at all.
    bool consider(int piece, const preference& costs) {
        list_.list(piece);
        vector_of<fit_list::fit>& fits = list_.fits;
        for (int draw = 0; !fits.empty() && draw < (best_.form == nullptr ? most_draws : usual_draws); ++draw) {
            const int drawn = source_.below(count_of(fits));
            const fit_list::fit chosen = fits[drawn];
            if (chosen.corners.width == 1 && chosen.corners.height == 1) {
                fits[drawn] = fits.back();
                fits.pop_back();
            }
            weigh({*chosen.form, point_in(chosen.corners)}, chosen.first_meeting, costs);
        }
        return best_.form != nullptr;
    }

    /// Puts the room in the best place that was found.
    void commit() {
        placed_.put(room_, best_);
        for (int i = 0; i < count_of(list_.joins); ++i) {
            placed_.links[list_.joins[i].link] = best_links_[i];
            placed_.put(net_.slot_of(list_.joins[i].link), best_links_[i].corridor);
        }
    }

private:
    static constexpr int usual_draws = 14;
    static constexpr int most_draws = 20;

    /// The cheap tests come first, and each may end it.
    void weigh(const laid& next, int first_meeting, const preference& costs) {
        work += 4 + count_of(placed_.nearby) / 2;
        int cost = costs.cost_of(next.box);
        if (cost >= lowest_) return;
        cost += source_.below(1 + costs.doubt());
        if (cost >= lowest_ || !is_clear(next, room_) || !lay_links(next, first_meeting)) return;
        work += std::int64_t{2} * count_of(placed_.nearby);
        cost += exits_.harm_of(next, links_) * net_.rooms[room_].group->usual;
        if (cost >= lowest_) return;
        lowest_ = cost;
        best_ = next;
        std::swap(links_, best_links_);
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
        for (const fit_list::join& each : list_.joins) {
            const fit_list::meeting& met = list_.chosen[first_meeting++];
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
            if (net_.links[each.link].to == each.anchor)
                made = {made.corridor, reversed(made.last), reversed(made.first)};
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
        return placed_.has_spare(corridor.form->piece, same) && !meets(next) && is_clear(corridor, -1);
    }

    board& placed_;
    const network& net_;
    int gap_;
    stream& source_;
    fit_list list_;
    exit_watch exits_;
    int room_ = 0;
    vector_of<laid_link> links_;
    laid best_;
    vector_of<laid_link> best_links_;
    int lowest_ = 0;
};

} // namespace seedbed::layout::detail
