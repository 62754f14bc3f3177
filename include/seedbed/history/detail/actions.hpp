#pragma once

// What `fate` does, once its arguments are checked. After a cancellation, a saga is part of the way there.

#include <seedbed/history/detail/encounters.hpp>
#include <seedbed/history/detail/factions.hpp>
#include <seedbed/history/detail/main_story.hpp>
#include <seedbed/history/detail/quest_board.hpp>
#include <seedbed/history/detail/simulation.hpp>
#include <seedbed/history/soundness.hpp>
#include <seedbed/world/soundness.hpp>

#include <string>
#include <utility>

namespace seedbed::history::detail {

/// Gives each faction a ruler, its sites, and the land next to them.
inline void seat_factions(simulation& now) {
    for (const world::site& each : now.map.sites) now.past(each.cell).holder = each.owner;
    for (int faction = 0; faction < count_of(now.map.factions); ++faction) {
        const world::faction& own = now.map.factions[faction];
        ++now.game.usual_factions.of(own.allied);
        now.game.reigns.push_back(begin_reign(now, own.kind, 0, now.today("first rulers").child(faction)));
    }
    territories lands(now);
    vector_of<bool> told(now.map.factions.size());
    for (const world::site& each : now.map.sites) {
        if (each.owner < 0) continue;
        if (!told[each.owner]) now.chronicle.tell(topic::ruled, {.cell = each.cell, .faction = each.owner});
        told[each.owner] = true;
        for (const auto way : now.land.ways.links(each.cell)) {
            const bool is_free = now.holder(way.other) < 0 && now.map.site_of(way.other) == nullptr;
            if (is_free && lands.may_gain(lands.is_allied(each.owner), way.other))
                lands.hand_over(way.other, each.owner);
        }
    }
}

/// Each wayfarer finds the start safe, and the goal guarded.
inline void reset_start_and_goal(simulation& now, stream& luck) {
    const int start = now.map.start;
    if (now.has_enemy(start)) {
        now.chronicle.tell(topic::left, now.tenant_facts(start));
        now.vacate(start);
    }
    if (std::exchange(now.past(start).due, {})) now.next_turn(start);
    if (!now.tenants(now.map.goal)) encounter_turn(now).begin_story(now.map.goal, false, luck);
}

inline void send_wayfarer(simulation& now, int days_between) {
    saga& game = now.game;
    const std::string former = std::move(game.wayfarer);
    game.wayfarer = now.known.name_from(now.rules.roles.wayfarer_names, now.root.child("wayfarers").child(game.deaths));
    game.at = -1;
    event_facts facts{.cell = now.map.start, .former = former, .days = days_between};
    if (const world::errand* story = open_story(now.map)) {
        const bool is_lost = item_cell(now.map, *story) != now.map.start;
        facts.quest = 0;
        facts.word = is_lost ? "lost" : "";
        facts.aim = is_lost ? item_cell(now.map, *story) : now.map.goal;
    } else if (world::main_story(now.map) != nullptr) {
        facts.word = "won";
    }
    now.chronicle.tell(topic::set_out, facts);
}

/// What a death does to the records. Locks, keys and levers must be as they were proved, or a key that was lost with
/// the dead would shut a door for ever. Only treasure that no quest asks for stays taken, until its site is upset.
/// The game's data stays.
inline void fade_records(saga& game, int died) {
    for (visited_place& here : game.places) {
        const bool restocked = game.cells[here.cell].upset.value_or(0) > died;
        for (record& each : here.records) {
            const entity* thing = here.scene.find(each.uid);
            const bool is_loot = thing != nullptr && thing->role == entity_role::treasure && thing->quest < 0;
            if (restocked || !is_loot) each.taken = each.opened = false;
        }
        std::erase_if(here.records, [](const record& each) { return each.empty(); });
    }
}

inline result<saga> begin_saga(world::map land, const root_seed& from, const catalog& known, context& run) {
    if (auto wrong = check_seed(from)) return *wrong;
    if (auto wrong = world::check_soundness(land)) return bad_input("the world is not sound: ", wrong->message);
    saga game{.seed = from.text(), .world = std::move(land)};
    game.cells.resize(game.world.cells.size());
    game.routes.resize(game.world.routes.size());
    game.masters.resize(game.world.regions.size());
    game.quests.resize(game.world.quests.size());
    if (auto wrong = check_story(game)) return bad_input("the world is not sound: ", wrong->message);
    const encounter_count first(game);
    game.usual_bands = first.bands;
    game.usual_lairs = first.lairs;
    simulation now(game, known, run);
    seat_factions(now);
    send_wayfarer(now, 0);
    return game;
}

inline fault check_calendar(const saga& game, int days) {
    if (days <= last_day - game.day) return {};
    return bad_input("the calendar ends on day ", last_day, ", and this is day ", game.day, "; start a new world");
}

/// Factions act only `between_lives`.
inline fault pass_days(simulation& now, int days, bool between_lives) {
    int& day = now.game.day;
    if (auto wrong = check_calendar(now.game, days)) return wrong;
    const int end = day + days;
    for (day = (day / days_per_turn + 1) * days_per_turn; day <= end; day += days_per_turn) {
        if (auto wrong = now.run.spend(0)) return wrong;
        if (between_lives && day % days_per_season == 0) faction_season(now).play();
        encounter_turn(now).play();
        quest_board(now).review();
    }
    day = end;
    return {};
}

inline void resolve_cell(simulation& now, int cell) {
    if (now.past(cell).due) return;
    const int route = now.map.band_at(cell);
    now.chronicle.tell(topic::resolved, route < 0 ? now.tenant_facts(cell) : now.band_facts(route));
    now.past(cell).former.clear(); // or the next story would tell of someone whom this wayfarer never met
    now.vacate(cell);
    // A quest against those who were here is the wayfarer's to finish now.
    for (quest_past& each : now.game.quests) each.lair = each.lair == cell ? -1 : each.lair;
    if (route >= 0) {
        now.past(cell).former = now.map.routes[route].encounter->kind;
        now.end_band(route);
    }
    // The new story comes on a turn, and in the later two thirds of the time.
    const int last = (now.game.day + now.rules.empty_days) / days_per_turn;
    const int first = lesser((now.game.day + now.rules.empty_days / 3) / days_per_turn + 1, last);
    now.past(cell).due = days_per_turn * stream(now.today("due").child(cell)).between(first, last);
    now.next_turn(cell);
    if (!now.is_enemy_land(cell)) return;
    territories lands(now);
    lands.hand_over(cell, -1);
    lands.settle();
}

inline fault end_life(simulation& now) {
    saga& game = now.game;
    stream luck(seed(game.seed).child("deaths").child(game.deaths));
    const int days = luck.between(now.rules.min_years * days_per_year, now.rules.max_years * days_per_year);
    if (auto wrong = check_calendar(game, days)) return wrong;
    now.chronicle.tell(topic::fell, game.at < 0 ? event_facts{} : now.enemy_facts(game.at));
    drop_item(now);
    const int died = game.day;
    if (auto wrong = pass_days(now, days, true)) return wrong;
    ++game.deaths;
    fade_records(game, died);
    reset_start_and_goal(now, luck);
    quest_board(now).renew();
    send_wayfarer(now, days);
    return {};
}

} // namespace seedbed::history::detail
