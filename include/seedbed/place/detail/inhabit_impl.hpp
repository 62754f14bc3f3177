#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/place/detail/erase_entities.hpp>
#include <seedbed/place/detail/guest_ground.hpp>
#include <seedbed/place/detail/tables.hpp>
#include <seedbed/place/inhabit.hpp>
#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::place {

namespace detail {

/// No two markers share a tile, so a tile and a turn name a tenant. Places are at most 512 tiles a side.
constexpr entity_uid tenant_uid(int turn, point at) {
    return tenant_bit | static_cast<entity_uid>((turn & 2047) << 18 | (at.y & 511) << 9 | (at.x & 511));
}

/// A dungeon may be larger, so there the number of the marker, counted over all floors, stands for the tile.
inline entity_uid tenant_uid_below(int turn, const level& floor, point at, int markers_before) {
    const int number =
        markers_before + static_cast<int>(std::ranges::find(floor.markers, at, &marker::at) - floor.markers.begin());
    return below_bit | tenant_uid(turn, {number & 511, number >> 9});
}

inline bool can_hold(const marker& spot, const story_kind& story) {
    return spot.encounters.empty() || is_listed(spot.encounters, story.sort);
}

/// The markers that a story's creatures and traps may take, as the spawner is to see them.
inline std::vector<marker> markers_for(const std::vector<marker>& all, const story_kind& story, int strength,
                                       const role_names& roles, stream& source) {
    constexpr int strength_of_a_leader = 3;
    std::vector<marker> open;
    open.reserve(all.size());
    for (const marker& spot : all) {
        if (spot.holds == entity_role::prop || !can_hold(spot, story)) continue;
        if (story.wanderers > 0 && (spot.holds != entity_role::enemy || spot.required)) continue;
        const bool is_led = strength >= strength_of_a_leader || spot.tag != roles.boss_tag;
        open.push_back({spot.at, spot.holds, spot.required || story.wanderers > 0, is_led ? spot.tag : roles.guard_tag,
                        spot.facing, spot.route});
    }
    if (story.wanderers == 0) return open;
    const int count = source.between(1, story.wanderers);
    return sample(std::move(open), static_cast<std::size_t>(count), source);
}

inline void add_props(level& map, const story_kind& story, const tenancy& who, const role_names& roles,
                      stream& source) {
    for (const marker& spot : map.markers) {
        if (spot.holds != entity_role::prop || !can_hold(spot, story) || is_for_works(spot)) continue;
        if (spot.tag == "banner") {
            if (!who.owner.empty())
                map.add({.at = spot.at, .kind = roles.banner, .facing = spot.facing, .id = who.owner});
        } else if (!story.props.empty() && source.chance(2, 3)) {
            map.add({.at = spot.at, .kind = one_of(story.props, source), .facing = spot.facing});
        }
    }
}

// The spawner picks by a level's theme and fills all its markers, so it is lent the story's for the while.
inline fault add_creatures(const tables& index, level& map, std::vector<marker> open, const story_kind& story,
                           const tenancy& who, stream& source, context& run) {
    // Guests are none of its business, so that tenants are the same with them and without.
    vector_of<entity> guests;
    std::erase_if(map.entities, [&](const entity& each) {
        if (is_guest(each.uid)) guests.push_back(each);
        return is_guest(each.uid);
    });
    std::vector<marker> markers = std::exchange(map.markers, std::move(open));
    const int first = count_of(map.entities);
    std::string theme = std::exchange(map.theme, story.name);
    const decimal difficulty = decimal::from_millionths((1 + who.strength) * decimal::unit / 5);
    fault wrong = index.creatures.fill(map, {.difficulty = difficulty, .monsters = who.creatures},
                                       seed::from_bits(source()), run);
    map.markers = std::move(markers);
    map.theme = std::move(theme);
    map.entities.insert(map.entities.begin() + first, guests.begin(), guests.end());
    return wrong;
}

inline bool is_monster(const entity& thing) { return thing.role == entity_role::enemy && !is_guest(thing.uid); }

/// Fills a dungeon that has no monsters of its own. It keeps its traps, and the leader stays above.
inline fault move_below(const catalog& parts, level& below, const story_kind& story, const tenancy& who, stream& source,
                        context& run) {
    for (int number = 0; number < below.floor_count(); ++number) {
        if (std::ranges::any_of(below.floor(number).entities, is_monster)) return {};
    }
    // Each floor lends the spawner its own markers, so it must come alone.
    vector_of<level> later = std::exchange(below.more_floors, {});
    for (int number = 0, markers_before = 0; number <= count_of(later); ++number) {
        level& floor = number == 0 ? below : later[number - 1];
        std::vector<marker> open = markers_for(floor.markers, story, 1, parts.source.roles, source);
        std::erase_if(open, [](const marker& spot) { return spot.holds != entity_role::enemy; });
        const std::size_t first = floor.entities.size();
        const int difficulty = std::exchange(floor.difficulty, usual_difficulty); // their strength counts instead
        if (auto wrong = add_creatures(*parts.index, floor, std::move(open), story, who, source, run)) return wrong;
        floor.difficulty = difficulty;
        for (entity& each : std::span(floor.entities).subspan(first)) {
            each.uid = tenant_uid_below(who.turn, floor, each.at, markers_before);
            if (each.data.text.empty()) each.data = story.data;
        }
        markers_before += count_of(floor.markers);
    }
    below.more_floors = std::move(later);
    return {};
}

} // namespace detail

