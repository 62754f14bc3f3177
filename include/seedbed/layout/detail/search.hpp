#pragma once

// Places the rooms of a plan in their order, and takes some back when one has no place.
//
// A room depends on its neighbors that come before it. To take one back is to take back all that depends on it, and
// nothing else. How much is taken back follows the ruler sequence 1 2 1 4 1 2 1 8 of a room's failures, and is counted
// in the tries that it took to build. So as much work goes into small changes as into large ones, and a loop that was
// hard to close is not given up for a room that is easy to move.

#include <seedbed/core/context.hpp>
#include <seedbed/layout/detail/board.hpp>
#include <seedbed/layout/detail/room_fitter.hpp>
#include <seedbed/layout/detail/room_order.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::layout::detail {

class search {
public:
    search(const network& net, const piece_index& index, const room_order& order, vector_of<int> required,
           stream& source)
        : placed(net, index), net_(net), index_(index), order_(order), required_(std::move(required)), source_(source),
          fitter_(placed, net, index, required_, source), records_(net.rooms.size()) {}

    board placed;

    /// Whether every room found a place within some steps, which it counts down.
    bool run(std::int64_t& steps, step_meter& meter) {
        int urgent = -1;
        while (true) {
            while (next_ < count_of(order_.rooms) && placed.has(order_.rooms[next_])) ++next_;
            if (next_ == count_of(order_.rooms)) return true;
            const int at = urgent >= 0 && is_ready(urgent) ? urgent : order_.rooms[next_];
            const bool fitted = place(at);
            ++(fitted ? records_[at].successes : records_[at].failures);
            urgent = fitted ? -1 : at;
            if (!fitted) make_way(at);
            steps -= fitter_.work;
            if (!meter.spend(std::exchange(fitter_.work, 0)) || (steps < 0 && !fitted)) return false;
        }
    }

    /// How many tries it takes to place a room once.
    int failures_of(int at) const { return records_[at].failures / (1 + records_[at].successes); }

private:
    struct record {
        int failures = 0;
        int successes = 0;
        bool doomed = false;
    };

    /// Whether all that a room's place is worked out from is still there.
    bool is_ready(int at) const {
        if (const int end = order_.turns[at].ear_end; end >= 0 && !placed.has(end)) return false;
        const span_of<const int> links = net_.links_of(at);
        return std::all_of(links.begin(), links.end(), [&](int id) {
            const int other = net_.links[id].other(at);
            return placed.has(other) || order_.is_before(at, other);
        });
    }

    /// A placed room that keeps another from taking a piece, or -1.
    int rival_for(int at, int piece) const {
        const auto has_piece = [&](int other) { return placed.has(other) && placed.slots[other].form->piece == piece; };
        if (placed.counts[piece] == 0) return -1;
        if (index_.wanted.repeats == repeats::apart) {
            for (const int id : net_.links_of(at)) {
                if (has_piece(net_.links[id].other(at))) return net_.links[id].other(at);
            }
        }
        const bool used_up = placed.counts[piece] >= index_.pieces[piece].max_count.value_or(INT32_MAX);
        if (!used_up && index_.wanted.repeats != repeats::never) return -1;
        int rival = -1;
        for (int other = 0; other < (used_up ? net_.slots() : count_of(net_.rooms)); ++other) {
            if (has_piece(other) && (rival < 0 || required_[other] != piece)) rival = other;
        }
        return rival;
    }

