#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/stencil.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/level/legend.hpp>

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::dungeon {

namespace detail {

inline result<grammar::rulebook<plan_room, plan_link>> read_rules(const content& all, int edition) {
    grammar::rule_set rules{all.rules, all.recipes, {"side", "growth", "keys", "max_keys"}, {"void"}, {"gap"},
                            {},        "dungeon"};
    rules.applied = {"minor", "dead_end"};
    // Rules may match these though no rule sets them, so that a designer can remove the one that does.
    for (const std::string_view name : names_of(link_kind{})) {
        if (name != "gap") rules.edge_labels.emplace_back(name);
    }
    for (const cycle_pattern& each : all.patterns) {
        if (trimmed(each.steps).empty()) {
            return bad_input(entry_path("dungeon.patterns", each.name),
                             ": it has no \"steps\"; write some, or to keep a built-in pattern, remove the others");
        }
        rules.patterns.push_back({each.name, each.steps});
    }
    auto book = grammar::rulebook<plan_room, plan_link>::make(std::move(rules), edition);
    if (!book) return book;
    if (const std::string_view path = book->reshaping_rule(); !path.empty()) {
        return bad_input(path, ": it adds or removes a node or an edge, which would not fit the grid; "
                               "match a void cell or a gap edge, and relabel that");
    }
    for (const auto& label : book->edge_labels()) {
        if (value_named<link_kind>(label.name)) continue;
        return bad_input(label.set_by, ": a dungeon has no edge \"", label.name, "\"; use one of ",
                         joined(names_of(link_kind{})));
    }
    return book;
}

/// What entries may name though it is gone: the themes, rules and tags of other editions, and built-in ones that were
/// removed.
struct mentionable {
    explicit mentionable(const content& all) {
        themes.reserve(all.themes.size() + std::size(builtin::themes));
        for (const theme_style& each : all.themes) themes.push_back(each.name);
        for (const builtin::theme_row& each : builtin::themes) themes.emplace_back(each.name);
        for (const grammar::rule& each : all.rules) rule_texts.append(each.text).append(" ");
        for (const builtin::rule_row& each : builtin::rules) rule_texts.append(each.text).append(" ");
        for (const auto* list : {&all.bestiary.enemies, &all.bestiary.traps}) {
            for (const spawn::creature& each : *list) tags.insert(tags.end(), each.tags.begin(), each.tags.end());
        }
        tags.insert(tags.end(), all.bestiary.reserved_tags.begin(), all.bestiary.reserved_tags.end());
        for (const spawn::creature_row& each : builtin::enemies) {
            for (std::string& tag : words_of(each.tags)) tags.push_back(std::move(tag));
        }
        std::sort(tags.begin(), tags.end());
    }

    std::vector<std::string> themes;
    std::string rule_texts;
    std::vector<std::string> tags; ///< Of enemies and traps, sorted.
};

/// Looks up the names that content refers to, and keeps the first fault.
class cataloger {
public:
    cataloger(catalog& out, mentionable known) : out_(out), all_(out.source), known_(std::move(known)) {}

    fault index_all() {
        index_steps();
        index_tiles();
        index_decor();
        index_locks();
        index_templates();
        for (const theme_style& theme : all_.themes) out_.kits.push_back(kit_for(theme));
        for (const auto* list : {&all_.bestiary.enemies, &all_.bestiary.traps}) {
            check_themes(*list, list == &all_.bestiary.traps ? "dungeon.bestiary.traps" : "dungeon.bestiary.enemies");
        }
        return wrong_;
    }

private:
    void note(fault found) {
        if (!wrong_) wrong_ = std::move(found);
    }

    /// Entry 0 stands in for one that is missing, since the catalog is then thrown away.
    int found(const result<int>& index) {
        if (!index) note(index.error());
        return index ? *index : 0;
    }

    tile_id tile_called(std::string_view name, const std::string& path, std::optional<bool> walk = {}) {
        const int index = found(referent(all_.tiles, name, "tile", path));
        const tile_kind& tile = all_.tiles[slot(index)];
        if (walk && (tile.walk != *walk || !tile.needs.empty())) {
            note(bad_input(path, ": the tile \"", name, "\" must have \"walk\": ", *walk ? "true" : "false",
                           " and no needs"));
        }
        return static_cast<tile_id>(index);
    }

    void index_steps() {
        note(needs_weight(all_.patterns, "dungeon.patterns"));
        note(needs_weight(all_.themes, "dungeon.themes"));
        out_.pattern_runners = runners_of(all_.patterns);
        out_.theme_runners = runners_of(all_.themes);
        const auto number = [&](std::string_view name) {
            const result<int> step = out_.book.find(name);
            return step ? *step : -1;
        };
        for (const cycle_pattern& each : all_.patterns) out_.pattern_recipes.push_back(number(each.name));
        out_.minor = number("minor");
        out_.dead_end = number("dead_end");
        out_.finish = number("finish");
    }

    void index_tiles() {
        note(validate_legend(all_.tiles, "dungeon.tiles"));
        const auto basic = [&](std::string_view name, bool walk) { return tile_called(name, "dungeon.tiles", walk); };
        out_.tiles = {basic("rock", false), basic("wall", false), basic("pillar", false), basic("bars", false),
                      basic("floor", true), basic("earth", true), basic("bridge", true)};
    }

    void index_decor() {
        out_.decor_legend.push_back({.name = "none", .glyph = " ", .walk = true});
        for (const decor_kind& each : all_.decor) {
            out_.decor_legend.push_back(
                {.name = each.name, .glyph = each.glyph, .walk = true, .color = each.color, .data = each.data});
            const std::string path = entry_path("dungeon.decor", each.name) + ".ground";
            out_.decor_grounds.push_back(each.ground.empty() ? -1 : tile_called(each.ground, path));
        }
        note(validate_legend(out_.decor_legend, "dungeon.decor"));
    }

    void index_locks() {
        std::vector<std::string> ids{std::string(small_key)};
        for (const tile_kind& tile : all_.tiles) ids.insert(ids.end(), tile.needs.begin(), tile.needs.end());
        for (const std::string& name : all_.key_names) {
            if (trimmed(name).empty() || lists(ids, name)) {
                note(bad_input("dungeon.key_names: \"", name, "\" is blank or taken by another key; use another word"));
            }
            ids.push_back(name);
        }
        for (const lock_kind& each : all_.locks) {
            const std::string path = entry_path("dungeon.locks", each.name);
            const int tile = each.type == lock_type::terrain ? tile_called(each.name, path) : -1;
            if (tile >= 0 && (!all_.tiles[slot(tile)].walk || all_.tiles[slot(tile)].needs.size() != 1)) {
                note(bad_input(path, ": its tile must have \"walk\": true, and one id in \"needs\""));
            }
            out_.lock_tiles.push_back(tile);
        }
    }

    void index_templates() {
        std::vector<std::string_view> roles{"room"};
        for (const auto& label : out_.book.node_labels()) {
            const plan_room cell{grammar::label(label.name)};
            if (cell.used() && cell.role() == label.name) roles.emplace_back(label.name);
        }
        check_tags(all_.marks, "dungeon.marks");
        for (const room_template& each : all_.templates) {
            check_tags(each.marks, entry_path("dungeon.templates", each.name) + ".marks");
            result<stencil> made = stencil_maker(each, all_).make();
            if (!made) return note(made.error());
            out_.stencils.push_back(std::move(*made));
            const auto is_made = [&](const std::string& tag) { return std::ranges::find(roles, tag) != roles.end(); };
            const bool can_appear = std::ranges::any_of(each.tags, is_made);
            for (const std::string& tag : each.tags) {
                if (is_made(tag) || (can_appear && known_.rule_texts.find(tag) != std::string::npos)) continue;
                note(bad_input(entry_path("dungeon.templates", each.name), ".tags: no room has the role \"", tag,
                               "\"; ", suggestion(tag, roles)));
            }
        }
    }

    /// A marker whose tag nothing has takes any enemy, so a misspelt one would go unseen.
    void check_tags(const std::vector<template_mark>& marks, std::string_view path) {
        const std::vector<std::string>& tags = known_.tags;
        for (const template_mark& each : marks) {
            if (wrong_ || each.tag.empty() || std::binary_search(tags.begin(), tags.end(), each.tag)) continue;
            note(bad_input(entry_path(path, each.name), ".tag: no enemy or trap has the tag \"", each.tag,
                           "\", and it is not in bestiary.reserved_tags; ",
                           suggestion(each.tag, {tags.begin(), tags.end()})));
        }
    }

    template <class Entry> void check_themes(const std::vector<Entry>& list, std::string_view path) {
        for (const Entry& each : list) {
            for (const std::string& name : each.themes) {
                if (lists(known_.themes, name)) continue;
                note(bad_input(entry_path(path, each.name), ".themes: there is no theme \"", name, "\"; ",
                               suggestion(name, names_in(all_.themes))));
            }
        }
    }

    template <class Entry>
    selection of_theme(const std::vector<Entry>& list, std::string_view path, const theme_style& theme) {
        if (out_.kits.empty()) check_themes(list, path);
        return {list, [&](const Entry& each) { return each.themes.empty() || lists(each.themes, theme.name); }};
    }

    selection shapes_of(const theme_style& theme, const std::string& path) {
        note(needs_weight(theme.shapes, path));
        std::vector<shape_odds> by_shape(names_of(room_shape{}).size());
        for (const shape_odds& each : theme.shapes) {
            const std::optional<room_shape> shape = value_named<room_shape>(each.name);
            if (shape) by_shape[static_cast<std::size_t>(*shape)] = each;
            else
                note(bad_input(path, ": there is no shape \"", each.name, "\"; use one of ",
                               joined(names_of(room_shape{}))));
        }
        return {by_shape, [](const shape_odds& each) { return !each.name.empty(); }};
    }

    kit kit_for(const theme_style& theme) {
        const std::string path = entry_path("dungeon.themes", theme.name);
        kit made{all_.tiles,
                 tile_called(theme.river, path + ".river", false),
                 tile_called(theme.pool, path + ".pool", false),
                 shapes_of(theme, path + ".shapes"),
                 of_theme(all_.locks, "dungeon.locks", theme),
                 of_theme(all_.treasures, "dungeon.treasures", theme),
                 of_theme(all_.decor, "dungeon.decor", theme),
                 of_theme(all_.templates, "dungeon.templates", theme)};
        for (const tint& each : theme.tints) made.legend[tile_called(each.name, path + ".tints")].color = each.color;
        note(validate_legend(made.legend, path + ".tints"));
        const seed any = seed::from_bits(0);
        for (const lock_type type : {lock_type::kept, lock_type::lever}) {
            if (made.locks.pick(any, [&](int i) { return all_.locks[slot(i)].type == type; }) >= 0) continue;
            note(bad_input(path, ": it has no lock of the type \"", name_of(type), "\"; add one to dungeon.locks"));
        }
        if (made.treasures.pick(any) < 0) note(bad_input(path, ": it has no treasure; add one to dungeon.treasures"));
        return made;
    }

    catalog& out_;
    const content& all_;
    mentionable known_;
    fault wrong_;
};

} // namespace detail

/// Checks content, and indexes one edition of it for the stages.
SEEDBED_COLD inline result<shared_catalog> make_catalog(content all, int edition = latest_edition) {
    detail::mentionable known(all);
    result<content> kept = for_edition(std::move(all), "dungeon", edition);
    if (!kept) return kept.error();
    sort_by_name(kept->tiles);
    sort_by_name(kept->decor);
    sort_by_name(kept->templates);
    auto book = detail::read_rules(*kept, edition);
    if (!book) return book.error();
    auto made = std::make_shared<catalog>(catalog{std::move(*kept), std::move(*book)});
    if (auto wrong = detail::cataloger(*made, std::move(known)).index_all()) return *wrong;
    return shared_catalog(std::move(made));
}

} // namespace seedbed::dungeon
