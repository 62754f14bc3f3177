#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>
#include <utility>

namespace seedbed::world::detail {

/// Chooses the boat routes: the cheapest that join all isles, and then some ferries.
///
/// One search spreads over the water from every possible harbor at once. Where the waters of two harbors meet, there is
/// a voyage between them.
class voyage_planner {
public:
    voyage_planner(const catalog& all, const map& land, seed from, step_meter& meter)
        : all_(all), land_(land), from_(from), source_(from), meter_(meter), landings_(land.cells.size(), -1),
          homes_(land.cells.size(), -1), busy_(land.cells.size()) {}

    /// In the order of their cells.
    vector_of<route> plan() {
        isles_ = groups_of(land_, meter_, [&](int a, int b) { return at(a).passable && at(b).passable; });
        choose_landings();
        const vector_of<meeting> all = meetings();
        join_isles(all);
        if (all_.ferries() > 0) add_ferries(all);
        std::sort(boats_.begin(), boats_.end(),
                  [](const route& x, const route& y) { return std::pair(x.a, x.b) < std::pair(y.a, y.b); });
        return std::move(boats_);
    }

private:
    /// Its cost, and two neighbors that belong to different harbors. The first may be the harbor itself.
    using meeting = std::tuple<std::int64_t, int, int>;

    /// About the cost of sailing through one cell.
    static constexpr int cell_cost = 20;

    const cell& at(int id) const { return land_.cells[id]; }

    /// The water beyond the longest border that has any, and the sea before a lake.
    int widest_landing(const cell& own) const {
        int best = -1;
        std::pair<bool, std::int64_t> most;
        for (std::size_t i = 0; i < own.borders.size(); ++i) {
            const int next = own.borders[i].neighbor;
            if (next < 0 || !at(next).is_water()) continue;
            const std::pair merit(at(next).is_sea(), squared_distance(own.borders[i].corner, own.border_end(i)));
            best = best < 0 || merit > most ? next : best;
            most = greater(most, merit);
        }
        return best;
    }

    /// Boats like to call at sites, but not at the goal's door.
    std::int64_t cost(int id, int next) const {
        const cell& own = at(id);
        std::int64_t sum = distance_between(own.at, at(next).at) / (cell_span / cell_cost);
        if (is_narrow(own, static_cast<std::size_t>(own.border_with(next)))) sum += std::int64_t{2} * cell_cost;
        if (own.is_water()) return sum;
        if (id == land_.goal || is_mountain(all_, own)) return sum + std::int64_t{8} * cell_cost;
        return own.site >= 0 ? sum : sum + cell_cost / 2 + stream(from_.child(id)).below(cell_cost);
    }

    /// All boats of a cell leave over one border: toward the nearest other isle, if the cell is the nearest to any.
    void choose_landings() {
        for (int id = 0; id < count_of(land_.cells) && meter_.spend(item_steps); ++id) {
            if (at(id).passable && widest_landing(at(id)) >= 0) harbors_.push_back(id);
        }
        vector_of<int> chosen(land_.cells.size(), -1);
        for (const auto& [price, one, other] : all_.shape.boats ? meetings() : vector_of<meeting>{}) {
            const bool wanted = chosen[homes_[one]] < 0 || chosen[homes_[other]] < 0;
            if (!meter_.spend(item_steps) || !wanted || isles_[homes_[one]] == isles_[homes_[other]]) continue;
            const route boat = boat_through(one, other);
            if (chosen[boat.a] < 0) chosen[boat.a] = boat.waters.front();
            if (chosen[boat.b] < 0) chosen[boat.b] = boat.waters.back();
        }
        for (const int id : harbors_) landings_[id] = chosen[id] >= 0 ? chosen[id] : widest_landing(at(id));
    }

    void spread() {
        ways_ = least_cost(count_of(land_.cells), harbors_, [&](int id, auto visit) {
            if (!meter_.spend(2 * item_steps)) return;
            land_.for_neighbors(id, [&](int next) {
                if (sails(id, next)) visit(next, cost(id, next));
            });
        });
        for (const int id : ways_.order) homes_[id] = ways_.previous[id] < 0 ? id : homes_[ways_.previous[id]];
    }

    bool sails(int id, int next) const { return at(next).is_water() && (landings_[id] < 0 || next == landings_[id]); }

    /// The cheapest first.
    vector_of<meeting> meetings() {
        spread();
        vector_of<meeting> found;
        for (const int id : ways_.order) {
            if (!meter_.spend(2 * item_steps)) return {};
            land_.for_neighbors(id, [&](int next) {
                if (!sails(id, next) || homes_[id] == homes_[next] || (at(id).is_water() && next < id)) return;
                found.emplace_back(ways_.cost[id] + cost(id, next) + ways_.cost[next], id, next);
            });
        }
        sort_in_steps(found, meter_);
        return found;
    }

