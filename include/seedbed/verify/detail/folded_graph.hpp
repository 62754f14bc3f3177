#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/verify/detail/exit_index.hpp>
#include <seedbed/verify/detail/solver.hpp>
#include <seedbed/verify/play_graph.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace seedbed::verify::detail {

/// Notes what the hero does in the move that a walk is about to get.
inline void note_act(const exit_terms& terms, report& out) {
    if (terms.flips != nullptr) out.flips.push_back(count_of(out.path) - 1);
    if (terms.opens != nullptr) out.openings.push_back({count_of(out.path) - 1, terms.opens->at});
}

/// A play graph in which the bare areas that lead to each other freely have become one. So a view may give an area for
/// each tile, and the solver still costs by the door and the drop.
class folded_graph {
public:
    folded_graph(const play_graph& whole, step_meter& work)
        : whole_(whole), exits_(whole, work),
          folded_{.terms = whole.terms, .carried = whole.carried, .round_trip = whole.round_trip} {
        work.append(group_of_, count_of(whole.areas), -1);
        find_groups(work);
        work.append(folded_exit_, count_of(whole.exits), -1);
        std::map<std::tuple<int, int, int>, int> known;
        for (int id = 0; id < count_of(whole.exits) && work.spend(2); ++id) {
            const area_exit& way = whole.exits[id];
            const area_exit short_way{group_of_[way.from], group_of_[way.to], way.terms};
            if (short_way.from == short_way.to && !acts(way)) continue;
            const auto [at, is_new] = known.try_emplace({short_way.from, short_way.to, way.terms}, count_of(known));
            work.make_room(folded_.exits, 1);
            if (is_new) folded_.exits.push_back(short_way);
            folded_exit_[id] = at->second;
            work.spend(16);
        }
    }

    const play_graph& graph() const { return folded_; }

    /// The folded area that an area of the whole graph is in.
    int group_of(int area_id) const { return group_of_[area_id]; }

    /// Calls `take(exit)` for each exit of the whole graph along a plan over the folded one, and with `flip_in_place`
    /// where the hero flips the lever of its area.
    template <class Take> void follow(const solver& player, step_meter& work, Take take) const {
        int here = whole_area(player.played().start);
        vector_of<int> entered_by;
        work.append(entered_by, count_of(whole_.areas), -1);
        facts held = player.played().initial;
        for (const link& step : player.plan()) {
            const facts before = std::exchange(held, player.played().rules()[step.rule].after(held));
            if (step.exit == flip_in_place) {
                if (held != before) take(flip_in_place);
                continue;
            }
            const area_exit& way = folded_.exits[step.exit];
            if (way.from == way.to && held == before) continue;
            for (const int id : route(here, step.exit, entered_by, work)) {
                take(id);
                here = whole_.exits[id].to;
            }
        }
    }

    /// Writes a plan over the folded graph as a walk over the whole one.
    void write_walk(const solver& player, report& out, step_meter& work) const {
        bool has_floors = false;
        work.repeat(count_of(whole_.areas), [&](int id) { has_floors |= whole_.areas[id].floor != 0; });
        const auto enter = [&](int id) {
            work.make_room(out.path, 1);
            out.path.push_back(whole_.areas[id].at);
            if (has_floors) out.floors.push_back(whole_.areas[id].floor);
        };
        enter(whole_area(player.played().start));
        follow(player, work, [&](int id) {
            if (id == flip_in_place) return out.flips.push_back(count_of(out.path) - 1);
            if (acts(whole_.exits[id])) note_act(whole_.terms[whole_.exits[id].terms], out);
            enter(whole_.exits[id].to);
        });
    }

private:
    bool acts(const area_exit& way) const {
        return way.terms != no_terms &&
               (whole_.terms[way.terms].opens != nullptr || whole_.terms[way.terms].flips != nullptr);
    }

