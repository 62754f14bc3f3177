#pragma once

#include <seedbed/campaign/adventure.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/decorate.hpp>
#include <seedbed/dungeon/workshop.hpp>
#include <seedbed/random/shuffle.hpp>
#include <seedbed/random/stream.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The stages of a dungeon that a campaign replaces, so that a level keeps to its line.

namespace seedbed::campaign::detail {

/// Decorates as a dungeon does, and then takes back, at random, what is over a quota.
struct decorate_to_quota {
    dungeon::decorate scatter;
    int quota = 0;

    result<level> operator()(level map, seed from, context& run) const {
        vector_of<grid<tile_id>> before;
        for (int floor = 0; floor < map.floor_count(); ++floor) before.push_back(map.floor(floor).decor);
        result<level> made = scatter(std::move(map), from, run);
        if (!made) return made;
        std::vector<tile_id*> added;
        for (int floor = 0; floor < made->floor_count(); ++floor) {
            const span_of<const tile_id> old_tiles = before[floor].tiles();
            const span_of<tile_id> tiles = made->floor(floor).decor.tiles();
            for (int i = 0; i < count_of(tiles); ++i) {
                if (tiles[i] != old_tiles[i]) added.push_back(&tiles[i]);
            }
        }
        stream source(from.child("quota"));
        const int surplus = greater(count_of(added) - greater(quota, 0), 0);
        for (tile_id* tile : sample(std::move(added), static_cast<std::size_t>(surplus), source)) {
            run.count_use("decor", made->decor_legend[*tile].name, -1);
            *tile = 0;
        }
        return made;
    }
};

/// The tag that an enemy's marker must have, or for a boss should have. Empty if any marker will do.
inline std::string_view lair_tag(const dungeon::content& all, std::string_view enemy) {
    const int index = index_named(all.bestiary.enemies, enemy);
    if (index < 0) return {};
    const vector_of<std::string>& tags = all.bestiary.enemies[index].tags;
    if (is_listed(tags, all.boss_tag)) return all.boss_tag;
    for (const std::string& tag : tags) {
        if (is_listed(all.bestiary.reserved_tags, tag)) return tag;
    }
    return {};
}

/// A lair for each boss of a line, and one for each other tag that its monsters cannot do without.
inline vector_of<std::string> lairs_for(const dungeon::content& all, const line& wanted) {
    vector_of<std::string> tags;
    for (const std::string& name : wanted.orders.monsters) {
        const std::string_view tag = lair_tag(all, name);
        if (tag.empty() || tag == all.patrol_tag) continue;
        if (tag == all.boss_tag || !is_listed(tags, tag)) tags.emplace_back(tag);
    }
    return tags;
}

/// Fills a level by its line's orders, and then makes room for each sure monster that the budgets left out.
/// It lives no longer than what it refers to.
struct populate_to_line {
    const dungeon::workshop* shop;
    const line* wanted;

    result<level> operator()(level map, seed from, context& run) const {
        if (auto wrong = shop->monsters.fill(map, wanted->orders, from, run)) return *wrong;
        for (const std::string& name : wanted->sure_monsters) {
            if (auto wrong = bring_in(map, name, from, run)) return *wrong;
        }
        if (wanted->boss.empty()) return map;
        if (auto wrong = bring_in(map, wanted->boss, from, run)) return *wrong;
        if (count_in(map, wanted->boss) > 0) return map;
        return failure("the boss \"", wanted->boss, "\" has no place to stand; list it among the level's monsters");
    }

private:
    static int count_in(const level& map, std::string_view name) {
        int count = 0;
        for_each_entity(
            map, [&](const entity& each) { count += each.role == entity_role::enemy && each.kind == name ? 1 : 0; });
        return count;
    }

    static const entity* enemy_on(const level& floor, const marker& spot) {
        return floor.find(uid_for(entity_role::enemy, spot.at, floor.floor_number));
    }

    /// A marker that suits an enemy: a free one, or else one whose enemy can be spared. Null if the floor has none.
    const marker* marker_for(const level& map, const level& floor, std::string_view name) const {
        const dungeon::content& all = shop->parts->source;
        const std::string_view tag = lair_tag(all, name);
        const marker* taken = nullptr;
        for (const marker& each : floor.markers) {
            if (each.holds != entity_role::enemy || (tag.empty() ? each.tag == all.boss_tag : each.tag != tag))
                continue;
            const entity* there = enemy_on(floor, each);
            if (there == nullptr) return &each;
            const bool is_sure = there->kind == wanted->boss || is_listed(wanted->sure_monsters, there->kind);
            if (!is_sure || count_in(map, there->kind) > 1) taken = &each;
        }
        return taken;
    }

    fault bring_in(level& map, const std::string& name, seed from, context& run) const {
        for (int number = map.floor_count() - 1; number >= 0 && count_in(map, name) == 0; --number) {
            level& floor = map.floor(number);
            const marker* found = marker_for(map, floor, name);
            if (found == nullptr) continue;
            marker spot = *found;
            spot.required = true;
            if (const entity* there = enemy_on(floor, spot)) {
                run.count_use("enemies", there->kind, -1);
                floor.entities.erase(floor.entities.begin() + (there - floor.entities.data()));
            }
            // The spawner is shown that marker alone.
            vector_of<marker> markers = std::exchange(floor.markers, vector_of<marker>{spot});
            std::vector<level> others = std::exchange(floor.more_floors, {});
            fault wrong = shop->monsters.fill(floor, {.monsters = {name}}, from.child(name), run);
            floor.markers = std::move(markers);
            floor.more_floors = std::move(others);
            return wrong;
        }
        return {};
    }
};

} // namespace seedbed::campaign::detail
