#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/place/detail/checks.hpp>
#include <seedbed/place/detail/cordon.hpp>
#include <seedbed/place/detail/erase_entities.hpp>
#include <seedbed/place/detail/guest_spots.hpp>
#include <seedbed/place/host.hpp>
#include <seedbed/place/weather.hpp>

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

namespace seedbed::place {

namespace detail {

/// One entity of a guest.
struct newcomer {
    const guest* of = nullptr;
    entity thing{};
    seed group = seed::from_bits(0); ///< The same for all of its name and quest.
};

class uid_giver {
public:
    entity_uid next(seed group) {
        for (int number = 0;; ++number) {
            const entity_uid uid = guest_bits | static_cast<entity_uid>(group.child(number).bits() >> 37);
            if (is_listed(given_, uid)) continue;
            return given_.emplace_back(uid);
        }
    }

private:
    vector_of<entity_uid> given_;
};

inline const std::string& id_of_key(const guest& one) { return one.key.empty() ? one.kind : one.key; }

inline seed group_of(int quest, std::string_view name) { return seed::from_bits(0).child(quest).child(name); }

/// The entities that an outline asks for, in an order that does not depend on that of its list.
inline vector_of<newcomer> guest_list(const outline& brief, const content& all) {
    vector_of<const guest*> sorted;
    for (const guest& each : brief.guests) sorted.push_back(&each);
    sort_stably(sorted, [](const guest* a, const guest* b) {
        return std::tie(a->quest, a->kind, a->role, a->below, a->boss, a->count) <
               std::tie(b->quest, b->kind, b->role, b->below, b->boss, b->count);
    });
    vector_of<newcomer> list;
    uid_giver uids;
    for (const guest* each : sorted) {
        entity thing{.role = each->role, .kind = each->kind, .quest = each->quest};
        if (each->role == entity_role::key) thing.id = id_of_key(*each);
        if (each->role == entity_role::door) thing.needs = each->needs;
        if (each->role == entity_role::enemy) {
            const int known = index_in_sorted(all.bestiary.enemies, each->kind);
            const int usual = each->boss ? 6 + brief.difficulty : 1 + brief.difficulty / 3;
            thing.cost = known >= 0 ? all.bestiary.enemies[known].cost : usual;
            if (known >= 0) thing.data = all.bestiary.enemies[known].data;
        }
        for (int i = 0; i < each->count; ++i) {
            const seed group = group_of(each->quest, each->kind);
            thing.uid = uids.next(group);
            list.push_back({each, thing, group});
        }
    }
    return list;
}

/// Removes the guests who are no longer wanted, and takes those who stay off the list. Wards go with their door.
inline void see_off(scene& made, vector_of<newcomer>& list) {
    erase_entities(made, [&](const entity& old) {
        if (!is_guest(old.uid) || old.role == entity_role::block) return false;
        return std::erase_if(list, [&](const newcomer& each) {
                   const entity& thing = each.thing;
                   return thing.uid == old.uid && thing.role == old.role && thing.id == old.id &&
                          thing.needs == old.needs;
               }) == 0;
    });
    vector_of<entity_uid> doors;
    for (const entity& each : made.map.entities) {
        if (is_story_door(each)) doors.push_back(each.uid);
    }
    std::erase_if(made.map.entities, [&](const entity& each) {
        return is_guest(each.uid) && each.role == entity_role::block &&
               (each.links.empty() || !is_listed(doors, each.links.front()));
    });
}

/// Puts newcomers on one floor.
class seater {
public:
    seater(level& map, const catalog& parts)
        : map_(map), tiles_(guest_ground(map, parts.index->holes)), all_(parts.source) {
        if (const entity* goal = map.find(entity_role::goal)) focus_ = *goal;
        else focus_.at = some_room(map, tiles_, map.tiles.bounds().center(), seed::from_bits(0));
        has_door_ = std::ranges::any_of(map.entities, is_story_door);
        if (has_door_) mark_behind(tiles_, map);
    }

    /// Where a door could stand, unless there is one.
    vector_of<cordon> cordons() const { return has_door_ ? vector_of<cordon>{} : cordon_finder(tiles_, focus_).find(); }

    /// Whether there is a way round the door, such as a hole in a wall that it relied on.
    bool is_door_bypassed() const { return has_door_ && !tiles_.get(focus_.at, {}).behind; }

    /// Keeps guests off a cordon, which a door may want later.
    void keep(const cordon& ring) {
        for (const point at : ring.inside) tiles_[at].behind = true;
        for (const point at : ring.wards) tiles_[at].kept = tiles_[at].barrier = true;
        tiles_[ring.door].kept = tiles_[ring.door].barrier = true;
    }

