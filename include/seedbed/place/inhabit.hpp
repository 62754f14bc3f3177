#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/nesting.hpp>
#include <seedbed/place/draft.hpp>
#include <seedbed/place/make_catalog.hpp>
#include <seedbed/place/scene.hpp>
#include <seedbed/random/shuffle.hpp>

#include <utility>
#include <vector>

namespace seedbed::place {

namespace detail {

/// No two markers share a tile, so a tile and a turn name a tenant. Places are at most 512 tiles a side.
constexpr entity_uid tenant_uid(int turn, point at) {
    return tenant_bit | static_cast<entity_uid>((turn & 2047) << 18 | (at.y & 511) << 9 | (at.x & 511));
}

inline bool can_hold(const marker& spot, const story_kind& story) {
    return spot.encounters.empty() || names(spot.encounters, name_of(story.sort));
}

/// The markers that a story's creatures and traps may take, as the spawner is to see them.
inline std::vector<marker> markers_for(const std::vector<marker>& all, const story_kind& story, int strength,
                                       stream& source) {
    constexpr int strength_of_a_leader = 3;
    std::vector<marker> open;
    open.reserve(all.size());
    for (const marker& spot : all) {
        if (spot.holds == entity_role::prop || !can_hold(spot, story)) continue;
        if (story.wanderers > 0 && (spot.holds != entity_role::enemy || spot.required)) continue;
        const bool is_led = strength >= strength_of_a_leader || spot.tag != "boss";
        open.push_back({spot.at, spot.holds, spot.required || story.wanderers > 0, is_led ? spot.tag : "guard",
                        spot.facing, spot.route});
    }
    if (story.wanderers == 0) return open;
    const auto count = slot(source.between(1, story.wanderers));
    return sample(std::move(open), count, source);
}

inline void add_props(level& map, const story_kind& story, const tenancy& who, stream& source) {
    for (const marker& spot : map.markers) {
        if (spot.holds != entity_role::prop || !can_hold(spot, story)) continue;
        if (spot.tag == "banner") {
            if (!who.owner.empty()) map.add({.at = spot.at, .kind = "banner", .facing = spot.facing, .id = who.owner});
        } else if (!story.props.empty() && source.chance(2, 3)) {
            map.add({.at = spot.at, .kind = one_of(story.props, source), .facing = spot.facing});
        }
    }
}

} // namespace detail

/// The stage that moves in those whom `brief.encounter` names, in place of any tenants before them. It needs only the
/// scene's own markers and rooms, and changes no tile and no entity but tenants.
struct inhabit {
    shared_catalog parts;

    result<scene> operator()(scene made, seed from, context& run) const {
        tenancy& who = made.brief.encounter;
        const std::vector<story_kind>& stories = parts->source.stories;
        if (auto wrong = validate(who, "place.encounter")) return *wrong;
        if (who.story.empty()) {
            if (auto wrong = needs_weight(stories, "place.stories")) return *wrong;
            who.story = stories[slot(race_among(parts->story_runners, from.child("story")))].name;
        }
        const result<int> index = look_up(stories, who.story, "story", "place.encounter.story");
        if (!index) return index.error();
        const story_kind& story = stories[slot(*index)];
        detail::count_use(run, "stories", story.name);

        level& map = made.map;
        std::erase_if(map.entities, [](const entity& each) { return is_tenant(each.uid); });
        const std::size_t first = map.entities.size();
        stream source(from);
        if (auto wrong = add_creatures(map, story, who, source, run)) return *wrong;
        detail::add_props(map, story, who, source);
        for (entity& each : std::span(map.entities).subspan(first)) {
            if (story.allied && each.role == entity_role::enemy) each.role = entity_role::prop;
            each.uid = detail::tenant_uid(who.turn, each.at);
        }
        return made;
    }

private:
    // The spawner picks by a level's theme and fills all its markers, so it is lent the story's for the while.
    fault add_creatures(level& map, const story_kind& story, const tenancy& who, stream& source, context& run) const {
        std::vector<marker> markers =
            std::exchange(map.markers, detail::markers_for(map.markers, story, who.strength, source));
        std::string theme = std::exchange(map.theme, story.name);
        const decimal difficulty = decimal::from_millionths((1 + who.strength) * decimal::unit / 5);
        fault wrong = parts->creatures.fill(map, {.difficulty = difficulty, .monsters = who.creatures},
                                            seed::from_bits(source()), run);
        map.markers = std::move(markers);
        map.theme = std::move(theme);
        return wrong;
    }
};

} // namespace seedbed::place
