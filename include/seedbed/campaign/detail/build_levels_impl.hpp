#pragma once

#include <seedbed/campaign/build_levels.hpp>
#include <seedbed/campaign/detail/checks.hpp>
#include <seedbed/campaign/detail/line_stages.hpp>
#include <seedbed/pipeline/pipeline.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::campaign {

namespace detail {

/// A dungeon has about three decorations a cell by itself, so a higher quota asks for more.
inline decimal decor_amount_for(const line& wanted) {
    const std::int64_t cells =
        greater<std::int64_t>(std::int64_t{wanted.brief.columns} * wanted.brief.rows * wanted.brief.floors, 1);
    return greater(decimal(1), decimal::from_millionths(wanted.decor * decimal::unit / 3 / cells));
}

/// The stage of one level. Each is handed the level before and files it, so that an observer sees a `level` after each,
/// and none is copied.
struct level_stage {
    const build_level* build;
    adventure* story;
    int index;                          ///< In `story->levels`.
    span_of<const stage_reroll> of_all; ///< The rerolls that name no level.

    result<level> operator()(level before, seed from, context& run) const {
        if (index > 0) story->levels[index - 1].map = std::move(before);
        chapter& own = story->levels[index];
        own.seed = from.text();
        inner_rerolls rerolls{{of_all.begin(), of_all.end()}};
        inner_rerolls* const given = run.position().rerolls;
        if (given != nullptr) {
            rerolls.all.insert(rerolls.all.end(), given->all.begin(), given->all.end());
            given->taken = true;
        }
        run.position().rerolls = rerolls.all.empty() ? nullptr : &rerolls;
        result<level> made = (*build)(story->outline[own.number - 1], from, run);
        run.position().rerolls = given;
        if (made) return made;
        error reason = made.error();
        reason.message = concat("level ", own.number, ": ", reason.message);
        return reason;
    }
};

} // namespace detail

SEEDBED_FUNC result<level> build_level::operator()(const line& wanted, seed from, context& run) const {
    if (!shop.parts) return bad_input("the stage has no dungeons; give it what dungeon::make_workshop gives");
    const dungeon::decorate scatter{shop.parts, detail::decor_amount_for(wanted)};
    auto own = shop.stages.replace("decor", detail::decorate_to_quota{scatter, wanted.decor});
    if (own) own = own->replace("monsters", detail::populate_to_line{&shop, &wanted});
    if (!own) return own.error();
    dungeon::outline brief = wanted.brief;
    if (!brief.lairs && !wanted.orders.monsters.empty()) brief.lairs = detail::lairs_for(shop.parts->source, wanted);
    result<level> made = (*own)(brief, from, run);
    if (made || made.error().code != error_code::failed || wanted.spare_pieces <= 0) return made;
    brief.set_pieces.resize(greater(count_of(brief.set_pieces) - wanted.spare_pieces, 0));
    return (*own)(std::move(brief), from, run);
}

SEEDBED_FUNC result<adventure> build_levels::operator()(adventure story, seed from, context& run) const {
    const range wanted = story.wanted;
    if (auto wrong = detail::check_range(wanted, count_of(story.outline))) return *wrong;
    const int count = wanted.count.value_or(count_of(story.outline) + 1 - wanted.first);
    story.levels = vector_of<chapter>(count);
    if (count == 0) return story;
    inner_rerolls of_levels;
    vector_of<stage_reroll> of_all;
    inner_rerolls* const given = std::exchange(run.position().rerolls, &of_levels);
    if (given != nullptr) {
        for (const stage_reroll& each : given->all)
            (each.stage.starts_with("level ") ? of_levels.all : of_all).push_back(each);
        given->taken = true;
    }
    pipeline<level> stages;
    for (int index = 0; index < count; ++index) {
        story.levels[index].number = wanted.first + index;
        stages =
            stages.then(concat("level ", wanted.first + index), detail::level_stage{&build, &story, index, of_all});
    }
    result<level> last = stages({}, from, run);
    run.position().rerolls = given;
    if (!last) return last.error();
    story.levels.back().map = std::move(*last);
    return story;
}

} // namespace seedbed::campaign
