#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/below.hpp>
#include <seedbed/place/detail/beneath.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/random/race.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::place {

namespace detail {

/// The side of the square of the yard that one cell of the dungeon lies under.
inline constexpr int tiles_per_cell = 6;

/// Whether the place decides the size of its dungeon's grid.
inline bool sizes_grid(const content& all, const dungeon::outline& usual) {
    const dungeon::outline unset;
    if (usual.is_pinned()) return false;
    return all.below_fits_yard.value_or(usual.columns == unset.columns && usual.rows == unset.rows);
}

/// The yard is the first room. A game's own stage may have left none.
inline rect yard_of(const level& above) {
    return above.rooms.empty() ? above.tiles.bounds() : above.rooms.front().bounds;
}

/// The value `steps` of `most` along the way from one to another.
constexpr int along(int from, int to, int steps, int most) {
    return (from * (most - steps) + to * steps + most / 2) / most;
}

/// Gives a dungeon the threat of its place. The dungeon's own `difficulty` moves that up or down.
inline void follow_threat(dungeon::outline& brief, const outline& above, const dungeon::content& below,
                          const depths& by) {
    const int strength = clamped(above.encounter.strength, 1, greatest_strength);
    int threat = usual_difficulty + (strength - tenancy{}.strength) / 2;
    if (above.difficulty > 0)
        threat = along(by.easiest_threat, by.hardest_threat, lesser(above.difficulty, world::hardest) + strength - 2,
                       2 * (world::hardest - 1));
    if (above.purpose == purpose::goal) {
        threat = by.goal_threat;
        brief.lairs = {below.boss_tag};
    }
    brief.difficulty = clamped(threat + brief.difficulty - usual_difficulty, 1, world::hardest);
}

/// Gives a dungeon the size of its place. A grid that the game has set grows only under the goal.
inline void follow_size(dungeon::outline& brief, const scene& above, const content& all, int least_side) {
    const depths& by = all.depths;
    const bool is_goal = above.brief.purpose == purpose::goal;
    const int steps = lesser(above.brief.difficulty, world::hardest) - 1;
    const int most = world::hardest - 1;
    if (steps >= 0 && !is_goal && !brief.is_pinned()) brief.floors = along(1, brief.floors, steps, most);
    point size{brief.columns, brief.rows};
    if (!sizes_grid(all, brief)) {
        if (!is_goal || brief.is_pinned()) return;
        size = {size.x * greater(by.goal_side, by.hardest_side) / by.hardest_side,
                size.y * greater(by.goal_side, by.hardest_side) / by.hardest_side};
        least_side = dungeon::shortest_side;
    } else if (is_goal) {
        size = {by.goal_side, by.goal_side};
    } else if (steps >= 0) {
        // Columns grow a step ahead of rows, which gives more sizes.
        size = {along(by.easiest_side, by.hardest_side, lesser(steps + 1, most), most),
                along(by.easiest_side, by.hardest_side, greater(steps - 1, 0), most)};
    } else {
        const rect yard = yard_of(above.map);
        size = {yard.width / tiles_per_cell, yard.height / tiles_per_cell};
    }
    brief.columns = clamped(size.x, least_side, dungeon::longest_side);
    brief.rows = clamped(size.y, least_side, dungeon::longest_side);
}

/// A theme that both the template and the biome list, or else the template's, or else the biome's. Empty for any.
inline std::string theme_below(const place_template& style, const biome_style* biome, const dungeon::content& below,
                               seed from) {
    race of_both(from);
    race of_template(from);
    race of_biome(from);
    for (int i = 0; i < count_of(below.themes); ++i) {
        const auto& theme = below.themes[i];
        const bool suits_template = is_listed(style.below_themes, theme.name);
        const bool suits_biome = biome != nullptr && is_listed(biome->below_themes, theme.name);
        const runner odds(theme.name, theme.weight);
        if (suits_template && suits_biome) of_both.enter(i, odds);
        if (suits_template) of_template.enter(i, odds);
        if (suits_biome) of_biome.enter(i, odds);
    }
    for (const int winner : {of_both.winner(), of_template.winner(), of_biome.winner()}) {
        if (winner >= 0) return below.themes[winner].name;
    }
    return {};
}

/// Gives the dungeon's entities uids that nothing above has.
inline void mark_uids(level& below) {
    // Far down a later floor, a uid has a place's own bits. It becomes a small number, which `uid_for` never gives.
    std::map<entity_uid, entity_uid> numbers;
    const auto mark = [&](entity_uid& uid) {
        if (uid >= below_bit) uid = numbers.try_emplace(uid, static_cast<entity_uid>(numbers.size() + 1)).first->second;
        uid |= below_bit;
    };
    for_each_entity(below, [&](entity& each) {
        mark(each.uid);
        for (entity_uid& link : each.links) mark(link);
    });
}

/// Links the dungeon's start with the focal point.
inline void join_stairs(scene& made, const std::string& name) {
    entity& top = *std::ranges::find(made.map.entities, entity_role::goal, &entity::role);
    top.kind = name;
    for (entity& each : made.below->entities) {
        if (each.role != entity_role::start) continue;
        each.kind = name;
        each.facing = opposite(top.facing);
        each.links.push_back(top.uid);
        top.links.push_back(each.uid);
    }
}

template <class Entry>
fault check_themes(const std::vector<Entry>& list, std::string_view path, const dungeon::content& below) {
    first_fault first;
    for (const Entry& each : list)
        first.all_known(below.themes, each.below_themes, "dungeon theme",
                        entry_path(path, each.name) + ".below_themes");
    return first.wrong;
}

inline fault check_dig(const dig& stage) {
    if (!stage.dungeons.parts) return bad_input("the stage has no dungeons; make it with place::make_dig");
    if (auto wrong = check_catalog(stage.parts)) return wrong;
    if (!stage.dungeons.parts->source.usual_outline().is_pinned() || stage.parts->source.below_fits_yard != true)
        return {};
    return bad_input("place.below_fits_yard: the dungeon's pins, width and height need its own grid; leave one out");
}

} // namespace detail

