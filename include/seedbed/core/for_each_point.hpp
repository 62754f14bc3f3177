#pragma once

#include <seedbed/core/point.hpp>

namespace seedbed {

/// Calls `visit(point)` for each point of an area, row by row.
template <class Visit> constexpr void for_each_point(rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(point{x, y});
    }
}

} // namespace seedbed
