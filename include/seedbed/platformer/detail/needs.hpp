#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/platformer/detail/catalog.hpp>

#include <cstdint>
#include <string_view>

// Whether a theme has the templates that a level of some shape needs.

namespace seedbed::platformer::detail {

/// Calls `visit(variant)` for each room of a theme that a climb may use.
template <class Visit> void each_climb(const catalog& from, int theme, Visit visit) {
    for (const int kind : climbed_kinds) {
        for (const int entry : from.climbs.of_kind(kind, theme).entries()) {
            visit(from.climbs[2 * entry]);
            visit(from.climbs[2 * entry + 1]);
        }
    }
}

inline void find_ways_up(catalog& made, int theme) {
    indexed_theme& own = made.themes[theme];
    each_climb(made, theme, [&](const rooms::variant& each) {
        if (each.kind == drop_kind) own.into_drops |= each.open[direction::south];
        if (each.open[direction::north] != 0) own.into_shafts |= each.open[direction::south];
    });
}

/// What a theme lacks for a climb of so many floors, or nothing.
inline std::string_view lack_for_climb(const catalog& from, int theme, int floors) {
    const auto leads = [&](std::uint64_t into, bool from_below) {
        bool found = false;
        each_climb(from, theme, [&](const rooms::variant& each) {
            found |= (each.open[direction::north] & into) != 0 && (!from_below || each.open[direction::south] != 0);
        });
        return found;
    };
    const indexed_theme& own = from.themes[theme];
    if (own.into_drops == 0) {
        return "\"drop\" that the hero can climb into; draw one with a ladder in the gap of its bottom row";
    }
    if (!leads(own.into_drops, false)) {
        return "\"climb\" that leads up into a \"drop\"; draw one with a ladder or ledges up to its top row, in a "
               "column where a drop has a gap in its bottom row";
    }
    if (floors < 2 || (leads(own.into_drops, true) && leads(own.into_shafts, floors > 2))) return {};
    return "\"climb\" that can be climbed right through; draw one with a ladder from its bottom row to its top row, in "
           "a column where a drop has a gap in its bottom row";
}

/// A fault, with what to draw, if a theme lacks a kind of template that a level of some shape needs.
inline fault can_build(const catalog& from, int theme, const outline& shape) {
    const auto lacks = [&](auto... what) {
        return bad_input("platformer.templates: the theme \"", from.source.themes[theme].name,
                         "\" has no template of the kind ", what...);
    };
    const bool falls = shape.rows > 1 && shape.direction != course::up;
    for (int kind = 0; kind <= (falls ? landing_kind : hall_kind); ++kind) {
        if (!from.templates.of_kind(kind, theme).entries().empty()) continue;
        return lacks('"', from.templates.kinds()[kind].name,
                     "\" that the hero can cross; add one with a weight above 0, or give the hero better moves");
    }
    if (shape.rows == 1 || shape.direction == course::down) return {};
    const std::string_view lack = lack_for_climb(from, theme, shape.rows - 1);
    return lack.empty() ? fault{} : lacks(lack);
}

} // namespace seedbed::platformer::detail
