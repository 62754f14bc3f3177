#include "harness/harness.hpp"

#include <seedbed/history.hpp>
#include <seedbed/io/save.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <utility>

namespace history_timings {

using namespace seedbed;

const history::keeper& usual_keeper() {
    static const history::keeper made = *history::make_keeper(history::game_content{});
    return made;
}

/// A world after ten deaths, with its first `visits` places visited.
const history::saga& played(int cells, int visits) {
    static std::map<std::pair<int, int>, history::saga> known;
    history::saga& game = known[{cells, visits}];
    if (!game.seed.empty()) return game;
    history::game_content all;
    all.world.cells = cells;
    all.world.detail = 15 * cells;
    game = *history::make_keeper(all)->begin(1);
    for (int death = 0; death < 10; ++death) usual_keeper().die(game);
    for (int cell = 0; cell < cells && count_of(game.places) < visits; ++cell) {
        benchmark::DoNotOptimize(usual_keeper().visit(game, cell));
    }
    return game;
}

bench::work writes(int cells, int visits) {
    return [=](benchmark::State& state) {
        const history::saga& game = played(cells, visits);
        for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(io::to_save(game));
        state.counters["bytes"] = static_cast<double>(io::to_save(game)->size());
    };
}

bench::work reads(int cells, int visits) {
    return [=](benchmark::State& state) {
        const std::string text = *io::to_save(played(cells, visits));
        for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(io::from_save(text));
    };
}

/// Each iteration goes on from the last, so none repeats another.
template <class Act> bench::work acts(int cells, Act act) {
    return [=](benchmark::State& state) {
        history::saga game = played(cells, 0);
        for ([[maybe_unused]] auto iteration : state) {
            if (const fault wrong = act(game)) return state.SkipWithError(wrong->message.c_str());
        }
    };
}

fault wait_a_month(history::saga& game) { return usual_keeper().wait(game, 30); }
fault die(history::saga& game) { return usual_keeper().die(game); }

const bench::entry write_new{"save/write", writes(80, 0)};
const bench::entry write_all{"save/write_all_places", writes(80, 80)};
const bench::entry write_large{"save/write_800_cells", writes(800, 800)};
const bench::entry read_new{"save/read", reads(80, 0)};
const bench::entry read_all{"save/read_all_places", reads(80, 80)};
const bench::entry read_large{"save/read_800_cells", reads(800, 800)};
const bench::entry month{"history/wait_30_days", acts(80, wait_a_month)};
const bench::entry large_month{"history/wait_30_days_800_cells", acts(800, wait_a_month)};
const bench::entry death{"history/die", acts(80, die)};
const bench::entry large_death{"history/die_800_cells", acts(800, die)};

} // namespace history_timings
