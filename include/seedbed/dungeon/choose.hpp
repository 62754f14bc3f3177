#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/random/race.hpp>

#include <algorithm>
#include <string>

namespace seedbed::dungeon {

namespace detail {

inline bool fits(const cycle_pattern& pattern, const outline& brief) {
    return pattern.min_cells <= brief.columns * brief.rows;
}

/// Checks an outline's size, and the names that it gives.
inline fault check_outline(const outline& brief, const content& all) {
    if (auto wrong = validate(brief, "dungeon")) return wrong;
    const auto missing = [](const auto& list, const std::string& name, std::string_view what, std::string_view path) {
        const result<int> index = referent(list, name, what, path);
        return index ? fault{} : index.error();
    };
    fault wrong = brief.theme.empty() ? fault{} : missing(all.themes, brief.theme, "theme", "dungeon.theme");
    if (!wrong && !brief.pattern.empty()) wrong = missing(all.patterns, brief.pattern, "pattern", "dungeon.pattern");
    for (const std::string& name : brief.set_pieces) {
        if (!wrong) wrong = missing(all.templates, name, "template", "dungeon.set_pieces");
    }
    for (const std::string& name : brief.loot) {
        if (!wrong) wrong = missing(all.treasures, name, "treasure", "dungeon.loot");
    }
    if (wrong) return wrong;
    const auto can_be_found = [&](const treasure_kind& each) {
        return each.weight > decimal{} && lists(brief.loot, each.name);
    };
    if (!brief.loot.empty() && std::ranges::none_of(all.treasures, can_be_found)) {
        return bad_input("dungeon.loot: none of these treasures has a weight above 0; give one a weight");
    }
    for (const cycle_pattern& each : all.patterns) {
        const bool wanted = brief.pattern.empty() ? each.weight > decimal{} : each.name == brief.pattern;
        if (wanted && fits(each, brief)) return {};
        if (!wanted) continue;
        wrong = bad_input(entry_path("dungeon.patterns", each.name), ": it needs ", each.min_cells,
                          " cells, and the grid has ", brief.columns * brief.rows, "; raise columns or rows");
    }
    return wrong;
}

} // namespace detail

/// The stage that settles an outline's theme and major pattern. It stands before the retries, which would
/// otherwise favour the patterns that are easy to place.
struct choose {
    shared_catalog parts;

    result<outline> operator()(outline brief, seed from, context& run) const {
        const content& all = parts->source;
        if (auto wrong = detail::check_outline(brief, all)) return *wrong;
        if (brief.theme.empty()) {
            brief.theme = all.themes[slot(race_among(parts->theme_runners, from.child("theme")))].name;
        }
        if (brief.pattern.empty()) {
            const auto fitting = [&](int i) { return detail::fits(all.patterns[slot(i)], brief); };
            brief.pattern = all.patterns[slot(race_among(parts->pattern_runners, from.child("pattern"), fitting))].name;
        }
        if (run.counting()) {
            run.count("themes/" + brief.theme);
            run.count("patterns/" + brief.pattern);
        }
        return brief;
    }
};

} // namespace seedbed::dungeon
