#pragma once

#include <seedbed/draw/detail/map/icons.hpp>
#include <seedbed/draw/detail/map/survey.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

// What stands on the ground: decoration, pillars, entities, and the letters that pair keys with locks.

namespace seedbed::draw::detail::map {

inline bool is_solid(const level& whole, point at) { return !whole.tiles.contains(at) || is_mass(whole.kind_at(at)); }

/// The way in which a door or a row of bars is passed: `likely`, unless walls say otherwise.
inline xy way_through(const level& whole, point at, direction likely) {
    const auto barred = [&](direction way) {
        const auto stops = [&](point tile) {
            return is_solid(whole, tile) || look_of(whole.kind_at(tile)) <= tile_look::bars ? 1 : 0;
        };
        return stops(at + step(way)) + stops(at - step(way));
    };
    return to_xy(step(barred(likely) > barred(turned(likely, 1)) ? turned(likely, 1) : likely));
}

/// Turns a cobweb, which is drawn in the north-west corner, into the corner that there is.
inline xy way_of_corner(const level& whole, point at) {
    for (const direction way : directions) {
        if (is_solid(whole, at - step(way)) && is_solid(whole, at + step(turned(way, 3)))) return to_xy(step(way));
    }
    return {1, 0};
}

inline void paint_carpets(const sheet& page, const level& whole, tile_id id) {
    const tile_mask laid = where(whole.decor, id);
    const std::vector<border> hem = trace(laid, {});
    const color own = lighter(color_from(whole.decor_legend[id].color, rgb(0xa8443c)), 0.3);
    page.add(path_of(inset(hem, 0.08)), {.fill = own, .stroke = darker(own, 0.4), .width = 0.04});
    page.add(path_of(inset(hem, 0.22)), {.stroke = rgb(0xf0d898), .width = 0.045});
}

inline void paint_decor(const sheet& page, const level& whole) {
    const auto is_carpet = [&](std::size_t id) {
        return is_drawn_as(whole, whole.decor_legend[id].name, picture_icon::carpet);
    };
    for (std::size_t id = 1; id < whole.decor_legend.size(); ++id) {
        if (is_carpet(id)) paint_carpets(page, whole, static_cast<tile_id>(id));
    }
    for_each_point(whole.decor.bounds(), [&](point at) {
        if (whole.decor[at] == 0 || is_carpet(whole.decor[at])) return;
        const tile_kind& kind = whole.decor_legend[whole.decor[at]];
        const icon& shape = map_icon_for(whole, kind.name);
        stamp how{.shape = &shape, .own = color_from(kind.color, rgb(0x8a8074)), .faint = true};
        if (shape.glows) {
            for (const double reach : {1.15, 0.7})
                page.add(path{}.circle(middle_of(at), reach), {.fill = faded(rgb(0xffc040), 0.13)});
        }
        if (shape.cornered) how.way = way_of_corner(whole, at);
        if (shape.tumbled) how.way = unit(jitter("decor", at).shift(1));
        // What grows does not stand in rows.
        jitter wobble("growth", at);
        if (shape.grows) how.size = wobble.between(0.8, 1.2);
        paint_icon(page, how, middle_of(at) + wobble.shift(shape.grows ? 0.2 : 0));
    });
}

/// Pillars and bars.
inline void paint_obstacles(const sheet& page, const level& whole) {
    for_each_point(whole.tiles.bounds(), [&](point at) {
        const tile_kind& kind = whole.kind_at(at);
        if (kind.look == tile_look::bars) {
            paint_icon(page, {.shape = &map_icon("bars"), .way = way_through(whole, at, direction::east)},
                       middle_of(at));
        } else if (kind.look == tile_look::pillar) {
            page.add(path{}.circle(middle_of(at) + xy{0.12, 0.14}, 0.44), {.fill = faded(line_color, 0.2)});
            paint_icon(page, {.shape = &map_icon_for(whole, kind.name, "pillar"), .own = ground_color(kind)},
                       middle_of(at));
        }
    });
}

/// The icon, colour and size of an entity.
inline stamp stamp_for(const level& whole, const entity& thing, const lock_marks& marks) {
    using enum entity_role;
    const lock_mark* mark = marks.find(thing);
    std::string_view usual = thing.role == portal ? name_of(marks.portal(thing).kind) : name_of(thing.role);
    stamp how = usual_stamp(map_icon(usual));
    if (mark != nullptr) how.own = mark->paint;
    if (thing.role == door && mark != nullptr) usual = "lock";
    if (thing.role == start && is_drawn_as(whole, thing.kind, picture_icon::road)) usual = "arrival";
    if (thing.role == goal && is_drawn_as(whole, thing.kind, picture_icon::stairs)) usual = "stairs";
    if (thing.role == gate && !thing.open_when) usual = "open";
    const bool by_name = thing.role == key || thing.role == treasure || thing.role == prop;
    how.shape = by_name || choice_for(whole, thing.kind) ? &map_icon_for(whole, thing.kind, usual) : &map_icon(usual);
    return how;
}

/// Whether the hero makes for it: the start, the goal, a key or a lever.
inline bool is_sought(const entity& thing) {
    return thing.role <= entity_role::key || thing.role == entity_role::lever;
}

inline bool is_door(const level& whole, const entity& thing) {
    return thing.role == entity_role::door ||
           (thing.role == entity_role::prop && &map_icon_for(whole, thing.kind) == &map_icon("door"));
}

/// Whether an entity lies across a way, and so is drawn in two directions.
inline bool is_barrier(const level& whole, const entity& thing) {
    return is_door(whole, thing) || thing.role == entity_role::gate || thing.role == entity_role::secret;
}

inline stamp friend_stamp() { return usual_stamp(map_icon("friend")); }

/// Tells the enemies of one floor that stand on a marker for a boss.
class boss_spots {
public:
    explicit boss_spots(const level& floor) {
        for (const marker& spot : floor.markers) {
            if (spot.tag == "boss") tiles_.emplace(spot.at.x, spot.at.y);
        }
    }