SEEDBED_FUNC void evict(scene& made) {
    detail::erase_entities(made, [](const entity& each) { return is_tenant(each.uid); });
}

SEEDBED_FUNC void clear_below(scene& made) {
    detail::erase_below(made, detail::is_monster);
    // Which way is the calmer was up to those monsters.
    if (made.below)
        std::erase_if(made.below->promises, [](const promise& each) { return each.kind == promise_kind::calmer; });
}

SEEDBED_FUNC result<scene> inhabit::operator()(scene made, seed from, context& run) const {
    if (auto wrong = detail::check_catalog(parts)) return *wrong;
    tenancy& who = made.brief.encounter;
    const auto& stories = parts->source.stories;
    if (auto wrong = validate(who, "place.encounter")) return *wrong;
    if (who.story.empty()) {
        if (auto wrong = check_weights(stories, "place.stories")) return *wrong;
        who.story = stories[parts->index->any_story.pick(from.child("story"))].name;
    }
    const result<int> index = look_up(stories, who.story, "story", "place.encounter.story");
    if (!index && who.story != parts->source.roles.empty_story) return index.error();
    evict(made);
    if (!index) return made;
    const story_kind& story = stories[*index];
    run.count_use("stories", story.name);

    level& map = made.map;
    const std::size_t first = map.entities.size();
    stream source(from);
    std::vector<marker> open = detail::markers_for(map.markers, story, who.strength, parts->source.roles, source);
    if (auto wrong = detail::add_creatures(*parts->index, map, std::move(open), story, who, source, run)) return *wrong;
    detail::add_props(map, story, who, parts->source.roles, source);
    detail::add_works(map, story);
    for (entity& each : std::span(map.entities).subspan(first)) {
        if (story.allied && each.role == entity_role::enemy) each.role = entity_role::prop;
        each.uid = detail::tenant_uid(who.turn, each.at);
        if (each.data.text.empty()) each.data = story.data;
    }
    const auto is_in_the_way = [&](const entity& each) {
        return each.role == entity_role::block && is_listed(map.walk, each.at);
    };
    if (std::ranges::any_of(std::span(map.entities).subspan(first), is_in_the_way)) {
        if (auto wrong = detail::prove_with_guests(map, run)) return *wrong;
    }
    if (!made.below || story.allied || story.wanderers > 0) return made;
    if (auto wrong = detail::move_below(*parts, *made.below, story, who, source, run)) return *wrong;
    return made;
}

} // namespace seedbed::place
