#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/dungeon/generate.hpp>
#include <seedbed/place/catalog.hpp>
#include <seedbed/place/detail/beneath.hpp>
#include <seedbed/place/scene.hpp>

#include <string>
#include <utility>

namespace seedbed::place {

/// The stage that gives a place its dungeon, by its template's chance. The focal point becomes the way down.
struct dig {
    shared_catalog parts;
    dungeon::generator dungeons;

    result<scene> operator()(scene made, seed from, context& run) const {
        const content& all = parts->source;
        const result<int> index = look_up(all.templates, made.brief.template_name, "template", "place.template");
        if (!index) return index.error();
        const place_template& style = all.templates[*index];
        if (!stream(from).chance(style.below_chance)) return made;
        const rect yard = made.map.rooms.empty() ? rect{} : made.map.rooms.front().bounds;
        const detail::start_beneath aligned{made.map.find(entity_role::goal)->at - yard.center()};
        const auto stages = dungeons.stages().insert_after("plan", "stairs", aligned);
        // A game's own dungeon may have no such plan.
        result<level> dug =
            (stages ? *stages : dungeons.stages())(outline_below(made, style, yard, from), from.child("dungeon"), run);
        if (!dug) return dug.error();
        made.below = *std::move(dug);
        made.below_seed = from.child("dungeon").text();
        join_stairs(made, style.stairs);
        return made;
    }

private:
    /// The dungeon lies under the yard, with a room for about every 6 by 6 tiles of it.
    dungeon::outline outline_below(const scene& made, const place_template& style, rect yard, seed from) const {
        dungeon::outline brief = dungeons.input();
        brief.columns = clamped(yard.width / 6, dungeon::shortest_side, dungeon::longest_side);
        brief.rows = clamped(yard.height / 6, dungeon::shortest_side, dungeon::longest_side);
        brief.round_trip = true;
        const int biome = index_named(parts->source.biomes, made.brief.biome);
        for (const bool must_suit : {false, true}) {
            race contest(from.child("theme"));
            for (int i = 0; i < count_of(style.below_themes); ++i) {
                const std::string& theme = style.below_themes[i];
                const bool suits = biome >= 0 && is_listed(parts->source.biomes[biome].below_themes, theme);
                if (suits || !must_suit) contest.enter(i, {theme, 1});
            }
            if (contest.winner() >= 0) brief.theme = style.below_themes[contest.winner()];
        }
        return brief;
    }

    /// Gives the dungeon's entities uids of their own, and links its start with the focal point.
    static void join_stairs(scene& made, const std::string& name) {
        entity& top = *std::ranges::find(made.map.entities, entity_role::goal, &entity::role);
        top.kind = name;
        for (entity& each : made.below->entities) {
            each.uid |= below_bit;
            for (entity_uid& link : each.links) link |= below_bit;
            if (each.role != entity_role::start) continue;
            each.kind = name;
            each.facing = opposite(top.facing);
            each.links.push_back(top.uid);
            top.links.push_back(each.uid);
        }
    }
};

} // namespace seedbed::place
