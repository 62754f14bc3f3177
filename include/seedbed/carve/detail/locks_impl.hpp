#pragma once

#include <seedbed/carve/locks.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/mission/check.hpp>
#include <seedbed/mission/fixtures.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

#include <utility>

namespace seedbed::carve {

namespace detail {

/// Grows the ground behind a lock from the goal back toward the start. Each stop on the way is a possible lock: the
/// ground on both of its sides hangs together, and that behind it holds that of all earlier stops.
class lock_planner {
public:
    lock_planner(const plan_locks& settings, chart& map)
        : settings_(settings), plan_(map.plan), start_(plan_.find("start")), goal_(plan_.find("goal")),
          stop_of_(plan_.node_ids(), never) {}

    void plan(stream& source) {
        list_stops(order_from_start(source));
        const vector_of<int> chosen = choose_stops();
        // The number of locks in front of each area.
        vector_of<int> depths(plan_.node_ids());
        for (int node = 0; node < plan_.node_ids(); ++node)
            depths[node] = static_cast<int>(sum_over(chosen, [&](int each) { return stop_of_[node] <= each; }));
        vector_of<vector_of<int>> doors(chosen.size());
        for (int edge = 0; edge < plan_.edge_ids(); ++edge) {
            const int from = depths[plan_.from(edge)];
            const int to = depths[plan_.to(edge)];
            if (plan_.is_passage(edge) && from != to) doors[greater(from, to) - 1].push_back(edge);
        }
        const vector_of<int> holders = choose_holders(depths, doors);
        for (int lock = 0; lock < count_of(holders); ++lock) add_lock(doors[lock], holders[lock]);
    }

private:
    static constexpr int never = 1 << 30;

    struct stop {
        int size = 0;  ///< The tiles behind the lock.
        int doors = 0; ///< The tiles that it bars.
    };

    bool can_lock(int edge) const {
        return plan_.edge(edge).width() > 0 && plan_.edge(edge).width() <= settings_.max_door_width;
    }

    template <class Visit> void for_each_link(int node, Visit visit) const {
        for (const auto link : plan_.links(node)) {
            if (plan_.is_passage(link.edge)) visit(link.edge, link.other);
        }
    }

    /// Roughly by distance. Areas that no door can part come one after the other.
    vector_of<int> order_from_start(stream& source) const {
        return least_cost(plan_.node_ids(), start_,
                          [&](int node, auto visit) {
                              for_each_link(node, [&](int edge, int other) {
                                  visit(other, can_lock(edge) ? source.between(4, 12) : 0);
                              });
                          })
            .order;
    }

    void list_stops(const vector_of<int>& order) {
        vector_of<char> passed(plan_.node_ids());
        vector_of<int> waiting;
        stop now;
        int too_wide = 0;
        for (int rank = count_of(order) - 1; rank > 0; --rank) {
            const int next = order[rank];
            passed[next] = 1;
            bool touches = next == goal_;
            for_each_link(next, [&](int, int other) { touches = touches || stop_of_[other] != never; });
            if (!touches) continue;
            for (waiting.push_back(next); !waiting.empty();) {
                const int node = waiting.back();
                waiting.pop_back();
                if (stop_of_[node] != never) continue;
                stop_of_[node] = count_of(stops_);
                now.size += plan_.node(node).size;
                for_each_link(node, [&](int edge, int other) {
                    const int sign = stop_of_[other] == never ? 1 : -1;
                    now.doors += sign * plan_.edge(edge).width();
                    too_wide += can_lock(edge) ? 0 : sign;
                    if (passed[other] != 0 && sign > 0) waiting.push_back(other);
                });
            }
            // The first key needs an area other than the start's.
            if (too_wide == 0 && rank > 1) stops_.push_back(now);
        }
    }

    /// Spreads the locks evenly over the ground, and prefers those with few doors. The deepest comes first.
    vector_of<int> choose_stops() const {
        std::int64_t total = 0;
        for (int node = 0; node < plan_.node_ids(); ++node) total += plan_.node(node).size;
        const int count = count_of(stops_);
        const int locks = lesser(settings_.max_locks, count);
        // The least flaw of the first few locks, if they have only the first few stops to choose from.
        constexpr std::int64_t impossible = std::int64_t{1} << 62;
        grid<std::int64_t> least(count + 1, locks + 1, impossible);
        least.fill({0, 0, count + 1, 1}, 0);
        for_each_point({1, 1, count, locks}, [&](point at) {
            // A door more is as bad as a lock that is out of place by a third of the ground between two locks.
            const stop& own = stops_[at.x - 1];
            const std::int64_t flaw =
                3 * magnitude(std::int64_t{own.size} * (locks + 1) - total * at.y) + total * own.doors;
            least[at] = lesser(least[{at.x - 1, at.y}], least[{at.x - 1, at.y - 1}] + flaw);
        });
        vector_of<int> chosen(locks);
        for (point at{count, locks}; at.y > 0; --at.x) {
            if (least[at] != least[{at.x - 1, at.y}]) chosen[--at.y] = at.x - 1;
        }
        return chosen;
    }

