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
