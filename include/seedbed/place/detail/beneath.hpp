#pragma once

#include <seedbed/core/point.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/plan.hpp>

#include <utility>

namespace seedbed::place::detail {

/// A stage of the dungeon below. It mirrors the plan so that its start lies in the same quarter of the grid as the
/// stairs do in the yard. That is cheaper than drawing plans until one fits, and favours no pattern.
struct start_beneath {
    point stairs{}; ///< From the middle of the yard.

    dungeon::plan operator()(dungeon::plan made, seed /*unused*/) const {
        if (made.brief.start.is_set() || made.brief.exit.is_set()) return made;
        const point last{made.brief.columns - 1, made.brief.rows - 1};
        const point from_middle = made.cell_of(made.cells.find("start")) * 2 - last;
        const bool across = from_middle.x * stairs.x < 0;
        const bool down = from_middle.y * stairs.y < 0;
        return dungeon::mirrored(std::move(made), across, down);
    }
};

} // namespace seedbed::place::detail
