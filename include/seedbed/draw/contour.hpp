#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/draw/path.hpp>

#include <cstdint>

namespace seedbed::draw {

/// The outline of all that is at or above `level`, to be filled. Sample (x, y) is the middle of a square of `size`.
/// Where the shape meets the edge of the grid, its outline runs along that edge, `overhang` beyond it.
inline path contour_of(const grid<float>& values, double level, double size, double overhang = 0) {
    const auto inside = [&](point at) { return values.contains(at) && values[at] >= level; };
    // Where the outline passes between a sample inside and its neighbor outside.
    const auto crossing = [&](point at, point way) {
        const double share =
            values.contains(at + way) ? (values[at] - level) / (values[at] - values[at + way]) : 0.5 + overhang / size;
        return xy{at.x + 0.5 + way.x * share, at.y + 0.5 + way.y * share} * size;
    };

    // Each loop is walked once, clockwise round the inside, from the first place where it lies north of a sample.
    path outline;
    grid<std::uint8_t> walked(values.width(), values.height());
    for (int y = 0; y < values.height(); ++y) {
        for (int x = 0; x < values.width(); ++x) {
            const point start{x, y};
            if (!inside(start) || inside({x, y - 1}) || walked[start] != 0) continue;
            outline.move_to(crossing(start, step(direction::north)));
            point at = start;
            for (direction out = direction::north;;) {
                if (out == direction::north) walked[at] = 1;
                const point ahead = at + step(turned(out, 1));
                if (!inside(ahead)) {
                    out = turned(out, 1);
                } else if (inside(ahead + step(out))) {
                    at = ahead + step(out);
                    out = turned(out, -1);
                } else {
                    at = ahead;
                }
                if (at == start && out == direction::north) break;
                outline.line_to(crossing(at, step(out)));
            }
            outline.close();
        }
    }
    return outline;
}

} // namespace seedbed::draw
