#pragma once

#include <seedbed/campaign/build_levels.hpp>
#include <seedbed/campaign/detail/checks.hpp>
#include <seedbed/campaign/detail/growth.hpp>
#include <seedbed/campaign/make.hpp>
#include <seedbed/campaign/write_outline.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/dungeon/workshop.hpp>

#include <utility>

namespace seedbed::campaign {

namespace detail {

/// Finds the patterns that cannot hold what an outline asks for. It is given outlines that differ in their grids
/// alone, from the smallest up: a larger grid only adds room, so a pattern that has worked is not tried again.
class pattern_trials {
public:
    explicit pattern_trials(const dungeon::workshop& shop) : shop_(shop), works_(shop.parts->source.patterns.size()) {}

    /// The error is for an outline that no pattern suits.
    result<vector_of<int>> barred_for(const dungeon::outline& brief) {
        if (grid_ == point{brief.columns, brief.rows}) return barred_;
        grid_ = {brief.columns, brief.rows};
        barred_.clear();
        const vector_of<dungeon::cycle_pattern>& all = shop_.parts->source.patterns;
        fault reason;
        bool any_works = false;
        for (int i = 0; i < count_of(all); ++i) {
            if (brief.pattern.empty() ? all[i].weight == decimal{} : all[i].name != brief.pattern) continue;
            dungeon::outline tried = brief;
            tried.pattern = all[i].name;
            const fault wrong = works_[i] ? fault{} : dungeon::try_outline(shop_, tried);
            works_[i] = !wrong;
            any_works = any_works || !wrong;
            if (wrong) barred_.push_back(i);
            if (!reason) reason = wrong;
        }
        if (reason && !any_works) return *reason;
        return barred_;
    }

private:
    const dungeon::workshop& shop_;
    vector_of<bool> works_;
    point grid_{};
    vector_of<int> barred_;
};

/// Tries what each level will ask of the dungeon.
inline result<barred_patterns> try_levels(const content& rules, const dungeon::workshop& shop) {
    const dungeon::content& all = shop.parts->source;
    barred_patterns barred(rules.levels);
    pattern_trials usual(shop);
    const bool grows = rules.first_side <= rules.last_side;
    for (int step = 0; step < rules.levels; ++step) {
        const int number = grows ? step + 1 : rules.levels - step;
        const dungeon::outline brief = given_outline(rules, fixed_for(rules, number), all, number);
        const bool is_fixed = brief != given_outline(rules, {}, all, number);
        result<vector_of<int>> found = is_fixed ? pattern_trials(shop).barred_for(brief) : usual.barred_for(brief);
        if (!found && is_fixed) return bad_input(fixed_path(number), ": ", found.error().message);
        if (!found) {
            return bad_input("campaign: no pattern suits level ", number, ", whose grid is ", brief.columns, 'x',
                             brief.rows, "; raise ", grows ? "first_side" : "last_side",
                             ", or mend this: ", found.error().message);
        }
        barred[number - 1] = std::move(*found);
    }
    return barred;
}

} // namespace detail

SEEDBED_FUNC result<generator> make(content given, dungeon::content dungeons, int edition) {
    auto kept = for_edition(std::move(given), "campaign", edition);
    if (!kept) return kept.error();
    const range wanted{kept->first, kept->count};
    if (auto wrong = detail::check_range(wanted, kept->levels)) return *wrong;
    if (auto wrong = validate(dungeons.usual_outline(), "dungeon")) return *wrong;
    // Every pattern must work on the largest grid. The smaller ones get those that suit them.
    dungeons.columns = dungeons.rows = greater(kept->first_side, kept->levels > 1 ? kept->last_side : 0);
    const result<dungeon::workshop> shop = dungeon::make_workshop(std::move(dungeons), edition);
    if (!shop) return shop.error();
    if (auto wrong = detail::check_fixed(*kept, shop->parts->source)) return *wrong;
    if (auto wrong = detail::check_size(*kept, shop->parts->source)) return *wrong;
    result<barred_patterns> barred = detail::try_levels(*kept, *shop);
    if (!barred) return barred.error();
    return generator(wanted, pipeline<range>{}
                                 .then("outline", write_outline(*std::move(kept), shop->parts, std::move(*barred)))
                                 .then("levels", build_levels{{*shop}}));
}

} // namespace seedbed::campaign