    /// Shuts a cordon. False if it would cover a guest, shut off anything that could be reached, or shut in the
    /// end of a route.
    bool shut(const cordon& ring, entity door) {
        const auto is_shut_in = [&](const entity& each) {
            return is_route_end(each) && is_listed(ring.inside, each.at);
        };
        if (std::ranges::any_of(map_.entities, is_shut_in)) return false;
        grid<guest_tile> shut_in = tiles_;
        for (guest_tile& each : shut_in.tiles()) each.reached = false;
        for (const point at : ring.wards) shut_in[at].stops = true;
        mark_reach(shut_in, map_);
        bool suits = !tiles_[ring.door].taken;
        for_each_point(tiles_.bounds(), [&](point at) {
            const guest_tile was = tiles_[at];
            const bool is_lost = was.reached && !shut_in[at].reached;
            suits = suits && (!is_lost || (!was.taken && (!was.kept || is_listed(ring.wards, at))));
        });
        if (!suits) return false;
        tiles_ = std::move(shut_in);
        uid_giver uids;
        for (const point at : ring.wards) {
            map_.entities.push_back({.role = entity_role::block,
                                     .at = at,
                                     .kind = all_.roles.ward,
                                     .links = {door.uid},
                                     .uid = uids.next(seed::from_bits(door.uid)),
                                     .quest = door.quest});
            door.links.push_back(map_.entities.back().uid);
        }
        door.facing = ring.facing;
        add(std::move(door), ring.door);
        has_door_ = true;
        return true;
    }

    fault seat(const newcomer& one, bool is_below, int attempt) {
        const seed from = one.group.child(attempt);
        const wish wanted = wish_of(*one.of, is_below, from);
        const std::optional<point> at =
            spot_finder(map_, tiles_, all_.bestiary.entrance_gap).find(one.thing, wanted, from);
        if (!at) return bad_input("place.guests: there is no room left for \"", one.of->kind, "\"; ask for fewer");
        if (has_door_ && wanted.behind && !tiles_[*at].behind)
            return failure("place.guests: there is no room behind the door for \"", one.of->kind, "\"; ask for fewer");
        entity thing = one.thing;
        thing.facing = focus_.facing;
        add(std::move(thing), *at);
        return {};
    }

private:
    wish wish_of(const guest& one, bool is_below, seed from) const {
        const bool is_guarded = !one.needs.empty();
        if (is_guarded || one.boss) return {focus_.at, 1, true, is_guarded && !is_below};
        const bool roams = one.role == entity_role::enemy || (is_below && one.role == entity_role::prop);
        if (roams) return {some_room(map_, tiles_, focus_.at, from)};
        return {focus_.at, one.role == entity_role::prop ? 4 : 2, is_below};
    }

    void add(entity thing, point at) {
        thing.at = at;
        guest_tile& tile = tiles_[at];
        tile.taken = true;
        tile.fixture = is_fixture(thing.role);
        tile.barrier = is_barrier(thing.role);
        map_.entities.push_back(std::move(thing));
    }

    level& map_;
    grid<guest_tile> tiles_;
    const content& all_;
    entity focus_{};
    bool has_door_ = false;
};

/// Whether a try at seating ends the search: it worked, or more tries cannot help.
inline bool is_settled(const fault& wrong) { return !wrong || wrong->code != error_code::failed; }

/// Seats guests on the floor of the goal, and proves the dungeon. If that fails, it is left as it was.
inline fault seat_below(level& below, const vector_of<newcomer>& list, const catalog& parts, context& run) {
    constexpr int attempts = 4;
    int deepest = below.floor_count() - 1;
    while (deepest > 0 && below.floor(deepest).find(entity_role::goal) == nullptr) --deepest;
    level& floor = below.floor(deepest);
    if (auto wrong = check_tiles(floor)) return wrong;
    const int before = count_of(floor.entities);
    // Guests hinder nobody here, so the walk and the promises stay, and those need no second proof.
    auto proved = std::tuple(below.walk, below.flips, below.walk_floors, std::exchange(below.promises, {}));
    fault wrong;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        seater seats(floor, parts);
        wrong = {};
        for (int i = 0; i < count_of(list) && !wrong; ++i) wrong = seats.seat(list[i], true, attempt);
        if (!wrong) wrong = prove_with_guests(below, run);
        if (is_settled(wrong)) break;
        floor.entities.erase(floor.entities.begin() + before, floor.entities.end());
    }
    std::tie(below.walk, below.flips, below.walk_floors, below.promises) = std::move(proved);
    return wrong;
}

/// A door that is new takes the first cordon that is sound, and that has room for all that it guards.
inline fault seat_above(level& map, const vector_of<newcomer>& list, const catalog& parts, context& run) {
    const auto door = std::ranges::find_if(list, is_story_door, &newcomer::thing);
    const auto seat_others = [&](seater& seats) -> fault {
        for (const newcomer& each : list) {
            if (auto full = is_story_door(each.thing) ? fault{} : seats.seat(each, false, 0)) return full;
        }
        return {};
    };
    seater empty(map, parts);
    const vector_of<cordon> cordons = empty.cordons();
    if (door == list.end()) {
        if (!cordons.empty()) empty.keep(cordons.front());
        return seat_others(empty);
    }
    const int before = count_of(map.entities);
    fault wrong = failure("place.guests: there is no spot where \"", door->of->kind, "\" bars the focal point");
    for (const cordon& ring : cordons) {
        seater seats = empty;
        seats.keep(ring);
        if (!seats.shut(ring, door->thing)) continue;
        wrong = seat_others(seats);
        if (!wrong) wrong = prove_with_guests(map, run);
        if (is_settled(wrong)) break;
        map.entities.erase(map.entities.begin() + before, map.entities.end());
    }
    return wrong;
}

/// The keys that a place is proved with. The hero can always fetch one that the door needs, and come back, but one
/// that lies before the door is found in the place itself.
inline vector_of<std::string> keys_brought(const outline& brief) {
    vector_of<std::string> keys = brief.carried;
    const auto door = std::ranges::find(brief.guests, entity_role::door, &guest::role);
    if (door == brief.guests.end()) return keys;
    vector_of<std::string> at_hand = keys;
    for (const guest& each : brief.guests) {
        if (each.role != entity_role::key || each.below || !each.needs.empty()) continue;
        for (int i = 0; i < each.count; ++i) at_hand.push_back(id_of_key(each));
    }
    for (const std::string& key : door->needs) {
        const auto found = std::ranges::find(at_hand, key);
        if (found == at_hand.end()) keys.push_back(key);
        else at_hand.erase(found);
    }
    return keys;
}

} // namespace detail

