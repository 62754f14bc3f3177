#pragma once

// Checks the names in tileset.tiles. One tileset may serve all generators and themes, so a name need not be in the
// level at hand, but it must be somewhere in the content.

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/io/content.hpp>
#include <seedbed/io/tiled/style.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/level/legend.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::registry::detail {

/// All that some content may call a kind of ground, a decoration or an entity.
class known_names {
public:
    known_names(const io::content_set& all, const std::vector<io::section>& sections) {
        for (const std::string_view role : names_of(entity_role{})) texts_.emplace(role);
        for (const io::section& each : sections) add({all.value_of(each).get(), each.type});
    }

    bool has(std::string_view name) const {
        // A collapsed map calls a tile by its glyph.
        if (texts_.contains(name) || is_glyph(name) || name == "space") return true;
        const auto fills = [&](std::string_view form) { return fills_blank(name, form); };
        const auto names_side = [&](std::string_view side) { return fills(concat(side, " {route}")); };
        return std::ranges::any_of(texts_, fills) || std::ranges::any_of(names_of(direction{}), names_side);
    }

    std::string_view nearest(std::string_view name) const { return nearest_name(name, {texts_.begin(), texts_.end()}); }

private:
    void add(const io::field_ref& field) {
        const io::field_type& type = *field.type;
        if (type.kind == io::field_kind::text && !field.as<std::string>().empty())
            texts_.insert(field.as<std::string>());
        for (std::size_t i = 0; type.size != nullptr && i < type.size(field.value); ++i) add(io::item_of(field, i));
        if (type.kind != io::field_kind::record) return;
        for (const io::field_ref& member : type.members(field.value)) {
            if (field.name == "tile_roles") texts_.emplace(member.name); // A drawn room may call a tile by its part.
            add(member);
        }
    }

    /// Whether a name is a text such as "false {goal}", with another text in its blank.
    bool fills_blank(std::string_view name, std::string_view form) const {
        const std::size_t open = form.find('{');
        const std::size_t close = form.find('}', open);
        if (close == std::string_view::npos) return false;
        const std::string_view end = form.substr(close + 1);
        return name.size() > open + end.size() && name.starts_with(form.substr(0, open)) && name.ends_with(end) &&
               texts_.contains(name.substr(open, name.size() - open - end.size()));
    }

    std::set<std::string, std::less<>> texts_;
};

inline fault check_tile_names(const io::content_set& all, const std::vector<io::section>& sections) {
    const auto own = all.get<io::tiled::tileset_content>(io::tileset_section_name);
    if (own.tiles.empty()) return {};
    const known_names known(all, sections);
    for (const tile_mapping& each : own.tiles) {
        if (known.has(each.name)) continue;
        return all.placed(bad_input(entry_path("tileset.tiles", each.name),
                                    ": no ground, decoration or entity has this name; did you mean \"",
                                    known.nearest(each.name), "\"?"));
    }
    return {};
}

} // namespace seedbed::registry::detail
