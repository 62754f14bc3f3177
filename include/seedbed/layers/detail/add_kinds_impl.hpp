#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/layers/add_kinds.hpp>
#include <seedbed/layers/detail/quotas.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace seedbed::layers {

namespace detail {

/// Gives the rooms of one map their kinds.
class kind_picker {
public:
    kind_picker(const add_kinds& rules, room_graph& rooms, seed from)
        : rules_(rules), rooms_(rooms), source_(from), counts_(rules.kinds.size()), is_open_(rooms.node_ids()) {
        for (const room_kind& each : rules.kinds) odds_.emplace_back(each.name, each.weight);
    }

    fault pick(step_meter& meter) {
        const vector_of<std::vector<int>> rows = by_depth(rooms_);
        depths_ = greater(count_of(rows) - 2, 0);
        const result<vector_of<int>> fixed = fixed_kinds(rules_.kinds, depths_);
        if (!fixed) return fixed.error();
        for (int depth = 1; depth <= depths_; ++depth) {
            for (const int id : rows[depth]) {
                if (!is_inner(rooms_.node(id).role)) continue;
                rooms_.node(id).kind = (*fixed)[depth];
                if ((*fixed)[depth] >= 0) continue;
                free_.push_back(id);
                free_depths_.push_back(depth);
            }
        }
        const result<vector_of<int>> owed = meet_quotas(rules_.kinds, free_depths_, depths_);
        if (!owed) return owed.error();
        for (int i = 0; i < count_of(free_); ++i) rooms_.node(free_[i]).kind = (*owed)[i];
        vector_of<int> order = free_;
        shuffle(order, source_);
        for (const int id : order) {
            if (rooms_.node(id).kind >= 0 && meter.spend(20)) move_owed(id);
        }
        for (const int id : order) {
            if (const int kind = rooms_.node(id).kind; kind >= 0) ++counts_[kind];
            else is_open_[id] = true;
        }
        for (const int id : order) {
            if (is_open_[id] && meter.spend(20 + count_of(odds_) / 4)) pick_by_weight(id);
        }
        return meter.stopped();
    }

private:
    /// How many ways of one room are looked at, so that a very wide fork takes no longer than others.
    static constexpr int most_ways = 16;

    /// Calls `visit(other)` for the rooms that a room leads to, or those that lead to it.
    template <class Visit> void for_ways(int id, bool outgoing, Visit visit) const {
        int left = most_ways;
        for (const auto link : rooms_.links(id)) {
            if (link.outgoing == outgoing) visit(link.other);
            if (--left == 0) return;
        }
    }

    /// A bit for each kind that lies right before or after a room, or with `distinct_forks` in a fork with it.
    std::uint64_t kinds_by(int id) const {
        std::uint64_t bits = 0;
        const auto note = [&](int other) {
            const int kind = rooms_.node(other).kind;
            if (other != id && kind >= 0 && kind < count_of(odds_)) bits |= std::uint64_t{1} << kind;
        };
        for_ways(id, true, note);
        for_ways(id, false, [&](int before) {
            note(before);
            if (rules_.distinct_forks) for_ways(before, true, note);
        });
        return bits;
    }

    /// Whether a room is the last chance for some fork to offer more than plain encounters.
    bool ends_plain_fork(int id) const {
        bool found = false;
        for_ways(id, false, [&](int before) {
            int others = 0;
            int plain = 0;
            for_ways(before, true, [&](int other) {
                others += int{other != id};
                plain += int{other != id && !is_open_[other] && rooms_.node(other).kind < 0};
            });
            found = found || (others > 0 && plain == others);
        });
        return found;
    }

    /// Quotas are met in the first rooms that will do. This swaps one with any other that it may, which keeps them met,
    /// and tries to keep it away from its like.
    void move_owed(int id) {
        constexpr int tries = 12;
        const int kind = rooms_.node(id).kind;
        const depth_range range(rules_.kinds[kind], depths_);
        const auto first = static_cast<int>(std::ranges::lower_bound(free_depths_, range.first) - free_depths_.begin());
        const auto end = static_cast<int>(std::ranges::upper_bound(free_depths_, range.last) - free_depths_.begin());
        for (int left = tries; left > 0; --left) {
            const int target = free_[source_.between(first, end - 1)];
            int& there = rooms_.node(target).kind;
            if (there >= 0 && !depth_range(rules_.kinds[there], depths_).contains(rooms_.node(id).depth)) continue;
            std::swap(there, rooms_.node(id).kind);
            if (!is_by_its_like(target) && !is_by_its_like(id)) return;
            if (left > 1) std::swap(there, rooms_.node(id).kind);
        }
    }

