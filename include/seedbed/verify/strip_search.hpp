#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/floor_plan.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace seedbed::verify::detail {

/// Finds short ways over strips, by A*. Unlike `least_cost` it stops at its target, keeps its memory for the next
/// search, and lets the cost of a step depend on the tile at which a strip was entered. The first way into a strip
/// is kept, so a route is short but not always the shortest.
class strip_search {
public:
    explicit strip_search(const floor_plan& floor) : floor_(floor), visits_(floor.strips().size()) {
        level_.reserve(64);
        dearer_.reserve(64);
        route_.reserve(64);
    }

    /// The crossings from a tile into the place `target`, through places for which `is_open(place)` holds.
    /// Null if there is no way.
    template <class Open>
    SEEDBED_FLATTEN const std::vector<int>* route(point from, int from_strip, int target, Open is_open) {
        ++search_;
        dearer_.clear();
        level_.assign(1, from_strip);
        aim_ = floor_.places()[slot(target)].at;
        visits_[slot(from_strip)] = {search_, 0, from, -1};
        int here = next_strip();
        for (; here >= 0 && place_of(here) != target; here = next_strip()) {
            const visit base = visits_[slot(here)];
            for (int id = floor_.strips()[slot(here)].last_crossing; id >= 0;
                 id = floor_.crossings()[slot(id)].earlier) {
                const int next = floor_.crossings()[slot(id)].to_strip;
                if (visits_[slot(next)].search == search_) continue;
                const int there = place_of(next);
                if (there == place_of(here) || there == target || is_open(there)) offer(base, id);
            }
        }
        if (here < 0) return nullptr;
        route_.clear();
        for (int id = visits_[slot(here)].crossing; id >= 0; id = visits_[slot(here)].crossing) {
            here = floor_.strip_of(floor_.crossings()[slot(route_.emplace_back(id))].from_run);
        }
        std::ranges::reverse(route_);
        return &route_;
    }

private:
    struct visit {
        int search = 0; ///< Which search the rest is from.
        int detour = 0; ///< The steps so far that led away from the aim.
        point at{};
        int crossing = -1;
    };

    int place_of(int strip_id) const { return floor_.strips()[slot(strip_id)].place; }

    void offer(const visit& base, int id) {
        const crossing& over = floor_.crossings()[slot(id)];

        const run& from = floor_.runs()[over.from_run];
        const run& to = floor_.runs()[over.to_run];
        const point at{clamped(clamped(base.at.x, from.left(), from.right()), to.left(), to.right()), to.y()};
        const int away = steps_between(base.at, at) + steps_between(at, aim_) - steps_between(base.at, aim_);

        visits_[slot(over.to_strip)] = {search_, base.detour + away, at, id};
        if (away == 0) {
            level_.push_back(over.to_strip);
        } else {
            dearer_.push_back(std::int64_t{base.detour + away} << 32 | over.to_strip);
            std::ranges::push_heap(dearer_, std::greater{});
        }
    }

    /// The open strip with the least detour, or -1.
    int next_strip() {
        if (level_.empty()) {
            if (dearer_.empty()) return -1;
            std::ranges::pop_heap(dearer_, std::greater{});
            const auto id = static_cast<int>(dearer_.back() & 0x7fffffff);
            dearer_.pop_back();
            return id;
        }
        const int id = level_.back();
        level_.pop_back();
        return id;
    }

    const floor_plan& floor_;
    std::vector<visit> visits_;
    std::vector<int> level_;           ///< Open strips with the least detour, which need no sorting.
    std::vector<std::int64_t> dearer_; ///< A heap of the others, each a detour and a strip.
    std::vector<int> route_;
    point aim_{};
    int search_ = 0;
};

} // namespace seedbed::verify::detail
