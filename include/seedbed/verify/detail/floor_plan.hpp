#pragma once

// The play graph of a level seen from above. Runs are stacked into segments, which walks are planned over, and
// segments are joined into areas. So the rest of the work costs by the junction and by the door, not by the tile.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/verify/detail/runs.hpp>
#include <seedbed/verify/detail/sanity.hpp>
#include <seedbed/verify/play_graph.hpp>

#include <utility>

namespace seedbed::verify::detail {

/// A stack of like runs, each of which lies on the next and on no other.
struct segment {
    int top = 0; ///< Its first run.
    int area_id = 0;
    int last_crossing = -1;
};

/// A step that can be made from one segment to another, locks aside.
struct crossing {
    int from_run = 0;
    int to_run = 0;
    int to_segment = 0;
    int earlier = -1; ///< Another crossing from the same segment.
};

/// An area is one fixture, or all the like ground that hangs together between fixtures.
class floor_plan {
public:
    /// It is incomplete if the meter has stopped.
    floor_plan(const level& map, const roster& roles, work_meter& work)
        : graph_{.carried = map.carried, .round_trip = map.round_trip}, work_(work),
          runs_(map, roles.fixtures, graph_.terms, work) {
        vector_of<contact> junctions = stack_runs();
        if (map.diagonals) add_diagonals(junctions);
        number_areas(junctions, count_of(roles.fixtures));
        add_steps(junctions, count_of(roles.fixtures));
        first_portal_exit_ = count_of(graph_.exits);
        work.repeat(count_of(roles.portals), [&](int i) { add_portal(roles.portals[i]); });
        drop_unused_grounds();
    }

    const play_graph& graph() const { return graph_; }
    const run_list& runs() const { return runs_; }
    const vector_of<segment>& segments() const { return segments_; }
    const vector_of<crossing>& crossings() const { return crossings_; }

    int segment_of(int run_id) const { return stacking_[run_id].segment_id; }
    int area_of(int run_id) const { return segments_[segment_of(run_id)].area_id; }
    bool is_portal_exit(int id) const { return id >= first_portal_exit_; }

    /// The run before this one in its segment.
    int run_above(int run_id) const { return stacking_[run_id].above; }

    /// One of an area's tiles, in the tall map.
    point tile_of(int area_id) const {
        return runs_.in_tall_map(graph_.areas[area_id].at, graph_.areas[area_id].floor);
    }

    /// The area that an entity stands in, or -1 if its tile cannot be entered.
    int area_at(placed each) const {
        const int found = runs_.run_at(runs_.in_tall_map(each->at, each.floor));
        return found < 0 ? -1 : area_of(found);
    }

private:
    struct stacked_run {
        int above = -1;
        int segment_id = 0;
    };

    /// Makes the segments, and returns the contacts between them.
    vector_of<contact> stack_runs() {
        const vector_of<contact>& overlaps = runs_.overlaps();
        const int last = count_of(overlaps) - 1;
        work_.append(stacking_, runs_.size());
        vector_of<contact> junctions;
        junctions.reserve(overlaps.size() + stacking_.size());
        work_.repeat(last + 1, [&](int i) {
            const contact here = overlaps[i];
            const auto shares_a_run = [&](contact other) {
                return other.first == here.first || other.second == here.second;
            };
            const bool forks = (i > 0 && shares_a_run(overlaps[i - 1])) || (i < last && shares_a_run(overlaps[i + 1]));
            if (forks || !runs_[here.first].is_like(runs_[here.second])) junctions.push_back(here);
            else stacking_[here.second].above = here.first;
        });
        segments_.reserve(runs_.size());
        work_.repeat(runs_.size(), [&](int id) {
            stacked_run& here = stacking_[id];
            here.segment_id = here.above < 0 ? count_of(segments_) : segment_of(here.above);
            if (here.above < 0) segments_.push_back({id});
            const bool adjoins = id > 0 && runs_[id - 1].right + 1 == runs_[id].left && runs_[id - 1].y == runs_[id].y;
            if (adjoins) junctions.push_back({id - 1, id});
        });
        return junctions;
    }

    static bool is_valve(const run& each) { return has_role(each.fixture, entity_role::valve); }

    void add_diagonals(vector_of<contact>& junctions) {
        work_.make_room(junctions, count_of(runs_.corners()));
        work_.repeat(count_of(runs_.corners()), [&](int i) {
            const contact corner = runs_.corners()[i];
            if (!is_valve(runs_[corner.first]) && !is_valve(runs_[corner.second])) junctions.push_back(corner);
        });
    }

    void number_areas(const vector_of<contact>& junctions, int fixtures) {
        disjoint_sets joined(count_of(segments_));
        work_.repeat(count_of(junctions), [&](int i) {
            const auto [first, second] = junctions[i];
            if (runs_[first].is_like(runs_[second])) joined.join(segment_of(first), segment_of(second));
        });
        graph_.areas.reserve(3 * fixtures);
        work_.repeat(count_of(segments_), [&](int id) {
            const int root = joined.root_of(id);
            segments_[id].area_id = root == id ? add_area(runs_[segments_[id].top]) : segments_[root].area_id;
        });
    }

    int add_area(const run& top) {
        area made = runs_.on_its_floor({top.left, top.y});
        made.fixture = top.fixture;
        work_.make_room(graph_.areas, 1);
        return graph_.add_area(made);
    }

    void add_steps(const vector_of<contact>& junctions, int fixtures) {
        crossings_.reserve(2 * junctions.size());
        graph_.exits.reserve(8 * fixtures);
        work_.repeat(count_of(junctions), [&](int i) {
            const auto [first, second] = junctions[i];
            const direction onward = runs_[first].y == runs_[second].y ? direction::east : direction::south;
            add_step(first, second, onward);
            add_step(second, first, opposite(onward));
        });
    }

    void add_step(int from, int to, direction way) {
        if (area_of(from) != area_of(to)) {
            const auto bars = [&](const run& side) { return is_valve(side) && side.fixture->facing != way; };
            if (bars(runs_[from]) || bars(runs_[to])) return;
            work_.make_room(graph_.exits, 1);
            graph_.add_exit(area_of(from), area_of(to), runs_[to].ground);
        }
        int& last = segments_[segment_of(from)].last_crossing;
        crossings_.push_back({from, to, segment_of(to), std::exchange(last, count_of(crossings_))});
    }

    void add_portal(const portal_link& way) {
        const int from = area_at(way.from);
        const int to = runs_.run_at(runs_.in_tall_map(way.to->at, way.to.floor));
        if (from >= 0 && to >= 0) graph_.add_exit(from, area_of(to), runs_[to].ground);
    }

    /// Empties the terms of the grounds that are in a legend and that no exit enters, lest their keys count as needed.
    void drop_unused_grounds() {
        vector_of<std::uint8_t> used(graph_.terms.size());
        work_.repeat(used.empty() ? 0 : count_of(graph_.exits), [&](int id) {
            if (graph_.exits[id].terms != no_terms) used[graph_.exits[id].terms] = 1;
        });
        for (int id = 0; id < count_of(used); ++id) {
            if (used[id] == 0) graph_.terms[id].keys.clear();
        }
    }

    play_graph graph_;
    work_meter& work_;
    run_list runs_;
    vector_of<stacked_run> stacking_;
    vector_of<segment> segments_;
    vector_of<crossing> crossings_;
    int first_portal_exit_ = 0;
};

} // namespace seedbed::verify::detail