    bool has(const entity& thing) const {
        return thing.role == entity_role::enemy && tiles_.contains({thing.at.x, thing.at.y});
    }

private:
    std::set<std::pair<int, int>> tiles_;
};

inline stamp boss_stamp() { return usual_stamp(map_icon("boss")); }

inline void paint_entity(const sheet& page, const entity& thing, const stamp& how, xy at) {
    if (is_sought(thing))
        page.add(path{}.circle(at, how.size * 0.62),
                 {.fill = faded(white, 0.85), .stroke = faded(how.own, 0.8), .width = 0.06});
    paint_icon(page, how, at);
    if (thing.role == entity_role::secret) paint_letter(page, "S", at);
}

/// Puts each letter beside its key or lock, where it hides the least.
class badge_placer {
public:
    explicit badge_placer(const level& whole) : whole_(&whole), taken_(whole.tiles.width(), whole.tiles.height()) {
        for (const entity& thing : whole.entities) take(thing.at);
    }

    xy beside(point at) {
        constexpr std::array<point, 8> spots{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, 1}}};
        point best = spots[0];
        int least = 100;
        for (const point by : spots) {
            const int cost =
                4 * taken_.get(at + by, 0) + (is_walkable(*whole_, at + by) ? 2 : 0) + (by.x * by.y == 0 ? 0 : 1);
            if (cost < least) best = by;
            least = lesser(least, cost);
        }
        take(at + best);
        return middle_of(at) + unit(to_xy(best)) * 1.1;
    }

private:
    void take(point at) {
        if (taken_.contains(at)) taken_[at] = 1;
    }

    const level* whole_;
    tile_mask taken_;
};

/// Puts the letter of its key on each patch of ground that needs one.
inline void paint_terrain_badges(const sheet& page, const level& whole, const lock_marks& marks, badge_placer& placer) {
    for (const passage& way : whole.passages) {
        if (way.kind != passage_kind::terrain || !whole.tiles.contains(way.at)) continue;
        for (const std::string& id : whole.kind_at(way.at).needs) {
            if (const lock_mark* mark = marks.find(id))
                paint_badge(page, mark->letter, mark->paint, placer.beside(way.at));
        }
    }
}

inline void paint_entities(const sheet& page, const level& whole, const lock_marks& marks) {
    const boss_spots bosses(whole);
    for (const bool fixtures : {false, true}) {
        for (const entity& thing : whole.entities) {
            if (is_fixture(thing.role) != fixtures) continue;
            stamp how = bosses.has(thing) ? boss_stamp() : stamp_for(whole, thing, marks);
            if (is_friend(whole, thing)) how = friend_stamp();
            if (choice_for(whole, thing.kind)) how.shape = stamp_for(whole, thing, marks).shape;
            if (how.shape == &map_icon("arrival") || thing.role == entity_role::valve)
                how.way = to_xy(step(thing.facing));
            if (is_barrier(whole, thing)) how.way = way_through(whole, thing.at, thing.facing);
            if (const icon& guardian = map_icon("guardian"); how.shape == &guardian)
                how = {&guardian, how.own, usual_stamp(guardian).size};
            paint_entity(page, thing, how, middle_of(thing.at));
        }
    }
    badge_placer placer(whole);
    for (const entity& thing : whole.entities) {
        for (const lock_mark* mark : marks.all_of(thing))
            paint_badge(page, mark->letter, mark->paint, placer.beside(thing.at));
        if (const int number = marks.portal(thing).number; number > 0) {
            const xy at = middle_of(thing.at) + (placer.beside(thing.at) - middle_of(thing.at)) * 1.15;
            page.add(path{}.box(at - xy{0.45, 0.45}, {0.9, 0.9}, 0.12), {line_color, white, 0.08});
            paint_letter(page, concat(number), at);
        }
    }
    paint_terrain_badges(page, whole, marks, placer);
}

} // namespace seedbed::draw::detail::map
