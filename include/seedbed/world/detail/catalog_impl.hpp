#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/check_color.hpp>
#include <seedbed/world/catalog.hpp>
#include <seedbed/world/detail/catalog.hpp>
#include <seedbed/world/detail/quest_catalog.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::world {

namespace detail {

/// The recipes that the stages apply.
inline constexpr std::array<std::string_view, 4> recipe_names{"ocean", "mountains", "sites", "regions"};

/// The shape that some content asks for. The shape's own rules and recipes move in among the world's.
inline result<shape_kind> take_shape(content& given) {
    if (given.shapes.empty() && given.shape == usual_shape) return shape_kind{.name = given.shape};
    const result<int> found = look_up(given.shapes, given.shape, "shape", "world.shape");
    if (!found) return found.error();
    const shape_kind& own = given.shapes[*found];
    own.overlay(given.rules, given.recipes);
    return own;
}

/// Checks what the limits of single fields cannot.
class catalog_checks : public first_fault {
public:
    explicit catalog_checks(const catalog& all) : all_(all), given_(all.source) {
        for (const shape_kind& each : given_.shapes) check_shape(each);
        check_room();
        check_land();
        if (given_.lakes > 0) check_role(given_.biomes, biome_role::lake, "world.biomes");
        for (const biome_role role : {biome_role::land, biome_role::sea, biome_role::range}) {
            check_role(given_.biomes, role, "world.biomes");
        }
        for (const site_role role : {site_role::start, site_role::goal, site_role::adventure}) {
            if (role != site_role::adventure || all.sites() > 0)
                check_role(given_.site_kinds, role, "world.site_kinds");
        }
        for (const biome_kind& each : given_.biomes) {
            if (each.role != biome_role::lake || all.has_lakes())
                check_look(each, entry_path("world.biomes", each.name));
        }
        for (const site_kind& each : given_.site_kinds) check_site(each);
        for (const faction_kind& each : given_.faction_kinds) {
            check_look(each, entry_path("world.faction_kinds", each.name));
        }
        for (const encounter_kind& each : given_.encounters) check_encounter(each);
        found(all.names.find(given_.world_names, "world.world_names"));
        found(all.names.find(given_.pass_names, "world.pass_names"));
        if (all.rivers() > 0) found(all.names.find(given_.river_names, "world.river_names"));
        check_rules();
    }

private:
    /// Sites may take a quarter of the cells, and no more than half of the open land.
    void check_room() {
        const std::int64_t open_land = decimal::unit - given_.ocean.millionths() - given_.mountains.millionths();
        const std::int64_t share = lesser(decimal::unit / 4, open_land / 2);
        const int room = decimal::from_millionths(share).of(given_.cells);
        if (all_.sites() <= room) return;
        note(bad_input("world.sites: ", given_.cells, " cells are too few for ", all_.sites(), " sites; use up to ",
                       room, " sites, or at least ", (all_.sites() * decimal::unit + share - 1) / share, " cells"));
    }

    /// A shape that floods more than a coast must leave room for the sites, the start and the goal.
    void check_land() {
        const shape_kind& own = all_.shape;
        if (own.sea == 0 || own.shores.empty()) return;
        const std::int64_t lost =
            given_.ocean.millionths() + own.sea.millionths() + own.mountains.of(given_.mountains.millionths());
        const int open = decimal::from_millionths(greater<std::int64_t>(decimal::unit - lost, 0)).of(given_.cells);
        if (2 * open >= 3 * (all_.sites() + 2)) return;
        note(bad_input("world.shape: \"", own.name, "\" has too little land: sea and mountains leave about ", open,
                       " of ", given_.cells, " cells for ", all_.sites() + 2,
                       " sites; use more cells, fewer sites, or less ocean, mountains or sea"));
    }

