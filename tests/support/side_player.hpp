#pragma once

// A player of side-view levels that tries one move from one tile at a time, to hold the word-wide proof against.

#include <seedbed/core/path.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <vector>

namespace testing {

class side_player {
public:
    using point = seedbed::point;
    using physics = seedbed::tile_physics;

    explicit side_player(const seedbed::level& map)
        : map_(map), tiles_(map.tiles_as([](const seedbed::tile_kind& kind) { return kind.physics; })),
          start_(map.find(seedbed::entity_role::start)->at), goal_(map.find(seedbed::entity_role::goal)->at) {
        for (const seedbed::entity& each : map.entities) {
            if (each.role == seedbed::entity_role::block) tiles_[each.at] = physics::solid;
        }
    }

    bool fits(point feet) const {
        for (int up = 0; up < map_.hero->height; ++up) {
            const physics here = at(feet - point{0, up});
            if (here == physics::solid || here == physics::hazard) return false;
        }
        return true;
    }

    bool rests(point feet) const {
        const physics below = at(feet + point{0, 1});
        return fits(feet) && (at(feet) == physics::ladder || (below != physics::open && below != physics::hazard));
    }

    std::vector<point> moves(point from, bool may_hurt) const {
        std::vector<point> ends;
        const auto let_go = [&](point top) {
            point end = top;
            while (fits(end) && !rests(end)) ++end.y;
            if (fits(end) && (may_hurt || end.y - top.y <= map_.hero->safe_fall)) ends.push_back(end);
        };
        if (from == goal_) return ends;
        for (const point way : {point{-1, 0}, point{1, 0}, point{0, 1}}) let_go(from + way);
        for (const int carry : map_.hero->jumps) {
            if (--from.y; !fits(from)) break;
            for (const int side : {-1, 1}) {
                for (int run = 0; run <= carry && fits(from + point{side * run, 0}); ++run)
                    let_go(from + point{side * run, 0});
            }
        }
        return ends;
    }

    seedbed::path_tree<int> reach(bool may_hurt) const {
        return seedbed::fewest_steps(places(), tiles_.index_of(start_), [&](int place, auto visit) {
            for (const point end : moves(tiles_.point_at(place), may_hurt)) visit(tiles_.index_of(end));
        });
    }

    /// The tiles that the hero can get to and not win from, outside rooms that need tools.
    std::vector<point> dead_ends(bool may_hurt_to_win = true) const {
        const std::vector<int> reached = reach(true).order;
        seedbed::vector_of<std::vector<int>> sources(places());
        for (const int place : reached) {
            for (const point end : moves(tiles_.point_at(place), may_hurt_to_win)) {
                sources[tiles_.index_of(end)].push_back(place);
            }
        }
        const auto winning = seedbed::fewest_steps(places(), tiles_.index_of(goal_), [&](int place, auto visit) {
            for (const int source : sources[place]) visit(source);
        });
        std::vector<point> lost;
        for (const int place : reached) {
            const point spot = tiles_.point_at(place);
            const auto excuses = [&](const seedbed::room& each) {
                return each.needs_tools && each.bounds.contains(spot);
            };
            if (!winning.reached(place) && std::ranges::none_of(map_.rooms, excuses)) lost.push_back(spot);
        }
        return lost;
    }

    seedbed::verify::verdict verdict() const {
        using seedbed::verify::verdict;
        if (!reach(false).reached(tiles_.index_of(goal_))) return verdict::unwinnable;
        return dead_ends().empty() ? verdict::safe : verdict::losable;
    }

    /// Whether a walk begins on the start and goes on by single moves.
    bool can_walk(const std::vector<point>& walk, bool may_hurt) const {
        for (std::size_t i = 1; i < walk.size(); ++i) {
            if (std::ranges::count(moves(walk[i - 1], may_hurt), walk[i]) == 0) return false;
        }
        return !walk.empty() && walk.front() == start_;
    }

    bool wins_by(const std::vector<point>& walk) const { return can_walk(walk, false) && walk.back() == goal_; }

private:
    physics at(point spot) const { return tiles_.get(spot, physics::solid); }
    int places() const { return seedbed::count_of(tiles_.tiles()); }

    const seedbed::level& map_;
    seedbed::grid<physics> tiles_;
    point start_;
    point goal_;
};

} // namespace testing
