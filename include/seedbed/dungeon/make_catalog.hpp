#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/detail/check_content.hpp>
#include <seedbed/dungeon/detail/stencil.hpp>
#include <seedbed/grammar/rulebook.hpp>

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

inline grammar::rule_set rules_of(const content& all) {
    // Rules may match each kind of link though no rule sets it, so that a designer can remove the one that does.
    grammar::rule_set rules{.rules = all.rules,
                            .recipes = all.recipes,
                            .inputs = words_of("side growth keys max_keys"),
                            .node_labels = words_of("void"),
                            .edge_labels = words_of(joined(names_of(link_kind{}), " ")),
                            .patterns = std::vector<grammar::recipe>(all.patterns.size()),
                            .path = "dungeon",
                            .applied = words_of("minor dead_end")};
    for (std::size_t i = 0; i < all.patterns.size(); ++i) {
        rules.patterns[i].name = all.patterns[i].name;
        rules.patterns[i].steps = all.patterns[i].steps;
    }
    return rules;
}

inline tile_id tile_called(const content& all, std::string_view name) {
    return static_cast<tile_id>(index_named(all.tiles, name));
}

template <class Entry> selection of_theme(const std::vector<Entry>& list, const theme_style& theme) {
    return {list, [&](const Entry& each) { return appears_in(each.themes, theme.name); }};
}

inline void add_kit(catalog& parts, const theme_style& theme) {
    const content& all = parts.source;
    kit& made = parts.kits.emplace_back(kit{all.tiles, tile_called(all, theme.river), tile_called(all, theme.pool),
                                            selection(theme.shapes, [](const shape_odds&) { return true; }),
                                            of_theme(all.locks, theme), of_theme(all.treasures, theme),
                                            of_theme(all.decor, theme), of_theme(all.templates, theme)});
    for (const tint& each : theme.tints) made.legend[tile_called(all, each.name)].color = each.color;
    for (const shape_odds& each : theme.shapes) {
        const room_shape shape = made.shape_of.emplace_back(*value_named<room_shape>(each.name));
        if (!each.data.text.empty()) made.shape_data[static_cast<std::size_t>(shape)] = &each.data;
    }
}

inline void index_decor(catalog& parts) {
    const std::vector<decor_kind>& all = parts.source.decor;
    parts.decor_legend = std::vector<tile_kind>(all.size() + 1);
    for (tile_kind& each : parts.decor_legend) each.walk = true;
    parts.decor_legend[0].name = "none";
    parts.decor_legend[0].glyph = " ";
    for (std::size_t i = 0; i < all.size(); ++i) {
        tile_kind& made = parts.decor_legend[i + 1];
        made.name = all[i].name;
        made.glyph = all[i].glyph;
        made.color = all[i].color;
        made.data = all[i].data;
        parts.decor_grounds.push_back(index_named(parts.source.tiles, all[i].ground));
    }
}

/// Fills in a catalog from its source and its book. The source must have been checked and sorted.
inline void index_catalog(catalog& parts) {
    const content& all = parts.source;
    parts.pattern_runners = runners_of(all.patterns);
    parts.theme_runners = runners_of(all.themes);
    const auto step = [&](std::string_view name) { return index_named(parts.book.program().productions, name); };
    for (const cycle_pattern& each : all.patterns) parts.pattern_recipes.push_back(step(each.name));
    parts.minor = step("minor");
    parts.dead_end = step("dead_end");
    parts.finish = step("finish");
    const auto tile = [&](std::string_view name) { return tile_called(all, name); };
    parts.tiles = {tile("rock"),  tile("wall"),  tile("pillar"), tile("bars"),
                   tile("floor"), tile("earth"), tile("bridge")};
    index_decor(parts);
    for (const lock_kind& each : all.locks) {
        parts.lock_tiles.push_back(each.type == lock_type::terrain ? index_named(all.tiles, each.name) : -1);
    }
    parts.stencils.reserve(all.templates.size());
    for (const room_template& each : all.templates) parts.stencils.push_back({each, all});
    for (const theme_style& each : all.themes) add_kit(parts, each);
}

/// What `make_catalog({})` gives, with none of its checks to compile or to run.
inline shared_catalog built_in_catalog() {
    const auto parts = std::make_shared<catalog>();
    parts->book = *plan_rules::make_unchecked(rules_of(parts->source));
    index_catalog(*parts);
    return parts;
}

} // namespace detail

/// Checks content, and indexes one edition of it for the stages.
inline result<shared_catalog> make_catalog(content all, int edition = latest_edition) {
    detail::content_checks checks(all);
    result<content> kept = for_edition(std::move(all), "dungeon", edition);
    if (!kept) return kept.error();
    if (auto wrong = checks.check_names(*kept)) return *wrong;
    sort_by_name(kept->tiles);
    sort_by_name(kept->decor);
    sort_by_name(kept->templates);
    const result<plan_rules> book = plan_rules::make(detail::rules_of(*kept), edition);
    if (!book) return book.error();
    const auto parts = std::make_shared<catalog>(catalog{std::move(*kept), *book});
    detail::index_catalog(*parts);
    if (auto wrong = checks.check_catalog(*parts)) return *wrong;
    return shared_catalog(parts);
}

} // namespace seedbed::dungeon
