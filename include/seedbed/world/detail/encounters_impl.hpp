#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/detail/quest_sites.hpp>
#include <seedbed/world/stages.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace seedbed::world {

namespace detail {

/// The first faction of a side holds what lies nearest to the goal, and the last what lies farthest.
inline int holder(const map& land, bool allied, int difficulty, stream& source) {
    vector_of<int> side;
    for (int i = 0; i < count_of(land.factions); ++i) {
        if (land.factions[i].allied == allied) side.push_back(i);
    }
    if (side.empty()) return -1;
    const int rank = (hardest - difficulty) * source.between(8, 16) * count_of(side) / (10 * hardest);
    return side[lesser(rank, count_of(side) - 1)];
}

/// Its own colour, or else the next of its side: cool for friends and warm for enemies.
inline std::string banner_color(const map& land, const faction_kind& kind) {
    constexpr array_of<std::string_view, 4> cool{{"#2f6fb5", "#2e8b6b", "#4aa8c9", "#7d9a2e"}};
    constexpr array_of<std::string_view, 6> warm{{"#a83232", "#84399b", "#d9701e", "#2b2b33", "#c2508a", "#7a5230"}};
    if (!kind.color.empty()) return kind.color;
    const auto before = std::ranges::count(land.factions, kind.allied, &faction::allied);
    return std::string(kind.allied ? cool[before % count_of(cool)] : warm[before % count_of(warm)]);
}

/// An enemy, a friend, another enemy and then any, as far as the content has them.
inline void choose_factions(const catalog& all, map& land, seed from, const context& run) {
    const auto& kinds = all.source.faction_kinds;
    vector_of<std::uint8_t> taken(kinds.size());
    for (int number = 0; number < all.source.factions; ++number) {
        const auto unused = [&](int i) { return taken[i] == 0; };
        const auto of_its_turn = [&](int i) { return unused(i) && kinds[i].allied == (number == 1); };
        const bool any = number > 2;
        int picked = any ? -1 : all.faction_odds.pick(from, of_its_turn);
        if (picked < 0) picked = all.faction_odds.pick(from, unused);
        if (picked < 0) return;
        const faction_kind& kind = kinds[picked];
        taken[picked] = 1;
        run.count_use("faction_kinds", kind.name);
        land.factions.push_back({{}, kind.name, banner_color(land, kind), kind.allied, kind.data});
    }
}

} // namespace detail

SEEDBED_FUNC result<map> seat_factions::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::ends, all.get(), run)) return *wrong;
    detail::choose_factions(*all, land, from.child("kinds"), run);
    for (site& each : land.sites) {
        stream source(from.child(each.cell));
        const int difficulty = land.cells[each.cell].difficulty;
        const bool standing = each.state == site_state::standing;
        if (each.cell == land.start || (standing && detail::is_settlement(*all, land, each))) {
            each.owner = detail::holder(land, true, difficulty, source);
        } else if (each.cell == land.goal || source.chance(difficulty + (standing ? 2 : -2), hardest + 4)) {
            each.owner = detail::holder(land, false, difficulty, source);
        }
    }
    return land;
}

namespace detail {

/// Whether a cell has a site that would be no adventure if it stood empty.
inline bool is_lair(const catalog& all, const map& land, int id) {
    const site* own = land.site_of(id);
    if (own == nullptr) return false;
    const site_kind* kind = all.kind_of(*own);
    return kind == nullptr || !kind->settled || own->state == site_state::ruined;
}

template <class Allowed> int pick(const catalog& all, seed from, Allowed allowed) {
    return all.encounter_odds.pick(from, [&](int i) { return allowed(all.source.encounters[i]); });
}

inline std::optional<encounter> met(const catalog& all, const map& land, int picked, int difficulty,
                                    const context& run) {
    if (picked < 0) return std::nullopt;
    const encounter_kind& kind = all.source.encounters[picked];
    run.count_use("encounters", kind.name);
    encounter made{kind.name, kind.story.empty() ? kind.name : kind.story, kind.allied, difficulty, -1, kind.data};
    for (int i = 0; i < count_of(land.factions); ++i) {
        if (land.factions[i].kind == kind.faction) made.faction = i;
    }
    return made;
}

inline std::optional<encounter> roaming(const catalog& all, const map& land, int id, seed from, const context& run) {
    stream source(from.child("who"));
    const int country = land.cells[id].difficulty;
    const bool allied = source.chance(hardest + 1 - country, 2 * hardest);
    const auto fits = [&](const encounter_kind& kind) {
        return kind.min_difficulty <= country && country <= kind.max_difficulty &&
               admits(kind.biomes, land.biome_of(id).name);
    };
    int picked = pick(all, from, [&](const encounter_kind& kind) { return kind.allied == allied && fits(kind); });
    if (picked < 0) picked = pick(all, from, fits);
    return met(all, land, picked, clamped(country + source.between(-1, 1), 1, hardest), run);
}

/// Those who serve the owner, or failing that enemies who serve nobody else, or any enemy.
inline std::optional<encounter> garrison(const catalog& all, const map& land, int id, int owner, seed from,
                                         const context& run) {
    int picked = pick(
        all, from, [&](const encounter_kind& kind) { return owner >= 0 && kind.faction == land.factions[owner].kind; });
    if (picked < 0 && owner >= 0)
        picked = pick(all, from, [](const encounter_kind& kind) { return !kind.allied && kind.faction.empty(); });
    if (picked < 0) picked = pick(all, from, [](const encounter_kind& kind) { return !kind.allied; });
    std::optional<encounter> held = met(all, land, picked, land.cells[id].difficulty, run);
    if (held) held->faction = owner;
    return held;
}

} // namespace detail

SEEDBED_FUNC result<map> seed_encounters::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::biomes, all.get(), run)) return *wrong;
    const std::int64_t steps = detail::item_steps + count_of(all->source.encounters);
    const seed for_routes = from.child("routes");
    step_meter meter(run);
    for (route& each : land.routes) {
        if (!meter.spend(steps)) return *meter.stopped();
        const seed own = for_routes.child(each.a, each.b);
        if (each.is_boat() || !stream(own).chance(all->source.route_encounters)) continue;
        const bool by_b = land.cells[each.b].difficulty > land.cells[each.a].difficulty;
        each.encounter = detail::roaming(*all, land, by_b ? each.b : each.a, own, run);
    }
    for (int id = 0; id < count_of(land.cells); ++id) {
        if (!meter.spend(steps)) return *meter.stopped();
        cell& own = land.cells[id];
        if (!own.passable || id == land.start) continue;
        const int owner = own.site < 0 ? -1 : land.sites[own.site].owner;
        if (id == land.goal || (owner >= 0 && !land.factions[owner].allied)) {
            own.encounter = detail::garrison(*all, land, id, owner, from.child(id), run);
        } else if (owner < 0 && detail::is_lair(*all, land, id)) {
            own.encounter = detail::roaming(*all, land, id, from.child(id), run);
            if (!own.encounter) own.encounter = detail::garrison(*all, land, id, owner, from.child(id), run);
        } else if (owner < 0 && stream(from.child(id)).chance(all->source.cell_encounters)) {
            own.encounter = detail::roaming(*all, land, id, from.child(id), run);
        }
    }
    return land;
}

} // namespace seedbed::world