SEEDBED_FUNC fault check_guests(const outline& brief) {
    using enum entity_role;
    if (auto wrong = validate(brief.guests, "place.guests")) return wrong;
    int total = 0;
    int doors = 0;
    for (const guest& each : brief.guests) {
        const auto wrong = [&](std::string_view cause) {
            return bad_input(entry_path("place.guests", each.kind), cause);
        };
        if (trimmed(each.kind).empty()) return bad_input("place.guests: a name is blank; give it some text");
        if (!is_listed(std::array{prop, enemy, treasure, key, door}, each.role))
            return wrong(".role: use prop, enemy, treasure, key or door");
        if (each.role == door && each.needs.empty()) return wrong(".needs: a door needs a key; name one");
        doors += each.role == door ? each.count : 0;
        total += each.count;
        if (doors > 1) return wrong(": a place has one door at most; give that one all the keys in its \"needs\"");
        if (total > most_guests) return wrong(concat(": a place holds ", most_guests, " guests at most"));
    }
    return {};
}

SEEDBED_FUNC result<scene> host::operator()(scene made, seed from, context& run) const {
    if (auto wrong = detail::check_catalog(parts)) return *wrong;
    if (auto wrong = check_guests(made.brief)) return *wrong;
    // A guest's `of` points into this copy, which stays while the scene moves.
    const outline brief{.difficulty = made.brief.difficulty, .guests = made.brief.guests};
    vector_of<detail::newcomer> above = detail::guest_list(brief, parts->source);
    detail::see_off(made, above);
    made.map.carried = detail::keys_brought(made.brief);
    const bool has_door = std::ranges::any_of(made.map.entities, detail::is_story_door);
    if (above.empty() && !has_door) return made;
    if (auto wrong = detail::check_tiles(made.map)) return *wrong;
    if (has_door && detail::seater(made.map, *parts).is_door_bypassed()) {
        std::erase_if(made.map.entities, [](const entity& each) { return is_guest(each.uid); });
        above = detail::guest_list(brief, parts->source);
        detail::see_off(made, above);
    }

    const auto goes_down = [&](const detail::newcomer& each) {
        return made.below && each.of->below && each.thing.role != entity_role::door;
    };
    vector_of<detail::newcomer> below = above;
    std::erase_if(below, [&](const detail::newcomer& each) { return !goes_down(each); });
    const fault unsound = below.empty() ? fault{} : detail::seat_below(*made.below, below, *parts, run);
    if (unsound && detail::is_settled(unsound)) return *unsound;
    if (!unsound) std::erase_if(above, goes_down);

    // A cordon is judged by the proof, so a ruin must first have those holes closed that fail it anyway.
    if (made.brief.state == condition::ruined &&
        std::ranges::any_of(above, detail::is_story_door, &detail::newcomer::thing)) {
        result<scene> proved = prove{parts}(std::move(made), from, run);
        if (!proved) return proved;
        made = *std::move(proved);
    }
    if (auto wrong = above.empty() ? fault{} : detail::seat_above(made.map, above, *parts, run)) return *wrong;
    return made;
}

} // namespace seedbed::place
