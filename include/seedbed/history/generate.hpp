#pragma once

// A world with a past, without a player: for looking at what the rules and the phrases do.

#include <seedbed/core/context.hpp>
#include <seedbed/history/fate.hpp>
#include <seedbed/pipeline/generator.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/world/generate.hpp>

#include <utility>
#include <vector>

namespace seedbed::history {

/// The stage that lets wayfarers set out one after the other. Each makes for some site, resolves what it can on the
/// way, and dies.
struct live_lives {
    fate time;

    result<saga> operator()(world::map land, seed from, context& run) const {
        result<saga> game = time.begin(std::move(land), from, run);
        if (!game) return game;
        const path_tree<std::int64_t> journeys = world::journeys_from(game->world, game->world.start);
        const std::int64_t turns = std::int64_t{time.source().max_years} * days_per_year / days_per_turn;
        while (game->deaths < time.source().deaths) {
            stream luck(from.child(game->deaths));
            int aim = game->world.sites.empty() ? game->world.goal : one_of(game->world.sites, luck).cell;
            if (aim == game->world.start) aim = game->world.goal;
            if (auto wrong = run.spend(turns * count_of(game->routes))) return *wrong;
            if (auto wrong = travel(*game, journeys.path_to(aim), luck, run)) return *wrong;
            if (auto wrong = time.die(*game, run)) return *wrong;
        }
        return game;
    }

private:
    fault travel(saga& game, const std::vector<int>& way, stream& luck, const context& run) const {
        for (std::size_t step = 1; step < way.size(); ++step) {
            const world::route& next = game.world.routes[game.world.route_between(way[step - 1], way[step])];
            if (auto wrong = time.wait(game, next.days, run)) return wrong;
            game.at = way[step];
            const std::optional<world::encounter>& met = game.world.cells[game.at].encounter;
            if (!met || met->allied) continue;
            if (game.at == game.world.goal || luck.chance(met->difficulty, world::hardest + 4)) break;
            if (auto wrong = time.resolve(game, game.at, run)) return wrong;
        }
        return {};
    }
};

using generator = seedbed::generator<world::map, saga>;

/// The stages are those of `worlds`, so a seed keeps its world, and then "lives".
inline result<generator> make(content given, const world::generator& worlds, int edition = latest_edition) {
    result<fate> time = fate::make(std::move(given), edition);
    if (!time) return time.error();
    return generator(worlds.input(), worlds.stages().then("lives", live_lives{*std::move(time)}));
}

/// The same, with the built-in worlds.
inline result<generator> make(content given, int edition = latest_edition) {
    const result<world::generator> worlds = world::make({}, edition);
    return worlds ? make(std::move(given), *worlds, edition) : worlds.error();
}

/// A world from the built-in content, after five deaths.
inline result<saga> generate(const root_seed& from) {
    static const result<generator> built_in = make({});
    return built_in ? built_in->run(from) : built_in.error();
}

} // namespace seedbed::history
