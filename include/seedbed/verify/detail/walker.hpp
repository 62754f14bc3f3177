#pragma once

// Turns a plan over places into a walk over tiles.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>
#include <seedbed/verify/detail/solver.hpp>
#include <seedbed/verify/detail/strip_search.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace seedbed::verify::detail {

/// Keeps of a plan only its errands: the moves that change what the hero holds, and the last. Between two errands
/// it takes a short way over whatever is open then and changes nothing, so it ends in the same state as the plan.
class walker {
public:
    /// Writes the path and the flips of `out`.
    walker(const game& played, const vector_of<plan_step>& plan, report& out)
        : game_(played), floor_(*played.floor), search_(floor_), flips_(out.flips), held_(played.initial),
          at_(floor_.places()[played.start].at), run_(floor_.runs().run_at(at_)) {
        path_.reserve(512);
        path_.push_back(at_);
        openings_.reserve(128);
        for (const plan_step& each : plan) {
            const facts changed = (*game_.rules)[each.rule].after(held_);
            if (changed == held_ && &each != &plan.back()) continue;
            if (game_.is_won(each.place, changed)) finish(each.place);
            else if (floor_.place_of(run_) != each.place) go_to(each.place);
            if ((*game_.rules)[each.rule].is_flip && changed != held_) flips_.push_back(count_of(path_) - 1);
            held_ = changed;
        }
        out.path = std::vector<point>(path_.begin(), path_.end());
    }

private:
    /// How near a lever must be to be tried, and how much it must save to be flipped.
    static constexpr int few_steps = 12;

    /// The columns in which the hero can step from the row before into row `y`.
    struct opening {
        int left = 0;
        int right = 0;
        int y = 0;

        bool contains(int x) const { return left <= x && x <= right; }
    };

    bool is_passage(int place_id) const {
        if (game_.is_won(place_id, held_)) return false;
        const rule& entry = (*game_.rules)[game_.rules->rule_of(place_id)];
        return held_.includes(entry.wants | entry.gains) && game_.rules->can_pay(entry, held_);
    }

    SEEDBED_INLINE void add_opening(int from_run, int to_run) {
        const run& from = floor_.runs()[from_run];
        const run& to = floor_.runs()[to_run];
        openings_.push_back({greater(from.left(), to.left()), lesser(from.right(), to.right()), to.y()});
    }

    /// Adds the openings from the hero's run to another in its strip.
    void add_openings_to(int last) {
        for (; run_ > last; run_ = floor_.run_above(run_)) add_opening(run_, floor_.run_above(run_));
        const std::size_t before = openings_.size();
        for (int id = last; id > run_; id = floor_.run_above(id)) add_opening(floor_.run_above(id), id);
        std::reverse(openings_.begin() + before, openings_.end());
    }

    /// False if there is no way, which the plan rules out for its own errands.
    SEEDBED_OUTLINE bool go_to(int target) {
        const auto is_open = [&](int place_id) { return is_passage(place_id); };
        const vector_of<int>* route = search_.route(at_, floor_.strip_of(run_), target, is_open);
        if (route == nullptr) return false;
        for (std::size_t left = route->size(); left > 0; --left) {
            const crossing& over = floor_.crossings()[(*route)[left - 1]];
            const run& to = floor_.runs()[over.to_run];
            add_openings_to(over.from_run);
            if (to.y() != floor_.runs()[over.from_run].y()) {
                add_opening(over.from_run, over.to_run);
            } else {
                pass_openings();
                walk_along_row(clamped(at_.x, to.left(), to.right()));
            }
            run_ = over.to_run;
        }
        pass_openings();
        return true;
    }

    /// The nearest lever that is off and a few steps away as the crow flies, or -1.
    int lever_at_hand() const {
        int nearest = -1;
        int least = few_steps;
        for (int id = 0; id < count_of(floor_.places()); ++id) {
            const int flips = (*game_.rules)[game_.rules->rule_of(id)].flips;
            const int steps = steps_between(at_, floor_.places()[id].at);
            if (flips == 0 || steps == 0 || steps >= least) continue;
            if (held_.includes((*game_.rules)[flips].gains) || !is_passage(id)) continue;
            nearest = id;
            least = steps;
        }
        return nearest;
    }

    /// Walks to the win. A lever by the goal often opens a way home that no plan needs, so that is tried too.
    void finish(int target) {
        const int lever = lever_at_hand();
        const int first_run = run_;
        const std::size_t before = path_.size();
        go_to(target);
        if (lever < 0) return;

        vector_of<point> plain = path_;
        path_.resize(before);
        at_ = path_.back();
        run_ = first_run;
        const bool at_lever = go_to(lever);
        const int flip = count_of(path_) - 1;
        held_ = (*game_.rules)[(*game_.rules)[game_.rules->rule_of(lever)].flips].after(held_);
        if (at_lever && go_to(target) && path_.size() + slot(few_steps) < plain.size()) flips_.push_back(flip);
        else path_ = std::move(plain);
    }

    /// The column near the hero's that leads on furthest from an opening, clear of the walls where there is room.
    int column_from(std::size_t first) const {
        opening clear = openings_[first];
        for (std::size_t i = first + 1; i < openings_.size(); ++i) {
            const opening& next = openings_[i];
            if (next.left > clear.right || next.right < clear.left) break;
            clear = {greater(clear.left, next.left), lesser(clear.right, next.right)};
        }
        const int margin = clear.right - clear.left >= 2 ? 1 : 0;
        return clamped(at_.x, clear.left + margin, clear.right - margin);
    }

    /// Walks through the openings, in a straight line for as long as it can.
    SEEDBED_FLATTEN SEEDBED_OUTLINE void pass_openings() {
        if (!openings_.empty()) walk_along_row(column_from(0));
        for (std::size_t passed = 0; passed < openings_.size();) {
            std::size_t most = passed;
            while (most < openings_.size() && openings_[most].contains(at_.x)) ++most;
            const int next_x = most < openings_.size() ? column_from(most) : at_.x;
            // The hero can change column after any number of openings from `fewest` to `most`. Halfway is open floor.
            std::size_t fewest = most;
            while (next_x != at_.x && fewest > passed && openings_[fewest - 1].contains(next_x)) --fewest;
            for (; passed < (fewest + most + 1) / 2; ++passed) {
                at_.y = openings_[passed].y;
                path_.push_back({at_.x, at_.y});
            }
            walk_along_row(next_x);
        }
        openings_.clear();
    }

    void walk_along_row(int x) {
        for (const int stride = x > at_.x ? 1 : -1; at_.x != x;) path_.push_back({at_.x += stride, at_.y});
    }

    const game& game_;
    const floor_plan& floor_;
    strip_search search_;
    vector_of<point> path_;
    std::vector<int>& flips_;
    facts held_;
    point at_;
    int run_; ///< The run at the end of the openings.
    vector_of<opening> openings_;
};

} // namespace seedbed::verify::detail
