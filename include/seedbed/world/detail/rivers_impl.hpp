#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/cell_map.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/stages.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

namespace seedbed::world {

namespace detail {

/// What the rivers know of a cell.
struct bank {
    bool mountain = false;
    bool watered = false;
};

/// What the rivers know of a corner between cells.
struct confluence {
    point at{};
    int lot = 0;          ///< From 0 to 1023.
    int lowest = highest; ///< The height of the lowest cell that it touches.
    int tallest = 0;
    bool shore = false;
    bool rim = false;
    int lake = -1;  ///< The lake whose shore it is on, or that covers it.
    int water = 0;  ///< The height of a river here.
    int length = 0; ///< How far that has to go.
    bool to_sea = false;
    int to_lake = -1; ///< The first lake on the way down.
    int river = -1;
    int flow = 0;
};

/// What the rivers know of a lake.
struct basin {
    int outlet = -1; ///< The corner where its water leaves.
    int inflow = 0;
    bool fed = false;
};

/// Finds the way down from every corner, and lays rivers along the best of those ways.
class watershed {
public:
    watershed(map& land, geometry::diagram shape, step_meter& meter)
        : land_(land), mesh_(std::move(shape)), meter_(meter), basins_(land.lakes.size()) {}

    /// The first river runs to the sea if any can. Then each lake gets one out of it, and one into it.
    void lay(const catalog& all, seed from, const context& run) {
        most_ = all.rivers(count_of(land_.lakes));
        survey(all, from);
        drain();
        const std::vector<int> sources = best_sources();
        const auto first = std::find_if(sources.begin(), sources.end(), [&](int id) { return corner(id).to_sea; });
        if (first != sources.end()) try_source(*first, 1, run);
        for (const basin& each : basins_) {
            if (each.outlet >= 0 && meter_.spend(item_steps)) add_river(each.outlet, 1, run);
        }
        for (const int id : sources) {
            const int lake = corner(id).to_lake;
            if (lake >= 0 && !basins_[lake].fed && meter_.spend(item_steps)) add_river(id, 1, run);
        }
        // Small isles have no room for long rivers.
        for (int least = 3; least >= (all.shape.isles > 1 ? 2 : 3); --least) {
            for (const int id : sources) {
                if (count_of(land_.rivers) < most_ && meter_.spend(item_steps)) try_source(id, least, run);
            }
        }
        add_up_flow();
        for (std::size_t i = 0; i < courses_.size(); ++i) {
            land_.rivers[i].course.reserve(courses_[i].size());
            for (const int id : courses_[i]) {
                land_.rivers[i].course.push_back({corner(id).at, corner(id).water, corner(id).flow});
            }
        }
        if (!basins_.empty()) raise_lake_shores();
    }

private:
    confluence& corner(int id) { return mesh_.corner(id); }
    const confluence& corner(int id) const { return mesh_.corner(id); }
    int below(int id) const { return ways_.previous[id]; }

    void survey(const catalog& all, seed from) {
        const frame whole(land_);
        for (int id = 0; id < mesh_.shape().corner_count() && meter_.spend(item_steps); ++id) {
            confluence& own = corner(id);
            own.at = whole.in_units(mesh_.shape().corner(id));
            own.lot = static_cast<int>(from.child(own.at.x, own.at.y).bits() >> 54);
        }
        for (int id = 0; id < mesh_.size() && meter_.spend(item_steps); ++id) {
            const cell& ground = land_.cells[id];
            mesh_[id].mountain = is_mountain(all, ground);
            for (const geometry::side each : mesh_.shape().sides(id)) {
                confluence& own = corner(each.from);
                own.shore = own.shore || ground.is_sea();
                own.lake = greater(own.lake, ground.lake);
                if (ground.lake < 0) own.lowest = lesser(own.lowest, ground.elevation);
                own.tallest = greater(own.tallest, ground.elevation);
                if (each.neighbor == geometry::outside) own.rim = corner(each.to).rim = true;
            }
        }
    }

    /// Only some of the shore, and less of the map's edge, takes water. That makes the rivers long, and makes them
    /// meet.
    void drain() {
        std::vector<int> outlets;
        for (int id = 0; id < mesh_.shape().corner_count(); ++id) {
            const confluence& own = corner(id);
            if (own.shore ? !own.rim && own.lot % 2 == 0 : own.rim && own.lot % 4 == 0) outlets.push_back(id);
        }
        ways_ = mesh_.least_cost_along_edges(outlets, [&](int id, geometry::corner_link up) {
            return meter_.spend(item_steps) ? cost(id, up) : geometry::blocked;
        });
        for (const int id : ways_.order) {
            if (!meter_.spend(item_steps)) return;
            confluence& own = corner(id);
            own.water = greater(own.lowest * 2 / 3, 0);
            own.to_sea = own.shore;
            if (below(id) < 0) continue;
            const confluence& next = corner(below(id));
            own.water = lesser(greater(own.water, next.water + 4), highest);
            if (own.lake >= 0) {
                level_with_lake(id);
                continue;
            }
            own.length = next.length + distance_between(own.at, next.at);
            own.to_sea = next.to_sea;
            own.to_lake = next.to_lake;
        }
    }

    /// The first corner of a lake that the way up comes to is its outlet, and sets its level.
    void level_with_lake(int id) {
        confluence& own = corner(id);
        if (basins_[own.lake].outlet < 0) {
            basins_[own.lake].outlet = id;
            land_.lakes[own.lake].level = own.water;
        }
        own.water = land_.lakes[own.lake].level;
        own.to_lake = own.lake;
    }

