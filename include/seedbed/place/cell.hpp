#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/outline.hpp>
#include <seedbed/world/map.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

// What a world says of the place in one of its cells.

namespace seedbed::place {

namespace detail {

/// The sides of a cell's routes, each once. That of the easiest neighbor is first, since the hero most likely comes
/// from there.
inline std::vector<direction> sides_of_routes(const world::map& land, int cell, const std::vector<int>& routes) {
    std::vector<direction> sides;
    int easiest = INT32_MAX;
    for (const int id : routes) {
        const world::route& way = land.routes[slot(id)];
        const direction side = land.side_toward(cell, way.at);
        if (std::ranges::count(sides, side) == 0) sides.push_back(side);
        const int difficulty = land.cells[slot(way.other(cell))].difficulty;
        if (difficulty < easiest) std::swap(sides.front(), *std::ranges::find(sides, side));
        easiest = lesser(easiest, difficulty);
    }
    return sides;
}

/// Notes a cell's river and its coast. A bridge counts before a ford, and a ford before a river that nothing crosses.
inline void note_waters(outline& brief, const world::map& land, int cell, const std::vector<int>& routes) {
    const std::vector<world::border>& borders = land.cells[slot(cell)].borders;
    for (std::size_t i = 0; i < borders.size(); ++i) {
        const point ends = borders[i].corner + borders[(i + 1) % borders.size()].corner;
        const direction side = land.side_toward(cell, {ends.x / 2, ends.y / 2});
        if (borders[i].river >= 0) brief.river = side;
        const bool is_sea =
            borders[i].neighbor >= 0 && land.biome_of(borders[i].neighbor).look == world::biome_look::water;
        if (is_sea && std::ranges::count(brief.routes, side) == 0) brief.coast = side;
    }
    for (const int id : routes) {
        const world::route& way = land.routes[slot(id)];
        if (way.crossing == world::crossing::none || brief.bridged == true) continue;
        brief.river = land.side_toward(cell, way.at);
        brief.bridged = way.crossing == world::crossing::bridge;
    }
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
    if (auto wrong = world::needs_passable(land, cell)) return *wrong;
    const world::cell& own = land.cells[slot(cell)];
    const std::vector<int> routes = land.routes_at(cell);
    outline brief{.biome = land.biome_of(cell).name, .routes = detail::sides_of_routes(land, cell, routes)};
    detail::note_waters(brief, land, cell, routes);
    brief.template_name = brief.bridged ? "crossing" : "clearing";
    brief.encounter.story = "emptied";
    brief.encounter.strength =
        clamped(own.encounter ? own.encounter->difficulty : own.difficulty, 1, greatest_strength);
    if (const world::site* site = land.site_of(cell)) {
        brief.template_name = site->place;
        brief.title = site->name;
        if (site->state == world::site_state::ruined) brief.state = condition::ruined;
        if (site->owner >= 0) {
            const world::faction& owner = land.factions[slot(site->owner)];
            brief.encounter.owner = owner.name;
            brief.encounter.story = story_for({.kind = owner.kind, .allied = owner.allied}, all);
        }
    }
    if (own.encounter) brief.encounter.story = story_for(*own.encounter, all);
    return brief;
}

/// The seed of the place in a cell of the world that has the seed `of_world`.
constexpr seed seed_of(seed of_world, int cell) { return of_world.child("place").child(cell); }

} // namespace seedbed::place
