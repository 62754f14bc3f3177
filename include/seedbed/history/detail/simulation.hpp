#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/history/detail/catalog.hpp>
#include <seedbed/history/detail/chronicle_writer.hpp>
#include <seedbed/history/detail/geography.hpp>
#include <seedbed/history/saga.hpp>
#include <seedbed/world/story.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::history::detail {

/// What has befallen a site, by the names that quests have for it.
enum class occasion : std::uint8_t { none, lair, taken, ruined, rebuilt };

constexpr std::array<std::string_view, 5> names_of(occasion /*tag*/) {
    return {"", "lair", "taken", "ruined", "rebuilt"};
}

struct happening {
    int cell = 0;
    occasion what = occasion::none;
};

/// A saga during one action, with the changes that all rules share.
struct simulation {
    simulation(saga& changed, const catalog& parts, context& counter)
        : game(changed), map(changed.world), known(parts), rules(parts.source), run(counter), land(changed.world),
          chronicle(changed, parts, land, counter), root(seed(changed.seed).child("history")) {
        for (int quest = 0; quest < count_of(map.quests); ++quest) {
            if (map.quests[quest].is_main_story()) continue;
            if (map.quests[quest].state == world::quest_state::open) open_quests.push_back(quest);
            if (quest >= count_of(game.quests) || game.quests[quest].since == 0) ++usual_quests;
        }
    }
    simulation(const simulation&) = delete;
    simulation& operator=(const simulation&) = delete;

    /// Chance depends on the day, never on how the days were asked for.
    seed today(std::string_view purpose) const { return root.child(purpose).child(game.day); }

    std::optional<world::encounter>& tenants(int cell) const { return map.cells[cell].encounter; }
    cell_past& past(int cell) const { return game.cells[cell]; }
    int holder(int cell) const { return past(cell).holder; }

    bool has_enemy(int cell) const { return tenants(cell) && !tenants(cell)->allied; }

    bool is_enemy_land(int cell) const { return holder(cell) >= 0 && !map.factions[holder(cell)].allied; }

    bool is_ruin(int cell) const {
        const world::site* own = map.site_of(cell);
        return own != nullptr && own->state == world::site_state::ruined;
    }

    /// The ways from a cell that pass no closed pass.
    path_tree<int> open_ways_from(int cell) const {
        const world::errand* story = world::main_story(map);
        return land.spread_from({cell}, [&](int from, int to) {
            return story == nullptr ||
                   world::closed_pass(map, map.route_between(from, to), story->progress.held) == nullptr;
        });
    }

    void set_holder(int cell, int faction) const {
        past(cell).holder = faction;
        if (const int own = map.cells[cell].site; own >= 0) map.sites[own].owner = faction;
    }

    /// Marks that a cell has other tenants than at any earlier visit.
    void next_turn(int cell) const { past(cell).turn = past(cell).turn % last_day + 1; }

    /// Marks that a band has come to a route or left it, in the places at its ends that show that route's band.
    void note_band(int route) const {
        for (const int cell : {map.routes[route].a, map.routes[route].b}) {
            if (!map.is_wayside(cell) || past(cell).due) continue;
            if (const int shown = map.band_at(cell); shown < 0 || shown >= route) next_turn(cell);
        }
    }

    /// Ends the encounter in a cell, if there is one.
    void vacate(int cell) const {
        if (!tenants(cell)) return;
        past(cell).former = std::move(tenants(cell)->kind);
        past(cell).tenants = {};
        next_turn(cell);
        tenants(cell).reset();
    }

    void install(int cell, world::encounter who, std::string leader = {}) const {
        vacate(cell);
        tenants(cell) = std::move(who);
        past(cell).tenants = {std::move(leader), game.day};
        past(cell).due.reset();
        next_turn(cell);
    }

    world::encounter encounter_of(const story& told, int difficulty) const {
        run.count_use("stories", told.name);
        world::encounter made;
        made.kind = told.name;
        made.story = told.name;
        made.allied = told.allied;
        made.difficulty = difficulty;
        made.data = told.data;
        return made;
    }

    /// A garrison or a patrol of a faction. There is none if the content no longer has its kind.
    std::optional<world::encounter> troops_of(int faction, int difficulty) const {
        const world::faction& lord = map.factions[faction];
        const faction_kind* kind = known.faction_named(lord.kind);
        if (kind == nullptr) return {};
        world::encounter made = encounter_of(*known.story_named(kind->troops), difficulty);
        made.allied = lord.allied;
        made.faction = faction;
        return made;
    }

    /// What is known of the encounter in a cell.
    event_facts tenant_facts(int cell) const {
        const band& own = past(cell).tenants;
        return {.cell = cell,
                .who = tenants(cell) ? &*tenants(cell) : nullptr,
                .leader = own.leader,
                .days = own.since == 0 ? 0 : game.day - own.since};
    }

    /// The same, but leaving out allies.
    event_facts enemy_facts(int cell) const { return has_enemy(cell) ? tenant_facts(cell) : event_facts{.cell = cell}; }

    /// What is known of the encounter on a route.
    event_facts band_facts(int route) const {
        return {.route = route, .who = &*map.routes[route].encounter, .leader = game.routes[route].leader};
    }

    void end_band(int route) const {
        map.routes[route].encounter.reset();
        game.routes[route] = {};
        note_band(route);
    }

    saga& game;
    world::map& map;
    const catalog& known;
    const content& rules;
    context& run;
    const geography land;
    chronicle_writer chronicle;
    seed root;
    vector_of<happening> news;  ///< What has befallen sites in this turn.
    vector_of<int> open_quests; ///< But for the main story.
    int usual_quests = 0;       ///< How many the world began with.
};

} // namespace seedbed::history::detail
