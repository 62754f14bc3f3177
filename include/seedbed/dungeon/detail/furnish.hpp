#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/dungeon/detail/excavate.hpp>
#include <seedbed/dungeon/detail/tile_mask.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/mission/fixtures.hpp>
#include <seedbed/random/stream.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::dungeon::detail {

inline marker& add_marker(level& map, point at, entity_role holds, bool required, direction facing) {
    marker& added = add_default(map.markers);
    added.at = at;
    added.holds = holds;
    added.required = required;
    added.facing = facing;
    return added;
}

/// Puts in one room what the plan and its template ask for, and markers for the spawner.
class furnisher {
public:
    furnisher(const blueprint& draft, const selection& treasures, int node, const excavation& dug, level& map,
              seed from)
        : draft_(draft), treasures_(treasures), cell_(draft.cell(node)), place_(draft.sites[node]), node_(node),
          dug_(dug), map_(map), seed_(from), source_(from), free_(dug.dry) {}

    /// Gives a tile near the middle that the hero can reach.
    point furnish() {
        const point focus = place_.drawing != nullptr ? place_.drawing_at + place_.drawing->focus : middle();
        focus_ = focus;
        add_thresholds();
        if (place_.drawing != nullptr) reserve_marks();
        add_purpose();
        if (place_.drawing != nullptr) add_marks();
        if (!has_treasure_ && cell_.prize > 0) add_treasure(take_best());
        // Reward follows risk: none is left in a calm room, and there is more and better where the danger is greater.
        constexpr array_of<int, 4> sevenths{{0, 1, 3, 7}};
        if (!has_treasure_ && cell_.label != "start" && source_.chance(sevenths[danger()], 7))
            add_treasure(take(free_ - dug_.dry.shrunk() - dug_.corridors), danger());
        add_lair();
        if (place_.whole_template()) return focus;
        add_traps();
        add_enemies();
        return focus;
    }

private:
    int danger() const { return clamped(cell_.danger, 0, 3); }

    bool holds_peak() const {
        const std::optional<spawn::level_pacing>& pacing = draft_.all.bestiary.pacing;
        return cell_.label == "goal" && danger() > 0 && pacing && pacing->peak > decimal{};
    }

    /// The hub, or the nearest ground if a pool or a pillar is there.
    point middle() {
        const auto way = static_cast<direction>(source_.below(4));
        point at = place_.hub;
        while (!dug_.dry.has(at) && place_.land.contains(at)) at = at + step(way);
        return at;
    }

    std::optional<point> take(const tile_mask& among) {
        const std::optional<point> at = among.any(source_);
        if (at) free_.drop(*at);
        return at;
    }

    /// The focus, or else a free tile with room around it, or else any.
    std::optional<point> take_best() {
        if (focus_) {
            free_.drop(*focus_);
            return std::exchange(focus_, std::nullopt);
        }
        const std::optional<point> at = take(free_ & dug_.dry.shrunk());
        return at ? at : take(free_);
    }

    direction first_way_out() const {
        direction way = direction::south;
        draft_.for_doorways(place_, [&](const doorway& door, direction side) {
            if (door.from == node_ && door.kind == passage_kind::open) way = side;
        });
        return way;
    }

    /// On a one-way trip play ends on the goal, so what a template puts behind it is out of reach.
    void give_up_behind(point goal) {
        tile_mask ground = dug_.dry;
        ground.drop(goal);
        tile_mask& reached = in_reach_.emplace(ground.frame());
        draft_.for_doorways(place_, [&](const doorway& door, direction) {
            if (door.kind != passage_kind::window) reached |= ground.part_at(door.threshold(node_));
        });
        free_ &= reached;
    }

    std::string decoy_kind() const {
        constexpr std::string_view blank = "{goal}";
        std::string kind = draft_.theme.decoy;
        if (const std::size_t at = kind.find(blank); at != std::string::npos)
            kind.replace(at, blank.size(), draft_.goal);
        return kind;
    }

