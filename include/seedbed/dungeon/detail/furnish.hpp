#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/excavate.hpp>
#include <seedbed/dungeon/detail/patch.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/random/stream.hpp>

#include <optional>
#include <utility>

namespace seedbed::dungeon::detail {

SEEDBED_OUTLINE inline marker& add_marker(level& map, point at, entity_role holds, bool required, direction facing) {
    marker& added = map.markers.emplace_back();
    added.at = at;
    added.holds = holds;
    added.required = required;
    added.facing = facing;
    return added;
}

/// Puts in one room what the plan and its template ask for, and markers for the spawner.
class furnisher {
public:
    furnisher(const blueprint& print, const selection& treasures, int node, const excavation& dug, level& map,
              seed from)
        : print_(print), treasures_(treasures), cell_(print.layout.cells.node(node)), place_(print.sites[node]),
          node_(node), dug_(dug), map_(map), seed_(from), source_(from), free_(dug.dry) {}

    /// Gives a tile near the middle that the hero can reach.
    point furnish() {
        const point focus = place_.drawing != nullptr ? place_.drawing_at + place_.drawing->focus : middle();
        focus_ = focus;
        add_thresholds();
        if (place_.drawing != nullptr) reserve_marks();
        add_purpose();
        if (place_.drawing != nullptr) add_marks();
        if (!has_treasure_ && cell_.prize > 0) add_treasure(take_best());
        if (!has_treasure_ && cell_.label != "start" && source_.chance(1, 7))
            add_treasure(take(free_ - dug_.dry.shrunk() - dug_.corridors));
        add_markers();
        return focus;
    }

private:
    /// The hub, or the nearest ground if a pool or a pillar is there.
    point middle() {
        const auto way = static_cast<direction>(source_.below(4));
        point at = place_.hub;
        while (!dug_.dry.has(at) && place_.land.contains(at)) at = at + step(way);
        return at;
    }

    std::optional<point> take(const patch& among) {
        const std::optional<point> at = among.any(source_);
        if (at) free_.drop(*at);
        return at;
    }

    /// The focus, or else a free tile with room around it, or else any.
    SEEDBED_OUTLINE std::optional<point> take_best() {
        if (focus_) {
            free_.drop(*focus_);
            return std::exchange(focus_, std::nullopt);
        }
        const std::optional<point> at = take(free_ & dug_.dry.shrunk());
        return at ? at : take(free_);
    }

    direction first_way_out() const {
        direction way = direction::south;
        print_.for_doorways(place_, [&](const doorway& door, direction side) {
            if (door.from == node_ && door.kind == passage_kind::open) way = side;
        });
        return way;
    }

    void add_purpose() {
        // Where a tiny template has no tile left, two fixtures share the hub, and the proof says so.
        const auto spot = [&] { return take_best().value_or(place_.hub); };
        if (cell_.label == "start") map_.add(entity_role::start, spot(), "stairs", first_way_out());
        if (cell_.label == "goal") map_.add(entity_role::goal, spot(), print_.goal);
        if (cell_.label == "decoy") map_.add(entity_role::prop, spot(), concat("false ", print_.goal));
        if (cell_.lock < 0) return;
        const lock_kind& lock = print_.parts.source.locks[cell_.lock];
        const entity_role role = lock.type == lock_type::lever ? entity_role::lever : entity_role::key;
        entity& key = map_.add(role, spot(), lock.key_kind());
        key.id = print_.layout.key_ids[cell_.key_id];
        key.data = lock.data;
    }

    SEEDBED_OUTLINE void add_treasure(std::optional<point> at, int least_tier = 1) {
        if (!at) return;
        const auto& all = print_.parts.source.treasures;
        const int tier = clamped(cell_.prize, least_tier, 3);
        const seed own = seed_.child(at->x, at->y);
        int index = treasures_.pick(own, [&](int i) { return all[i].tier == tier; });
        if (index < 0) index = treasures_.pick(own);
        if (index < 0) return;
        map_.add(entity_role::treasure, *at, all[index].name).data = all[index].data;
        has_treasure_ = true;
    }

    /// Hangs a plain door where a corridor one tile wide comes through a room's wall.
    void add_door(const doorway& door, direction side) {
        const int wall = edge_of(place_.whole_template() ? place_.body : place_.body.inset(-1), side);
        const point at = area_of({wall, wall}, across(tile_at(door.middle()), side), side).corner();
        const point beside = step(turned(side, 1));
        const tile_id post = print_.parts.tiles.wall;
        // In the doorway itself, it is one room's to hang, unless a patrol's marker goes there.
        const bool has_place = at == door.middle() ? door.from == node_ && door.opening == tile_at(at) &&
                                                         print_.layout.cells.edge(door.edge).patrol == 0
                                                   : dug_.dry.has(at);
        if (!has_place || map_.tiles[at + beside] != post || map_.tiles[at - beside] != post) return;
        if (!dug_.dry.has(at - step(side)) || !place_.body.contains(at - step(side))) return;
        free_.drop(at);
        map_.add(entity_role::prop, at, print_.theme.door, side);
    }

    /// Keeps the tile inside each doorway clear, which is where a hint goes.
    void add_thresholds() {
        const bool has_doors =
            place_.shape != room_shape::cave && place_.shape != room_shape::corridor && !print_.theme.door.empty();
        print_.for_doorways(place_, [&](const doorway& door, direction side) {
            free_.drop(door.threshold(node_));
            if (has_doors && door.kind == passage_kind::open && source_.chance(3, 5)) add_door(door, side);
        });
    }

    void reserve_marks() {
        for (const stroke& each : place_.drawing->things) free_.drop(place_.drawing_at + each.at);
    }

    void add_marks() {
        const point focus = place_.drawing_at + place_.drawing->focus;
        for (const stroke& each : place_.drawing->things) {
            const template_mark& mark = *each.drawn.mark;
            const point at = place_.drawing_at + each.at;
            if (!mark.role || (at == focus && !focus_)) continue;
            if (at == focus) focus_.reset();
            const direction facing = at == focus ? direction::south : heading(focus, at);
            if (!mark.kind.empty() || mark.role == entity_role::prop)
                map_.add(*mark.role, at, mark.kind, facing).data = mark.data;
            else if (mark.role == entity_role::treasure) add_treasure(at, mark.focus ? 2 : 1);
            else add_marker(map_, at, *mark.role, true, facing).tag = mark.tag;
        }
    }

    void mark_spot(std::optional<point> at, entity_role holds, bool required) {
        if (!at) return;
        free_.drop(*at);
        add_marker(map_, *at, holds, required, static_cast<direction>(source_.below(4)));
    }

    void add_markers() {
        // Traps lie where the hero walks.
        const int sure_traps = clamped(cell_.traps, 0, 16);
        const int danger = clamped(cell_.danger, 0, 3);
        const int traps = sure_traps + (danger > 0 && source_.coin() ? 1 : 0);
        for (int i = 0; i < traps; ++i)
            mark_spot((free_ & dug_.corridors).any(source_), entity_role::trap, i < sure_traps);
        for (int i = 0; i < 2 * danger; ++i) mark_spot(free_.any_in(dug_.bounds, source_), entity_role::enemy, false);
    }

    const blueprint& print_;
    const selection& treasures_;
    const plan_room& cell_;
    const site& place_;
    int node_;
    const excavation& dug_;
    level& map_;
    seed seed_;
    stream source_;
    patch free_;
    std::optional<point> focus_; ///< Until something takes it.
    bool has_treasure_ = false;
};

} // namespace seedbed::dungeon::detail
