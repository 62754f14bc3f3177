#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/spelling.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/content.hpp>
#include <seedbed/platformer/pattern.hpp>
#include <seedbed/random/heats.hpp>
#include <seedbed/rooms/room_set.hpp>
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

using verify::tile_bits;

/// The kinds of template that every level uses. The special kinds follow them.
enum kind_index : std::uint8_t { hall_kind, drop_kind, landing_kind, side_kind, first_special_kind };

/// A spawn rule with its pattern read.
struct indexed_rule {
    const spawn_rule* rule = nullptr;
    std::string_view list;
    entity_role role = entity_role::prop;
    runner odds;
    pattern around;
    int number = 0; ///< Among all the rules of its theme.
};

/// Rules that are bought with one budget.
struct rule_list {
    std::vector<indexed_rule> rules;
    heats odds{std::vector<runner>{}};
    int cheapest = spawn::most_points;
};

/// What one theme has.
struct indexed_theme {
    std::vector<tile_kind> legend;
    std::vector<tile_kind> decor_legend; ///< None, then the floor's, then the ceiling's.
    rule_list dangers;
    rule_list treasures;
    rule_list prizes;
    int rule_count = 0;
};

/// The tiles that the generator itself digs and builds with.
struct basic_tiles {
    tile_id rock = 0;
    tile_id air = 0;
    tile_id ladder = 0;
    tile_id ledge = 0;
};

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

} // namespace detail

/// Content that has been checked and indexed. The stages share one.
class library {
    struct private_tag {};

public:
    static result<std::shared_ptr<const library>> make(content rules, int edition = latest_edition) {
        result<content> kept = for_edition(std::move(rules), "platformer", edition);
        if (!kept) return kept.error();
        if (auto wrong = needs_weight(kept->themes, "platformer.themes")) return *wrong;
        if (kept->hero.jumps.empty()) {
            return bad_input("platformer.hero.jumps: a hero with no jump cannot climb, even on a ladder, and so "
                             "cannot cross the templates; give at least one");
        }
        put_in_order(*kept);
        if (auto wrong = check_legend(kept->tiles, "platformer.tiles")) return *wrong;
        const result<detail::basic_tiles> basics = detail::basic_tiles_of(kept->tiles);
        if (!basics) return basics.error();
        result<rooms::room_book<tile_id>> book = detail::book_of(*kept, basics->air);
        if (!book) return book.error();
        const std::vector<std::string> theme_names = book->themes;
        const auto survey = rooms::survey_from_side([&](tile_id id) { return kept->tiles[id].physics; }, kept->hero);
        auto set = rooms::room_set<tile_id>::make(*std::move(book), survey, edition, "platformer");
        if (!set) return set.error();

        const auto made = std::make_shared<library>(private_tag{}, *std::move(kept), *std::move(set), *basics);
        if (auto wrong = made->check_templates()) return *wrong;
        if (auto wrong = made->index_themes(theme_names)) return *wrong;
        return std::shared_ptr<const library>(made);
    }

    library(private_tag /*tag*/, content rules, rooms::room_set<tile_id> set, detail::basic_tiles basics)
        : rules_(std::move(rules)), set_(std::move(set)), basics_(basics), theme_odds_(runners_of(rules_.themes)) {}
    library(const library&) = delete;
    library& operator=(const library&) = delete;

    /// With each list in the order of its names. Its templates and chunks have moved to `templates()`.
    const content& rules() const { return rules_; }
    const rooms::room_set<tile_id>& templates() const { return set_; }
    const detail::basic_tiles& basics() const { return basics_; }
    const detail::indexed_theme& theme_at(int index) const { return themes_[slot(index)]; }
    const std::vector<runner>& theme_odds() const { return theme_odds_; }

    /// The index of a theme.
    result<int> theme_called(std::string_view name) const {
        if (const int index = index_named(rules_.themes, name); index >= 0) return index;
        return bad_input("platformer.theme: there is no theme \"", name, "\"; ",
                         suggestion(name, names_in(rules_.themes)));
    }

    /// A fault if a theme lacks a kind of template that a level of so many rows needs.
    fault can_build(int theme_index, int rows) const {
        for (int kind = 0; kind <= (rows > 1 ? detail::landing_kind : detail::hall_kind); ++kind) {
            if (!set_.of_kind(kind, theme_index).entries().empty()) continue;
            return bad_input(
                "platformer.templates: the theme \"", rules_.themes[slot(theme_index)].name,
                "\" has no template of the kind \"", set_.kinds()[slot(kind)].name,
                "\" that the hero can cross; add one with a weight above 0, or give the hero better moves");
        }
        return {};
    }

private:
    static void put_in_order(content& rules) {
        std::sort(rules.special_kinds.begin(), rules.special_kinds.end());
        sort_by_name(rules.tiles);
        sort_by_name(rules.themes);
        for (theme& each : rules.themes) {
            for (auto* list : {&each.tiles, &each.floor_decor, &each.ceiling_decor}) sort_by_name(*list);
        }
    }

