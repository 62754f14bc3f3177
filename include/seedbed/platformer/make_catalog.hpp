#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/platformer/catalog.hpp>
#include <seedbed/rooms/side_survey.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::platformer {

namespace detail {

inline result<tile_id> tile_with(const std::vector<tile_kind>& tiles, std::string_view glyph, std::string_view path) {
    for (std::size_t id = 0; id < tiles.size(); ++id) {
        if (tiles[id].glyph == glyph) return static_cast<tile_id>(id);
    }
    return bad_input(path, ": no tile has the glyph \"", glyph, "\"; add one to platformer.tiles");
}

inline result<basic_tiles> basic_tiles_of(const std::vector<tile_kind>& tiles) {
    constexpr std::string_view glyphs = "#.H="; // in the order of `tile_physics`
    std::array<tile_id, glyphs.size()> ids{};
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const result<tile_id> id = tile_with(tiles, glyphs.substr(i, 1), "platformer.tiles");
        if (!id) return id.error();
        if (const auto physics = static_cast<tile_physics>(i); tiles[*id].physics != physics) {
            return bad_input(entry_path("platformer.tiles", tiles[*id].name), ": caves are dug with the glyph '",
                             glyphs[i], "'; set its physics to \"", name_of(physics), "\"");
        }
        ids[i] = *id;
    }
    return basic_tiles{ids[0], ids[1], ids[2], ids[3]};
}

/// Takes the templates and chunks out of `rules`.
inline result<rooms::room_book<tile_id>> book_of(content& rules, tile_id air) {
    const rooms::side_set across = rooms::sides_of({direction::west, direction::east});
    rooms::room_book<tile_id> book{.cell = {rules.room_width, rules.room_height},
                                   .kinds = {{"hall", across},
                                             {"drop", rooms::side_bit(direction::south), across},
                                             {"landing", rooms::side_bit(direction::north), across},
                                             {"side", 0, across}},
                                   .templates = std::move(rules.templates),
                                   .chunks = std::move(rules.chunks),
                                   .chances = rules.chances,
                                   .skip_unfit = rules.skip_unfit};
    for (const std::string& kind : rules.special_kinds) {
        if (index_named(book.kinds, kind) >= 0) {
            return bad_input("platformer.special_kinds: \"", kind, "\" is a kind already; take it out");
        }
        book.kinds.push_back({kind, 0, across});
    }
    const auto add_glyph = [&](const auto& entry, std::string_view list, tile_id tile, bool marks) -> fault {
        const std::string path = entry_path(list, entry.name);
        if (entry.glyph.size() != 1) return bad_input(path, ": its glyph must be one ASCII character");
        book.glyphs.push_back({entry.glyph[0], tile, marks});
        return {};
    };
    for (std::size_t id = 0; id < rules.tiles.size(); ++id) {
        if (auto wrong = add_glyph(rules.tiles[id], "platformer.tiles", static_cast<tile_id>(id), false)) return *wrong;
    }
    for (const prop& each : rules.props) {
        if (each.role < entity_role::treasure) {
            return bad_input(entry_path("platformer.props", each.name), ": a prop cannot be a \"", name_of(each.role),
                             "\"; use treasure, enemy, trap, hint or prop");
        }
        if (auto wrong = add_glyph(each, "platformer.props", air, true)) return *wrong;
    }
    for (const theme& each : rules.themes) book.themes.push_back(each.name);
    return book;
}

inline void put_in_order(content& rules) {
    std::sort(rules.special_kinds.begin(), rules.special_kinds.end());
    sort_by_name(rules.tiles);
    sort_by_name(rules.themes);
    for (theme& each : rules.themes) {
        for (auto* list : {&each.tiles, &each.floor_decor, &each.ceiling_decor}) sort_by_name(*list);
    }
}

inline fault check_templates(const rooms::room_set<tile_id>& set) {
    for (const rooms::variant& each : set.variants()) {
        const rooms::room_template& drawn = set.templates()[each.entry];
        if (each.kind >= first_special_kind || (each.size == set.cell() && !drawn.needs_tools)) continue;
        return bad_input(entry_path("platformer.templates", drawn.name), ": only a special room may ",
                         drawn.needs_tools ? "need tools" : "span several cells", "; give it one of special_kinds");
    }
    return {};
}

