#pragma once

// Decides one player's game.
//
// If every state has a way to win that needs nothing beyond what is known there, the game is safe. A state
// without one is a doubt, which ends in one of three ways: no real game gets there; a real game gets there and is
// lost; or the facts that its ways need are tracked from then on, and the search starts again.

#include <seedbed/verify/report.hpp>
#include <seedbed/verify/state_graph.hpp>
#include <seedbed/verify/way_search.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace seedbed::verify::detail {

/// One move of a plan: into a place, or a flip of the lever there.
struct plan_step {
    int place = 0;
    int rule = free_rule;
};

/// The verdict on one player's game, and questions about where that player can get.
class solver {
public:
    solver(const game& played, allowance& work)
        : game_(played), work_(&work), tracked_(played.rules->counted()), states_(played, tracked_, work) {
        while (!work.used_up() && !decide()) states_ = state_graph(game_, tracked_, work);
    }

    const game& played() const { return game_; }
    verdict outcome() const { return outcome_; }

    /// The moves of a win if the game is safe, and those into a dead end if it is losable.
    const std::vector<plan_step>& plan() const { return plan_; }

    /// The index of the first of some places that no play gets to, or -1. Void if the allowance is used up.
    int first_out_of_reach(std::span<const int> wanted) const {
        reach so_far{std::vector<std::uint8_t>(slot(states_.size())), std::vector<std::uint8_t>(place_count())};
        spread(state_graph::outset, so_far);
        if (std::ranges::all_of(wanted, [&](int id) { return id >= 0 && so_far.places[slot(id)] != 0; })) return -1;
        way_search ways(states_);
        const states_by_place index(states_, place_count());
        for (int i = 0; i < count_of(wanted); ++i) {
            const int target = wanted[slot(i)];
            if (target < 0) return i;
            if (so_far.places[slot(target)] != 0) continue;
            ways.clear();
            for (int id = index.last[slot(target)]; id >= 0; id = index.earlier[slot(id)]) ways.add_target(id);
            const int from = ways.search(*work_, [&](int id) { return so_far.states[slot(id)] != 0; });
            if (from < 0) return i;
            facts held = states_[from].known;
            for (const int id : ways.moves_from(from, held)) spread(states_.move_number(id).to, so_far);
        }
        return -1;
    }

    /// For each place, whether the search found a state in it. No play gets to the others.
    std::vector<std::uint8_t> live_places() const {
        std::vector<std::uint8_t> live(place_count());
        for (int id = 0; id < states_.size(); ++id) {
            if (states_[id].live) live[slot(states_[id].place)] = 1;
        }
        return live;
    }

private:
    /// What some real game is sure to get to.
    struct reach {
        std::vector<std::uint8_t> states;
        std::vector<std::uint8_t> places;
        std::vector<int> open{};
    };

    /// The live states of each place, as chains.
    struct states_by_place {
        states_by_place(const state_graph& states, std::size_t places)
            : last(places, -1), earlier(slot(states.size())) {
            for (int id = 0; id < states.size(); ++id) {
                if (states[id].live) earlier[slot(id)] = std::exchange(last[slot(states[id].place)], id);
            }
        }
        std::vector<int> last;
        std::vector<int> earlier;
    };

    std::size_t place_count() const { return game_.floor->places().size(); }

    /// Marks a state, and all that the known facts lead to from there.
    void spread(int first, reach& so_far) const {
        const auto mark = [&](int id) {
            if (std::exchange(so_far.states[slot(id)], std::uint8_t{1}) != 0) return;
            so_far.places[slot(states_[id].place)] = 1;
            so_far.open.push_back(id);
        };
        so_far.open.reserve(so_far.states.size());
        for (mark(first); !so_far.open.empty();) {
            const state_graph::state& from = states_[so_far.open.back()];
            so_far.open.pop_back();
            for (int id = from.first_move; id < from.last_move; ++id) {
                const state_graph::move& made = states_.move_number(id);
                const rule& entry = states_.rule_of(made);
                if (from.known.includes(entry.wants) && !entry.is_guess) mark(made.to);
            }
        }
    }

    /// Sets the plan to a way from the outset, and returns what the hero holds at its end.
    facts adopt(const way_search& ways) {
        facts held = game_.initial;
        const std::vector<int> moves = ways.moves_from(state_graph::outset, held);
        plan_.resize(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const state_graph::move& made = states_.move_number(moves[i]);
            plan_[i] = {states_[made.to].place, made.rule};
        }
        return held;
    }

    /// Sets the outcome, or else tracks more facts and returns false.
    bool decide() {
        way_search wins(states_);
        for (int id = 0; id < states_.size(); ++id) {
            if (states_[id].live && states_[id].won) wins.add_target(id);
        }
        wins.search(*work_, [](int) { return false; });
        if (work_->used_up()) return true;
        if (!wins.is_sure(state_graph::outset)) return conclude(verdict::unwinnable);

        std::optional<way_search> approaches;
        for (const int doubt : doubts(wins)) {
            if (!approaches) approaches.emplace(states_, true);
            approaches->clear();
            approaches->add_target(doubt);
            if (approaches->search(*work_, [](int id) { return id == state_graph::outset; }) < 0) continue;
            if (wins.open_way(doubt, adopt(*approaches)) == nullptr) return conclude(verdict::losable);
            wins.each_way(doubt, [&](const way_search::way& each) { tracked_ |= each.needs; });
            return false;
        }
        adopt(wins);
        return work_->used_up() || conclude(verdict::safe);
    }

    /// The states from which a win is not sure. Those with no way at all come first, as they settle the matter.
    std::vector<int> doubts(const way_search& wins) const {
        std::vector<int> found;
        for (const bool with_way : {false, true}) {
            for (int id = 0; id < states_.size(); ++id) {
                if (states_[id].live && !wins.is_sure(id) && wins.has_way(id) == with_way) found.push_back(id);
            }
        }
        return found;
    }

    bool conclude(verdict found) {
        outcome_ = found;
        return true;
    }

    game game_;
    allowance* work_;
    facts tracked_;
    state_graph states_;
    verdict outcome_ = verdict::undecided;
    std::vector<plan_step> plan_;
};

} // namespace seedbed::verify::detail
