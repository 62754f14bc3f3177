#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/choose.hpp>
#include <seedbed/place/detail/outlines.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace seedbed::place {

namespace detail {

/// A river `in_the_middle` is always crossed, and any other only by a route on its side.
inline void settle_river(outline& brief, bool in_the_middle, seed from) {
    using enum world::crossing;
    const bool must_cross = brief.crossing > none;
    if ((in_the_middle || must_cross) && !brief.river) brief.river = brief.routes.front();
    if (must_cross && !in_the_middle && !is_listed(brief.routes, *brief.river)) brief.routes.push_back(*brief.river);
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

/// A heart brings its own template, and a river that is not to be crossed rules out those that cross theirs.
inline std::string template_for(const outline& brief, const catalog& parts, seed from) {
    const content& all = parts.source;
    if (!brief.heart.empty()) {
        const piece& heart = all.pieces[index_named(all.pieces, brief.heart)];
        if (!heart.templates.empty()) return heart.templates.front();
    }
    const selection& any = parts.index->any_template;
    const int suited =
        any.pick(from, [&](int i) { return brief.crossing != world::crossing::none || !all.templates[i].river; });
    return all.templates[suited >= 0 ? suited : any.pick(from)].name;
}

} // namespace detail

SEEDBED_FUNC fault check_outline(const outline& brief, const content& all) {
    first_fault first{validate(brief, "place")};
    first.known(all.templates, brief.template_name, "template", "place.template");
    first.known(all.pieces, brief.heart, "piece", "place.heart");
    if (!brief.heart.empty() && !detail::has_heart(all, brief.heart))
        first.note(
            bad_input("place.heart: the piece \"", brief.heart, "\" has another use than \"heart\"; name a heart"));
    first.known(all.biomes, brief.biome, "biome", "place.biome");
    first.known(all.variations, brief.variation, "variation", "place.variation");
    if (brief.encounter.story != all.roles.empty_story)
        first.known(all.stories, brief.encounter.story, "story", "place.encounter.story");
    first.all_known(all.bestiary.enemies, brief.encounter.creatures, "creature", "place.encounter.creatures");
    for (const direction side : directions) {
        if (std::ranges::count(brief.routes, side) > 1)
            first.note(bad_input("place.routes: \"", name_of(side), "\" is given twice; give each side once"));
    }
    first.note(detail::check_crossing(brief, all));
    return first.wrong;
}

SEEDBED_FUNC result<outline> choose::operator()(outline brief, seed from, context& run) const {
    if (auto wrong = detail::check_catalog(parts)) return *wrong;
    const content& all = parts->source;
    const detail::tables& index = *parts->index;
    if (auto wrong = check_outline(brief, all)) return *wrong;
    if (brief.template_name.empty()) brief.template_name = detail::template_for(brief, *parts, from.child("templates"));
    if (brief.biome.empty()) brief.biome = all.biomes[index.any_biome.pick(from.child("biomes"))].name;
    if (brief.variation.empty())
        brief.variation = all.variations[index.any_variation.pick(from.child("variations"))].name;
    run.count_use("templates", brief.template_name);
    run.count_use("biomes", brief.biome);
    run.count_use("variations", brief.variation);
    const int style = index_named(all.templates, brief.template_name);
    if (brief.encounter.story.empty())
        brief.encounter.story = all.stories[index.templates[style].stories.pick(from.child("stories"))].name;
    stream source(from.child("routes"));
    if (brief.routes.empty()) brief.routes = detail::some_routes(source, all.templates[style].river);
    detail::settle_river(brief, all.templates[style].river, from.child("bridge"));
    if (run.tracing()) run.trace(concat(brief.variation, ' ', brief.template_name, " in ", brief.biome));
    return brief;
}

} // namespace seedbed::place
