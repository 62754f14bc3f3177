#pragma once

#include <seedbed/dungeon/choose.hpp>
#include <seedbed/dungeon/detail/check_input.hpp>

namespace seedbed::dungeon {

SEEDBED_FUNC result<outline> choose::operator()(outline brief, seed from, context& run) const {
    if (auto wrong = detail::check_parts(parts)) return *wrong;
    const content& all = parts->source;
    const detail::content_index& index = parts->index();
    if (auto wrong = detail::check_outline(brief, all)) return *wrong;
    if (brief.theme.empty()) brief.theme = all.themes[index.theme_odds.pick(from.child("theme"))].name;
    if (brief.pattern.empty()) {
        const auto fits = [&](int i) { return all.patterns[i].fits(brief.columns, brief.rows); };
        brief.pattern = all.patterns[index.patterns.pick(from.child("pattern"), fits)].name;
        brief.mixed_patterns = brief.floors > 1 || brief.is_pinned();
    }
    if (!brief.lairs) brief.lairs = index.themes[index_named(all.themes, brief.theme)].lairs;
    run.count_use("themes", brief.theme);
    run.count_use("patterns", brief.pattern);
    return brief;
}

} // namespace seedbed::dungeon
