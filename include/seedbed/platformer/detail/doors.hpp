#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/platformer/detail/cave_editor.hpp>
#include <seedbed/random/stream.hpp>

#include <optional>
#include <vector>

namespace seedbed::platformer::detail {

/// A random tile of `area` among `candidates(row index)`. Each row that has one is as likely.
template <class Candidates>
std::optional<point> any_tile(const verify::side_terrain& ground, rect area, Candidates candidates, stream& source) {
    std::optional<point> chosen;
    int rows = 0;
    ground.each_row(area, [&](int index, point corner, bit_row columns) {
        const bit_row tiles = candidates(index) & columns;
        if (tiles.any() && source.below(++rows) == 0) chosen = corner + point{tiles.pick(source()), 0};
    });
    return chosen;
}

/// The best place for a door in an area: on level rock with head room, away from hazards.
inline std::optional<point> door_place(const verify::side_terrain& ground, rect area, stream& source) {
    const auto standing = [&](int i) { return ground[i].rests & ground[i].open() & ground[i + 1].solid; };
    const auto roomy = [&](int i) {
        const bit_row clear = ground[i].rests & ground[i - 1].fits;
        return standing(i) & clear & clear.neighbors();
    };
    const auto calm = [&](int i) {
        const bit_row hazards = ground[i - 1].hazard | ground[i].hazard | ground[i + 1].hazard;
        return roomy(i) - hazards.spread(bit_row::all(), door_clearance);
    };
    std::optional<point> at = any_tile(ground, area, calm, source);
    if (!at) at = any_tile(ground, area, roomy, source);
    if (!at) at = any_tile(ground, area, standing, source);
    if (!at) at = any_tile(ground, area, [&](int i) { return ground[i].rests; }, source);
    return at;
}

/// Adds a door to a room, within `width` columns of its `side`. It gets a floor, and the hazards near it go.
inline point add_door(const cave_editor& cave, entity_role role, rect bounds, direction side, int width,
                      stream& source) {
    const rect part{side == direction::west ? bounds.x : bounds.right() - width, bounds.y, width, bounds.height};
    const point at = door_place(cave.ground, part, source).value_or(point{part.center().x, part.bottom() - 2});
    const point below = at + step(direction::south);
    const rect around{at.x - door_clearance, at.y - 1, 2 * door_clearance + 1, 3};
    cave.clear_hazards(around);
    if (!cave.is(below, tile_physics::solid)) cave.put(below, cave.from.basics.rock);
    cave.make_room(at);
    if (!cave.is(at, tile_physics::open)) cave.put(at, cave.from.basics.air);
    const int height = cave.ground.hero_height();
    const rect changed{around.x, at.y - height, around.width, height + 2};
    cave.mend_hazards(changed);
    cave.ground.settle(changed);
    std::erase_if(cave.map.entities, [&](const entity& each) { return each.at == at || each.at == below; });
    const parts& names = cave.from.source.parts;
    cave.map.add(role, at, role == entity_role::start ? names.entrance : names.exit, opposite(side));
    return at;
}

} // namespace seedbed::platformer::detail
