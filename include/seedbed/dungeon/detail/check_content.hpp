#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/dungeon/catalog.hpp>
#include <seedbed/dungeon/detail/check_template.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/level/references.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace seedbed::dungeon::detail {

/// What the limits of single fields cannot say of a dungeon's content. Each check gives the first fault so far.
class content_checks {
public:
    /// Takes note of what entries may name though it is gone: the themes, rules and tags of other editions, and
    /// built-in ones that were removed.
    explicit content_checks(const content& every_edition) {
        for (const theme_style& each : every_edition.themes) themes_.push_back(each.name);
        for (const builtin::theme_row& each : builtin::themes) themes_.emplace_back(each.name);
        for (const grammar::rule& each : every_edition.rules) rule_texts_ += concat(each.text, ' ');
        for (const builtin::rule_row& each : builtin::rules) rule_texts_ += concat(each.text, ' ');
        const spawn::bestiary& bestiary = every_edition.bestiary;
        for (const spawn::creature& each : bestiary.enemies) add_tags(each.tags);
        for (const spawn::creature& each : bestiary.traps) add_tags(each.tags);
        for (const spawn::creature_row& each : builtin::enemies) add_tags(words_of(each.tags));
        add_tags(bestiary.reserved_tags);
        sort_by_name(tags_);
    }

    /// Checks the names and drawings of one edition, so that it can be indexed.
    fault check_names(const content& all) {
        found_.note(check_weights(all.patterns, "dungeon.patterns"));
        found_.note(check_weights(all.themes, "dungeon.themes"));
        for (const cycle_pattern& each : all.patterns) {
            if (!trimmed(each.steps).empty()) continue;
            refuse(entry_path("dungeon.patterns", each.name),
                   ": it has no \"steps\"; write some, or to keep a built-in pattern, remove the others");
        }
        check_tiles(all);
        check_locks(all);
        check_tags(all.marks, "dungeon");
        for (const room_template& each : all.templates) {
            const std::string path = entry_path("dungeon.templates", each.name);
            check_tags(each.marks, path);
            if (!found_.wrong) found_.note(check_template(each, all, path));
        }
        for (const theme_style& each : all.themes) check_theme(each, all);
        check_homes(all.locks, "dungeon.locks", all);
        check_homes(all.treasures, "dungeon.treasures", all);
        check_homes(all.decor, "dungeon.decor", all);
        check_homes(all.templates, "dungeon.templates", all);
        check_homes(all.bestiary.enemies, "dungeon.bestiary.enemies", all);
        check_homes(all.bestiary.traps, "dungeon.bestiary.traps", all);
        return found_.wrong;
    }

    /// Checks what shows once it has been indexed.
    fault check_catalog(const catalog& parts) {
        check_rules(parts);
        found_.note(check_legend(parts.decor_legend, "dungeon.decor"));
        check_stencils(parts);
        for (std::size_t i = 0; i < parts.kits.size(); ++i) {
            check_kit(parts.kits[i], parts.source, entry_path("dungeon.themes", parts.source.themes[i].name));
        }
        return found_.wrong;
    }

private:
    struct creature_tag {
        std::string name;
    };

    template <class... Parts> void refuse(const Parts&... parts) { found_.note(bad_input(parts...)); }

    void add_tags(const std::vector<std::string>& tags) {
        for (const std::string& tag : tags) tags_.push_back({tag});
    }

    void check_tiles(const content& all) {
        found_.note(check_legend(all.tiles, "dungeon.tiles"));
        for (const char* name : {"rock", "wall", "pillar", "bars"})
            found_.tile(all.tiles, name, "dungeon.tiles", false);
        for (const char* name : {"floor", "earth", "bridge"}) found_.tile(all.tiles, name, "dungeon.tiles", true);
        for (const decor_kind& each : all.decor) {
            if (each.ground.empty()) continue;
            found_.tile(all.tiles, each.ground, concat(entry_path("dungeon.decor", each.name), ".ground"));
        }
    }

    void check_locks(const content& all) {
        std::vector<std::string_view> ids{small_key};
        for (const tile_kind& tile : all.tiles) {
            for (const std::string& id : tile.needs) ids.emplace_back(id);
        }
        for (const std::string& name : all.key_names) {
            if (trimmed(name).empty() || is_listed(ids, name)) {
                refuse("dungeon.key_names: \"", name, "\" is blank or taken by another key; use another word");
            }
            ids.emplace_back(name);
        }
        for (const lock_kind& each : all.locks) {
            if (each.type != lock_type::terrain) continue;
            const std::string path = entry_path("dungeon.locks", each.name);
            const tile_kind& tile = all.tiles[found_.tile(all.tiles, each.name, path)];
            if (tile.walk && tile.needs.size() == 1) continue;
            refuse(path, ": its tile must have \"walk\": true, and one id in \"needs\"");
        }
    }