    /// The first area of a group.
    int whole_area(int group) const { return index_in(group_of_, group); }

    /// Whether the two ends of an exit may become one area.
    bool can_fold(const area_exit& way) const {
        const area& from = whole_.areas[way.from];
        const area& to = whole_.areas[way.to];
        return way.terms == no_terms && from.fixture == nullptr && to.fixture == nullptr &&
               from.needs_tools == to.needs_tools;
    }

    /// Finds the strongly connected components, by Tarjan's search.
    void find_groups(step_meter& work) {
        struct visit {
            int area_id = 0;
            int rank = 0;      ///< Its index in `waiting`.
            int next_exit = 0; ///< Among those that leave it.
        };
        vector_of<int> lowest; // for each area: the lowest rank that it is known to lead to, or -1 before its visit
        work.append(lowest, count_of(whole_.areas), -1);
        vector_of<int> waiting; // visited, and in no group yet
        vector_of<visit> trail;
        waiting.reserve(lowest.size());
        trail.reserve(lowest.size());
        folded_.areas.reserve(lowest.size());
        const auto open = [&](int id) {
            trail.push_back({id, lowest[id] = count_of(waiting)});
            waiting.push_back(id);
        };
        for (int root = 0; root < count_of(lowest) && work.spend(1); ++root) {
            if (lowest[root] < 0) open(root);
            while (!trail.empty() && work.spend(2)) {
                visit& top = trail.back();
                const span_of<const int> leaving = exits_.leaving(top.area_id);
                if (top.next_exit == count_of(leaving)) {
                    if (lowest[top.area_id] == top.rank) close_group(waiting, top.rank, work);
                    trail.pop_back();
                    continue;
                }
                const area_exit& way = whole_.exits[leaving[top.next_exit]];
                const bool counts = can_fold(way) && group_of_[way.to] < 0;
                if (counts && lowest[way.to] < 0) {
                    open(way.to); // and look at this exit again afterward
                    continue;
                }
                if (counts) lowest[way.from] = lesser(lowest[way.from], lowest[way.to]);
                ++top.next_exit;
            }
        }
    }

    void close_group(vector_of<int>& waiting, int first, step_meter& work) {
        const int group = folded_.add_area(whole_.areas[waiting[first]]);
        work.repeat(count_of(waiting) - first, [&](int i) { group_of_[waiting[first + i]] = group; });
        waiting.resize(first);
    }

    /// The fewest free exits within the group of `start`, and then one that folds into `wanted`. `entered_by` is all -1
    /// before and after.
    vector_of<int> route(int start, int wanted, vector_of<int>& entered_by, step_meter& work) const {
        vector_of<int> queue{start};
        int last = -1;
        for (int i = 0; last < 0 && !work.is_over(); ++i) {
            const span_of<const int> leaving = exits_.leaving(queue[i]);
            work.make_room(queue, count_of(leaving));
            work.spend(2 * count_of(leaving) + 1);
            for (const int id : leaving) {
                const area_exit& way = whole_.exits[id];
                if (folded_exit_[id] == wanted) last = id;
                if (way.terms != no_terms || group_of_[way.to] != group_of_[start]) continue;
                if (way.to == start || entered_by[way.to] >= 0) continue;
                entered_by[way.to] = id;
                queue.push_back(way.to);
            }
        }
        vector_of<int> exits;
        for (int id = last; id >= 0 && work.spend(4); id = entered_by[whole_.exits[id].from]) exits.push_back(id);
        std::reverse(exits.begin(), exits.end());
        work.repeat(count_of(queue), [&](int i) { entered_by[queue[i]] = -1; });
        return exits;
    }

    const play_graph& whole_;
    exit_index exits_;
    play_graph folded_;
    vector_of<int> group_of_;    ///< For each area of the whole graph.
    vector_of<int> folded_exit_; ///< For each exit of the whole graph, or -1.
};

} // namespace seedbed::verify::detail