    /// One end of stairs or of a chute. Each is named by its tile and its floor.
    void add_portal(int edge, point at) {
        const mission::plan<>& cells = draft_.layout.cells;
        const theme_style& theme = draft_.theme;
        const bool is_top = draft_.first + node_ == lesser(cells.from(edge), cells.to(edge));
        const bool is_chute = cells.edge(edge).kind() == link_kind::valve;
        const std::string& top = is_chute ? theme.chute : theme.stairs_down;
        const std::string& bottom = is_chute ? theme.landing : theme.stairs_up;
        const int other = draft_.floor + (is_top ? 1 : -1);
        entity& end = map_.add(entity_role::portal, at, is_top ? top : bottom, first_way_out());
        end.id = concat(at.x, ',', at.y, ',', draft_.floor);
        if (is_top || !is_chute) end.to = concat(at.x, ',', at.y, ',', other);
        end.links.push_back(uid_for(entity_role::portal, at, other));
    }

    void add_purpose() {
        // Where a tiny template has no tile left, two fixtures share the hub, and the proof says so.
        const auto spot = [&] { return take_best().value_or(place_.hub); };
        if (const int edge = draft_.layout.way_to_floor(draft_.first + node_); edge >= 0) add_portal(edge, spot());
        if (cell_.label == "start") map_.add(entity_role::start, spot(), draft_.theme.start, first_way_out());
        if (cell_.label == "decoy") map_.add(entity_role::prop, spot(), decoy_kind());
        if (cell_.label == "goal") {
            const point at = map_.add(entity_role::goal, spot(), draft_.goal).at;
            if (place_.drawing != nullptr && !map_.round_trip) give_up_behind(at);
        }
        if (const mission::key* held = draft_.layout.cells.key_in(draft_.first + node_))
            mission::add_key(map_, *held, draft_.all.locks, spot());
    }

    void add_treasure(std::optional<point> at, int least_tier = 1) {
        if (!at) return;
        const auto& all = draft_.all.treasures;
        const int tier = clamped(cell_.prize, least_tier, 3);
        const int index = pick_treasure(all, treasures_, tier, seed_.child(at->x, at->y));
        if (index < 0) return;
        map_.add(entity_role::treasure, *at, all[index].name).data = all[index].data;
        has_treasure_ = true;
    }

    /// Hangs a plain door where a corridor one tile wide comes through a room's wall.
    void add_door(const doorway& door, direction side) {
        const int wall = edge_of(place_.whole_template() ? place_.body : place_.body.inset(-1), side);
        const point at = area_of({wall, wall}, across(tile_at(door.middle()), side), side).corner();
        const point beside = step(turned(side, 1));
        const tile_id post = draft_.index.tiles.wall;
        // In the doorway itself, it is one room's to hang, unless a patrol's marker goes there.
        const bool has_place = at == door.middle() ? door.from == node_ && door.opening == tile_at(at) &&
                                                         draft_.layout.cells.edge(door.edge).patrol == 0
                                                   : dug_.dry.has(at);
        if (!has_place || map_.tiles[at + beside] != post || map_.tiles[at - beside] != post) return;
        if (!dug_.dry.has(at - step(side)) || !place_.body.contains(at - step(side))) return;
        free_.drop(at);
        map_.add(entity_role::prop, at, draft_.theme.door, side);
    }

    /// Keeps the tile inside each doorway clear, which is where a hint goes.
    void add_thresholds() {
        const bool has_doors =
            place_.shape != room_shape::cave && place_.shape != room_shape::corridor && !draft_.theme.door.empty();
        draft_.for_doorways(place_, [&](const doorway& door, direction side) {
            free_.drop(door.threshold(node_));
            if (has_doors && door.kind == passage_kind::open && source_.chance(3, 5)) add_door(door, side);
        });
    }

    void reserve_marks() {
        for (const template_spot& each : place_.drawing->spots) free_.drop(place_.drawing_at + each.at);
    }

