#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/detail/travel.hpp>
#include <seedbed/world/detail/voyages.hpp>
#include <seedbed/world/stages.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

namespace seedbed::world {

namespace detail {

/// Chooses the routes among all borders between passable cells. Every boat is kept.
class route_planner {
public:
    route_planner(const catalog& all, map& land, seed from, step_meter& meter)
        : all_(all), land_(land), source_(from), meter_(meter) {
        if (all.shape.boats || all.ferries() > 0) boats_ = voyage_planner(all, land, from.child("boats"), meter).plan();
        // A cell has six neighbors on average, and to move a long list would keep a cancel waiting.
        const int most = 3 * static_cast<int>(std::ranges::count(land.cells, true, &cell::passable)) + count_of(boats_);
        land.routes.reserve(most);
        terms_.reserve(most);
        for (int id = 0; id < count_of(land.cells) && meter.spend(item_steps); ++id) list_borders(id);
    }

    /// Roads join the sites by the cheapest tree, and by a few links more.
    void build_roads() {
        vector_of<int> homes(land_.cells.size(), -1);
        std::vector<int> starts;
        for (const site& each : land_.sites) {
            homes[each.cell] = count_of(starts);
            starts.push_back(each.cell);
        }
        const auto ways = route_index(land_).search(starts, [&](int id) { return terms_[id].cost; }, meter_);
        for (const int id : ways.order) {
            if (const int before = ways.previous[id]; before >= 0) homes[id] = homes[before];
        }
        disjoint_sets joined(count_of(starts));
        std::set<std::pair<int, int>> tried;
        const auto whole_cost = [&](int id) {
            return ways.cost[route_at(id).a] + terms_[id].cost + ways.cost[route_at(id).b];
        };
        for (const int id : cheapest_first(whole_cost)) {
            if (!meter_.spend(item_steps)) return;
            const int a = homes[route_at(id).a];
            const int b = homes[route_at(id).b];
            if (a == b || !tried.emplace(lesser(a, b), greater(a, b)).second) continue;
            if (!joined.join(a, b) && (terms_[id].narrow || !source_.chance(1, 6))) continue;
            route_at(id).road = true;
            pave(ways, route_at(id).a);
            pave(ways, route_at(id).b);
        }
    }

    /// Trails reach every cell that the roads do not, and lead through every pass. Some other borders get one too.
    void add_trails() {
        disjoint_sets joined(count_of(land_.cells));
        for (const route& each : land_.routes) {
            if (each.road && !each.is_boat()) joined.join(each.a, each.b);
        }
        for (const int id : cheapest_first([&](int each) { return terms_[each].cost; })) {
            if (!meter_.spend(item_steps)) return;
            route& own = route_at(id);
            if (own.is_boat()) continue;
            const terms& ground = terms_[id];
            const bool needed = joined.join(own.a, own.b) || own.road || is_pass(own.a) || is_pass(own.b);
            const bool easy = !ground.narrow && ground.flow <= fordable;
            if (needed || (easy && source_.chance(all_.source.trails))) finish(own, ground);
            else own.a = -1;
        }
        std::erase_if(land_.routes, [](const route& each) { return each.a < 0; });
        land_.routes.shrink_to_fit();
    }

private:
    /// The most flow that can be waded.
    static constexpr int fordable = 4;

    struct terms {
        std::int64_t cost = 0;
        int flow = 0; ///< Of the river along the border.
        bool narrow = false;
    };

    route& route_at(int id) { return land_.routes[id]; }
    int days_in(int id) const { return biome_kind_of(all_, land_.cells[id].biome).days; }
    bool is_pass(int id) const { return is_mountain(all_, land_.cells[id]); }

