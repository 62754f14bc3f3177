#pragma once

// Decides one player's game.
//
// If every state has a way to win that needs nothing beyond what is known there, the game is safe. A state
// without one is a doubt, which ends in one of three ways: no real game gets there; a real game gets there and is
// lost; or the facts that its ways need are tracked from then on, and the search starts again.

#include <seedbed/core/containers.hpp>
#include <seedbed/verify/detail/state_graph.hpp>
#include <seedbed/verify/detail/way_search.hpp>
#include <seedbed/verify/report.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::verify::detail {

/// What is asked of a game. It counts as safe if the answer is the good one.
enum class question : std::uint8_t { can_win, can_lose, both };

/// The verdict on one player's game, and questions about where that player can get.
class solver {
public:
    solver(const game& played, question asked, allowance& work)
        : game_(played), asked_(asked), work_(&work), tracked_(played.rules().counted()),
          states_(played, tracked_, work) {
        while (!work.used_up() && !decide()) states_ = state_graph(game_, tracked_, work);
    }

    const game& played() const { return game_; }
    verdict outcome() const { return outcome_; }

    /// The moves into a dead end if the game is losable, and those of a win if it is safe.
    const vector_of<link>& plan() const { return plan_; }

    /// The index of the first of some areas that no play gets to, or -1. Void if the allowance is used up.
    int first_out_of_reach(span_of<const int> wanted) const {
        reach so_far{vector_of<std::uint8_t>(states_.size()), vector_of<std::uint8_t>(area_count())};
        spread(state_graph::outset, so_far);
        for (const int id : passed_) spread(id, so_far); // which saves a search for each lock on the way to a win
        bool all_reached = true;
        for (const int id : wanted) all_reached = all_reached && id >= 0 && so_far.areas[id] != 0;
        if (all_reached) return -1;
        way_search ways(states_, *work_);
        const states_by_area index(states_, area_count(), *work_);
        for (int i = 0; i < count_of(wanted); ++i) {
            const int target = wanted[i];
            if (target < 0) return i;
            if (so_far.areas[target] != 0) continue;
            ways.clear();
            for (int id = index.last[target]; id >= 0; id = index.earlier[id]) ways.add_target(id);
            const int from = ways.search([&](int id) { return so_far.states[id] != 0; });
            if (from < 0) return i;
            facts held = states_[from].known;
            for (const int id : ways.moves_from(from, held)) spread(states_.move_number(id).to, so_far);
        }
        return -1;
    }

    /// For each area, whether the search found a state in it. No play gets to the others.
    vector_of<std::uint8_t> live_areas() const {
        vector_of<std::uint8_t> live(area_count());
        work_->repeat(states_.size(), [&](int id) {
            if (states_[id].live) live[states_[id].area_id] = 1;
        });
        return live;
    }

private:
    /// What some real game is sure to get to.
    struct reach {
        vector_of<std::uint8_t> states;
        vector_of<std::uint8_t> areas;
        vector_of<int> open{};
    };

    /// The live states of each area, as chains.
    struct states_by_area {
        states_by_area(const state_graph& states, int areas, step_meter& work) {
            work.append(last, areas, -1);
            work.append(earlier, states.size(), -1);
            work.repeat(states.size(), [&](int id) {
                if (states[id].live) earlier[id] = std::exchange(last[states[id].area_id], id);
            });
        }
        vector_of<int> last;
        vector_of<int> earlier;
    };

    int area_count() const { return game_.on->area_count(); }

    /// Marks a state, and all that the known facts lead to from there.
    void spread(int first, reach& so_far) const {
        const auto mark = [&](int id) {
            if (std::exchange(so_far.states[id], std::uint8_t{1}) != 0) return;
            so_far.areas[states_[id].area_id] = 1;
            so_far.open.push_back(id);
        };
        so_far.open.reserve(so_far.states.size());
        for (mark(first); !so_far.open.empty() && work_->spend(8);) {
            const state_graph::state& from = states_[so_far.open.back()];
            so_far.open.pop_back();
            for (int id = from.first_move; id < from.last_move; ++id) {
                const state_graph::move& made = states_.move_number(id);
                const rule& entry = states_.rule_of(made);
                if (from.known.includes(entry.wants) && !entry.is_guess) mark(made.to);
            }
        }
    }

    /// Sets the plan to a way from the outset.
    void adopt(const way_search& ways) {
        held_ = game_.initial;
        const vector_of<int> moves = ways.moves_from(state_graph::outset, held_);
        plan_.clear();
        passed_.clear();
        passed_.reserve(16);
        work_->append(plan_, count_of(moves));
        work_->repeat(count_of(moves), [&](int i) {
            const state_graph::move& made = states_.move_number(moves[i]);
            if (made.rule != free_rule) passed_.push_back(made.to);
            plan_[i] = {states_[made.to].area_id, made.rule, made.exit};
        });
    }

    /// Sets the outcome, or else tracks more facts and returns false.
    bool decide() {
        way_search wins(states_, *work_);
        work_->repeat(states_.size(), [&](int id) {
            if (states_[id].live && states_[id].won) wins.add_target(id);
        });
        wins.search([](int) { return false; });
        if (work_->used_up()) return true;
        if (!wins.is_sure(state_graph::outset)) return conclude(verdict::unwinnable);

        if (const int doubt = asked_ == question::can_win ? -1 : real_doubt(wins); doubt >= 0) {
            if (work_->used_up()) return true;
            if (wins.open_way(doubt, held_) == nullptr) return conclude(verdict::losable);
            wins.each_way(doubt, [&](const way_search::way& each) { tracked_ |= each.needs; });
            return false;
        }
        adopt(wins);
        return work_->used_up() || conclude(verdict::safe);
    }

    /// A state from which a win is not sure and to which the plan now leads, or -1. Those with no way to win at all
    /// come first, as they settle the matter.
    int real_doubt(const way_search& wins) {
        vector_of<int> doubts;
        for (const bool with_way : {false, true}) {
            work_->repeat(states_.size(), [&](int id) {
                if (wins.is_sure(id) || !states_[id].live || wins.has_way(id) != with_way) return;
                if (!game_.on->graph().areas[states_[id].area_id].needs_tools) doubts.push_back(id);
            });
        }
        if (doubts.empty()) return -1;
        way_search approaches(states_, *work_, true);
        for (const int doubt : doubts) {
            if (work_->used_up()) break;
            approaches.clear();
            approaches.add_target(doubt);
            if (approaches.search([](int id) { return id == state_graph::outset; }) < 0) continue;
            adopt(approaches);
            return doubt;
        }
        return -1;
    }

    bool conclude(verdict found) {
        outcome_ = found;
        return true;
    }

    game game_;
    question asked_;
    allowance* work_;
    facts tracked_;
    state_graph states_;
    verdict outcome_ = verdict::undecided;
    vector_of<link> plan_;
    vector_of<int> passed_; ///< The states that the plan enters by a rule.
    facts held_;            ///< What the hero holds at the end of the plan.
};

} // namespace seedbed::verify::detail
