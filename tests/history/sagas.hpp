#pragma once

#include "support/testing.hpp"

#include <seedbed/history.hpp>

#include <string>

namespace testing {

inline const seedbed::history::keeper& usual_keeper() {
    static const seedbed::history::keeper made = value_of(seedbed::history::make_keeper());
    return made;
}

inline const seedbed::history::fate& usual_fate() {
    static const seedbed::history::fate made = value_of(seedbed::history::fate::make({}));
    return made;
}

/// A world of the usual 80 cells, with few fine ones, which history never reads.
inline seedbed::history::saga saga_of(int number, int cells = 80) {
    seedbed::world::content plain;
    plain.cells = cells;
    plain.detail = cells;
    return value_of(usual_fate().begin(value_of(value_of(seedbed::world::make(plain)).run(number)), number));
}

inline void expect_done(const seedbed::fault& wrong) {
    if (wrong) FAIL(wrong->text());
}

/// The cell of the first site with a template, but for the start and the goal.
inline int cell_with(const seedbed::history::saga& game, const std::string& place) {
    for (const seedbed::world::site& each : game.world.sites) {
        if (each.template_name == place && each.cell != game.world.start && each.cell != game.world.goal)
            return each.cell;
    }
    FAIL("the world has no " << place);
    return -1;
}

} // namespace testing
