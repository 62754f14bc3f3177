#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/place/content.hpp>

#include <string_view>

namespace seedbed::place::detail {

inline bool has_heart(const content& all, std::string_view name) {
    const int index = index_named(all.pieces, name);
    return index >= 0 && all.pieces[index].use == piece_use::heart;
}

/// An outline that names no structure is laid out as a ring.
inline bool is_ring(std::string_view structure, const content& all) {
    return structure.empty() || structure == all.roles.ring;
}

/// Whether the ring is among a template's own structures.
inline bool lists_ring(const place_template& style, const content& all) {
    return style.structures.empty() || is_listed(style.structures, all.roles.ring);
}

/// Whether a variation changes a ring, and so needs one.
inline bool needs_ring(const variation_kind& each) { return !each.recipe.empty() || each.faces_away; }

/// Whether a structure's sketches show a river just where a template has one.
inline bool agree_on_river(const structure_kind& kind, const place_template& style) {
    return (kind.water == shown_water::river) == style.river;
}

/// Checks that an outline's template and variation allow the structure that it names.
inline fault check_structure(const outline& brief, const content& all) {
    if (is_ring(brief.structure, all)) return {};
    const result<int> index = look_up(all.structures, brief.structure, "structure", "place.structure");
    if (!index) return index.error();
    const int style = index_named(all.templates, brief.template_name);
    if (style >= 0 && !agree_on_river(all.structures[*index], all.templates[style])) {
        return bad_input("place.structure: only one of \"", brief.structure, "\" and the template \"",
                         brief.template_name, "\" has a river through its middle; change one");
    }
    const int variation = index_named(all.variations, brief.variation);
    if (variation < 0 || !needs_ring(all.variations[variation])) return {};
    return bad_input("place.variation: \"", brief.variation, "\" needs the structure \"", all.roles.ring,
                     "\"; leave one of them out");
}

/// Checks that an outline's river, routes and template allow the crossing that it asks for.
inline fault check_crossing(const outline& brief, const content& all) {
    if (!brief.crossing) return {};
    const int style = index_named(all.templates, brief.template_name);
    const bool always_crossed = style >= 0 && all.templates[style].river;
    if (*brief.crossing == world::crossing::none) {
        if (!always_crossed) return {};
        return bad_input("place.crossing: the river of the template \"", brief.template_name,
                         "\" must be crossed; use \"bridge\" or \"ford\", or leave it out");
    }
    if (always_crossed || !brief.river || brief.routes.empty() || is_listed(brief.routes, *brief.river)) return {};
    return bad_input("place.crossing: no route meets the river; add \"", name_of(*brief.river),
                     "\" to place.routes, or leave the crossing out");
}

} // namespace seedbed::place::detail