/// The legends of a theme.
inline result<indexed_theme> index_theme(const theme& look, const std::vector<tile_kind>& tiles) {
    const std::string path = entry_path("platformer.themes", look.name);
    const auto restyle = [](tile_kind& kind, const styled_glyph& style) {
        kind.name = style.name;
        kind.glyph = style.glyph;
        if (!style.color.empty()) kind.color = style.color;
        if (!style.data.text.empty()) kind.data = style.data;
    };
    indexed_theme made;
    made.legend = tiles;
    for (const styled_glyph& style : look.tiles) {
        const result<tile_id> id = tile_with(tiles, style.glyph, path);
        if (!id) return id.error();
        restyle(made.legend[*id], style);
    }
    const tile_kind none{.name = "none", .glyph = " ", .physics = tile_physics::open};
    made.decor_legend = {none};
    for (const auto* list : {&look.floor_decor, &look.ceiling_decor}) {
        for (const styled_glyph& style : *list) restyle(made.decor_legend.emplace_back(none), style);
    }
    if (auto wrong = check_legend(made.legend, concat(path, ".tiles"))) return *wrong;
    if (auto wrong = check_legend(made.decor_legend, concat(path, ".decor"))) return *wrong;
    return made;
}

inline fault index_rules(std::vector<indexed_theme>& themes, const std::vector<spawn_rule>& rules,
                         std::string_view list, entity_role role, rule_list indexed_theme::* into,
                         const std::vector<std::string>& theme_names) {
    for (const spawn_rule& rule : rules) {
        const std::string path = entry_path(concat("platformer.", list), rule.name);
        const result<std::uint64_t> in_themes = rooms::theme_bits(rule.themes, theme_names, path);
        if (!in_themes) return in_themes.error();
        const result<pattern> around = pattern::read(rule.pattern, concat(path, ".pattern"));
        if (!around) return around.error();
        if (role == entity_role::treasure && around->own != wanted::reached) {
            return bad_input(path, ".pattern: treasure must lie where the hero can come to rest; mark it with @");
        }
        // An enemy and a trap of one name run in one race, and must not share their luck.
        const runner odds(concat(list, '/', rule.name), rule.weight);
        for (std::size_t i = 0; i < themes.size(); ++i) {
            if ((*in_themes >> i & 1) == 0) continue;
            (themes[i].*into).rules.push_back({&rule, list, role, odds, *around, themes[i].rule_count++});
        }
    }
    for (indexed_theme& each : themes) {
        std::vector<runner> runners;
        for (const indexed_rule& rule : (each.*into).rules) {
            runners.push_back(rule.odds);
            (each.*into).cheapest = lesser((each.*into).cheapest, rule.rule->cost);
        }
        (each.*into).odds = heats(runners);
    }
    return {};
}

inline fault index_themes(catalog& made) {
    const content& all = made.source;
    std::vector<std::string> names;
    for (const theme& each : all.themes) {
        result<indexed_theme> indexed = index_theme(each, all.tiles);
        if (!indexed) return indexed.error();
        made.themes.push_back(*std::move(indexed));
        names.push_back(each.name);
    }
    first_fault checks;
    checks.note(index_rules(made.themes, all.enemies, "enemies", entity_role::enemy, &indexed_theme::dangers, names));
    checks.note(index_rules(made.themes, all.traps, "traps", entity_role::trap, &indexed_theme::dangers, names));
    checks.note(
        index_rules(made.themes, all.treasures, "treasures", entity_role::treasure, &indexed_theme::treasures, names));
    checks.note(index_rules(made.themes, all.prizes, "prizes", entity_role::treasure, &indexed_theme::prizes, names));
    return checks.wrong;
}

} // namespace detail

/// Checks and indexes one edition of some content. It plays every template with every chunk.
inline result<shared_catalog> make_catalog(content rules, int edition = latest_edition) {
    result<content> kept = for_edition(std::move(rules), "platformer", edition);
    if (!kept) return kept.error();
    if (auto wrong = check_weights(kept->themes, "platformer.themes")) return *wrong;
    if (kept->hero.jumps.empty()) {
        return bad_input("platformer.hero.jumps: a hero with no jump cannot climb, even on a ladder, and so "
                         "cannot cross the templates; give at least one");
    }
    detail::put_in_order(*kept);
    if (auto wrong = check_legend(kept->tiles, "platformer.tiles")) return *wrong;
    const result<detail::basic_tiles> basics = detail::basic_tiles_of(kept->tiles);
    if (!basics) return basics.error();
    result<rooms::room_book<tile_id>> book = detail::book_of(*kept, basics->air);
    if (!book) return book.error();
    const auto survey = rooms::survey_from_side([&](tile_id id) { return kept->tiles[id].physics; }, kept->hero);
    auto set = rooms::room_set<tile_id>::make(*std::move(book), survey, edition, "platformer");
    if (!set) return set.error();

    if (auto wrong = detail::check_templates(*set)) return *wrong;

    const auto made = std::make_shared<catalog>(catalog{*std::move(kept), *std::move(set), *basics});
    made->theme_odds = runners_of(made->source.themes);
    if (auto wrong = detail::index_themes(*made)) return *wrong;
    return shared_catalog(made);
}

} // namespace seedbed::platformer
