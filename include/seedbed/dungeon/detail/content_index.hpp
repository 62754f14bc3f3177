#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/detail/templates.hpp>
#include <seedbed/mission/cycle_planner.hpp>
#include <seedbed/random/selection.hpp>

#include <string>
#include <string_view>

// Checked content with its names looked up. It holds indices into the content, and no pointers.

namespace seedbed::dungeon::detail {

constexpr bool needs_large_plot(room_shape shape) {
    return shape == room_shape::round || shape == room_shape::cross || shape == room_shape::pool ||
           shape == room_shape::maze;
}

/// The templates that a room with the role `name` can be.
struct role_templates {
    std::string name{};
    selection templates{};
};

/// All that belongs to one theme.
struct theme_index {
    vector_of<tile_kind> legend{};
    tile_id river = 0;
    tile_id pool = 0;
    selection shapes{};
    selection locks{};
    selection treasures{};
    selection decor{};     ///< What goes on floor or earth...
    selection odd_decor{}; ///< ...and what goes on other tiles.
    selection templates{};
    vector_of<role_templates> templates_by_role{};
    vector_of<room_shape> shape_of{};                                ///< For each of the theme's `shapes`.
    array_of<bool, names_of(room_shape{}).size()> builds{};          ///< By shape: whether it has a weight.
    array_of<json_text, names_of(room_shape{}).size()> shape_data{}; ///< By shape.
    bool has_small_shape = false;   ///< Whether it has a shape for any room in the smallest plot.
    vector_of<std::string> lairs{}; ///< The reserved tags of its enemies that none of its templates has.

    bool has(room_shape shape) const { return builds[static_cast<int>(shape)]; }
};

/// The tiles that play the parts of `tile_roles`.
struct basic_tiles {
    tile_id rock = 0;
    tile_id wall = 0;
    tile_id pillar = 0;
    tile_id bars = 0;
    tile_id floor = 0;
    tile_id earth = 0;
    tile_id bridge = 0;
};

struct content_index {
    mission::cycle_planner planner;
    vector_of<indexed_template> templates{};
    selection patterns{};
    selection theme_odds{};
    basic_tiles tiles{};
    vector_of<tile_kind> decor_legend{};
    vector_of<int> decor_grounds{}; ///< For each decoration, its tile, or -1 for floor and earth.
    vector_of<int> lock_tiles{};    ///< For each lock, its tile, or -1 unless it is terrain.
    vector_of<theme_index> themes{};
    vector_of<icon_choice> icons{};
};

inline tile_id tile_called(const content& all, std::string_view name) {
    return static_cast<tile_id>(index_named(all.tiles, name));
}

template <class Entry> selection of_theme(const vector_of<Entry>& list, const theme_style& theme) {
    return {list, [&](const Entry& each) { return appears_in(each, theme.name); }};
}

/// An enemy with a reserved tag stands only on a marker with it, so without one it would never appear.
inline vector_of<std::string> missing_lairs(const content& all, const content_index& index, const theme_style& theme) {
    vector_of<std::string> tags;
    for (const std::string& tag : all.bestiary.reserved_tags) {
        bool missing = false;
        for (const spawn::creature& each : all.bestiary.enemies)
            missing = missing || (each.weight > decimal{} && appears_in(each, theme.name) && is_listed(each.tags, tag));
        for (int i = 0; missing && i < count_of(all.templates); ++i) {
            const room_template& each = all.templates[i];
            const bool by_chance = each.weight > decimal{} && each.max_count != 0 && all.template_chance > decimal{};
            const bool appears = appears_in(each, theme.name) && (by_chance || each.min_count > 0);
            missing = !appears || index.templates[i].lairs(tag) == 0;
        }
        if (missing && tag != all.patrol_tag) add_once(tags, tag);
    }
    return tags;
}

inline theme_index index_theme(const content& all, const content_index& index, const theme_style& theme) {
    const auto decor_of = [&](bool on_usual_ground) {
        return selection(all.decor, [&](const decor_kind& each) {
            const int tile = tile_for(all, each.ground);
            const bool is_usual = tile < 0 || tile == index.tiles.floor || tile == index.tiles.earth;
            return is_usual == on_usual_ground && appears_in(each, theme.name);
        });
    };
    theme_index made{.legend = all.tiles,
                     .river = tile_called(all, theme.river),
                     .pool = tile_called(all, theme.pool),
                     .shapes = selection(theme.shapes),
                     .locks = of_theme(all.locks, theme),
                     .treasures = of_theme(all.treasures, theme),
                     .decor = decor_of(true),
                     .odd_decor = decor_of(false),
                     .templates = of_theme(all.templates, theme),
                     .lairs = missing_lairs(all, index, theme)};
    for (const int each : made.templates.indices()) {
        for (const std::string& role : all.templates[each].tags) {
            if (index_named(made.templates_by_role, role) >= 0) continue;
            const auto suits = [&](const room_template& it) {
                return appears_in(it, theme.name) && is_listed(it.tags, role);
            };
            made.templates_by_role.push_back({role, selection(all.templates, suits)});
        }
    }
    for (const tint& each : theme.tints) made.legend[tile_called(all, each.name)].color = each.color;
    for (const shape_odds& each : theme.shapes) {
        const int shape = static_cast<int>(made.shape_of.emplace_back(*value_named<room_shape>(each.name)));
        made.builds[shape] = each.weight > decimal{};
        made.shape_data[shape] = each.data;
        const bool is_small = !needs_large_plot(made.shape_of.back()) && made.shape_of.back() != room_shape::corridor;
        made.has_small_shape = made.has_small_shape || (is_small && made.builds[shape]);
    }
    return made;
}

/// Fills in an index that has its planner and templates. The content must have been checked and sorted.
inline void fill_index(const content& all, content_index& index) {
    index.patterns = selection(all.patterns);
    index.theme_odds = selection(all.themes);
    const auto tile = [&](std::string_view name) { return tile_called(all, name); };
    const tile_roles& roles = all.tile_roles;
    index.tiles = {tile(roles.rock),  tile(roles.wall),  tile(roles.pillar), tile(roles.bars),
                   tile(roles.floor), tile(roles.earth), tile(roles.bridge)};
    index.decor_legend.push_back({.name = "none", .glyph = " ", .walk = true});
    for (const decor_kind& each : all.decor) {
        index.decor_legend.push_back(
            {.name = each.name, .glyph = each.glyph, .walk = true, .color = each.color, .data = each.data});
        index.decor_grounds.push_back(tile_for(all, each.ground));
    }
    for (const lock_kind& each : all.locks)
        index.lock_tiles.push_back(each.type == lock_type::terrain ? index_named(all.tiles, each.name) : -1);
    index.icons = all.icons;
    // Also those that a level lacks, so that all levels have one tileset.
    for (const lock_kind& each : all.locks) {
        if (each.type == mission::lock_type::guardian && index_named(all.icons, each.name) < 0)
            index.icons.push_back({each.name, picture_icon::guardian});
    }
    // Pictures know a boss by the usual tag of its marker.
    for (const spawn::creature& each : all.bestiary.enemies) {
        const bool is_boss = all.boss_tag != name_of(picture_icon::boss) && is_listed(each.tags, all.boss_tag);
        if (is_boss && index_named(all.icons, each.name) < 0) index.icons.push_back({each.name, picture_icon::boss});
    }
    sort_by_name(index.icons);
    for (const theme_style& each : all.themes) index.themes.push_back(index_theme(all, index, each));
}

} // namespace seedbed::dungeon::detail
