#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/decorate.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace seedbed::campaign {

namespace detail {

/// Decorates as a dungeon does, and then takes back, at random, what is over a quota.
struct decorate_to_quota {
    dungeon::decorate scatter;
    int quota = 0;

    result<level> operator()(level map, seed from, context& run) const {
        const grid<tile_id> before = map.decor;
        result<level> made = scatter(std::move(map), from, run);
        if (!made) return made;
        std::vector<tile_id*> added;
        for (std::size_t i = 0; i < before.tiles().size(); ++i) {
            if (made->decor.tiles()[i] != before.tiles()[i]) added.push_back(&made->decor.tiles()[i]);
        }
        stream source(from.child("quota"));
        const auto surplus = slot(greater(count_of(added) - greater(quota, 0), 0));
        for (tile_id* tile : sample(std::move(added), surplus, source)) {
            run.count_use("decor", made->decor_legend[*tile].name, -1);
            *tile = 0;
        }
        return made;
    }
};

inline fault check_range(const range& wanted, int levels) {
    const int count = wanted.count.value_or(1);
    if (wanted.first < 1 || wanted.first > levels) {
        return bad_input("campaign.first: there is no level ", wanted.first, "; use 1 to ", levels);
    }
    if (count >= 0 && count <= levels - wanted.first + 1) return {};
    return bad_input("campaign.count: ", count, " is out of range from level ", wanted.first, "; use 0 to ",
                     levels - wanted.first + 1);
}

} // namespace detail

/// The stage that makes one level from its line.
struct build_level {
    /// A game may edit its stages. Those called "decor" and "monsters" are replaced by ones with the line's quotas.
    dungeon::workshop shop;

    result<level> operator()(const line& wanted, seed from, context& run) const {
        auto own = shop.stages.replace("decor", detail::decorate_to_quota{{shop.parts}, wanted.decor});
        if (own) own = own->replace("monsters", shop.monsters.with(wanted.orders));
        if (!own) return own.error();
        return (*own)(wanted.brief, from, run);
    }
};

/// The stage that builds the wanted levels of an outline, each from a seed of its own.
struct build_levels {
    build_level build;

    result<adventure> operator()(adventure story, seed from, context& run) const {
        const range& wanted = story.wanted;
        if (auto wrong = detail::check_range(wanted, count_of(story.outline))) return *wrong;
        const int end = wanted.count ? wanted.first + *wanted.count : count_of(story.outline) + 1;
        story.levels.reserve(end - wanted.first);
        for (int number = wanted.first; number < end; ++number) {
            const seed own = from.child(number);
            result<level> made = build(story.outline[number - 1], own, run);
            if (!made) {
                error reason = made.error();
                reason.message = concat("level ", number, ": ", reason.message);
                return reason;
            }
            story.levels.push_back({number, own.text(), std::move(*made)});
        }
        return story;
    }
};

} // namespace seedbed::campaign
