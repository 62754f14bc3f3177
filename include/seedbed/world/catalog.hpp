#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/quest/writer.hpp>
#include <seedbed/random/namer.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/world/content.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::world {

/// A cell as the rules see it.
struct plot {
    grammar::label label{};
    int x = 0;
    int y = 0;
    int rim = 0;
    int lie = 0;
    int side = 0;
    int biome = -1;

    static void fields(auto& self, auto& field) {
        field("x", self.x, "From the left, in hundredths of the width.");
        field("y", self.y, "From the top, in hundredths of the height.");
        field("rim", self.rim, "1 at the map's edge, and else 0.");
        field("lie", self.lie, "For the ocean: the lower, the sooner it floods.");
        field("side", self.side, "For the mountains: below 0 on the start's side of the range.");
        field("biome", self.biome, "For the regions: the biome that has grown over it.");
    }
};

/// Content that has been checked, with its lists sorted by name.
struct catalog {
    content source;
    grammar::rulebook<plot> book;
    namer names;
    quest::writer quests;
    std::vector<runner> biome_odds = runners_of(source.biomes);
    std::vector<runner> site_odds = runners_of(source.site_kinds);
    std::vector<runner> faction_odds = runners_of(source.faction_kinds);
    std::vector<runner> encounter_odds = runners_of(source.encounters);

    int sites() const { return source.sites.value_or(greater(source.cells / 10, 3)); }
    int rivers() const { return source.rivers.value_or(greater(source.cells / 20, 1)); }
    int passes() const { return source.passes.value_or(greater(cells_across() / 4, 1)); }

    /// The side of a square of as many cells.
    int cells_across() const { return static_cast<int>(square_root(slot(source.cells))); }

    /// A biome of a role, by weight.
    int pick_biome(biome_role role, seed from) const {
        return race_among(biome_odds, from, [&](int i) { return source.biomes[slot(i)].role == role; });
    }

    /// The kind of a site, or null for one that a game's own stage has added.
    const site_kind* kind_of(const site& own) const {
        const int at = index_in_sorted(source.site_kinds, own.kind);
        return at < 0 ? nullptr : &source.site_kinds[slot(at)];
    }
};

using shared_catalog = std::shared_ptr<const catalog>;

