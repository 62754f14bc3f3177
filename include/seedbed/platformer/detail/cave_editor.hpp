#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/platformer/detail/catalog.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

namespace seedbed::platformer::detail {

/// Changes a level's tiles and its terrain together. Call `ground.settle` after the last change.
struct cave_editor {
    level& map;
    verify::side_terrain& ground;
    const catalog& from;

    bool is(point at, tile_physics physics) const { return map.kind_at(at).physics == physics; }

    void put(point at, tile_id id) const {
        map.tiles[at] = id;
        ground.set(at, map.kind_at(at).physics);
    }

    /// Lets the hero rest on a tile. What bore a hero, or stopped a fall, becomes a ledge and still does.
    void make_room(point feet) const {
        const auto blocks = [&](point at) { return is(at, tile_physics::solid) || is(at, tile_physics::hazard); };
        const point below = feet + down;
        if (!is(feet, tile_physics::ladder) && (is(below, tile_physics::open) || is(below, tile_physics::hazard))) {
            put(below, from.basics.ledge);
        }
        for (point at = feet; at.y > feet.y - ground.hero_height(); at = at - down) {
            if (blocks(at)) put(at, blocks(at - down) ? from.basics.air : from.basics.ledge);
        }
    }

    /// Takes away the spikes of an area that float, and fills in the pools that would run out. That only adds moves.
    /// False if there were none. Spikes that have just lost their floor must not be taken for hanging ones.
    bool mend_hazards(rect area, bool ceilings_hold = false) const {
        bool any = false;
        ground.each_row(area, [&](int i, point corner, bit_row columns) {
            verify::each_tile(ground[i].hazard & columns, corner, [&](point at) {
                if (is_held(i, at, ceilings_hold)) return;
                remove_hazard(at);
                any = true;
            });
        });
        return any;
    }

    /// Takes away every hazard of an area.
    void clear_hazards(rect area) const {
        ground.each_row(area, [&](int i, point corner, bit_row columns) {
            verify::each_tile(ground[i].hazard & columns, corner, [&](point at) { remove_hazard(at); });
        });
    }

private:
    static constexpr point down{0, 1};
    static constexpr point aside{1, 0};

    hazard_form form_at(point at) const { return from.hazard_forms[map.tiles[at]]; }

    void remove_hazard(point at) const {
        put(at, form_at(at) == hazard_form::pool ? from.basics.rock : from.basics.air);
    }

    /// `row` is the index of the tile's row.
    bool is_held(int row, point at, bool ceilings_hold) const {
        const hazard_form form = form_at(at);
        if (form == hazard_form::spikes) {
            return (ground[row + 1].solid | ground[row + 1].platform | (ceilings_hold ? ground[row - 1].solid : 0))
                .has(verify::column_of(at));
        }
        const auto holds = [&](point next) { return is(next, tile_physics::solid) || form_at(next) == form; };
        return form == hazard_form::any || (holds(at + down) && holds(at - aside) && holds(at + aside));
    }
};

} // namespace seedbed::platformer::detail