    /// Whether a template's mark would bring danger to a room that the plan keeps calm. A lair is counted on, and a
    /// start is calm only by habit, so those stay as they are drawn.
    bool breaks_calm(const template_mark& mark) const {
        if (danger() > 0 || cell_.label == "start") return false;
        if (mark.role == entity_role::trap) return cell_.traps <= 0;
        const auto& lairs = draft_.layout.brief.lairs;
        return mark.role == entity_role::enemy && !(lairs && is_listed(*lairs, mark.tag));
    }

    void add_marks() {
        const point focus = place_.drawing_at + place_.drawing->focus;
        for (const template_spot& each : place_.drawing->spots) {
            const template_mark& mark = place_.design->marks[each.mark];
            std::optional<point> at = place_.drawing_at + each.at;
            if (!mark.role || (at == focus && !focus_)) continue;
            if (at == focus) focus_.reset();
            if (mark.role == entity_role::treasure && in_reach_ && !in_reach_->has(*at)) at = take_best();
            if (!at || breaks_calm(mark)) continue;
            const direction facing = at == focus ? direction::south : heading(focus, *at);
            if (!mark.kind.empty() || mark.role == entity_role::prop)
                map_.add(*mark.role, *at, mark.kind, facing).data = mark.data;
            else if (mark.role == entity_role::treasure) add_treasure(at, mark.focus ? 2 : 1);
            else add_marker(map_, *at, *mark.role, true, facing).tag = mark.tag;
        }
    }

    void add_lair() {
        const int lair = draft_.design_of(node_).lair;
        if (lair < 0) return;
        if (const std::optional<point> at = take_best())
            add_marker(map_, *at, entity_role::enemy, true, direction::south).tag = (*draft_.layout.brief.lairs)[lair];
    }

    void mark_spot(std::optional<point> at, entity_role holds, bool required) {
        if (!at) return;
        free_.drop(*at);
        add_marker(map_, *at, holds, required, static_cast<direction>(source_.below(4)));
    }

    /// Traps lie where the hero walks, but on open ground, since the spawner leaves a marker empty that bars the way.
    std::optional<point> spot_for_trap(bool is_sure) {
        const auto is_open = [&](point at) { return dug_.dry.covers(tile_at(at).inset(-1)); };
        for (int tries = 0; tries < 2; ++tries) {
            const int drawn = source_.below(12);
            const point at = place_.hub + step(static_cast<direction>(drawn % 4)) * (1 + drawn / 4);
            if (dug_.corridors.has(at) && free_.has(at) && is_open(at)) return at;
        }
        if (const std::optional<point> at = free_.any_in(dug_.bounds, source_); at && is_open(*at)) return at;
        if (!is_sure) return std::nullopt;
        const std::optional<point> at = (free_ & dug_.dry.shrunk()).any(source_);
        return at ? at : (free_ - dug_.corridors).any(source_);
    }

    void add_traps() {
        const int sure_traps = clamped(cell_.traps, 0, 16);
        const int traps = sure_traps + (danger() > 0 && source_.chance(3, 5) ? 1 : 0);
        for (int i = 0; i < traps; ++i) mark_spot(spot_for_trap(i < sure_traps), entity_role::trap, i < sure_traps);
    }

    /// The goal's room has as many as the most dangerous, so that it can hold the peak.
    void add_enemies() {
        const int count = 2 * (holds_peak() ? 3 : danger());
        for (int i = 0; i < count; ++i) mark_spot(free_.any_in(dug_.bounds, source_), entity_role::enemy, false);
    }

    const blueprint& draft_;
    const selection& treasures_;
    const plan_room& cell_;
    const site& place_;
    int node_;
    const excavation& dug_;
    level& map_;
    seed seed_;
    stream source_;
    tile_mask free_;
    std::optional<tile_mask> in_reach_; ///< The ground before the goal, if that may cut some off.
    std::optional<point> focus_;        ///< Until something takes it.
    bool has_treasure_ = false;
};

} // namespace seedbed::dungeon::detail
