#pragma once

#include <seedbed/campaign/content.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/dungeon/content.hpp>

#include <cstdint>

// What the content alone says of each level, before any seed.

namespace seedbed::campaign::detail {

inline int steps_of(const content& rules) { return greater(rules.levels - 1, 1); }

/// The value at a step, on the way from the first level's to the last's, rounded.
inline std::int64_t ramp(const content& rules, std::int64_t first, std::int64_t last, int step) {
    const int steps = steps_of(rules);
    return (first * (steps - step) + last * step + steps / 2) / steps;
}

/// The columns and rows at a step. They take turns to grow.
inline point grid_at(const content& rules, int step) {
    const auto sides =
        static_cast<int>(ramp(rules, std::int64_t{2} * rules.first_side, std::int64_t{2} * rules.last_side, step));
    return {sides - sides / 2, sides / 2};
}

inline fixed_line fixed_for(const content& rules, int number) {
    for (const fixed_line& each : rules.fixed) {
        if (each.level == number) return each;
    }
    return {};
}

/// A level's outline as far as the designer has settled it.
inline dungeon::outline given_outline(const content& rules, const fixed_line& given, const dungeon::content& all,
                                      int number) {
    dungeon::outline brief = all.usual_outline();
    const point cells = grid_at(rules, number - 1);
    brief.columns = cells.x;
    brief.rows = cells.y;
    if (!given.theme.empty()) brief.theme = given.theme;
    if (!given.pattern.empty()) brief.pattern = given.pattern;
    if (!given.loot.empty()) brief.loot = given.loot;
    if (given.set_pieces) brief.set_pieces = *given.set_pieces;
    return brief;
}

} // namespace seedbed::campaign::detail
