#pragma once

#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/history/keeper.hpp>
#include <seedbed/place/generate.hpp>
#include <seedbed/world/generate.hpp>

#include <string>
#include <utility>

namespace seedbed::history {

/// All the content that a living world draws on.
struct game_content {
    history::content history{};
    world::content world{};
    quest::material quests = quest::content{}.material;
    place::content place{};
    dungeon::content dungeon{};
};

/// A keeper with the built-in stages. For others, construct one from a game's own pipelines.
inline result<keeper> make_keeper(game_content all = {}, int edition = latest_edition) {
    result<fate> time = fate::make(std::move(all.history), edition);
    if (!time) return time.error();
    result<world::generator> worlds = world::make(all.world, std::move(all.quests), edition);
    if (!worlds) return worlds.error();
    result<place::workshop> places = place::make_workshop(std::move(all.place), std::move(all.dungeon), edition);
    if (!places) return places.error();
    // A visit makes do without its template, for the sake of old saves, so a slip would otherwise be saved for good.
    for (const world::site_kind& each : all.world.site_kinds) {
        if (!editions_of(each).contains(edition)) continue;
        const std::string path = entry_path("world.site_kinds", each.name) + ".template";
        const result<int> known = look_up(places->parts->source.templates, each.template_name, "template", path);
        if (!known) return known.error();
    }
    return keeper(*std::move(time), *std::move(worlds), *std::move(places));
}

} // namespace seedbed::history
