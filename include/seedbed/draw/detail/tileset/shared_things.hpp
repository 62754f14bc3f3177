#pragma once

// Tiles for entities that do not depend on which of them a level has.

#include <seedbed/draw/detail/cave/things.hpp>
#include <seedbed/draw/detail/tileset/atlas.hpp>
#include <seedbed/draw/detail/tileset/side_view.hpp>
#include <seedbed/draw/detail/tileset/top_down_art.hpp>

#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::draw::detail::tileset {

inline direction drawn_facing(const level& whole, const entity& thing) {
    if (whole.hero) return thing.facing == direction::west ? direction::west : direction::east;
    if (thing.role == entity_role::valve) return thing.facing;
    return map::is_barrier(whole, thing) && map::way_through(whole, thing.at, thing.facing).x == 0 ? direction::south
                                                                                                   : direction::east;
}

/// What an entity is drawn as, seen from above.
inline map::stamp stamp_of(const level& whole, const entity& thing, const lock_marks& marks, bool is_boss) {
    return is_boss && !choice_for(whole, thing.kind) ? map::boss_stamp() : map::stamp_for(whole, thing, marks);
}

/// Has a tile for each role, for each icon, and for each entity that the content names. An entity gets the most like
/// it.
class shared_things {
public:
    shared_things(atlas& tiles, const level& whole, span_of<const entity> named)
        : tiles_(&tiles), whole_(&whole), marks_(level_of(whole, named)) {
        add_roles();
        for (const std::string_view name : names_of(picture_icon{})) add_icon(name);
        for (const std::string_view name : names_of(portal_kind{})) add_icon(name);
        for (const std::string_view name : {"lock", "ability"}) add_icon(name);
        for (const entity& each : named) {
            if (count_of(tiles.made.tiles) + 4 <= tiling::most_tiles)
                add_turned(each, {.kind = each.kind, .id = lock_id(each)});
        }
    }

    /// `marks` are those of the entity's own level.
    int tile_of(const entity& thing, const lock_marks& marks, bool is_boss) const {
        const figure* shape =
            whole_->hero ? &cave::icon_for(*whole_, thing) : stamp_of(*whole_, thing, marks, is_boss).shape;
        const direction way = drawn_facing(*whole_, thing);
        const std::string id = lock_id(thing);
        int best = 0;
        int most = -1;
        for (const look& each : looks_) {
            const bool has_role = !each.is_icon && each.role == thing.role;
            if (!(each.is_icon ? each.shape == shape : has_role)) continue;
            if ((!each.kind.empty() && each.kind != thing.kind) || (!each.id.empty() && each.id != id)) continue;
            const int score = 16 * int{each.shape == shape} + 8 * int{each.way == way} + 4 * int{!each.id.empty()} +
                              2 * int{!each.kind.empty()} + int{has_role};
            if (score <= most) continue;
            best = each.tile;
            most = score;
        }
        return best;
    }

private:
    struct look {
        entity_role role = entity_role::prop;
        std::string kind{}; ///< If this or the id is set, it is only for entities that have it.
        std::string id{};
        bool is_icon = false; ///< Whether it is for any entity of its shape.
        direction way = direction::east;
        const figure* shape = nullptr;
        int tile = 0;
    };

    static level level_of(const level& whole, span_of<const entity> named) {
        return {.legend = whole.legend, .entities = {named.begin(), named.end()}};
    }

    static std::string lock_id(const entity& thing) { return thing.needs.empty() ? thing.id : thing.needs.front(); }

    /// With the properties that a designer needs to place one.
    void add_roles() {
        using enum entity_role;
        for (const std::string_view name : names_of(entity_role{})) {
            entity thing{.role = *value_named<entity_role>(name)};
            if (whole_->hero && (thing.role == valve || thing.role == secret)) continue;
            if (thing.role == key || thing.role == lever || thing.role == gate) thing.id = "spare";
            if (thing.role == door) thing.needs = {"spare"};
            add_turned(thing, {});
        }
    }

    void add_icon(std::string_view name) {
        const icon_set& set = whole_->hero ? icons_of<builtin::side_icons>() : icons_of<builtin::map_icons>();
        const icon* shape = set.find(name);
        if (shape != nullptr && icons_.insert(shape).second)
            add_turned({.kind = std::string(name)}, {.is_icon = true}, shape);
    }

    void add_turned(entity thing, look own, const icon* shape = nullptr) {
        using enum entity_role;
        if (thing.role == gate && thing.open_when && !whole_->hero) {
            entity open = thing;
            open.open_when = false;
            add_turned(open, own);
        }
        for (const direction way : directions) {
            const bool is_lock = shape == &map_icon("lock");
            const bool turns =
                whole_->hero ? way == direction::west && (thing.role == enemy || thing.role == trap || own.is_icon)
                : thing.role == valve ? true
                                      : way == direction::south && (map::is_barrier(*whole_, thing) || is_lock);
            if (way != direction::east && !turns) continue;
            thing.facing = own.way = way;
            own.role = thing.role;
            add(thing, own, shape);
        }
    }

    void add(const entity& thing, look own, const icon* shape) {
        map::stamp how{shape};
        if (whole_->hero && shape == nullptr) shape = &cave::icon_for(*whole_, thing);
        if (!whole_->hero) how = shape != nullptr ? map::usual_stamp(*shape) : map::stamp_for(*whole_, thing, marks_);
        how.way = to_xy(step(own.way));
        own.shape = whole_->hero ? shape : how.shape;
        tiles_->made.samples.push_back(thing);
        const tileset_tile tile{tile_use::thing, count_of(tiles_->made.samples) - 1};
        own.tile = tiles_->add(tile, [&](const map::sheet& page, const tileset_tile& /*tile*/) {
            if (whole_->hero) paint_side_thing(page, *shape, thing, marks_);
            else paint_top_down_thing(page, *whole_, thing, how, marks_);
        });
        looks_.push_back(std::move(own));
    }

    atlas* tiles_;
    const level* whole_;
    lock_marks marks_;
    vector_of<look> looks_;
    std::set<const icon*> icons_;
};

} // namespace seedbed::draw::detail::tileset
