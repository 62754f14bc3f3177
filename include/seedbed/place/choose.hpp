#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace seedbed::place {

namespace detail {

inline bool has_heart(const content& all, std::string_view name) {
    const int index = index_named(all.pieces, name);
    return index >= 0 && all.pieces[index].use == piece_use::heart;
}

/// Checks an outline's ranges, and the names that it gives.
inline fault check_outline(const outline& brief, const content& all) {
    first_fault first{validate(brief, "place")};
    first.known(all.templates, brief.template_name, "template", "place.template");
    first.known(all.pieces, brief.heart, "piece", "place.heart");
    if (!brief.heart.empty() && !has_heart(all, brief.heart))
        first.note(
            bad_input("place.heart: the piece \"", brief.heart, "\" has another use than \"heart\"; name a heart"));
    first.known(all.biomes, brief.biome, "biome", "place.biome");
    first.known(all.variations, brief.variation, "variation", "place.variation");
    first.known(all.stories, brief.encounter.story, "story", "place.encounter.story");
    first.all_known(all.bestiary.enemies, brief.encounter.creatures, "creature", "place.encounter.creatures");
    for (const direction side : directions) {
        if (std::ranges::count(brief.routes, side) > 1)
            first.note(bad_input("place.routes: \"", name_of(side), "\" is given twice; give each side once"));
    }
    return first.wrong;
}

/// A river `in_the_middle` is always crossed, and any other only by a route on its side.
inline void settle_river(outline& brief, bool in_the_middle, seed from) {
    using enum world::crossing;
    if (in_the_middle && !brief.river) brief.river = brief.routes.front();
    if (!brief.river) brief.crossing.reset();
    else if (!in_the_middle && !is_listed(brief.routes, *brief.river)) brief.crossing = none;
    else if (!brief.crossing || (in_the_middle && brief.crossing == none))
        brief.crossing = stream(from).chance(2, 3) ? bridge : ford;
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
            if (name.empty()) name = list[race_among(runners, from.child(what))].name;
            run.count_use(what, name);
        };
        if (!brief.heart.empty() && brief.template_name.empty()) {
            const piece& heart = all.pieces[index_named(all.pieces, brief.heart)];
            if (!heart.templates.empty()) brief.template_name = heart.templates.front();
        }
        settle(brief.template_name, all.templates, parts->template_runners, "templates");
        settle(brief.biome, all.biomes, parts->biome_runners, "biomes");
        settle(brief.variation, all.variations, parts->variation_runners, "variations");
        const auto style = slot(index_named(all.templates, brief.template_name));
        if (brief.encounter.story.empty()) {
            brief.encounter.story = all.stories[parts->kits[style].stories.pick(from.child("stories"))].name;
        }
        stream source(from.child("routes"));
        if (brief.routes.empty()) brief.routes = detail::some_routes(source, all.templates[style].river);
        detail::settle_river(brief, all.templates[style].river, from.child("bridge"));
        if (run.tracing()) run.trace(concat(brief.variation, ' ', brief.template_name, " in ", brief.biome));
        return brief;
    }
};

} // namespace seedbed::place
