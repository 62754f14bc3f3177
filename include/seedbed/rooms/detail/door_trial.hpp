#pragma once

#include <seedbed/rooms/side_door.hpp>
#include <seedbed/verify/side_view_flood.hpp>
#include <seedbed/verify/side_view_terrain.hpp>
#include <seedbed/verify/side_view_way_back.hpp>

#include <optional>

namespace seedbed::rooms::detail {

/// The hero as one with no abilities, who has the jumps of some.
inline hero_moves hero_with(const hero_moves& hero, ability_set held) {
    hero_moves made{hero.height, hero.jumps, hero.safe_fall};
    for (int i = 0; i < count_of(hero.abilities); ++i) {
        if ((held >> i & 1U) != 0) made.learn(hero.abilities[i].jumps);
    }
    return made;
}

/// What one hero can do between the hub and one doorway.
struct door_trial {
    bool leaves = false; ///< Unhurt.
    bool enters = false;
    bool may_leave = false; ///< Hurt or not.
    bool may_enter = false;
    std::optional<point> dead_end{};
};

/// A room with its doorways walled up, and with space above and below for a stub of the next room.
class sealed_room {
public:
    sealed_room(const grid<tile_physics>& tiles, int hero_height)
        : drawn_(tiles), offset_{0, hero_height}, sealed_(tiles.width(), tiles.height() + hero_height + 1) {
        for_each_point(tiles.bounds().inset(1), [&](point at) { sealed_[at + offset_] = tiles[at]; });
    }

    /// Where the hero rests when in a doorway. Between two rooms one above the other, that is in the upper one.
    static point sill_of(const side_door& door) {
        return {door.tiles.x, door.side == direction::north ? -1 : door.tiles.bottom() - 1};
    }

    /// Plays the room with one doorway open, or with none.
    door_trial play(const hero_moves& hero, point hub, const side_door* door) const {
        const verify::side_terrain ground = terrain(hero, door);
        const point middle = hub + offset_;
        const point sill = door != nullptr ? sill_of(*door) + offset_ : middle;
        verify::side_flood reach(ground, verify::falls::any);
        reach.add(middle);
        reach.add(sill);
        const auto way_to = [&](point target, verify::falls allowed) {
            verify::way_back way(reach, allowed);
            way.add(target);
            return way;
        };
        verify::way_back inward = way_to(middle, verify::falls::any);
        door_trial found{.may_leave = way_to(sill, verify::falls::any).has(middle), .may_enter = inward.has(sill)};
        const bool can_hurt = hero.safe_fall < sealed_.height();
        found.leaves = found.may_leave && (!can_hurt || way_to(sill, verify::falls::gentle).has(middle));
        found.enters = found.may_enter && (!can_hurt || way_to(middle, verify::falls::gentle).has(sill));
        inward.add(sill);
        ground.each_row(ground.bounds(), [&](int index, point corner, bit_row) {
            if (inward.lost(index).any()) found.dead_end = corner + point{inward.lost(index).first(), 0} - offset_;
        });
        return found;
    }

    /// The tiles to which the hero can go from a tile, and from which it can come back, unhurt. Row by row.
    vector_of<point> part_around(const hero_moves& hero, point hub) const {
        return part_around(terrain(hero, nullptr), hub);
    }

    /// The largest such part.
    vector_of<point> main_part(const hero_moves& hero) const {
        const verify::side_terrain ground = terrain(hero, nullptr);
        grid<std::uint8_t> seen(drawn_.width(), drawn_.height());
        vector_of<point> best;
        for_each_point(drawn_.bounds(), [&](point at) {
            if (seen[at] != 0 || !ground.rests(at + offset_)) return;
            vector_of<point> part = part_around(ground, at);
            for (const point each : part) seen[each] = 1;
            if (part.size() > best.size()) best.swap(part);
        });
        return best;
    }

private:
    vector_of<point> part_around(const verify::side_terrain& ground, point hub) const {
        verify::side_flood reach(ground, verify::falls::gentle);
        reach.add(hub + offset_);
        verify::way_back back(reach, verify::falls::gentle);
        back.add(hub + offset_);
        vector_of<point> part;
        for (int y = 0; y < drawn_.height(); ++y) {
            ground.each_row({0, y + offset_.y, drawn_.width(), 1}, [&](int index, point corner, bit_row) {
                verify::each_tile(back.spots(index), corner - offset_, [&](point at) { part.push_back(at); });
            });
        }
        return part;
    }

    verify::side_terrain terrain(const hero_moves& hero, const side_door* door) const {
        verify::side_terrain ground(sealed_, [](tile_physics each) { return each; }, hero);
        if (door == nullptr) return ground;
        for_each_point(door->tiles, [&](point at) {
            ground.set(at + offset_, drawn_[at]);
            if (door->side == direction::south) ground.set(at + offset_ + point{0, 1}, tile_physics::platform);
            for (int y = 0; door->side == direction::north && y < offset_.y; ++y) {
                ground.set({at.x, y}, y + 1 == offset_.y ? tile_physics::platform : tile_physics::open);
            }
        });
        ground.settle(ground.bounds());
        return ground;
    }

    const grid<tile_physics>& drawn_;
    point offset_;
    grid<tile_physics> sealed_;
};

} // namespace seedbed::rooms::detail
