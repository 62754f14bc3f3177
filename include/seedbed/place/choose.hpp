#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace seedbed::place {

namespace detail {

/// Checks an outline's ranges, and the names that it gives.
inline fault check_outline(const outline& brief, const content& all) {
    if (auto wrong = validate(brief, "place")) return wrong;
    fault wrong;
    const auto known = [&](const auto& list, const std::string& name, std::string_view what, std::string_view path) {
        if (wrong || name.empty()) return;
        if (const result<int> index = look_up(list, name, what, path); !index) wrong = index.error();
    };
    known(all.templates, brief.template_name, "template", "place.template");
    known(all.biomes, brief.biome, "biome", "place.biome");
    known(all.variations, brief.variation, "variation", "place.variation");
    known(all.stories, brief.encounter.story, "story", "place.encounter.story");
    for (const std::string& name : brief.encounter.creatures) {
        known(all.bestiary.enemies, name, "creature", "place.encounter.creatures");
    }
    for (const direction side : directions) {
        if (wrong || std::ranges::count(brief.routes, side) < 2) continue;
        wrong = bad_input("place.routes: \"", name_of(side), "\" is given twice; give each side once");
    }
    return wrong;
}

inline std::vector<direction> some_routes(stream& source, bool across) {
    std::array<direction, 4> sides = directions;
    shuffle(sides, source);
    if (across) std::swap(sides[1], *std::ranges::find(sides, opposite(sides[0])));
    const int count = source.between(across ? 2 : 1, 3);
    return {sides.begin(), sides.begin() + count};
}

} // namespace detail

/// The stage that settles what an outline leaves open. It stands before the retries, which would otherwise favour
/// what is easy to place.
struct choose {
    shared_catalog parts;

    result<outline> operator()(outline brief, seed from, context& run) const {
        const content& all = parts->source;
        if (auto wrong = detail::check_outline(brief, all)) return *wrong;
        const auto settle = [&](std::string& name, const auto& list, const std::vector<runner>& runners,
                                std::string_view what) {
            if (name.empty()) name = list[slot(race_among(runners, from.child(what)))].name;
            detail::count_use(run, what, name);
        };
        settle(brief.template_name, all.templates, parts->template_runners, "templates");
        settle(brief.biome, all.biomes, parts->biome_runners, "biomes");
        settle(brief.variation, all.variations, parts->variation_runners, "variations");
        const auto style = slot(index_named(all.templates, brief.template_name));
        if (brief.encounter.story.empty()) {
            brief.encounter.story = all.stories[slot(parts->kits[style].stories.pick(from.child("stories")))].name;
        }
        stream source(from.child("routes"));
        if (brief.routes.empty()) brief.routes = detail::some_routes(source, all.templates[style].river);
        if (all.templates[style].river && !brief.river) brief.river = brief.routes.front();
        if (brief.river && !brief.bridged) brief.bridged = stream(from.child("bridge")).chance(2, 3);
        if (run.tracing()) run.trace(concat(brief.variation, ' ', brief.template_name, " in ", brief.biome));
        return brief;
    }
};

} // namespace seedbed::place