    /// How far a tile is from the nearest of some doors, up to where that no longer matters.
    int clearance(point at, span_of<const int> doors) const {
        int least = 12;
        for (const int edge : doors) least = lesser(least, steps_between(at, plan_.edge(edge).tiles.nearest_to(at)));
        return least;
    }

    /// An area's tile for a key: its nook, unless that is nearer to the doors than its center.
    point key_spot(int node, span_of<const int> doors) const {
        const area& own = plan_.node(node);
        return clearance(own.spot(), doors) >= clearance(own.center, doors) ? own.spot() : own.center;
    }

    /// For each lock, the area in front of it that is clear of its doors, and farthest from the shortest way to the
    /// goal.
    vector_of<int> choose_holders(span_of<const int> depths, span_of<const vector_of<int>> doors) const {
        const auto neighbors = [&](int node, auto visit) {
            for_each_link(node, [&](int, int other) { visit(other); });
        };
        const std::vector<int> way = fewest_steps(plan_.node_ids(), start_, neighbors).path_to(goal_);
        vector_of<int> holders(doors.size(), -1);
        vector_of<int> best(doors.size());
        for (const int node : fewest_steps(plan_.node_ids(), way, neighbors).order) {
            const int lock = depths[node];
            if (lock == count_of(doors) || node == start_) continue;
            const int own = clearance(key_spot(node, doors[lock]), doors[lock]);
            if (own >= best[lock]) holders[lock] = node;
            best[lock] = greater(best[lock], own);
        }
        return holders;
    }

    void add_lock(span_of<const int> doors, int holder) {
        area& own = plan_.node(holder);
        own.label = "key";
        if (key_spot(holder, doors) != own.spot()) own.nook.reset();
        for (const int edge : doors) {
            plan_.edge(edge).label = "lock";
            plan_.edge(edge).key = holder;
        }
    }

    const plan_locks& settings_;
    mission::plan<area, chokepoint>& plan_;
    int start_;
    int goal_;
    vector_of<stop> stops_;
    vector_of<int> stop_of_; ///< For each area, the first stop that has it behind the lock.
};

inline fault check_chart(const chart& map) {
    if (auto wrong = mission::check_plan(map.plan)) return bad_input("the chart has ", wrong->message);
    return {};
}

} // namespace detail

SEEDBED_FUNC fault plan_locks::apply(chart& map, seed from, context& run) const {
    if (auto wrong = validate(*this, "plan_locks")) return wrong;
    if (max_locks == 0) return {};
    if (auto wrong = detail::check_chart(map)) return wrong;
    for (int edge = 0; edge < map.plan.edge_ids(); ++edge) {
        if (map.plan.is_passage(edge) && map.plan.edge(edge).kind() != mission::link_kind::path)
            return bad_input("the chart has a lock or another barrier already; plan all locks at once, and first");
    }
    if (auto over = run.spend(std::int64_t{64} * (map.plan.node_ids() + map.plan.edge_ids()))) return over;
    stream source(from);
    detail::lock_planner(*this, map).plan(source);
    return {};
}

SEEDBED_FUNC result<vector_of<entity>> fixtures_of(const chart& map, span_of<const mission::lock_kind> kinds) {
    if (auto wrong = detail::check_chart(map)) return *wrong;
    if (auto wrong = mission::check_resolved(map.plan, kinds)) return bad_input("the chart has ", wrong->message);
    level holder;
    holder.add(entity_role::start, map.start, "");
    holder.add(entity_role::goal, map.goal, "");
    for (int node = 0; node < map.plan.node_ids(); ++node) {
        if (const mission::key* held = map.plan.key_in(node))
            mission::add_key(holder, *held, kinds, map.plan.node(node).spot());
    }
    for (int edge = 0; edge < map.plan.edge_ids(); ++edge) {
        if (!map.plan.is_passage(edge)) continue;
        const chokepoint& way = map.plan.edge(edge);
        for_each_point(way.tiles,
                       [&](point at) { mission::add_barrier(holder, map.plan, edge, kinds, {at, way.facing}); });
    }
    mission::link_locks(holder);
    return std::move(holder.entities);
}

} // namespace seedbed::carve
