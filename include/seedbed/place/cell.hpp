#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/choose.hpp>
#include <seedbed/place/outline.hpp>
#include <seedbed/world/map.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a world says of the place in one of its cells.

namespace seedbed::place {

/// The story of a place that has none.
inline constexpr std::string_view emptied_story = "emptied";

namespace detail {

/// The sides of a cell's routes, each once. That of the easiest neighbor is first, since the hero most likely comes
/// from there.
inline std::vector<direction> sides_of_routes(const world::map& land, int cell, const std::vector<int>& routes) {
    std::vector<direction> sides;
    int easiest = INT32_MAX;
    for (const int id : routes) {
        const world::route& way = land.routes[id];
        const direction side = land.side_toward(cell, way.at);
        if (!is_listed(sides, side)) sides.push_back(side);
        const int difficulty = land.cells[way.other(cell)].difficulty;
        if (difficulty < easiest) std::swap(sides.front(), *std::ranges::find(sides, side));
        easiest = lesser(easiest, difficulty);
    }
    return sides;
}

/// The side that one of a cell's `wet` borders faces, and if it can be, one that is not `taken`.
template <class Wet>
std::optional<direction> side_of_water(const world::cell& own, const std::vector<direction>& taken, Wet wet) {
    std::optional<direction> side;
    for (std::size_t i = 0; i < own.borders.size(); ++i) {
        if (!wet(own.borders[i])) continue;
        side = heading(own.at * 2, own.borders[i].corner + own.borders[(i + 1) % own.borders.size()].corner);
        if (!is_listed(taken, *side)) break;
    }
    return side;
}

/// Notes a cell's coast and its river. Where its routes have both, a bridge counts before a ford.
inline void note_waters(outline& brief, const world::map& land, int cell, const std::vector<int>& routes) {
    const world::cell& own = land.cells[cell];
    brief.coast = side_of_water(own, brief.routes, [&](const world::border& each) {
        return each.neighbor >= 0 && land.biome_of(each.neighbor).look == world::biome_look::water;
    });
    brief.river = side_of_water(own, brief.routes, [](const world::border& each) { return each.river >= 0; });
    if (!brief.river) return;
    brief.crossing = world::crossing::none;
    for (const int id : routes) {
        const world::route& way = land.routes[id];
        if (way.crossing <= *brief.crossing) continue;
        brief.river = land.side_toward(cell, way.at);
        brief.crossing = way.crossing;
    }
}

/// The biome of a world's own name, or else the built-in one that looks most like it, or else none.
inline std::string biome_for(const world::biome& ground, const content& all) {
    if (index_named(all.biomes, ground.name) >= 0) return ground.name;
    constexpr std::string_view by_look[] = {"hills",  "ocean", "mountain", "hills",  "forest",
                                            "forest", "swamp", "desert",   "barrens"};
    static_assert(std::size(by_look) == names_of(world::biome_look{}).size());
    const std::string_view alike = by_look[static_cast<std::size_t>(ground.look)];
    return std::string(index_named(all.biomes, alike) >= 0 ? alike : "");
}

} // namespace detail

/// The story for one of a world's encounters: that of its name, or else the commonest on its side.
inline std::string story_for(const world::encounter& met, const content& all) {
    for (const std::string& name : {met.kind, met.story}) {
        if (index_named(all.stories, name) >= 0) return name;
    }
    const story_kind* best = nullptr;
    for (const story_kind& each : all.stories) {
        if (each.allied != met.allied || each.wanderers > 0) continue;
        if (best == nullptr || each.weight > best->weight || (each.weight == best->weight && each.name < best->name))
            best = &each;
    }
    return best == nullptr ? std::string() : best->name;
}

/// The outline of a cell's place, or an error if the cell is out of range or impassable. A cell with no site is a
/// crossing if a route crosses a river there, and else a clearing.
inline result<outline> outline_of(const world::map& land, int cell, const content& all) {
    if (auto wrong = world::check_passable(land, cell)) return *wrong;
    const world::cell& own = land.cells[cell];
    const vector_of<int> routes = land.routes_at(cell);
    outline brief{.biome = detail::biome_for(land.biome_of(cell), all),
                  .routes = detail::sides_of_routes(land, cell, routes)};
    detail::note_waters(brief, land, cell, routes);
    brief.template_name = brief.crossing > world::crossing::none ? "crossing" : "clearing";
    const int band = land.band_at(cell);
    const std::optional<world::encounter>& met = band < 0 ? own.encounter : land.routes[band].encounter;
    brief.encounter.story = emptied_story;
    brief.encounter.strength = clamped(met ? met->difficulty : own.difficulty, 1, greatest_strength);
    if (const world::site* site = land.site_of(cell)) {
        brief.template_name = site->template_name;
        if (detail::has_heart(all, site->kind)) brief.heart = site->kind;
        brief.title = site->name;
        if (site->state == world::site_state::ruined) brief.state = condition::ruined;
        if (site->owner >= 0) {
            const world::faction& owner = land.factions[site->owner];
            brief.encounter.owner = owner.name;
            brief.encounter.story = story_for({.kind = owner.kind, .allied = owner.allied}, all);
        }
    }
    if (met) brief.encounter.story = story_for(*met, all);
    return brief;
}

/// The seed of the place in a cell of the world that has the seed `of_world`.
constexpr seed seed_of(seed of_world, int cell) { return of_world.child("place").child(cell); }

} // namespace seedbed::place
