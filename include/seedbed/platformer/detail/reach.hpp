#pragma once

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

namespace seedbed::platformer::detail {

/// What the hero can do in a cave.
struct reach {
    verify::side_terrain ground;
    vector_of<bit_row> spots; ///< By row index, the tiles on which the hero can come to rest.

    bool has(point at) const {
        return ground.bounds().contains(at) && spots[ground.index_of(at)].has(verify::column_of(at));
    }
};

} // namespace seedbed::platformer::detail