    /// Tries pieces in the order of a race, so that each that fits turns up as its weight says.
    bool place(int at) {
        fitter_.begin(at);
        const tag_group& group = *net_.rooms[at].group;
        rivals_.clear();
        open_.assign(group.pieces.size(), 0);
        for (int i = 0; i < count_of(group.pieces); ++i) {
            const int piece = group.pieces[i];
            if (required_[at] >= 0 && required_[at] != piece) continue;
            if (index_.most_doorways[piece] < net_.rooms[at].degree || index_.pieces[piece].max_count == 0) continue;
            const int rival = rival_for(at, piece);
            if (rival >= 0) rivals_.push_back(rival);
            else open_[i] = 1;
        }
        const preference costs(placed, net_, order_, fitter_.exits(), at, records_[at].successes);
        const seed lot = seed::from_bits(source_());
        bool found = false;
        // A room that has often had to move compares several pieces, since a smaller one may be what it takes.
        int compared = records_[at].successes >= 3 ? 3 : 1;
        for (int tries = fitter_.closes_loop() ? 24 : 3; tries > 0 && compared > 0; --tries) {
            const int drawn = group.odds.pick(lot, [&](int i) { return open_[i] != 0; });
            fitter_.work += count_of(open_) / 2;
            if (drawn < 0) break;
            found = fitter_.consider(group.pieces[drawn], costs);
            compared -= found ? 1 : 0;
            open_[drawn] = 0;
        }
        if (found) fitter_.commit();
        return found;
    }

    /// The room that was placed together with a slot.
    int owner_of(int at) const {
        if (net_.is_room(at)) return at;
        const network::link& way = net_.links[at - count_of(net_.rooms)];
        return order_.is_before(way.from, way.to) ? way.to : way.from;
    }

    /// The last of the neighbors that come before a room, or -1.
    int anchor_of(int at) const {
        int last = -1;
        for (const int id : net_.links_of(at)) {
            const int other = net_.links[id].other(at);
            if (order_.is_before(other, at) && (last < 0 || order_.is_before(last, other))) last = other;
        }
        return last;
    }

    /// Adds a room and what depends on it to those to take back, if the allowance covers them all.
    bool doom(int first, int& allowance) {
        const int before = count_of(doomed_);
        const auto add = [&](int at) {
            record& own = records_[at];
            if (!placed.has(at) || std::exchange(own.doomed, true)) return;
            doomed_.push_back(at);
            allowance -= 1 + own.failures / own.successes;
        };
        add(first);
        for (int i = before; i < count_of(doomed_) && allowance >= 0; ++i) {
            const int at = doomed_[i];
            for (const int id : net_.links_of(at)) {
                if (order_.is_before(at, net_.links[id].other(at))) add(net_.links[id].other(at));
            }
        }
        fitter_.work += count_of(doomed_) - before;
        for (; allowance < 0 && count_of(doomed_) > before; doomed_.pop_back()) records_[doomed_.back()].doomed = false;
        return allowance >= 0;
    }

    void make_way(int at) {
        const int failures = records_[at].failures;
        // To close a loop is a matter of many tries. Any other room is shut in, and another try seldom helps.
        int allowance = (failures & -failures) * (fitter_.closes_loop() ? 1 : 4);
        int culprit = fitter_.obstacle < 0 ? -1 : owner_of(fitter_.obstacle);
        if (!rivals_.empty() && (culprit < 0 || source_.coin()))
            culprit = owner_of(rivals_[source_.below(count_of(rivals_))]);
        // What is in its way, or has a piece that it needs, may give way. Otherwise the rooms that it hangs on move.
        if (int share = 2 * allowance; culprit < 0 || source_.coin() || !doom(culprit, share)) {
            for (int back = anchor_of(at); back >= 0 && doom(back, allowance);) back = anchor_of(back);
        }
        for (const int gone : doomed_) {
            for (const int id : net_.links_of(gone)) placed.put(net_.slot_of(id), {});
            placed.put(gone, {});
            records_[gone].doomed = false;
            next_ = lesser(next_, order_.turns[gone].rank);
        }
        doomed_.clear();
    }

    const network& net_;
    const piece_index& index_;
    const room_order& order_;
    vector_of<int> required_;
    stream& source_;
    room_fitter fitter_;
    vector_of<record> records_;
    int next_ = 0; ///< All rooms of a lower rank are placed.
    vector_of<std::uint8_t> open_;
    vector_of<int> rivals_;
    vector_of<int> doomed_;
};

} // namespace seedbed::layout::detail
