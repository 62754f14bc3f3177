#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/verify/detail/floor_plan.hpp>

#include <bit>
#include <cstdint>
#include <utility>

namespace seedbed::verify::detail {

/// Finds short ways over strips, by A*. Unlike `least_cost` it stops at its target, keeps its memory for the next
/// search, and lets the cost of a step depend on the tile at which a strip was entered. The first way into a strip
/// is kept, so a route is short but not always the shortest.
class strip_search {
public:
    explicit strip_search(const floor_plan& floor) : floor_(floor), visits_(floor.strips().size()) {
        route_.reserve(64);
    }

    /// The crossings from a tile into the place `target`, the last first, through places for which `is_open(place)`
    /// holds. Null if there is no way.
    template <class Open>
    SEEDBED_FLATTEN const vector_of<int>* route(point from, int from_strip, int target, Open is_open) {
        const int search = ++search_;
        const point aim = floor_.places()[target].at;
        visits_[from_strip] = {search, from};
        queue open;
        int here = from_strip;
        for (; place_of(here) != target; here = open.take(visits_)) {
            const point at = visits_[here].at;
            for (int id = floor_.strips()[here].last_crossing; id >= 0;) {
                const crossing& over = floor_.crossings()[id];
                visit& next = visits_[over.to_strip];
                const int there = place_of(over.to_strip);
                if (next.search != search && (there == place_of(here) || there == target || is_open(there))) {
                    const point entry = entry_by(over, at);
                    const int away = steps_between(at, entry) + steps_between(entry, aim) - steps_between(at, aim);
                    next = {search, entry, id, open.add(over.to_strip, away / 2)};
                }
                id = over.earlier;
            }
            if (open.filled == 0) return nullptr;
        }
        route_.clear();
        for (int id = visits_[here].crossing; id >= 0; id = visits_[here].crossing) {
            here = floor_.strip_of(floor_.crossings()[route_.emplace_back(id)].from_run);
        }
        return &route_;
    }

private:
    struct visit {
        int search = 0; ///< Which search the rest is from.
        point at{};
        int crossing = -1;
        int below = -1; ///< The next strip in its stack of the queue.
    };

    /// The open strips, in a ring of stacks by their detour: the steps so far that led away from the aim.
    struct queue {
        static constexpr int ring = 64;

        queue() { tops.fill(-1); }

        /// Adds a strip with `more` detour than the last one taken. Gives the strip below it.
        int add(int strip_id, int more) {
            const int stack = (detour + lesser(more, ring - 1)) & (ring - 1);
            filled |= std::uint64_t{1} << stack;
            return std::exchange(tops[stack], strip_id);
        }

        /// Takes the newest of the strips with the least detour.
        int take(const vector_of<visit>& visits) {
            detour = (detour + std::countr_zero(std::rotr(filled, detour))) & (ring - 1);
            const int strip_id = tops[detour];
            tops[detour] = visits[strip_id].below;
            filled ^= std::uint64_t{tops[detour] < 0} << detour;
            return strip_id;
        }

        array_of<int, ring> tops;
        std::uint64_t filled = 0; ///< A bit for each stack that holds a strip.
        int detour = 0;
    };

    int place_of(int strip_id) const { return floor_.strips()[strip_id].place; }

    /// The tile on which a hero from `at` comes over a crossing.
    point entry_by(const crossing& over, point at) const {
        const run& from = floor_.runs()[over.from_run];
        const run& to = floor_.runs()[over.to_run];
        return {clamped(clamped(at.x, from.left(), from.right()), to.left(), to.right()), to.y()};
    }

    const floor_plan& floor_;
    vector_of<visit> visits_;
    vector_of<int> route_;
    int search_ = 0;
};

} // namespace seedbed::verify::detail