    bool is_by_its_like(int id) const {
        const int kind = rooms_.node(id).kind;
        return kind >= 0 && (kinds_by(id) >> kind & 1U) != 0;
    }

    void pick_by_weight(int id) {
        node& room = rooms_.node(id);
        const seed draw = seed::from_bits(source_());
        const bool may_be_plain = rules_.plain_weight > decimal{};
        room.kind =
            race_for(room.depth, kinds_by(id), may_be_plain && !(rules_.distinct_forks && ends_plain_fork(id)), draw);
        if (room.kind < 0 && !may_be_plain) room.kind = race_for(room.depth, 0, false, draw);
        if (room.kind >= 0) ++counts_[room.kind];
        is_open_[id] = false;
    }

    /// A kind that is not `barred`, or -1 for a plain room.
    int race_for(int depth, std::uint64_t barred, bool with_plain, seed from) const {
        const int plain = count_of(odds_);
        race contest(from);
        if (with_plain) contest.enter(plain, plain_odds_);
        for (int kind = 0; kind < plain; ++kind) {
            const room_kind& each = rules_.kinds[kind];
            const bool is_left = each.weight > decimal{} && counts_[kind] < each.max_count.value_or(most_rooms);
            if (is_left && (barred >> kind & 1U) == 0 && depth_range(each, depths_).contains(depth))
                contest.enter(kind, odds_[kind]);
        }
        return contest.winner() == plain ? -1 : contest.winner();
    }

    const add_kinds& rules_;
    room_graph& rooms_;
    stream source_;
    vector_of<runner> odds_;
    runner plain_odds_{"", rules_.plain_weight};
    int depths_ = 0;
    vector_of<int> free_; ///< The rooms that lie on no fixed depth, from the start on.
    vector_of<int> free_depths_;
    vector_of<int> counts_;   ///< Of each kind, among those.
    vector_of<bool> is_open_; ///< For each room, whether it has yet to be picked for.
};

inline fault check_ranges(const add_kinds& rules) {
    if (auto wrong = validate(rules.kinds, "layers.room_kinds", {.longest = most_room_kinds})) return wrong;
    return validate(rules.plain_weight, "layers.plain_weight", limits{0, 1'000'000});
}

} // namespace detail

SEEDBED_FUNC fault add_kinds::check_fit(const outline& shape) const {
    if (auto wrong = detail::check_ranges(*this)) return wrong;
    if (auto wrong = check_outline(shape)) return wrong;
    const result<vector_of<int>> fixed = detail::fixed_kinds(kinds, shape.depth);
    if (!fixed) return fixed.error();
    vector_of<int> narrowest;
    for (int depth = 1; depth <= shape.depth; ++depth) {
        for (int i = 0; (*fixed)[depth] < 0 && i < shape.min_rooms_per_depth; ++i) narrowest.push_back(depth);
    }
    const result<vector_of<int>> owed = detail::meet_quotas(kinds, narrowest, shape.depth);
    return owed ? fault{} : owed.error();
}

SEEDBED_FUNC result<room_graph> add_kinds::operator()(room_graph rooms, seed from, context& run) const {
    if (auto wrong = detail::check_ranges(*this)) return *wrong;
    step_meter meter(run);
    if (auto wrong = detail::kind_picker(*this, rooms, from).pick(meter)) return *wrong;
    for (int id = 0; id < rooms.node_ids(); ++id) {
        node& room = rooms.node(id);
        if (!rooms.has_node(id) || !is_inner(room.role)) continue;
        const room_kind* kind = kind_of(room, kinds);
        room.role = kind != nullptr ? role_of(kind->holds()) : node_role::encounter;
        if (kind != nullptr) run.count_use("room_kinds", kind->name);
    }
    return rooms;
}

} // namespace seedbed::layers