    void list_borders(int id) {
        const cell& own = land_.cells[id];
        if (!own.passable) return;
        sides_.clear();
        for (std::size_t i = 0; i < own.borders.size(); ++i) {
            const int other = own.borders[i].neighbor;
            if (other > id && land_.cells[other].passable) sides_.emplace_back(other, i);
        }
        std::sort(sides_.begin(), sides_.end());
        for (const auto& [other, i] : sides_) {
            list_boats(id, other);
            const border& side = own.borders[i];
            const point way = own.border_end(i) - side.corner;
            const int percent = source_.between(40, 60);
            const terms ground{0, flow_along(side, side.corner + way), is_narrow(own, i)};
            land_.routes.push_back({.a = id,
                                    .b = other,
                                    .at = side.corner + point{way.x * percent / 100, way.y * percent / 100},
                                    .days = days_in(id) + days_in(other)});
            terms_.push_back(ground);
            terms_.back().cost = 10 * land_.routes.back().days + source_.below(40) + (ground.narrow ? 150 : 0) +
                                 (ground.flow > 0 ? 45 : 0);
        }
        list_boats(id, INT32_MAX);
    }

    /// Lists a cell's boats to the cells below `end`, which keeps the routes in order.
    void list_boats(int id, int end) {
        for (; listed_ < count_of(boats_) && boats_[listed_].a == id && boats_[listed_].b < end; ++listed_) {
            const route& boat = land_.routes.emplace_back(std::move(boats_[listed_]));
            terms_.push_back({.cost = 100 + 20 * boat.days});
            land_.cells[boat.a].sails_to.push_back(boat.b);
            land_.cells[boat.b].sails_to.push_back(boat.a);
        }
    }

    /// The flow halfway along a border: at least 1 if it has a river.
    int flow_along(const border& side, point end) const {
        if (side.river < 0) return 0;
        int flow = INT32_MAX;
        for (const river_point& each : land_.rivers[side.river].course) {
            if (each.at == side.corner || each.at == end) flow = lesser(flow, each.flow + 1);
        }
        return flow;
    }

    template <class Cost> std::vector<int> cheapest_first(Cost cost) const {
        // The id in the low bits settles ties.
        constexpr int id_bits = 24;
        vector_of<std::int64_t> keys(terms_.size());
        for (int id = 0; id < count_of(keys); ++id) keys[id] = cost(id) * (1 << id_bits) + id;
        sort_in_steps(keys, meter_);
        std::vector<int> ids(keys.size());
        for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = static_cast<int>(keys[i] & ((1 << id_bits) - 1));
        return ids;
    }

    /// Makes a road of the way from a cell to its nearest site.
    void pave(const path_tree<std::int64_t>& ways, int id) {
        for (; ways.previous[id] >= 0; id = ways.previous[id]) {
            if (std::exchange(route_at(land_.route_between(id, ways.previous[id])).road, true)) return;
        }
    }

    static void finish(route& own, const terms& ground) {
        if (ground.flow > 0) own.crossing = ground.flow > (own.road ? 1 : fordable) ? crossing::bridge : crossing::ford;
        own.days = greater((own.days + 1) / (own.road ? 3 : 2), 1) + (own.crossing == crossing::ford ? 1 : 0);
    }

    const catalog& all_;
    map& land_;
    stream source_;
    step_meter& meter_;
    vector_of<terms> terms_; ///< For each of the map's routes, while those are all the borders.
    vector_of<std::pair<int, std::size_t>> sides_;
    vector_of<route> boats_;
    int listed_ = 0;
};

} // namespace detail

SEEDBED_FUNC result<map> lay_routes::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::biomes, all.get(), run)) return *wrong;
    if (auto wrong = run.spend(std::int64_t{200} * count_of(land.cells))) return *wrong;
    if (auto wrong = detail::needs_none(land.routes.empty(), "routes")) return *wrong;
    step_meter meter(run);
    detail::route_planner planner(*all, land, from, meter);
    planner.build_roads();
    planner.add_trails();
    const detail::route_index index(land);
    const auto behind = index.journeys_from(land.start, meter);
    const auto ahead = index.journeys_from(land.goal, meter);
    if (const fault& wrong = meter.stopped()) return *wrong;
    if (!behind.reached(land.goal)) return failure("no route leads to the goal");
    for (const int id : behind.order) {
        const std::int64_t whole = behind.cost[id] + ahead.cost[id];
        const std::int64_t rise = (hardest - 1) * behind.cost[id] / greater<std::int64_t>(whole, 1);
        land.cells[id].difficulty = 1 + static_cast<int>(rise);
    }
    return land;
}

} // namespace seedbed::world
