#pragma once

// Which icon a tile or an entity gets: the one that its level chooses, or else one that its name suggests.

#include <seedbed/core/rows.hpp>
#include <seedbed/draw/builtin/map_icons.hpp>
#include <seedbed/draw/builtin/name_hints.hpp>
#include <seedbed/draw/builtin/side_icons.hpp>
#include <seedbed/draw/detail/icon.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace seedbed::draw::detail {

/// What a level says that a name is drawn as, if it does.
inline std::optional<picture_icon> choice_for(const level& whole, std::string_view name) {
    const int at = index_named(whole.icons, name);
    return at < 0 ? std::nullopt : std::optional(whole.icons[at].icon);
}

struct name_hint {
    std::string name{};
    vector_of<std::string> starts{};
    vector_of<std::string> ends{};

    static void fields(auto& self, auto& field) {
        field("starts", self.starts, "How a name may start.");
        field("ends", self.ends, "How a name may end.");
    }
};

/// For what is not drawn by an icon of a set, as a road is.
inline bool is_drawn_as(const level& whole, std::string_view name, picture_icon wanted) {
    if (const auto chosen = choice_for(whole, name)) return *chosen == wanted;
    static const vector_of<name_hint> hints = read_rows<name_hint>(builtin::name_hints);
    const name_hint& hint = hints[index_named(hints, name_of(wanted))];
    return std::ranges::any_of(hint.starts, [&](const std::string& part) { return name.starts_with(part); }) ||
           std::ranges::any_of(hint.ends, [&](const std::string& part) { return name.ends_with(part); });
}

/// The icon that a level chooses for a name: of the set `own` if that has it, or else of another view. `usual` where
/// no set has it, and null where the level says nothing.
inline const icon* chosen_icon(const level& whole, std::string_view name, const icon_set& own, const icon& usual) {
    const auto chosen = choice_for(whole, name);
    if (!chosen) return nullptr;
    for (const icon_set* set :
         {&own, &icons_of<builtin::map_icons>(), &icons_of<builtin::side_icons>(), &icons_of<builtin::side_decor>()}) {
        if (const icon* found = set->find(name_of(*chosen))) return found;
    }
    return &usual;
}

/// An icon seen from above, by its own name.
inline const icon& map_icon(std::string_view name) { return icons_of<builtin::map_icons>().get(name); }

/// From above, the chosen icon, or the one for the last word of `name`, or the one called `otherwise`.
inline const icon& map_icon_for(const level& whole, std::string_view name, std::string_view otherwise = "prop") {
    const icon_set& set = icons_of<builtin::map_icons>();
    const icon& usual = set.get(otherwise);
    const icon* found = chosen_icon(whole, name, set, usual);
    if (found == nullptr) found = set.find(name.substr(name.rfind(' ') + 1));
    return found != nullptr ? *found : usual;
}

/// From the side, the chosen icon, or the one for the first word of `name` that has one, or `usual`.
inline const icon& side_icon_for(const level& whole, std::string_view name, const icon_set& set, const icon& usual) {
    if (const icon* chosen = chosen_icon(whole, name, set, usual)) return *chosen;
    for (const std::string_view word : split(name, ' ')) {
        if (const icon* found = set.find(word)) return *found;
    }
    return usual; // NOLINT(bugprone-return-const-ref-from-parameter): it is one of a set that lasts
}

} // namespace seedbed::draw::detail