    void check_shape(const shape_kind& own) {
        const std::string path = entry_path("world.shapes", own.name);
        note(check_bounds(path, "min_start", own.min_start, "max_start", own.max_start));
        note(check_bounds(path, "max_start", own.max_start, "min_goal", own.min_goal));
        note(check_bounds(path, "min_goal", own.min_goal, "max_goal", own.max_goal));
        if (own.isles > 1 && !own.boats) note(bad_input(path, ".isles: only boats can join isles; set boats to true"));
    }

    template <class Entry, class Role>
    void check_role(const std::vector<Entry>& entries, Role role, std::string_view path) {
        for (const Entry& each : entries) {
            if (each.role == role && each.weight > 0) return;
        }
        note(bad_input(path, ": none has the role \"", name_of(role), "\" and a weight above 0; add one"));
    }

    template <class Entry> void check_look(const Entry& own, const std::string& path) {
        found(all_.names.find(own.names, path + ".names"));
        if (!own.color.empty()) note(check_color(own.color, path + ".color"));
    }

    void check_site(const site_kind& own) {
        const std::string path = entry_path("world.site_kinds", own.name);
        found(all_.names.find(own.names, path + ".names"));
        all_known(given_.biomes, own.biomes, "biome", path + ".biomes");
        for (const biome_kind& each : given_.biomes) {
            if (each.role == biome_role::land && each.weight > 0 && admits(own.biomes, each.name)) return;
        }
        note(bad_input(path, ".biomes: has no land biome with a weight; add one"));
    }

    void check_encounter(const encounter_kind& own) {
        const std::string path = entry_path("world.encounters", own.name);
        all_known(given_.biomes, own.biomes, "biome", path + ".biomes");
        if (own.min_difficulty > own.max_difficulty) {
            note(bad_input(path, ": min_difficulty is above max_difficulty, so it is never met; swap them"));
        }
        known(given_.faction_kinds, own.faction, "faction", path + ".faction");
        const int served = index_in_sorted(given_.faction_kinds, own.faction);
        if (served < 0 || given_.faction_kinds[served].allied == own.allied) return;
        note(bad_input(path, ".allied: differs from that of its faction \"", own.faction, "\"; make them the same"));
    }

    void check_rules() {
        for (const std::string_view name : recipe_names) {
            if (const auto recipe = all_.book.find(name); !recipe)
                note(bad_input("world.recipes: ", recipe.error().message));
        }
        if (const std::string_view path = all_.book.reshaping_rule(); !path.empty()) {
            note(bad_input(path, ": adds or removes a node or an edge, but the cells are fixed; only relabel them"));
        }
    }

    const catalog& all_;
    const content& given_;
};

} // namespace detail

SEEDBED_FUNC result<shared_catalog> make_catalog(content given, quest::material quests, int edition) {
    auto kept = for_edition(std::move(given), "world", edition);
    if (!kept) return kept.error();
    sort_by_name(kept->biomes);
    sort_by_name(kept->site_kinds);
    sort_by_name(kept->faction_kinds);
    sort_by_name(kept->encounters);
    auto shape = detail::take_shape(*kept);
    if (!shape) return shape.error();
    auto book = grammar::rulebook<plot>::make(
        {.rules = kept->rules,
         .recipes = kept->recipes,
         .inputs = {"tide", "belt", "spare", "passes", "chains", "reach", "wanted"},
         .node_labels = {"land", "ocean", "ridge", "pass", "start", "goal", "site", "shore", "front", "lake"},
         .path = "world",
         .applied = {detail::recipe_names.begin(), detail::recipe_names.end()}},
        edition);
    if (!book) return book.error();
    auto names = namer::make(kept->names, edition, "world.names");
    if (!names) return names.error();
    catalog all{*std::move(kept), *std::move(book), *std::move(names), *std::move(shape)};
    if (auto wrong = detail::catalog_checks(all).wrong) return *wrong;
    if (auto wrong = detail::add_quest_catalog(all, std::move(quests), edition)) return *wrong;
    return std::make_shared<const catalog>(std::move(all));
}

} // namespace seedbed::world
