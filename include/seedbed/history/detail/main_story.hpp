#pragma once

// What wayfarers and their deaths do to the main story.

#include <seedbed/history/detail/simulation.hpp>
#include <seedbed/history/detail/story_progress.hpp>
#include <seedbed/history/quests.hpp>

#include <vector>

namespace seedbed::history::detail {

inline void take_item(simulation& now, world::errand& story, int cell) {
    now.game.at = cell;
    const bool was_lost = cell != now.map.start;
    event_facts facts = was_lost ? now.enemy_facts(cell) : event_facts{.cell = cell};
    facts.quest = 0;
    facts.word = was_lost ? "lost" : "";
    now.chronicle.tell(topic::took, facts);
    story.progress.held.push_back(story.item);
    story.progress.dropped_at = -1;
    std::erase_if(story.targets, [](const world::target& each) { return each.role == world::target_role::item; });
}

inline void take_step(simulation& now, world::errand& story, int number) {
    const world::story_step& step = story.steps[number];
    now.game.at = step.cell;
    event_facts facts{.cell = step.cell, .quest = 0, .key = step.gives};
    if (const world::barrier* passed = barrier_in(story, step.cell)) facts.barrier = passed->name;
    if (step.gives.empty()) {
        facts.days = now.game.day;
        now.chronicle.tell(topic::won, facts);
        story.state = world::quest_state::done;
        return story.targets.clear();
    }
    story.progress.held.push_back(step.gives);
    for (const int each : step.opens) {
        const world::barrier& next = story.barriers[each];
        if (first_lacking(story, next.needs) != nullptr) continue;
        facts.opened = next.name;
        facts.word = name_of(next.kind);
        facts.aim = next.cell;
    }
    now.chronicle.tell(topic::found, facts);
    std::erase_if(story.targets, [&](const world::target& each) { return each.step == number; });
}

/// Does one thing in a cell that is among the `story_cells`. The item comes before a step.
inline void advance_story(simulation& now, int cell) {
    world::errand& story = now.map.quests[0];
    if (item_cell(now.map, story) == cell) take_item(now, story, cell);
    else take_step(now, story, step_in(story, cell));
}

/// The cell nearest to a wayfarer in which no closed pass, gate or guardian would keep the item from the next.
inline int resting_place(const simulation& now, const world::errand& story) {
    if (now.game.at < 0) return now.map.start;
    const vector_of<bool> in_reach = cells_in_reach(now.game);
    for (const int cell : now.land.spread_from({now.game.at}).order) {
        const world::barrier* shut = barrier_in(story, cell);
        if (in_reach[cell] && (shut == nullptr || first_lacking(story, shut->needs) == nullptr)) return cell;
    }
    return now.map.start;
}

/// Leaves the item in the world, if the wayfarer who has died was carrying it.
inline void drop_item(simulation& now) {
    if (open_story(now.map) == nullptr) return;
    world::errand& story = now.map.quests[0];
    if (!holds(story, story.item)) return;
    const int cell = resting_place(now, story);
    story.progress.at = cell;
    story.progress = world::after_death(now.map, story.progress);
    story.targets.insert(story.targets.begin(), {.cell = cell, .name = story.item, .role = world::target_role::item});
    event_facts facts = now.enemy_facts(cell);
    facts.quest = 0;
    facts.word = cell == now.game.at ? "" : "moved";
    now.chronicle.tell(topic::dropped, facts);
}

} // namespace seedbed::history::detail
