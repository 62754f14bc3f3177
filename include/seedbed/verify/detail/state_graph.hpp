#pragma once

// Where play can lead, without trying every subset of the keys.
//
// A state is an area with the values of the *tracked* facts. Of the other facts it records only those that are
// *known*: true however the hero got there. That covers every real game, and perhaps some that cannot happen.
// The more facts are tracked, the fewer of those; with all of them tracked, none.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/allowance.hpp>
#include <seedbed/verify/detail/board.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace seedbed::verify::detail {

/// The states of a game and the moves between them. It is incomplete if the allowance was used up.
class state_graph {
public:
    struct state {
        facts known{};
        int area_id = 0;
        int layer = 0; ///< Which values the tracked facts have.
        int first_move = 0;
        int last_move = 0; ///< One past the last.
        int last_entry = -1;
        bool live = false; ///< False if no real game gets here.
        bool won = false;
        bool queued = false;
    };

    struct move {
        int from = 0;
        int to = 0;
        int rule = free_rule;
        int exit = flip_in_place;
        int earlier_entry = -1; ///< Another move into the same state.
    };

    /// The state before the first move. No move leads back to it.
    static constexpr int outset = 0;

    state_graph(const game& played, const facts& tracked, allowance& work)
        : game_(played), tracked_(tracked), areas_(played.on->area_count()) {
        states_.reserve(2 * areas_ + 1);
        moves_.reserve(2 * played.on->link_count());
        state_at_.reserve(2 * areas_);
        layers_.reserve(4);
        states_.push_back({played.initial, played.start, layer_of(played.initial & tracked, work)});
        for (int id = 0; id < size() && !work.used_up(); ++id) add_moves(id, work);
        if (!work.used_up()) learn_facts(work);
    }

    int size() const { return count_of(states_); }
    const state& operator[](int id) const { return states_[id]; }
    const move& move_number(int id) const { return moves_[id]; }
    const rule& rule_of(const move& made) const { return game_.rules()[made.rule]; }

private:
    /// The values of the tracked facts. Layers form a tree, in which the bits of a hash lead to each.
    struct layer_node {
        facts values{};
        std::array<int, 2> below{-1, -1};
    };

    int layer_of(const facts& values, allowance& work) {
        int first = layers_.empty() ? -1 : 0;
        int* branch = &first;
        for (std::uint64_t turns = values.hash(); *branch >= 0; turns >>= 1) {
            if (layers_[*branch].values == values) return *branch;
            branch = &layers_[*branch].below[static_cast<std::size_t>(turns & 1U)];
        }
        *branch = count_of(layers_);
        work.make_room(layers_, 1);
        layers_.push_back({values});
        work.append(state_at_, areas_, -1);
        work.spend_looks(areas_);
        return count_of(layers_) - 1;
    }

    SEEDBED_INLINE void add_move(int from, const link& way, allowance& work) {
        int layer = states_[from].layer;
        if (way.rule != free_rule) {
            const rule& entry = game_.rules()[way.rule];
            const facts& values = layers_[layer].values;
            if (!values.includes(entry.wants & tracked_) || !game_.rules().can_pay(entry, values)) return;
            const facts changed = entry.after(values) & tracked_;
            // Each layer takes memory for every area, so none is added past the allowance.
            if (changed != values && work.used_up()) return;
            if (changed != values) layer = layer_of(changed, work);
        }
        int& to = state_at_[std::int64_t{layer} * areas_ + way.to];
        if (to < 0) {
            to = size();
            states_.push_back({.area_id = way.to, .layer = layer, .won = game_.is_won(way.to, layers_[layer].values)});
            work.spend_state();
        }
        moves_.push_back({from, to, way.rule, way.exit, std::exchange(states_[to].last_entry, count_of(moves_))});
    }

    void add_moves(int from, allowance& work) {
        states_[from].first_move = count_of(moves_);
        if (!states_[from].won) {
            const span_of<const link> links = game_.on->links_from(states_[from].area_id);
            work.make_room(states_, count_of(links));
            work.make_room(moves_, count_of(links));
            work.spend(4 * std::int64_t{count_of(links)});
            for (const link& way : links) add_move(from, way, work);
        }
        states_[from].last_move = count_of(moves_);
    }

    /// What is known while the facts settle.
    struct learning {
        vector_of<facts> implied; ///< For each fact: the lasting facts that hold whenever it does.
        facts possible;           ///< The facts that some move has gained so far.
        facts revised{};          ///< Those whose `implied` has changed in this round.
        vector_of<int> queue{};
    };

    /// Works out `known` and `live`, by shrinking the facts of each state until every move agrees with them.
    void learn_facts(allowance& work) {
        learning so_far{vector_of<facts>(game_.rules().fact_count()), game_.initial | tracked_};
        so_far.queue.reserve(states_.size());
        vector_of<int> locked;
        locked.reserve(states_.size());
        work.repeat(count_of(moves_), [&](int id) {
            if (moves_[id].rule != free_rule && !tracked_.includes(rule_of(moves_[id]).wants)) locked.push_back(id);
        });
        offer(outset, game_.initial, so_far);
        while ((!so_far.queue.empty() || !so_far.revised.empty()) && !work.used_up()) {
            for (int done = 0; done < count_of(so_far.queue) && !work.is_over(); ++done) {
                state& from = states_[so_far.queue[done]];
                from.queued = false;
                work.spend(4 * std::int64_t{from.last_move - from.first_move});
                for (int id = from.first_move; id < from.last_move; ++id) follow(moves_[id], so_far);
            }
            work.spend_looks(count_of(so_far.queue) + count_of(locked));
            so_far.queue.clear();
            const facts revised = std::exchange(so_far.revised, {});
            work.repeat(count_of(locked), [&](int i) {
                const move& made = moves_[locked[i]];
                if (states_[made.from].live && rule_of(made).wants.meets(revised)) follow(made, so_far);
            });
        }
    }

    SEEDBED_INLINE void follow(const move& made, learning& so_far) {
        if (made.rule == free_rule) offer(made.to, states_[made.from].known, so_far);
        else follow_rule(made, so_far);
    }

    SEEDBED_FLATTEN void follow_rule(const move& made, learning& so_far) {
        const rule& entry = rule_of(made);
        if (!so_far.possible.includes(entry.wants)) return;
        facts known = states_[made.from].known;
        // Whoever passes a lock has its key, and all that it took to get that key.
        (entry.wants - tracked_).each([&](int fact) { known |= so_far.implied[fact]; });
        known = entry.after(known | entry.wants);
        (entry.gains - tracked_).each([&](int fact) { imply(fact, known - game_.rules().changeable(), so_far); });
        offer(made.to, known, so_far);
    }

    static void imply(int fact, const facts& lasting, learning& so_far) {
        facts& implied = so_far.implied[fact];
        const facts gained = facts::only(fact);
        const bool seen = so_far.possible.meets(gained);
        if (seen && lasting.includes(implied)) return;
        implied = seen ? implied & lasting : lasting;
        so_far.possible |= gained;
        so_far.revised |= gained;
    }

    SEEDBED_INLINE void offer(int id, const facts& known, learning& so_far) {
        state& to = states_[id];
        if (to.live && known.includes(to.known)) return;
        to.known = to.live ? to.known & known : known;
        to.live = true;
        if (!std::exchange(to.queued, true)) so_far.queue.push_back(id);
    }

    game game_;
    facts tracked_;
    int areas_;
    vector_of<state> states_;
    vector_of<move> moves_;
    vector_of<layer_node> layers_;
    vector_of<int> state_at_; ///< By layer and area.
};

} // namespace seedbed::verify::detail
