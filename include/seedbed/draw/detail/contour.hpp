#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/draw/outline.hpp>
#include <seedbed/draw/path.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace seedbed::draw::detail {

/// The corners that a line needs to stay within `slack` of itself (Douglas and Peucker).
inline std::vector<xy> simplified(std::span<const xy> line, double slack) {
    if (line.size() < 3) return {line.begin(), line.end()};
    std::vector<xy> kept;
    kept.reserve(line.size());
    kept.push_back(line.front());
    std::vector<std::size_t> ends{line.size() - 1};
    for (std::size_t from = 0; !ends.empty();) {
        const xy normal = across(unit(line[ends.back()] - line[from]));
        std::size_t worst = from;
        double most = slack;
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            const double off = magnitude(dot_product(line[i] - line[from], normal));
            worst = off > most ? i : worst;
            most = greater(most, off);
        }
        if (worst != from) {
            ends.push_back(worst);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        kept.push_back(line[from]);
    }
    return kept;
}

/// How a grid lies in a picture, and how closely its contours are drawn. All are lengths in the picture.
struct contour_options {
    double size = 1;     ///< Each sample is the middle of a square with this side.
    double overhang = 0; ///< How far beyond the edge of the grid an outline runs, where the shape meets it.
    double slack = 0;    ///< How far an outline may stray, to save corners.
    double speck = 0;    ///< A loop along fewer sides of squares than make up this length is left out.
};

/// The outline of all that is at or above `level`, to be filled.
inline path contour_of(const grid<float>& values, double level, const contour_options& options = {}) {
    const auto least = static_cast<float>(level);
    // Where the outline passes between a sample inside and its neighbor outside.
    const auto crossing = [&](point at, point way) {
        const double share = values.contains(at + way) ? (values[at] - least) / (values[at] - values[at + way])
                                                       : 0.5 + options.overhang / options.size;
        return (to_xy(at) + xy{0.5, 0.5} + to_xy(way) * share) * options.size;
    };
    path outline;
    std::vector<xy> loop;
    const auto add_loop = [&](span_of<const tile_side> sides) {
        if (count_of(sides) * options.size < options.speck) return;
        loop.clear();
        for (const tile_side side : sides) loop.push_back(crossing(side.tile, step(side.out)));
        outline.polygon(simplified(loop, options.slack));
    };
    trace_outlines(values, [least](float value) { return value >= least; }, add_loop);
    return outline;
}

} // namespace seedbed::draw::detail
