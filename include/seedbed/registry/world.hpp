#pragma once

#include <seedbed/draw/world.hpp>
#include <seedbed/io/world.hpp>
#include <seedbed/registry/detail/world_quests.hpp>
#include <seedbed/registry/row.hpp>
#include <seedbed/world.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

namespace seedbed::registry {

namespace detail {

template <auto List> std::int64_t world_count(const world::map& land) { return count_of(land.*List); }

template <world::crossing Kind> std::int64_t world_crossings(const world::map& land) {
    return std::ranges::count(land.routes, Kind, &world::route::crossing);
}

template <bool Allied> std::int64_t world_encounters(const world::map& land) {
    const auto has_one = [](const auto& part) { return part.encounter && part.encounter->allied == Allied; };
    return std::ranges::count_if(land.cells, has_one) + std::ranges::count_if(land.routes, has_one);
}

inline std::vector<metric<world::map>> world_metrics() {
    using world::map;
    const auto passable = [](const map& land) -> std::int64_t {
        return std::ranges::count(land.cells, true, &world::cell::passable);
    };
    const auto ocean = [](const map& land) -> std::int64_t {
        return std::ranges::count_if(land.cells, &world::cell::is_sea);
    };
    const auto biomes = [](const map& land) -> std::int64_t {
        std::set<int> found;
        for (const world::region& each : land.regions) found.insert(each.biome);
        return count_of(found);
    };
    const auto longest_river = [](const map& land) {
        std::int64_t most = 0;
        for (const world::river& each : land.rivers) most = greater<std::int64_t>(most, count_of(each.course) - 1);
        return most;
    };
    const auto days = [](const map& land) { return world::journeys_from(land, land.start).cost[land.goal]; };
    return {{"passable", passable},
            {"ocean", ocean},
            {"biomes", biomes},
            {"regions", world_count<&map::regions>},
            {"sites", world_count<&map::sites>},
            {"rivers", world_count<&map::rivers>},
            {"longest_river", longest_river},
            {"routes", world_count<&map::routes>},
            {"bridges", world_crossings<world::crossing::bridge>},
            {"fords", world_crossings<world::crossing::ford>},
            {"boats", world_crossings<world::crossing::boat>},
            {"lakes", world_count<&map::lakes>},
            {"enemies", world_encounters<false>},
            {"allies", world_encounters<true>},
            {"days_to_goal", days}};
}

/// Without the biomes that no cell has.
inline void write_pruned_world(io::json_writer& out, const world::map& whole) {
    world::map land = whole;
    land.biomes.clear();
    const auto keep_biomes = [&](auto& parts) {
        for (auto& part : parts) {
            if (part.biome < 0) continue;
            const world::biome& own = whole.biomes[part.biome];
            if (index_named(land.biomes, own.name) < 0) land.biomes.push_back(own);
            part.biome = index_named(land.biomes, own.name);
        }
    };
    keep_biomes(land.cells);
    keep_biomes(land.regions);
    keep_biomes(land.detail);
    io::write_world(out, land);
}

inline void world_entries(sweep::entry_list& out, const io::content_set& all) {
    auto own = all.get<world::content>("world");
    for (const world::shape_kind& each : own.shapes) {
        if (each.name == own.shape && out.has(each)) each.overlay(own.rules, own.recipes);
    }
    out.add("biomes", own.biomes).add("site_kinds", own.site_kinds).add("faction_kinds", own.faction_kinds);
    out.add("encounters", own.encounters).add("rules", own.rules).add("recipes", own.recipes);
    world_quest_entries(out, all);
}

inline io::setting_hints world_hints() {
    return {.main_settings = "shape cells sites rivers mountains factions quests",
            .choices = {
                {"shape", "world.shapes"},
                {"site_kinds.biomes encounters.biomes", "world.biomes"},
                {"world_names river_names pass_names shapes.names biomes.names site_kinds.names faction_kinds.names",
                 "world.names"},
                {"encounters.faction", "world.faction_kinds"},
                {"quest_list", "quests.lists"},
                {"story.stories.sites", "world.site_kinds"},
                {"story.stories.plot", io::grammar_steps("world.story")},
                {"story.locks.themes", "world.story.stories.theme"},
                {"story.occasions.templates.slots.list", "quests.lists"}}};
}

} // namespace detail

inline row world_row() {
    return row_from<world::generator>({
        .name = "world",
        .summary = "A coast, island, archipelago or inland overworld, with rivers, roads, sites and quests",
        .sections = {io::section_of<world::content>("world"), io::section_of<quest::content>("quests")},
        .hints = detail::world_hints,
        .make =
            [](const io::content_set& all, int edition) {
                return world::make(all.get<world::content>("world"), all.get<quest::content>("quests").material,
                                   edition);
            },
        .json = io::write_world,
        .text = io::print_world,
        .picture = draw::world_picture,
        .dot = io::world_to_dot,
        .metrics = detail::with_story_metrics(detail::world_metrics()),
        .entries = detail::world_entries,
        .compared = detail::write_pruned_world,
        .height_map = world::height_map_of,
        .mesh = world::mesh_of,
    });
}

} // namespace seedbed::registry
