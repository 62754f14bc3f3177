#pragma once

// Turns a plan over areas into a walk over tiles.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>
#include <seedbed/verify/detail/segment_search.hpp>
#include <seedbed/verify/detail/solver.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::verify::detail {

/// Keeps of a plan only its errands: the moves that change what the hero holds, those by a portal, and the last.
/// Between two errands it takes a short way over whatever is open then and changes nothing, so it ends in the same
/// state as the plan.
class walker {
public:
    walker(const floor_plan& floor, const game& played, step_meter& work)
        : game_(played), floor_(floor), work_(work), search_(floor, work), held_(played.initial),
          at_(floor.tile_of(played.start)), run_(floor.runs().run_at(at_)) {
        path_.reserve(512);
        path_.push_back(at_);
        openings_.reserve(128);
    }

    /// Writes the path and the flips of `out`. The path is in the tall map of `runs.hpp`.
    void follow(const vector_of<link>& plan, report& out) {
        for (const link& each : plan) {
            const facts changed = game_.rules()[each.rule].after(held_);
            const bool is_jump = floor_.is_portal_exit(each.exit);
            if (changed == held_ && !is_jump && &each != &plan.back()) continue;
            if (!work_.spend(16)) return;
            if (is_jump) take_portal(floor_.graph().exits[each.exit]);
            else if (game_.is_won(each.to, changed)) finish(each.to);
            else go_to(each.to);
            if (each.exit == flip_in_place && changed != held_) flips_.push_back(count_of(path_) - 1);
            held_ = changed;
        }
        out.path.swap(path_);
        out.flips.swap(flips_);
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

    bool is_passage(int area_id) const {
        if (game_.is_won(area_id, held_)) return false;
        const rule& entry = game_.on->rule_into(area_id);
        return held_.includes(entry.wants | entry.gains) && game_.rules().can_pay(entry, held_);
    }

    SEEDBED_INLINE void add_opening(int from_run, int to_run) {
        const run& from = floor_.runs()[from_run];
        const run& to = floor_.runs()[to_run];
        openings_.push_back({greater(from.left, to.left), lesser(from.right, to.right), to.y});
    }

    /// Adds the openings from the hero's run to another in its segment.
    void add_openings_to(int last) {
        if (count_of(openings_) > longest_level_side) work_.make_room(openings_, longest_level_side);
        for (; run_ > last; run_ = floor_.run_above(run_)) add_opening(run_, floor_.run_above(run_));
        const int before = count_of(openings_);
        for (int id = last; id > run_; id = floor_.run_above(id)) add_opening(floor_.run_above(id), id);
        work_.spend(count_of(openings_) - before);
        std::reverse(openings_.begin() + before, openings_.end());
    }

    /// False if there is no way, which the plan rules out for its own errands.
    bool go_to(int target) {
        if (floor_.area_of(run_) == target) return true;
        const auto is_open = [&](int area_id) { return is_passage(area_id); };
        const vector_of<int>* route = search_.route(at_, floor_.segment_of(run_), target, is_open);
        if (route == nullptr) return false;
        for (int left = count_of(*route); left > 0; --left) {
            if (!work_.spend(32)) return false;
            const crossing& over = floor_.crossings()[(*route)[left - 1]];
            const run& to = floor_.runs()[over.to_run];
            const run& from = floor_.runs()[over.from_run];
            add_openings_to(over.from_run);
            if (to.left <= from.right && from.left <= to.right) {
                add_opening(over.from_run, over.to_run);
            } else {
                pass_openings();
                // The last step is to the side, or diagonal.
                const int entry = clamped(at_.x, to.left, to.right);
                walk_along_row(clamped(entry, from.left, from.right));
                path_.push_back(at_ = {entry, to.y});
            }
            run_ = over.to_run;
        }
        pass_openings();
        return true;
    }

    void take_portal(const area_exit& way) {
        go_to(way.from);
        path_.push_back(at_ = floor_.tile_of(way.to));
        run_ = floor_.runs().run_at(at_);
    }

    /// The nearest lever that is off and a few steps away as the crow flies, or -1.
    int lever_at_hand() const {
        int nearest = -1;
        int least = few_steps;
        work_.repeat(game_.on->area_count(), [&](int id) {
            const int flips = game_.rules().of_area(id).flips;
            const int steps = flips == 0 ? 0 : steps_between(at_, floor_.tile_of(id));
            if (steps == 0 || steps >= least) return;
            if (held_.includes(game_.rules()[flips].gains) || !is_passage(id)) return;
            nearest = id;
            least = steps;
        });
        return nearest;
    }

    /// Walks to the win. A lever by the goal often opens a way home that no plan needs, so that is tried too.
    void finish(int target) {
        const int lever = lever_at_hand();
        const int first_run = run_;
        const int before = count_of(path_);
        go_to(target);
        if (lever < 0) return;

        vector_of<point> plain = path_;
        path_.resize(before);
        at_ = path_.back();
        run_ = first_run;
        const bool at_lever = go_to(lever);
        const int flip = count_of(path_) - 1;
        held_ = game_.rules()[game_.rules().of_area(lever).flips].after(held_);
        if (at_lever && go_to(target) && count_of(path_) + few_steps < count_of(plain)) flips_.push_back(flip);
        else path_ = std::move(plain);
    }

    /// The column near the hero's that leads on furthest from an opening, clear of the walls where there is room.
    int column_from(int first) const {
        opening clear = openings_[first];
        for (int i = first + 1; i < count_of(openings_); ++i) {
            const opening& next = openings_[i];
            if (next.left > clear.right || next.right < clear.left) break;
            clear = {greater(clear.left, next.left), lesser(clear.right, next.right)};
        }
        const int margin = clear.right - clear.left >= 2 ? 1 : 0;
        return clamped(at_.x, clear.left + margin, clear.right - margin);
    }

    /// Walks through the openings, in a straight line for as long as it can.
    void pass_openings() {
        if (!openings_.empty()) walk_along_row(column_from(0));
        for (int passed = 0; passed < count_of(openings_);) {
            int most = passed;
            while (most < count_of(openings_) && openings_[most].contains(at_.x)) ++most;
            const int next_x = most < count_of(openings_) ? column_from(most) : at_.x;
            // The hero can change column after any number of openings from `fewest` to `most`. Halfway is open floor.
            int fewest = most;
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
        if (count_of(path_) > longest_level_side) work_.make_room(path_, 2 * longest_level_side);
        work_.spend(magnitude(x - at_.x) + 1);
        for (const int stride = x > at_.x ? 1 : -1; at_.x != x;) path_.push_back({at_.x += stride, at_.y});
    }

    const game& game_;
    const floor_plan& floor_;
    step_meter& work_;
    segment_search search_;
    vector_of<point> path_;
    vector_of<int> flips_;
    facts held_;
    point at_;
    int run_; ///< The run at the end of the openings.
    vector_of<opening> openings_;
};

} // namespace seedbed::verify::detail
