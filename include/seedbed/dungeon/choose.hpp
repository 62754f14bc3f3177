#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/outline.hpp>
#include <seedbed/random/race.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

inline bool fits(const cycle_pattern& pattern, const outline& brief) {
    return pattern.min_cells <= brief.columns * brief.rows;
}

/// Whether an outline that asks for the pattern `wanted`, or for none, may get this one.
inline bool may_be_chosen(const cycle_pattern& pattern, std::string_view wanted) {
    return wanted.empty() ? pattern.weight > decimal{} : pattern.name == wanted;
}

template <class Entry>
SEEDBED_OUTLINE fault check_listed(std::span<const std::string> names, const std::vector<Entry>& list,
                                   std::string_view what, std::string_view path) {
    for (const std::string& name : names) {
        if (index_named(list, name) < 0) return no_such(names_in(list), name, what, path);
    }
    return {};
}

/// The same for one name, which is empty for the seed to choose.
template <class Entry>
fault check_choice(const std::string& name, const std::vector<Entry>& list, std::string_view what,
                   std::string_view path) {
    return check_listed({&name, name.empty() ? 0U : 1U}, list, what, path);
}

/// Checks an outline's size, and the names that it gives.
inline fault check_outline(const outline& brief, const content& all) {
    if (auto wrong = validate(brief, "dungeon")) return wrong;
    if (auto wrong = check_choice(brief.theme, all.themes, "theme", "dungeon.theme")) return wrong;
    if (auto wrong = check_choice(brief.pattern, all.patterns, "pattern", "dungeon.pattern")) return wrong;
    if (auto wrong = check_listed(brief.set_pieces, all.templates, "template", "dungeon.set_pieces")) return wrong;
    if (auto wrong = check_listed(brief.loot, all.treasures, "treasure", "dungeon.loot")) return wrong;
    bool has_loot = brief.loot.empty();
    for (const std::string& name : brief.loot) {
        has_loot = has_loot || all.treasures[index_named(all.treasures, name)].weight > decimal{};
    }
    if (!has_loot) return bad_input("dungeon.loot: none of these treasures has a weight above 0; give one a weight");
    const cycle_pattern* too_large = all.patterns.data();
    for (const cycle_pattern& each : all.patterns) {
        if (!may_be_chosen(each, brief.pattern)) continue;
        if (fits(each, brief)) return {};
        too_large = &each;
    }
    return bad_input(entry_path("dungeon.patterns", too_large->name), ": it needs ", too_large->min_cells,
                     " cells, and the grid has ", brief.columns * brief.rows, "; raise columns or rows");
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
            brief.theme = all.themes[race_among(parts->theme_runners, from.child("theme"))].name;
        }
        if (brief.pattern.empty()) {
            const auto fitting = [&](int i) { return detail::fits(all.patterns[i], brief); };
            brief.pattern = all.patterns[race_among(parts->pattern_runners, from.child("pattern"), fitting)].name;
        }
        run.count_use("themes", brief.theme);
        run.count_use("patterns", brief.pattern);
        return brief;
    }
};

} // namespace seedbed::dungeon
