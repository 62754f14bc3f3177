#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/history/detail/story_progress.hpp>
#include <seedbed/history/quests.hpp>
#include <seedbed/world/story.hpp>
#include <seedbed/world/travel.hpp>

#include <string>
#include <vector>

namespace seedbed::history {

namespace detail {

/// What the wayfarer lacks, and where it is.
inline std::string whereabouts(const world::map& land, const world::errand& story, const std::string& key) {
    const auto step = std::ranges::find(story.steps, key, &world::story_step::gives);
    const int cell = step == story.steps.end() ? item_cell(land, story) : step->cell;
    return concat('"', key, "\", which is in cell ", cell);
}

inline std::string where_next(const saga& game) {
    std::vector<std::string> cells;
    for (const int cell : story_cells(game)) cells.push_back(concat(cell));
    return concat("the story goes on in cell ", joined(cells, " or "));
}

inline fault check_step(const saga& game, const world::errand& story, int number) {
    const world::story_step& step = story.steps[number];
    if (auto wrong = check_in_reach(game, step.cell)) return wrong;
    const std::string* key = first_lacking(story, step.needs);
    if (key == nullptr) return {};
    return bad_input("the story's step in cell ", step.cell, " is out of turn: it needs ",
                     whereabouts(game.world, story, *key), "; ", where_next(game));
}

} // namespace detail

SEEDBED_FUNC std::vector<bool> cells_in_reach(const saga& game) {
    const world::errand* story = world::main_story(game.world);
    return world::cells_in_reach(game.world, story == nullptr ? world::story_state{} : story->progress);
}

SEEDBED_FUNC fault check_in_reach(const saga& game, int cell) {
    const world::map& land = game.world;
    if (auto wrong = world::check_passable(land, cell)) return wrong;
    const world::errand* story = detail::open_story(land);
    if (story == nullptr || vector_of<bool>(cells_in_reach(game))[cell]) return {};
    const vector_of<int> way = world::journeys_from(land, land.start).path_to(cell);
    for (int step = 1; step < count_of(way); ++step) {
        const int route = land.route_between(way[step - 1], way[step]);
        if (const world::barrier* pass = world::closed_pass(land, route, story->progress.held)) {
            return bad_input("cell ", cell, " is behind the closed pass \"", pass->name, "\": that needs ",
                             detail::whereabouts(land, *story, *detail::first_lacking(*story, pass->needs)), "; ",
                             detail::where_next(game));
        }
    }
    return bad_input("no route leads to cell ", cell);
}

SEEDBED_FUNC std::vector<std::string> keys_lacking(const saga& game, int cell) {
    const world::errand* story = detail::open_story(game.world);
    if (story == nullptr) return {};
    std::vector<std::string> keys = world::keys_on_arrival(game.world, cell);
    std::erase_if(keys, [&](const std::string& key) { return detail::holds(*story, key); });
    return keys;
}

SEEDBED_FUNC std::vector<int> story_cells(const saga& game) {
    const world::errand* story = detail::open_story(game.world);
    if (story == nullptr) return {};
    std::vector<int> cells;
    if (const int cell = detail::item_cell(game.world, *story); cell >= 0) cells.push_back(cell);
    const vector_of<bool> in_reach = cells_in_reach(game);
    for (const world::story_step& each : story->steps) {
        const int step = detail::step_in(*story, each.cell);
        if (step < 0 || !in_reach[each.cell] || is_listed(cells, each.cell)) continue;
        if (detail::first_lacking(*story, story->steps[step].needs) == nullptr) cells.push_back(each.cell);
    }
    return cells;
}

SEEDBED_FUNC fault check_advance(const saga& game, int cell) {
    if (auto wrong = world::check_passable(game.world, cell)) return wrong;
    if (world::main_story(game.world) == nullptr) return bad_input("this world has no main story");
    const world::errand* story = detail::open_story(game.world);
    if (story == nullptr) return bad_input("the main story is over, so there is no step left to take");
    if (detail::item_cell(game.world, *story) == cell) return {};
    if (const int step = detail::step_in(*story, cell); step >= 0) return detail::check_step(game, *story, step);
    const bool was_done = std::ranges::count(story->steps, cell, &world::story_step::cell) > 0;
    return bad_input(was_done ? "the story's step is done in cell " : "the story has nothing in cell ", cell, "; ",
                     detail::where_next(game));
}

SEEDBED_FUNC fault check_finish(const saga& game, int quest) {
    const auto& all = game.world.quests;
    if (all.empty()) return bad_input("this world has no quests");
    if (quest < 0 || quest >= count_of(all))
        return bad_input("quest ", quest, " is out of range; use 0 to ", count_of(all) - 1);
    const world::errand& own = all[quest];
    if (own.state != world::quest_state::open) {
        return bad_input("quest ", quest, own.state == world::quest_state::done ? " is done already" : " has lapsed",
                         "; choose one whose state is open");
    }
    if (own.is_main_story()) return detail::check_step(game, own, count_of(own.steps) - 1);
    for (const int cell : cells_of_quest(game.world, quest)) {
        if (auto wrong = check_in_reach(game, cell))
            return bad_input("quest ", quest, " cannot be finished yet, since ", wrong->message);
    }
    return {};
}

SEEDBED_FUNC std::vector<int> cells_of_quest(const world::map& land, int quest) {
    const world::errand& own = land.quests[quest];
    std::vector<int> cells;
    for (const world::target& each : own.targets) add_once(cells, each.cell);
    if (!cells.empty()) return cells;
    for (const int site : own.sites) add_once(cells, land.sites[site].cell);
    return cells;
}

} // namespace seedbed::history
