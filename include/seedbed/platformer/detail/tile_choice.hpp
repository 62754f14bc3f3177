#pragma once

#include <seedbed/core/bits.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <optional>

namespace seedbed::platformer::detail {

/// A random tile of `area` among `candidates(row index)`. Each row that has one is as likely.
template <class Candidates>
std::optional<point> any_tile(const verify::side_terrain& ground, rect area, Candidates candidates, stream& source) {
    std::optional<point> chosen;
    int rows = 0;
    ground.each_row(area, [&](int index, point corner, verify::tile_bits columns) {
        const verify::tile_bits tiles = candidates(index) & columns;
        if (tiles != 0 && source.below(++rows) == 0) chosen = corner + point{tiles.pick(source()), 0};
    });
    return chosen;
}

} // namespace seedbed::platformer::detail