SEEDBED_FUNC result<scene> dig::operator()(scene made, seed from, context& run) const {
    if (auto wrong = detail::check_dig(*this)) return *wrong;
    const content& all = parts->source;
    const result<int> index = look_up(all.templates, made.brief.template_name, "template", "place.template");
    if (!index) return index.error();
    const entity* focus = made.map.find(entity_role::goal);
    if (focus == nullptr)
        return bad_input("the place has no goal to put the stairs on; remove it only after the stage \"below\"");
    const place_template& style = all.templates[*index];
    if (made.brief.purpose != purpose::goal && !stream(from).chance(style.below_chance)) return made;

    const dungeon::content& below = dungeons.parts->source;
    dungeon::outline usual = below.usual_outline();
    const int biome = index_named(all.biomes, made.brief.biome);
    if (usual.theme.empty())
        usual.theme = detail::theme_below(style, biome < 0 ? nullptr : &all.biomes[biome], below, from.child("theme"));
    detail::follow_threat(usual, made.brief, below, all.depths);
    dungeon::outline brief = usual;
    detail::follow_size(brief, made, all, least_side);
    const detail::start_beneath stairs{focus->at - detail::yard_of(made.map).center()};
    const auto aligned = dungeons.stages.insert_after("plan", "stairs", stairs);
    // A game's own dungeon may have no such plan.
    const auto& stages = aligned ? *aligned : dungeons.stages;
    const seed own = from.child("dungeon");
    result<level> dug = stages(brief, own, run);
    // The dungeon's content was checked on its own grid.
    if (!dug && dug.error().code <= error_code::bad_input && brief != usual) dug = stages(usual, own, run);
    if (!dug) return dug.error();
    made.below = *std::move(dug);
    made.below_seed = own.text();
    detail::mark_uids(*made.below);
    detail::join_stairs(made, style.stairs);
    return made;
}

SEEDBED_FUNC result<dig> make_dig(shared_catalog parts, dungeon::workshop dungeons) {
    dig stage{std::move(parts), std::move(dungeons)};
    if (auto wrong = detail::check_dig(stage)) return *wrong;
    const content& all = stage.parts->source;
    const dungeon::content& below = stage.dungeons.parts->source;
    if (auto wrong = detail::check_themes(all.templates, "place.templates", below)) return *wrong;
    if (auto wrong = detail::check_themes(all.biomes, "place.biomes", below)) return *wrong;
    dungeon::outline brief = below.usual_outline();
    if (!detail::sizes_grid(all, brief)) return stage;
    for (const int enough = greater(brief.columns, brief.rows); stage.least_side < enough; ++stage.least_side) {
        brief.columns = brief.rows = stage.least_side;
        if (!dungeon::try_outline(stage.dungeons, brief)) break;
    }
    return stage;
}

} // namespace seedbed::place