    route boat_through(int one, int other) const {
        if (homes_[other] < homes_[one]) std::swap(one, other);
        route made{.a = homes_[one], .b = homes_[other], .days = 1, .crossing = crossing::boat};
        for (int id = one; id != made.a; id = ways_.previous[id]) made.waters.push_back(id);
        std::reverse(made.waters.begin(), made.waters.end());
        for (int id = other; id != made.b; id = ways_.previous[id]) made.waters.push_back(id);
        made.at = at(made.waters[count_of(made.waters) / 2]).at;
        for (const int id : made.waters) made.days = lesser(made.days + biome_kind_of(all_, at(id).biome).days, 1000);
        return made;
    }

    void launch(route boat) {
        for (const int id : boat.waters) busy_[id] = 1;
        for (const int end : {boat.a, boat.b}) {
            busy_[end] = 1;
            land_.for_neighbors(end, [&](int next) {
                if (!at(next).is_water()) busy_[next] = 1;
            });
        }
        boats_.push_back(std::move(boat));
    }

    bool has_clear_waters(const route& boat) const {
        constexpr int longest_ferry = 6;
        return count_of(boat.waters) <= longest_ferry &&
               std::ranges::none_of(boat.waters, [&](int id) { return busy_[id] != 0; });
    }

    /// A boat goes straight from the start's isle to the goal's only if nothing else will do.
    void join_isles(const vector_of<meeting>& all) {
        const vector_of<int> sizes = sizes_of(isles_);
        const auto pair_of = [&](int a, int b) {
            return std::pair(lesser(isles_[a], isles_[b]), greater(isles_[a], isles_[b]));
        };
        disjoint_sets joined(count_of(isles_));
        std::set<std::pair<int, int>> tried;
        for (const bool direct : {false, true}) {
            for (const auto& [price, one, other] : all) {
                if (!meter_.spend(item_steps)) return;
                const auto ends = pair_of(homes_[one], homes_[other]);
                if (ends.first == ends.second || direct != (ends == pair_of(land_.start, land_.goal))) continue;
                if (!tried.insert(ends).second) continue;
                route boat = boat_through(one, other);
                const bool worth_a_second = !direct && boat.a != land_.goal && boat.b != land_.goal &&
                                            lesser(sizes[ends.first], sizes[ends.second]) >= 3;
                if (joined.join(ends.first, ends.second) ||
                    (worth_a_second && has_clear_waters(boat) && source_.chance(all_.ferries())))
                    launch(std::move(boat));
            }
        }
    }

    /// Whether a walk of up to `steps` leads from one cell to another.
    bool is_short_walk(int first, int last, int steps) {
        vector_of<int> seen{first};
        for (int done = 0; steps > 0; --steps) {
            for (const int end = count_of(seen); done < end && meter_.spend(end); ++done) {
                land_.for_neighbors(seen[done], [&](int next) {
                    if (at(next).passable && !is_listed(seen, next)) seen.push_back(next);
                });
            }
        }
        return is_listed(seen, last);
    }

    /// A ferry saves a walk round a lake or a gulf. None leads round a pass, so the mountains still bar the way.
    void add_ferries(const vector_of<meeting>& all) {
        const auto lowland = [&](int id) { return at(id).passable && !is_mountain(all_, at(id)); };
        const vector_of<int> valleys = groups_of(land_, meter_, [&](int a, int b) { return lowland(a) && lowland(b); });
        for (const auto& [price, one, other] : all) {
            if (!meter_.spend(item_steps)) return;
            const int a = homes_[one];
            const int b = homes_[other];
            if (valleys[a] != valleys[b] || busy_[a] != 0 || busy_[b] != 0 || a == land_.goal || b == land_.goal)
                continue;
            if (at(a).border_with(b) >= 0) continue;
            route boat = boat_through(one, other);
            if (!has_clear_waters(boat) || is_short_walk(a, b, count_of(boat.waters) + 1)) continue;
            if (source_.chance(all_.ferries())) launch(std::move(boat));
            else busy_[a] = busy_[b] = 1;
        }
    }

    const catalog& all_;
    const map& land_;
    seed from_;
    stream source_;
    step_meter& meter_;
    vector_of<int> isles_;
    vector_of<int> harbors_;       ///< The cells that could be one.
    vector_of<int> landings_;      ///< The water that each leaves by, or -1 for any.
    vector_of<int> homes_;         ///< The harbor that each cell of water is nearest to.
    vector_of<std::uint8_t> busy_; ///< Water that has a boat, and land at or beside a harbor.
    path_tree<std::int64_t> ways_;
    vector_of<route> boats_;
};

} // namespace seedbed::world::detail
