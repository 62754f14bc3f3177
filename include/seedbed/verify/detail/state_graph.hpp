#pragma once

// Where play can lead, without trying every subset of the keys.
//
// A state is a place with the values of the *tracked* facts. Of the other facts it records only those that are
// *known*: true however the hero got there. That covers every real game, and perhaps some that cannot happen.
// The more facts are tracked, the fewer of those; with all of them tracked, none.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/facts.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>
#include <seedbed/verify/detail/rule_book.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace seedbed::verify::detail {

/// One player's game on a level.
struct game {
    const floor_plan* floor = nullptr;
    const rule_book* rules = nullptr;
    int start = 0;
    int finish = 0; ///< The place that wins, once the goal is met.
    facts initial{};

    bool is_won(int place_id, const facts& held) const { return place_id == finish && held.meets(goal_met); }
};

/// Bounds the work of one proof.
class allowance {
public:
    explicit allowance(int states) : left_(std::int64_t{states} * looks_per_state), whole_(left_) {}

    void spend_state() { left_ -= looks_per_state; }

    /// For work that is much cheaper than making a state, such as comparing two.
    void spend_looks(int count) { left_ -= count; }

    bool used_up() const { return left_ < 0; }
    std::int64_t looks_spent() const { return whole_ - left_; }

private:
    static constexpr int looks_per_state = 32;

    std::int64_t left_;
    std::int64_t whole_;
};

/// The states of a game and the moves between them. It is incomplete if the allowance was used up.
class state_graph {
public:
    struct state {
        facts known{};
        int place = 0;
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
        int earlier_entry = -1; ///< Another move into the same state.
    };

    /// The state before the first move. No move leads back to it.
    static constexpr int outset = 0;

    SEEDBED_OUTLINE state_graph(const game& played, const facts& tracked, allowance& work)
        : game_(played), tracked_(tracked), places_(count_of(played.floor->places())) {
        states_.reserve(2 * places_ + 1);
        moves_.reserve(6 * places_);
        state_at_.reserve(2 * places_);
        states_.push_back({played.initial, played.start, layer_of(played.initial & tracked, work)});
        for (int id = 0; id < size() && !work.used_up(); ++id) add_moves(id, work);
        if (!work.used_up()) learn_facts(work);
    }

    int size() const { return count_of(states_); }
    const state& operator[](int id) const { return states_[id]; }
    const move& move_number(int id) const { return moves_[id]; }
    const rule& rule_of(const move& made) const { return (*game_.rules)[made.rule]; }

private:
    /// The values of the tracked facts. Layers form a tree, in which the bits of a hash lead to each.
    struct layer_node {
        facts values{};
        std::array<int, 2> below{-1, -1};
    };

    SEEDBED_OUTLINE int layer_of(const facts& values, allowance& work) {
        int first = layers_.empty() ? -1 : 0;
        int* link = &first;
        for (std::uint64_t turns = values.hash(); *link >= 0; turns >>= 1) {
            if (layers_[*link].values == values) return *link;
            link = &layers_[*link].below[static_cast<std::size_t>(turns & 1U)];
        }
        *link = count_of(layers_);
        layers_.push_back({values});
        state_at_.resize(state_at_.size() + slot(places_), -1);
        work.spend_looks(places_);
        return count_of(layers_) - 1;
    }

    SEEDBED_INLINE void add_move(int from, int place_id, int rule_id, allowance& work) {
        int layer = states_[from].layer;
        if (rule_id != free_rule) {
            const rule& entry = (*game_.rules)[rule_id];
            const facts& values = layers_[layer].values;
            if (!values.includes(entry.wants & tracked_) || !game_.rules->can_pay(entry, values)) return;
            const facts changed = entry.after(values) & tracked_;
            if (changed != values) layer = layer_of(changed, work);
        }
        int& to = state_at_[slot(layer) * slot(places_) + slot(place_id)];
        if (to < 0) {
            to = size();
            states_.push_back(
                {.place = place_id, .layer = layer, .won = game_.is_won(place_id, layers_[layer].values)});
            work.spend_state();
        }
        moves_.push_back({from, to, rule_id, std::exchange(states_[to].last_entry, count_of(moves_))});
    }

    /// Adds the moves by a rule and by the next.
    SEEDBED_OUTLINE void add_pair(int from, int place_id, int first_rule, allowance& work) {
        for (int id = first_rule; id < first_rule + 2; ++id) add_move(from, place_id, id, work);
    }

    void add_moves(int from, allowance& work) {
        const rule_book& rules = *game_.rules;
        const int here = states_[from].place;
        states_[from].first_move = count_of(moves_);
        if (!states_[from].won) {
            for (const int next : game_.floor->exits(here)) {
                if (work.used_up()) break;
                add_move(from, next, rules.rule_of(next), work);
                if (const int first = rules[rules.rule_of(next)].payments; first != 0)
                    add_pair(from, next, first, work);
            }
            if (const int first = rules[rules.rule_of(here)].flips; first != 0) add_pair(from, here, first, work);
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
        learning so_far{vector_of<facts>(slot(game_.rules->fact_count())), game_.initial | tracked_};
        so_far.queue.reserve(states_.size());
        vector_of<int> locked;
        locked.reserve(states_.size());
        for (int id = 0; id < count_of(moves_); ++id) {
            if (!tracked_.includes(rule_of(moves_[id]).wants)) locked.push_back(id);
        }
        offer(outset, game_.initial, so_far);
        while ((!so_far.queue.empty() || !so_far.revised.empty()) && !work.used_up()) {
            for (std::size_t done = 0; done < so_far.queue.size(); ++done) {
                state& from = states_[so_far.queue[done]];
                from.queued = false;
                for (int id = from.first_move; id < from.last_move; ++id) follow(moves_[id], so_far);
            }
            work.spend_looks(count_of(so_far.queue) + count_of(locked));
            so_far.queue.clear();
            const facts revised = std::exchange(so_far.revised, {});
            for (const int id : locked) {
                const move& made = moves_[id];
                if (states_[made.from].live && rule_of(made).wants.meets(revised)) follow(made, so_far);
            }
        }
    }

    SEEDBED_INLINE void follow(const move& made, learning& so_far) {
        if (made.rule == free_rule) offer(made.to, states_[made.from].known, so_far);
        else follow_rule(made, so_far);
    }

    SEEDBED_FLATTEN SEEDBED_OUTLINE void follow_rule(const move& made, learning& so_far) {
        const rule& entry = rule_of(made);
        if (!so_far.possible.includes(entry.wants)) return;
        facts known = states_[made.from].known;
        // Whoever passes a lock has its key, and all that it took to get that key.
        (entry.wants - tracked_).each([&](int fact) { known |= so_far.implied[fact]; });
        known = entry.after(known | entry.wants);
        (entry.gains - tracked_).each([&](int fact) { imply(fact, known - game_.rules->changeable(), so_far); });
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
    int places_;
    vector_of<state> states_;
    vector_of<move> moves_;
    vector_of<layer_node> layers_;
    vector_of<int> state_at_; ///< By layer and place.
};

} // namespace seedbed::verify::detail
