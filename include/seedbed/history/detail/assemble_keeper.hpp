#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/entry.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/history/check_words.hpp>
#include <seedbed/history/game_content.hpp>
#include <seedbed/history/keeper.hpp>
#include <seedbed/place/generate.hpp>
#include <seedbed/world/generate.hpp>

#include <string>
#include <utility>

namespace seedbed::history::detail {

/// A visit makes do without its template, for the sake of old saves, so a slip would otherwise be saved for good.
inline fault check_place_names(const given_content& given, const place::content& known) {
    first_fault first;
    for (const world::site_kind& each : given.all.world.site_kinds) {
        if (!editions_of(each).contains(given.edition)) continue;
        const std::string path = entry_path("world.site_kinds", each.name) + ".template";
        first.found(look_up(known.templates, each.template_name, "template", path));
    }
    // Places need not have the entries that the roles name by default.
    const roles& own = given.all.history.roles;
    if (!own.settler_story.empty() && own.settler_story != roles{}.settler_story)
        first.found(look_up(known.stories, own.settler_story, "story", "history.roles.settler_story"));
    if (own.settled_templates != roles{}.settled_templates)
        first.all_known(known.templates, own.settled_templates, "template", "history.roles.settled_templates");
    return first.wrong;
}

/// A keeper with the built-in stages.
inline result<keeper> assemble_keeper(const given_content& given, content_source source) {
    if (given.unreadable) return *given.unreadable;
    const game_content& all = given.all;
    result<world::shared_catalog> quests = world::make_catalog(all.world, all.quests, given.edition);
    if (!quests) return quests.error();
    result<fate> time = fate::make(all.history, *std::move(quests), given.edition);
    if (!time) return time.error();
    result<world::generator> worlds = world::make(all.world, all.quests, given.edition);
    if (!worlds) return worlds.error();
    if (auto wrong = check_words(all.history, all.world)) return *wrong;
    result<place::workshop> places = place::make_workshop(all.place, all.dungeon, given.edition);
    if (!places) return places.error();
    if (auto wrong = check_place_names(given, places->parts->source)) return *wrong;
    return keeper(*std::move(time), *std::move(worlds), *std::move(places), std::move(source));
}

} // namespace seedbed::history::detail
