#pragma once

#include <seedbed/core/path.hpp>
#include <seedbed/draw/outline.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace seedbed::draw {

SEEDBED_FUNC std::vector<outline_polygon> outline_polygons(const grid<std::uint8_t>& mask) {
    const vector_of<int> groups = connected_groups(count_of(mask.tiles()), [&](int place, auto visit) {
        for (const direction way : directions) {
            const point next = mask.point_at(place) + step(way);
            if (mask.tiles()[place] != 0 && mask.get(next, 0) != 0) visit(mask.index_of(next));
        }
    });
    vector_of<outline_polygon> polygons;
    vector_of<int> numbers(groups.size(), -1);
    const auto add_ring = [&](span_of<const tile_side> sides) {
        vector_of<point> ring;
        for (direction last = sides.back().out; const tile_side side : sides) {
            if (std::exchange(last, side.out) != side.out) ring.push_back(side.from());
        }
        // The first loop of a group begins at its first tile, and so is the outer one.
        int& number = numbers[groups[mask.index_of(sides[0].tile)]];
        if (number >= 0) return polygons[number].holes.push_back(std::move(ring));
        number = count_of(polygons);
        polygons.push_back({std::move(ring)});
    };
    trace_outlines(mask, [](std::uint8_t each) { return each != 0; }, add_ring);
    return polygons;
}

} // namespace seedbed::draw