    fault check_templates() const {
        for (const rooms::variant& each : set_.variants()) {
            const rooms::room_template& drawn = set_.templates()[slot(each.entry)];
            if (each.kind >= detail::first_special_kind || (each.size == set_.cell() && !drawn.needs_tools)) continue;
            return bad_input(entry_path("platformer.templates", drawn.name), ": only a special room may ",
                             drawn.needs_tools ? "need tools" : "span several cells", "; give it one of special_kinds");
        }
        return {};
    }

    fault index_themes(const std::vector<std::string>& names) {
        for (const theme& each : rules_.themes) {
            detail::indexed_theme& made = themes_.emplace_back();
            made.legend = rules_.tiles;
            const auto restyle = [](tile_kind& kind, const styled_glyph& style) {
                kind.name = style.name;
                kind.glyph = style.glyph;
                if (!style.color.empty()) kind.color = style.color;
                if (!style.data.text.empty()) kind.data = style.data;
            };
            for (const styled_glyph& style : each.tiles) {
                const auto id =
                    detail::tile_with(rules_.tiles, style.glyph, entry_path("platformer.themes", each.name));
                if (!id) return id.error();
                restyle(made.legend[*id], style);
            }
            const tile_kind none{.name = "none", .glyph = " ", .physics = tile_physics::open};
            made.decor_legend = {none};
            for (const auto* list : {&each.floor_decor, &each.ceiling_decor}) {
                for (const styled_glyph& style : *list) restyle(made.decor_legend.emplace_back(none), style);
            }
            const std::string path = entry_path("platformer.themes", each.name);
            if (auto wrong = check_legend(made.legend, concat(path, ".tiles"))) return wrong;
            if (auto wrong = check_legend(made.decor_legend, concat(path, ".decor"))) return wrong;
        }
        using detail::indexed_theme;
        fault wrong = index_rules(rules_.enemies, "enemies", entity_role::enemy, &indexed_theme::dangers, names);
        if (!wrong) wrong = index_rules(rules_.traps, "traps", entity_role::trap, &indexed_theme::dangers, names);
        if (!wrong)
            wrong = index_rules(rules_.treasures, "treasures", entity_role::treasure, &indexed_theme::treasures, names);
        if (!wrong) wrong = index_rules(rules_.prizes, "prizes", entity_role::treasure, &indexed_theme::prizes, names);
        return wrong;
    }

    fault index_rules(const std::vector<spawn_rule>& rules, std::string_view list, entity_role role,
                      detail::rule_list detail::indexed_theme::* into, const std::vector<std::string>& theme_names) {
        for (const spawn_rule& rule : rules) {
            const std::string path = entry_path(concat("platformer.", list), rule.name);
            const result<std::uint64_t> themes = rooms::theme_bits(rule.themes, theme_names, path);
            if (!themes) return themes.error();
            const result<detail::pattern> around = detail::pattern::read(rule.pattern, concat(path, ".pattern"));
            if (!around) return around.error();
            if (role == entity_role::treasure && around->own != detail::wanted::reached) {
                return bad_input(path, ".pattern: treasure must lie where the hero can come to rest; mark it with @");
            }
            // An enemy and a trap of one name run in one race, and must not share their luck.
            const runner odds(concat(list, '/', rule.name), rule.weight);
            for (std::size_t i = 0; i < themes_.size(); ++i) {
                if ((*themes >> i & 1) == 0) continue;
                (themes_[i].*into).rules.push_back({&rule, list, role, odds, *around, themes_[i].rule_count++});
            }
        }
        for (detail::indexed_theme& each : themes_) {
            std::vector<runner> runners;
            for (const detail::indexed_rule& rule : (each.*into).rules) {
                runners.push_back(rule.odds);
                (each.*into).cheapest = lesser((each.*into).cheapest, rule.rule->cost);
            }
            (each.*into).odds = heats(runners);
        }
        return {};
    }

    content rules_;
    rooms::room_set<tile_id> set_;
    detail::basic_tiles basics_;
    std::vector<runner> theme_odds_;
    std::vector<detail::indexed_theme> themes_;
};

} // namespace seedbed::platformer