namespace detail {

/// The recipes that the stages apply.
inline constexpr std::array<std::string_view, 4> recipe_names{"ocean", "mountains", "sites", "regions"};

/// Whether a list of biomes has one. An empty list has all.
inline bool admits(const std::vector<std::string>& biomes, const std::string& name) {
    return biomes.empty() || std::find(biomes.begin(), biomes.end(), name) != biomes.end();
}

template <class Entry, class Role>
fault needs_role(const std::vector<Entry>& entries, Role role, std::string_view path) {
    for (const Entry& each : entries) {
        if (each.role == role && each.weight > 0) return {};
    }
    return bad_input(path, ": none has the role \"", name_of(role), "\" and a weight above 0; add one");
}

inline fault counts_fault(const catalog& all) {
    // Sites may take a quarter of the cells, and no more than half of the open land.
    const std::int64_t open_land = decimal::unit - all.source.ocean.millionths() - all.source.mountains.millionths();
    const std::int64_t share = lesser(decimal::unit / 4, open_land / 2);
    const std::int64_t room = all.source.cells * share / decimal::unit;
    if (all.sites() > room) {
        return bad_input("world.sites: ", all.source.cells, " cells are too few for ", all.sites(),
                         " sites; use up to ", room, " sites, or at least ",
                         (all.sites() * decimal::unit + share - 1) / share, " cells");
    }
    for (const biome_role role : {biome_role::land, biome_role::sea, biome_role::range}) {
        if (auto wrong = needs_role(all.source.biomes, role, "world.biomes")) return wrong;
    }
    for (const site_role role : {site_role::start, site_role::goal, site_role::adventure}) {
        if (role == site_role::adventure && all.sites() == 0) continue;
        if (auto wrong = needs_role(all.source.site_kinds, role, "world.site_kinds")) return wrong;
    }
    return {};
}

/// A fault if an entry has a wrong colour, or names a list of names or a biome that there is not.
template <class Entry>
fault references_fault(const catalog& all, const std::vector<Entry>& entries, std::string_view list) {
    for (const Entry& each : entries) {
        const std::string path = entry_path(list, each.name);
        if constexpr (requires { each.names; }) {
            if (const auto found = all.names.find(each.names, path + ".names"); !found) return found.error();
        }
        if constexpr (requires { each.color; }) {
            if (!is_color(each.color))
                return bad_input(path, ".color: \"", each.color, "\" is not a colour; write it as #rrggbb");
        }
        if constexpr (requires { each.biomes; }) {
            for (const std::string& name : each.biomes) {
                const auto found = look_up(all.source.biomes, name, "biome", path + ".biomes");
                if (!found) return found.error();
            }
        }
    }
    return {};
}

inline fault encounter_fault(const catalog& all, const encounter_kind& own) {
    const std::string path = entry_path("world.encounters", own.name);
    if (own.min_difficulty > own.max_difficulty) {
        return bad_input(path, ": min_difficulty is above max_difficulty, so it is never met; swap them");
    }
    if (own.faction.empty()) return {};
    const auto found = look_up(all.source.faction_kinds, own.faction, "faction", path + ".faction");
    if (!found) return found.error();
    if (all.source.faction_kinds[slot(*found)].allied == own.allied) return {};
    return bad_input(path, ".allied: differs from that of its faction \"", own.faction, "\"; make them the same");
}

/// A fault for a quest tag that is neither built in nor asked for by any script, and so is most likely misspelt.
inline fault quest_tags_fault(const std::vector<site_kind>& kinds, const quest::material& quests) {
    std::vector<std::string_view> known;
    for (const builtin::site_row& each : builtin::sites) known.push_back(each.quest_tag);
    for (const std::vector<quest::script>* scripts : {&quests.templates, &quests.stories}) {
        for (const quest::script& own : *scripts) {
            for (const quest::slot_rule& each : own.slots) {
                if (!each.tag.empty() && (each.list.empty() ? each.name : each.list) == "place")
                    known.emplace_back(each.tag);
            }
        }
    }
    for (const site_kind& each : kinds) {
        if (each.quest_tag.empty() || std::find(known.begin(), known.end(), each.quest_tag) != known.end()) continue;
        return bad_input(entry_path("world.site_kinds", each.name),
                         ".quest_tag: no quest asks for a place with the tag \"", each.quest_tag, "\"; ",
                         suggestion(each.quest_tag, known));
    }
    return {};
}

inline fault site_fault(const catalog& all, const site_kind& own) {
    for (const biome_kind& each : all.source.biomes) {
        if (each.role == biome_role::land && each.weight > 0 && admits(own.biomes, each.name)) return {};
    }
    return bad_input(entry_path("world.site_kinds", own.name), ".biomes: has no land biome with a weight; add one");
}

inline fault catalog_fault(const catalog& all) {
    const content& given = all.source;
    if (auto wrong = counts_fault(all)) return wrong;
    if (auto wrong = references_fault(all, given.biomes, "world.biomes")) return wrong;
    if (auto wrong = references_fault(all, given.site_kinds, "world.site_kinds")) return wrong;
    if (auto wrong = references_fault(all, given.faction_kinds, "world.faction_kinds")) return wrong;
    if (auto wrong = references_fault(all, given.encounters, "world.encounters")) return wrong;
    for (const encounter_kind& each : given.encounters) {
        if (auto wrong = encounter_fault(all, each)) return wrong;
    }
    for (const site_kind& each : given.site_kinds) {
        if (auto wrong = site_fault(all, each)) return wrong;
    }
    for (const std::string_view list : {"world", "river", "pass"}) {
        if (const auto found = all.names.find(list, "world.names"); !found) return found.error();
    }
    for (const std::string_view recipe : recipe_names) {
        if (const auto found = all.book.find(recipe); !found)
            return bad_input("world.recipes: ", found.error().message);
    }
    if (const std::string_view path = all.book.reshaping_rule(); !path.empty()) {
        return bad_input(path, ": adds or removes a node or an edge, but the cells are fixed; only relabel them");
    }
    if (given.quests == 0) return {};
    const auto bound = all.quests.bind("place", std::vector<quest::word>{{"somewhere"}});
    return bound ? fault{}
                 : bad_input(bound.error().message,
                             " (a world binds the list \"place\" to its sites, unless world.quests is 0)");
}

} // namespace detail

/// Checks and indexes content, for stages to share.
inline result<shared_catalog> make_catalog(content given, quest::material quests, int edition = latest_edition) {
    auto kept = for_edition(std::move(given), "world", edition);
    if (!kept) return kept.error();
    sort_by_name(kept->biomes);
    sort_by_name(kept->site_kinds);
    sort_by_name(kept->faction_kinds);
    sort_by_name(kept->encounters);
    auto book = grammar::rulebook<plot>::make(
        {.rules = kept->rules,
         .recipes = kept->recipes,
         .inputs = {"tide", "spare", "passes", "chains", "reach", "wanted"},
         .node_labels = {"land", "ocean", "ridge", "pass", "start", "goal", "site", "shore", "front"},
         .path = "world",
         .applied = {detail::recipe_names.begin(), detail::recipe_names.end()}},
        edition);
    if (!book) return book.error();
    auto names = namer::make(kept->names, edition, "world.names");
    if (!names) return names.error();
    if (auto wrong = detail::quest_tags_fault(kept->site_kinds, quests)) return *wrong;
    auto pen = quest::writer::make(std::move(quests), edition);
    if (!pen) return pen.error();
    catalog all{*std::move(kept), *std::move(book), *std::move(names), *std::move(pen)};
    if (auto wrong = detail::catalog_fault(all)) return *wrong;
    return std::make_shared<const catalog>(std::move(all));
}

} // namespace seedbed::world