    /// A marker whose tag nothing has takes any enemy, so a misspelt one would go unseen.
    void check_tags(const std::vector<template_mark>& marks, std::string_view owner) {
        for (const template_mark& each : marks) {
            if (found_.wrong || each.tag.empty() || index_in_sorted(tags_, each.tag) >= 0) continue;
            refuse(owner, entry_path(".marks", each.name), ".tag: no enemy or trap has the tag \"", each.tag,
                   "\", and it is not in bestiary.reserved_tags; ", suggestion(each.tag, names_in(tags_)));
        }
    }

    void check_theme(const theme_style& theme, const content& all) {
        const std::string path = entry_path("dungeon.themes", theme.name);
        found_.tile(all.tiles, theme.river, concat(path, ".river"), false);
        found_.tile(all.tiles, theme.pool, concat(path, ".pool"), false);
        found_.note(check_weights(theme.shapes, concat(path, ".shapes")));
        for (const shape_odds& each : theme.shapes) {
            if (value_named<room_shape>(each.name)) continue;
            refuse(path, ".shapes: there is no shape \"", each.name, "\"; use one of ", joined(names_of(room_shape{})));
        }
        for (const tint& each : theme.tints) found_.tile(all.tiles, each.name, concat(path, ".tints"));
    }

    template <class Entry> void check_homes(const std::vector<Entry>& list, std::string_view path, const content& all) {
        for (const Entry& each : list) check_homes(each.themes, path, each.name, all);
    }

    void check_homes(const std::vector<std::string>& homes, std::string_view list, std::string_view entry,
                     const content& all) {
        for (const std::string& name : homes) {
            if (found_.wrong || is_listed(themes_, name)) continue;
            found_.note(no_such(names_in(all.themes), name, "theme", concat(entry_path(list, entry), ".themes")));
        }
    }

    void check_rules(const catalog& parts) {
        if (const std::string_view path = parts.book.reshaping_rule(); !path.empty()) {
            refuse(path, ": it adds or removes a node or an edge, which would not fit the grid; "
                         "match a void cell or a gap edge, and relabel that");
        }
        for (const auto& label : parts.book.edge_labels()) {
            if (value_named<link_kind>(label.name)) continue;
            refuse(label.set_by, ": a dungeon has no edge \"", label.name, "\"; use one of ",
                   joined(names_of(link_kind{})));
        }
    }

    void check_stencils(const catalog& parts) {
        std::vector<std::string_view> roles{"room"};
        for (const auto& label : parts.book.node_labels()) {
            const plan_room cell{grammar::label(label.name)};
            if (cell.used() && cell.role() == label.name) roles.emplace_back(label.name);
        }
        for (std::size_t i = 0; i < parts.stencils.size() && !found_.wrong; ++i) {
            const room_template& source = parts.source.templates[i];
            const std::string path = entry_path("dungeon.templates", source.name);
            found_.note(check_border(parts.stencils[i], path));
            if (!found_.wrong) found_.note(check_ground(parts.stencils[i], path));
            bool can_appear = false;
            for (const std::string& tag : source.tags) can_appear = can_appear || is_listed(roles, tag);
            for (const std::string& tag : source.tags) {
                if (is_listed(roles, tag) || (can_appear && rule_texts_.find(tag) != std::string::npos)) continue;
                refuse(path, ".tags: no room has the role \"", tag, "\"; ", suggestion(tag, roles));
            }
        }
    }

    void check_kit(const kit& supplies, const content& all, std::string_view path) {
        found_.note(check_legend(supplies.legend, concat(path, ".tints")));
        const seed any = seed::from_bits(0);
        for (const lock_type type : {lock_type::kept, lock_type::lever}) {
            if (supplies.locks.pick(any, [&](int i) { return all.locks[i].type == type; }) >= 0) continue;
            refuse(path, ": it has no lock of the type \"", name_of(type), "\"; add one to dungeon.locks");
        }
        if (supplies.treasures.pick(any) < 0) refuse(path, ": it has no treasure; add one to dungeon.treasures");
    }

    vector_of<std::string> themes_;
    std::string rule_texts_;
    vector_of<creature_tag> tags_; ///< Sorted.
    references found_;
};

} // namespace seedbed::dungeon::detail
