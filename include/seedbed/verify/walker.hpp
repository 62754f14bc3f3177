#pragma once

// Turns a plan over places into a walk over tiles.

#include <seedbed/core/path.hpp>
#include <seedbed/verify/floor_plan.hpp>
#include <seedbed/verify/report.hpp>
#include <seedbed/verify/solver.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace seedbed::verify::detail {

/// Keeps of a plan only its errands: the moves that change what the hero holds, and the last. Between two errands
/// it takes a short way over whatever is open then and changes nothing, so it ends in the same state as the plan.
class walker {
public:
    /// Writes the path and the flips of `out`.
    walker(const game& played, std::span<const plan_step> plan, report& out)
        : game_(played), floor_(*played.floor), path_(out.path), held_(played.initial) {
        path_.reserve(512);
        path_.push_back(floor_.places()[slot(played.start)].at);
        run_ = floor_.run_at(path_.back());
        chain_.reserve(64);
        for (const plan_step& each : plan) {
            const facts changed = (*game_.rules)[each.rule].after(held_);
            if (changed == held_ && &each != &plan.back()) continue;
            if (floor_.place_of(run_) != each.place) go_to(each.place);
            const bool is_flip = each.rule != game_.rules->rule_of(each.place);
            if (is_flip && changed != held_) out.flips.push_back(count_of(path_) - 1);
            held_ = changed;
        }
    }

private:
    /// The columns from one to another, with both.
    struct columns {
        int left = 0;
        int right = 0;

        bool contains(int x) const { return left <= x && x <= right; }
        columns shared_with(columns other) const { return {greater(left, other.left), lesser(right, other.right)}; }
    };

    const run& run_number(int id) const { return floor_.run_number(id); }

    columns overlap(int a, int b) const {
        const run& one = run_number(a);
        const run& other = run_number(b);
        return columns{one.left, one.right}.shared_with({other.left, other.right});
    }

    /// A crossing is a contact with a direction: twice its number, and one more if it is crossed backward.
    contact ends_of(int crossing) const {
        const contact& touch = floor_.strips().edge(crossing >> 1);
        return (crossing & 1) == 0 ? touch : contact{touch.second, touch.first};
    }

    /// About where a crossing comes out.
    point landing(int crossing) const {
        const contact ends = ends_of(crossing);
        const columns shared = overlap(ends.first, ends.second);
        const run& to = run_number(ends.second);
        return {clamped((shared.left + shared.right) / 2, to.left, to.right), to.y};
    }

    bool is_passage(int place_id) const {
        const int id = game_.rules->rule_of(place_id);
        if (game_.is_won(place_id, held_)) return false;
        return id == free_rule ||
               (game_.rules->admits((*game_.rules)[id], held_) && held_.includes((*game_.rules)[id].gains));
    }

    /// The crossings of a short way into a place, after one that stands for the hero's tile. This is A*.
    std::vector<int> crossings_to(int target) {
        const auto& strips = floor_.strips();
        const int first = 2 * strips.edge_ids();
        const point aim = floor_.places()[slot(target)].at;
        // A strip is searched from its first few entries only, which keeps the cost linear on any map.
        constexpr int most_entries = 3;
        entries_.assign(slot(strips.node_ids()), 0);
        int last = -1;
        const auto tree = least_cost(first + 1, first, [&](int crossing, auto visit) {
            if (last >= 0) return;
            const int here = run_number(crossing == first ? run_ : ends_of(crossing).second).strip;
            const int here_place = strips.node(here).place;
            if (here_place == target) last = crossing;
            if (last >= 0 || entries_[slot(here)]++ >= most_entries) return;
            const point from = crossing == first ? path_.back() : landing(crossing);
            for (const auto link : strips.links(here)) {
                const int next = 2 * link.edge + (link.outgoing ? 0 : 1);
                const int there = strips.node(link.other).place;
                if (next == (crossing ^ 1)) continue;
                if (there != here_place && !((there == target || is_passage(there)) &&
                                             floor_.can_cross(strips.edge(link.edge), link.outgoing)))
                    continue;
                const point to = landing(next);
                visit(next, steps_between(from, to) + steps_between(to, aim) - steps_between(from, aim));
            }
        });
        SEEDBED_ASSERT(last >= 0, "the plan itself is such a way");
        return tree.path_to(last);
    }

    void go_to(int target) {
        const std::vector<int> crossings = crossings_to(target);
        chain_.assign(1, run_);
        for (const int crossing : std::span(crossings).subspan(1)) {
            const contact ends = ends_of(crossing);
            const int y = run_number(ends.first).y;
            while (chain_.back() != ends.first) {
                const run& at = run_number(chain_.back());
                chain_.push_back(at.y < y ? at.below : at.above);
            }
            if (run_number(ends.second).y == y) {
                follow_chain();
                walk_to(landing(crossing));
                chain_.clear();
            }
            chain_.push_back(ends.second);
        }
        follow_chain();
        run_ = chain_.back();
    }

    /// The columns by which the chain's run number `i` is entered from the one before.
    columns opening(std::size_t i) const { return overlap(chain_[i - 1], chain_[i]); }

    /// The column near `x` that leads on furthest from an opening, clear of the walls where there is room.
    int column_from(std::size_t first, int x) const {
        columns clear = opening(first);
        for (std::size_t i = first + 1; i < chain_.size(); ++i) {
            const columns narrower = clear.shared_with(opening(i));
            if (narrower.left > narrower.right) break;
            clear = narrower;
        }
        const int margin = clear.right - clear.left >= 2 ? 1 : 0;
        return clamped(x, clear.left + margin, clear.right - margin);
    }

    /// Walks from the chain's first run to its last, in a straight line for as long as it can.
    void follow_chain() {
        if (chain_.size() < 2) return;
        walk_to({column_from(1, path_.back().x), path_.back().y});
        for (std::size_t at = 0; at + 1 < chain_.size();) {
            const int x = path_.back().x;
            std::size_t latest = at;
            while (latest + 1 < chain_.size() && opening(latest + 1).contains(x)) ++latest;
            const int next_x = latest + 1 < chain_.size() ? column_from(latest + 1, x) : x;
            // It could change column in any row from `earliest` to `latest`. The middle one crosses open floor.
            std::size_t earliest = latest;
            while (next_x != x && earliest > at && opening(earliest).contains(next_x)) --earliest;
            for (const std::size_t turn = (earliest + latest + 1) / 2; at < turn;) {
                path_.push_back({x, run_number(chain_[++at]).y});
            }
            walk_to({next_x, path_.back().y});
        }
    }

    /// Walks along the row.
    void walk_to(point end) {
        const int stride = end.x > path_.back().x ? 1 : -1;
        for (int x = path_.back().x; x != end.x;) path_.push_back({x += stride, end.y});
    }

    const game& game_;
    const floor_plan& floor_;
    std::vector<point>& path_;
    facts held_;
    int run_ = 0;            ///< Where the hero is between errands.
    std::vector<int> chain_; ///< Runs to pass, each above or below the one before.
    std::vector<int> entries_;
};

} // namespace seedbed::verify::detail
