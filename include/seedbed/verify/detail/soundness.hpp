#pragma once

// What a generated top-down level must be, beyond safe.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/disjoint_sets.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/verify/detail/top_down.hpp>

#include <string>
#include <string_view>

namespace seedbed::verify::detail {

/// The error for a report that is not safe. `where` names the start, unless it is the level's own.
inline error not_safe(const report& found, std::string_view where = {}) {
    return failure("the level is ", name_of(found.verdict), where, ": ", found.reason);
}

/// Whether a tile stops a hero who is fit for the two grounds beside it.
SEEDBED_OUTLINE inline bool is_barrier(const top_down_proof& proof, point at, int ground, int other_ground) {
    const int id = proof.floor().place_at(at);
    if (id < 0) return true;
    const place& between = proof.floor().places()[id];
    const entity_role role = between.fixture == nullptr ? entity_role::prop : between.fixture->role;
    if (role == entity_role::door || role == entity_role::valve || role == entity_role::secret ||
        role == entity_role::gate) {
        return true;
    }
    for (const std::string& key : proof.needs()[between.ground]) {
        const auto asked = [&](int by) {
            int times = 0;
            for (const std::string& each : proof.needs()[by]) times += each == key ? 1 : 0;
            return times;
        };
        if (asked(between.ground) > greater(asked(ground), asked(other_ground))) return true;
    }
    return false;
}

/// Joins the places that are one stretch of ground. An arrival has a place to itself so that play can start there,
/// but it parts nothing.
inline void join_stretches(const floor_plan& floor, disjoint_sets& stretches) {
    const vector_of<place>& places = floor.places();
    const auto is_ground = [](const place& each) { return each.fixture == nullptr || !is_fixture(each.fixture->role); };
    for (int id = 0; id < count_of(places); ++id) {
        const place& here = places[id];
        if (here.fixture == nullptr || !is_ground(here)) continue;
        for (const int next : floor.exits(id)) {
            if (is_ground(places[next]) && places[next].ground == here.ground) stretches.join(id, next);
        }
    }
}

/// An error for two places that meet at a corner between barriers, where a diagonal step would slip through.
inline fault check_corners(const top_down_proof& proof) {
    const floor_plan& floor = proof.floor();
    disjoint_sets stretches(count_of(floor.places()));
    join_stretches(floor, stretches);
    for (const contact& corner : floor.runs().corners()) {
        if (stretches.root_of(floor.place_of(corner.first)) == stretches.root_of(floor.place_of(corner.second)))
            continue;
        const run& upper = floor.runs()[corner.first];
        const run& lower = floor.runs()[corner.second];
        const bool leans_right = upper.right() < lower.left();
        const point from{leans_right ? upper.right() : upper.left(), upper.y()};
        const point to = from + point{leans_right ? 1 : -1, 1};
        const auto ground_of = [&](int id) { return floor.places()[floor.place_of(id)].ground; };
        const auto bars = [&](point at) {
            return is_barrier(proof, at, ground_of(corner.first), ground_of(corner.second));
        };
        if (!bars({to.x, from.y}) || !bars({from.x, to.y})) continue;
        return failure("the tiles at ", text_of(from), " and ", text_of(to),
                       " meet only at a corner, which a diagonal step would slip through; open or close it");
    }
    return {};
}

/// An error for the first of some entities that a player cannot get to.
SEEDBED_OUTLINE inline fault check_reach(const top_down_proof& proof, const solver& player, const entity_list& things,
                                         std::string_view how) {
    if (things.empty()) return {};
    vector_of<int> places(things.size());
    for (std::size_t i = 0; i < things.size(); ++i) places[i] = proof.floor().place_at(things[i]->at);
    const int missed = player.first_out_of_reach(places);
    if (proof.work().used_up()) return not_safe({.reason = proof.why_undecided()});
    if (missed < 0) return {};
    return failure(text_of(*things[missed]), " is out of reach", how, "; move it, or open a way to it");
}

inline fault check_arrival(top_down_proof& proof, const entity& arrival) {
    const entity& holder = *proof.floor().places()[proof.floor().place_at(arrival.at)].fixture;
    if (holder.role == entity_role::start) return {};
    if (is_fixture(holder.role)) {
        return failure(text_of(arrival), " shares its tile with a ", name_of(holder.role), "; move one of them");
    }
    const auto games = proof.play_from(arrival.at);
    if (games->decisive().outcome() == verdict::safe) return {};
    return not_safe(proof.report_on(games), concat(" from ", text_of(arrival)));
}

/// The report on a level that is safe and sound, or else why it is not.
inline result<report> sound_report(top_down_proof& proof) {
    const cast& roles = proof.roles();
    const auto games = proof.play_from(roles.start->at);
    if (!games || games->decisive().outcome() != verdict::safe) return not_safe(proof.report_on(games));
    if (auto wrong = check_corners(proof)) return *wrong;

    entity_list prizes;
    prizes.reserve(roles.fixtures.size() + roles.treasures.size());
    for (const entity* each : roles.fixtures) {
        if (each->role == entity_role::key || each->role == entity_role::lever) prizes.push_back(each);
    }
    for (const entity* each : roles.treasures) prizes.push_back(each);
    if (auto wrong = check_reach(proof, games->finder ? *games->finder : games->plain, prizes, "")) return *wrong;
    if (auto wrong = check_reach(proof, games->plain, roles.arrivals, " without secrets")) return *wrong;
    for (const entity* arrival : roles.arrivals) {
        if (auto wrong = check_arrival(proof, *arrival)) return *wrong;
    }
    return proof.report_on(games);
}

/// As `sound_report`, booked against a run. Another seed may mend any flaw of a generated level, even a misplaced
/// start, so all are failures.
inline result<report> prove_top_down(const top_down_map& map, const options& settings, context& run) {
    std::int64_t looks = 0;
    result<report> found = with_proof(map, settings, [&](top_down_proof& proof) {
        result<report> sound = sound_report(proof);
        looks = proof.work().looks_spent();
        return sound;
    });
    if (auto over = run.spend(count_of(map.tiles.tiles()) + looks)) return *over;
    if (!found) return failure(found.error().message);
    return found;
}

/// Gives a level the walk of a proof that passed.
inline fault take_walk(result<report> found, level& map) {
    if (!found) return found.error();
    map.walk.swap(found->path);
    map.flips.swap(found->flips);
    return {};
}

} // namespace seedbed::verify::detail
