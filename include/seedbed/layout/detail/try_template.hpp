#pragma once

// Plays a template alone. One whose key lies behind its own door would fail every proof, and so would never turn up,
// without a word.

#include <seedbed/layout/detail/catalog.hpp>
#include <seedbed/layout/detail/furnish.hpp>
#include <seedbed/verify/prove.hpp>

#include <algorithm>
#include <utility>

namespace seedbed::layout::detail {

/// A level of one room, whose goal is where a room's goal would be. It has no start.
inline result<map> room_alone(const catalog& parts, int number, int pose, context& run) {
    const rooms::pose& posed = parts.stamp.prefab(number)[pose];
    const std::string& name = parts.source->templates[number].name;
    arrangement alone{.size = posed.size()};
    alone.plan.add_node({{.label = "start"}, name});
    alone.placements = {
        {.name = name, .room = name, .node = 0, .bounds = posed.glyphs.bounds(), .piece = number, .pose = pose}};
    result<map> made = furnisher(parts, std::move(alone), seed::from_bits(0), run).build();
    if (!made) return made;
    std::erase_if(made->entities, [](const entity& each) { return each.role == entity_role::start; });
    made->add(entity_role::goal, made->rooms[0].center, {});
    made->round_trip = true;
    return made;
}

/// Where the hero may come into a room: behind each door, or from the side on its first free foothold.
inline vector_of<point> ways_in(const catalog& parts, int number, int pose, const level& alone) {
    vector_of<point> all;
    const auto is_free = [&](point at) {
        return std::none_of(alone.entities.begin(), alone.entities.end(),
                            [&](const entity& each) { return each.at == at; });
    };
    for (const point at : parts.places.footholds(number, pose)) {
        if (all.empty() && is_free(at)) all.push_back(at);
    }
    for (const rooms::door& door : parts.stamp.prefab(number)[pose].doors) {
        const point inside = door.at - step(door.side);
        if (!alone.hero && is_free(inside)) all.push_back(inside);
    }
    return all;
}

/// A template passes if all that it holds can be had from some door, in some pose. A dead end is no fault here, since a
/// room with a one-way door in it is left by another doorway.
inline fault try_template(const catalog& parts, int number) {
    const content& all = *parts.source;
    const auto& glyphs = parts.templates[number].glyphs;
    // From above, the reader of drawings has seen to all but what barriers do.
    const bool needs_play = std::any_of(glyphs.begin(), glyphs.end(), [&](const glyph_meaning& each) {
        return each.mark != nullptr && (all.hero ? each.mark->focus || each.mark->role : is_barrier(*each.mark));
    });
    if (!needs_play || all.templates[number].weight == decimal{}) return {};
    fault first;
    for (int pose = 0; pose < (all.hero ? count_of(parts.stamp.prefab(number).poses()) : 1); ++pose) {
        context run = verify::unlimited_run();
        const result<map> alone = room_alone(parts, number, pose, run);
        for (const point start : alone ? ways_in(parts, number, pose, *alone) : vector_of<point>{}) {
            level played = *alone; // NOLINT(cppcoreguidelines-slicing)
            played.add(entity_role::start, start, {});
            fault wrong = verify::prove.attach_walk(played, run);
            if (!wrong) return {};
            const result<verify::report> judged = verify::judge(played);
            if (judged && judged->verdict == verify::verdict::losable) return {};
            if (!first) first = std::move(wrong);
        }
    }
    if (!first) return {};
    return bad_input(entry_path("layout.templates", all.templates[number].name),
                     ": the hero cannot get to all that it holds; draw a way. Played alone, with the goal on its focus "
                     "and its corner at 0,0: ",
                     first->message);
}

} // namespace seedbed::layout::detail
