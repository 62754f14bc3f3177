#pragma once

#include <seedbed/history/detail/actions.hpp>
#include <seedbed/history/generate.hpp>
#include <seedbed/random/shuffle.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace seedbed::history {

namespace detail {

/// Follows some cells until an enemy is too strong.
inline fault travel(simulation& now, span_of<const int> way, stream& luck) {
    for (int step = 1; step < count_of(way); ++step) {
        const int cell = way[step];
        if (auto wrong = pass_days(now, now.map.routes[now.map.route_between(way[step - 1], cell)].days, false))
            return wrong;
        now.game.at = cell;
        const std::optional<world::encounter>& met = now.tenants(cell);
        if (!met || met->allied) continue;
        if (cell == now.map.goal || luck.chance(met->difficulty, world::hardest + 4)) break;
        resolve_cell(now, cell);
    }
    return {};
}

} // namespace detail

SEEDBED_FUNC result<saga> simulate_lives::operator()(world::map land, seed from, context& run) const {
    const content& rules = time.source();
    // Booked at once, and by what no seed changes, so that too long a history fails quickly and for all seeds alike.
    const std::int64_t turns = std::int64_t{rules.deaths} * rules.max_years * days_per_year / days_per_turn;
    if (auto wrong = run.spend(turns * count_of(land.cells))) return *wrong;
    result<saga> game = detail::begin_saga(std::move(land), from, *time.known_, run);
    if (!game) return game;
    const world::map& map = game->world;
    const path_tree<std::int64_t> journeys = world::journeys_from(map, map.start);
    detail::simulation now(*game, *time.known_, run);
    while (game->deaths < rules.deaths) {
        stream luck(from.child(game->deaths));
        const int aim = map.sites.empty() ? map.goal : one_of(map.sites, luck).cell;
        if (auto wrong = detail::travel(now, journeys.path_to(aim == map.start ? map.goal : aim), luck)) return *wrong;
        if (auto wrong = detail::end_life(now)) return *wrong;
    }
    return game;
}

SEEDBED_FUNC result<generator> make(content given, const world::generator& worlds, int edition) {
    result<fate> time = fate::make(std::move(given), edition);
    if (!time) return time.error();
    constexpr int most_years = 2'000'000; // which leaves the calendar room for the journeys
    if (const content& rules = time->source(); rules.deaths * rules.max_years > most_years) {
        return bad_input("history.deaths: ", rules.deaths, " deaths of up to ", rules.max_years,
                         " years may pass the limit of ", most_years, " years; lower deaths or max_years");
    }
    return generator(worlds.input(), worlds.stages().then("lives", simulate_lives{*std::move(time)}));
}

} // namespace seedbed::history
