#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/random/race.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace seedbed::world {

/// The stage that chooses the factions, and who holds each site. Friends hold the settled ones, and enemies hold the
/// goal and more of the others the nearer they are to it.
struct seat_factions {
    shared_catalog all;

    map operator()(map land, seed from, context& run) const {
        choose(land, from.child("kinds"), run);
        for (site& each : land.sites) {
            stream source(from.child(each.cell));
            const site_kind* kind = all->kind_of(each);
            const int difficulty = land.cells[each.cell].difficulty;
            const bool standing = each.state == site_state::standing;
            if (each.cell == land.start || (kind != nullptr && kind->settled && standing)) {
                each.owner = holder(land, true, difficulty, source);
            } else if (each.cell == land.goal || source.chance(difficulty + (standing ? 2 : -2), hardest + 4)) {
                each.owner = holder(land, false, difficulty, source);
            }
        }
        return land;
    }

private:
    /// An enemy, a friend, another enemy and then any, as far as the content has them.
    void choose(map& land, seed from, const context& run) const {
        const auto& kinds = all->source.faction_kinds;
        vector_of<std::uint8_t> taken(kinds.size());
        for (int number = 0; number < all->source.factions; ++number) {
            const auto unused = [&](int i) { return taken[i] == 0; };
            const auto of_its_turn = [&](int i) { return unused(i) && kinds[i].allied == (number == 1); };
            const bool any = number > 2;
            int picked = any ? -1 : race_among(all->faction_odds, from, of_its_turn);
            if (picked < 0) picked = race_among(all->faction_odds, from, unused);
            if (picked < 0) return;
            const faction_kind& kind = kinds[picked];
            taken[picked] = 1;
            run.count_use("faction_kinds", kind.name);
            land.factions.push_back({{}, kind.name, kind.color, kind.allied, kind.data});
        }
    }

    /// The first faction of a side holds what lies nearest to the goal, and the last what lies farthest.
    static int holder(const map& land, bool allied, int difficulty, stream& source) {
        vector_of<int> side;
        for (int i = 0; i < count_of(land.factions); ++i) {
            if (land.factions[i].allied == allied) side.push_back(i);
        }
        if (side.empty()) return -1;
        const int rank = (hardest - difficulty) * source.between(8, 16) * count_of(side) / (10 * hardest);
        return side[lesser(rank, count_of(side) - 1)];
    }
};

/// The stage that puts allies and enemies on routes and in cells. Allies thin out toward the goal.
struct seed_encounters {
    shared_catalog all;

    result<map> operator()(map land, seed from, context& run) const {
        if (auto wrong = detail::needs(land, detail::progress::biomes)) return *wrong;
        const auto steps = std::int64_t{count_of(land.cells) + count_of(land.routes)} * count_of(all->encounter_odds);
        if (auto wrong = run.spend(steps)) return *wrong;
        const seed for_routes = from.child("routes");
        for (route& each : land.routes) {
            const seed own = for_routes.child(each.a, each.b);
            if (!stream(own).chance(all->source.route_encounters)) continue;
            const bool by_b = land.cells[each.b].difficulty > land.cells[each.a].difficulty;
            each.encounter = roaming(land, by_b ? each.b : each.a, own, run);
        }
        for (int id = 0; id < count_of(land.cells); ++id) {
            cell& own = land.cells[id];
            if (!own.passable || id == land.start) continue;
            const int owner = own.site < 0 ? -1 : land.sites[own.site].owner;
            if (id == land.goal || (owner >= 0 && !land.factions[owner].allied)) {
                own.encounter = garrison(land, id, owner, from.child(id), run);
            } else if (owner < 0 && (is_lair(land, id) || stream(from.child(id)).chance(all->source.cell_encounters))) {
                own.encounter = roaming(land, id, from.child(id), run);
            }
        }
        return land;
    }

private:
    /// Whether a cell has a site that would be no adventure if it stood empty.
    bool is_lair(const map& land, int id) const {
        const site* own = land.site_of(id);
        if (own == nullptr) return false;
        const site_kind* kind = all->kind_of(*own);
        return kind == nullptr || !kind->settled || own->state == site_state::ruined;
    }

    template <class Allowed> int pick(seed from, Allowed allowed) const {
        return race_among(all->encounter_odds, from, [&](int i) { return allowed(all->source.encounters[i]); });
    }

    std::optional<encounter> roaming(const map& land, int id, seed from, const context& run) const {
        stream source(from.child("who"));
        const int country = land.cells[id].difficulty;
        const bool allied = source.chance(hardest + 1 - country, 2 * hardest);
        const int picked = pick(from, [&](const encounter_kind& kind) {
            return kind.allied == allied && kind.min_difficulty <= country && country <= kind.max_difficulty &&
                   detail::admits(kind.biomes, land.biome_of(id).name);
        });
        return met(land, picked, clamped(country + source.between(-1, 1), 1, hardest), run);
    }

    /// Those who serve the owner, or failing that any enemy.
    std::optional<encounter> garrison(const map& land, int id, int owner, seed from, const context& run) const {
        int picked = pick(
            from, [&](const encounter_kind& kind) { return owner >= 0 && kind.faction == land.factions[owner].kind; });
        if (picked < 0) picked = pick(from, [](const encounter_kind& kind) { return !kind.allied; });
        std::optional<encounter> held = met(land, picked, land.cells[id].difficulty, run);
        if (held) held->faction = owner;
        return held;
    }

    std::optional<encounter> met(const map& land, int picked, int difficulty, const context& run) const {
        if (picked < 0) return std::nullopt;
        const encounter_kind& kind = all->source.encounters[picked];
        run.count_use("encounters", kind.name);
        encounter made{kind.name, kind.story.empty() ? kind.name : kind.story, kind.allied, difficulty, -1, kind.data};
        for (int i = 0; i < count_of(land.factions); ++i) {
            if (land.factions[i].kind == kind.faction) made.faction = i;
        }
        return made;
    }
};

} // namespace seedbed::world