    /// No land beside a lake is lower than its water.
    void raise_lake_shores() {
        for (int id = 0; id < count_of(land_.cells) && meter_.spend(1); ++id) {
            if (land_.cells[id].lake < 0) continue;
            const int least = lesser(land_.lakes[land_.cells[id].lake].level + 20, highest);
            land_.for_neighbors(id, [&](int next) {
                cell& shore = land_.cells[next];
                if (!shore.is_water()) shore.elevation = greater(shore.elevation, least);
            });
        }
    }

    /// From the top down, so a lake's outlet comes after all its other corners.
    void add_up_flow() {
        for (std::size_t left = ways_.order.size(); left > 0; --left) {
            const int id = ways_.order[left - 1];
            confluence& own = corner(id);
            if (own.lake >= 0) {
                basin& pool = basins_[own.lake];
                if (id == pool.outlet) own.flow += pool.inflow + 1;
                else pool.inflow += own.flow;
            }
            if (own.river >= 0) corner(below(id)).flow += own.flow + 1;
        }
    }

    /// The cost of a step upstream.
    std::int64_t cost(int id, geometry::corner_link up) const {
        const confluence& from = corner(id);
        const confluence& to = corner(up.other);
        if (to.shore || to.rim) return geometry::blocked;
        const geometry::side banks = mesh_.shape().edge(up.edge);
        if (to.lake >= 0 && to.lake == from.lake) return 0;
        // Rivers run beside the mountains, and never through them.
        if (mesh_[banks.cell].mountain && mesh_[banks.neighbor].mountain) return geometry::blocked;
        const int detour = from.rim ? 2500 : 0;
        return 100 + to.lot / 2 + to.lowest / 2 + to.tallest / 8 + 2 * greater(from.lowest - to.lowest, 0) + detour;
    }

    /// Springs that lie high and far from their mouths come first.
    std::vector<int> best_sources() const {
        vector_of<std::tuple<int, int, int, int>> ranked;
        for (const int id : ways_.order) {
            if (!meter_.spend(item_steps)) return {};
            const confluence& own = corner(id);
            if (own.length < cell_span) continue;
            const int merit = own.length / 100 + own.tallest + own.lot;
            ranked.emplace_back(-merit, own.at.x, own.at.y, id);
        }
        sort_in_steps(ranked, meter_);
        std::vector<int> sources;
        sources.reserve(ranked.size());
        for (const auto& each : ranked) sources.push_back(std::get<3>(each));
        return sources;
    }

    /// Whether a corner touches a cell that already has a river.
    bool crowded(int id) const {
        for (const geometry::corner_link link : mesh_.links(id)) {
            const geometry::side banks = mesh_.shape().edge(link.edge);
            if (mesh_[banks.cell].watered || mesh_[banks.neighbor].watered) return true;
        }
        return false;
    }

    void try_source(int source, int least_borders, const context& run) {
        if (corner(source).river < 0 && !crowded(source)) add_river(source, least_borders, run);
    }

    void add_river(int source, int least_borders, const context& run) {
        if (corner(source).river >= 0 || count_of(land_.rivers) >= most_) return;
        const auto goes_on = [&](int id) { return corner(id).river < 0 && (corner(id).lake < 0 || id == source); };
        std::vector<int> course{source};
        while (below(course.back()) >= 0 && goes_on(course.back())) course.push_back(below(course.back()));
        if (count_of(course) <= least_borders) return;
        const int number = count_of(land_.rivers);
        const confluence& mouth = corner(course.back());
        land_.rivers.push_back({.joins = below(course.back()) < 0 || mouth.lake >= 0 ? -1 : mouth.river,
                                .from_lake = corner(source).lake,
                                .into_lake = mouth.lake});
        if (mouth.lake >= 0) basins_[mouth.lake].fed = true;
        for (std::size_t i = 0; i + 1 < course.size(); ++i) {
            corner(course[i]).river = number;
            for (const geometry::corner_link link : mesh_.links(course[i])) {
                if (link.other == course[i + 1]) mark_banks(mesh_.shape().edge(link.edge), number);
            }
        }
        if (run.tracing()) run.trace(concat("river ", number, ": ", course.size() - 1, " borders"));
        courses_.push_back(std::move(course));
    }

    void mark_banks(geometry::side banks, int number) {
        for (const auto& [own, other] :
             {std::pair(banks.cell, banks.neighbor), std::pair(banks.neighbor, banks.cell)}) {
            mesh_[own].watered = true;
            for (border& each : land_.cells[own].borders) {
                if (each.neighbor == other) each.river = number;
            }
        }
    }

    map& land_;
    geometry::cell_map<bank, nothing, confluence> mesh_;
    step_meter& meter_;
    path_tree<std::int64_t> ways_;
    vector_of<std::vector<int>> courses_;
    vector_of<basin> basins_;
    int most_ = 0;
};

} // namespace detail

SEEDBED_FUNC result<map> run_rivers::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::biomes, all.get(), run)) return *wrong;
    if (auto wrong = run.spend(std::int64_t{200} * count_of(land.cells))) return *wrong;
    if (auto wrong = detail::needs_none(land.rivers.empty(), "rivers")) return *wrong;
    result<geometry::diagram> shape = detail::frame(land).diagram_of(land.cells, run);
    if (!shape) return shape.error();
    step_meter meter(run);
    detail::watershed(land, *std::move(shape), meter).lay(*all, from, run);
    if (const fault& wrong = meter.stopped()) return *wrong;
    if (land.rivers.empty() && all->rivers() > 0) {
        return failure("the land has no room for a river; use more cells, or set rivers to 0");
    }
    return land;
}

} // namespace seedbed::world
