#pragma once

// Seeded inputs of the kinds that break geometry code.

#include "support/testing.hpp"

#include <seedbed/geometry.hpp>
#include <seedbed/random/shuffle.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace testing {

struct point_set {
    seedbed::geometry::lattice box;
    std::vector<seedbed::point> points;
};

/// Up to 40 points: anywhere, on a coarse grid, on the border, on a line or a circle, or a few steps apart.
inline point_set awkward_points(int number) {
    using namespace seedbed;
    constexpr std::array<std::array<double, 2>, 7> boxes{
        {{100, 100}, {150, 100}, {0.001, 0.7}, {1e6, 0.001}, {0.004, 1e6}, {1e6, 0.05}, {1023.9999999, 1023.9999999}}};
    stream source(seed("awkward").child(number));
    const auto [width, height] = one_of(boxes, source);
    point_set made{value_of(geometry::lattice::make(width, height)), {}};
    const point extent = made.box.extent();
    const auto anywhere = [&] { return point{source.between(0, extent.x), source.between(0, extent.y)}; };
    const auto coarse = [&] { return point{extent.x / 4 * source.below(5), extent.y / 4 * source.below(5)}; };
    const point hub = source.coin() ? anywhere() : coarse();
    const point way{source.between(-2, 2), source.between(-2, 2)};
    const int scale = 1 << source.below(24);
    constexpr std::array<point, 5> arc{{{25, 0}, {24, 7}, {20, 15}, {15, 20}, {7, 24}}};
    const auto one_of_kind = [&](int kind) {
        if (kind == 0) return anywhere();
        if (kind == 1) return coarse();
        if (kind == 2) return source.coin() ? point{anywhere().x, extent.y * source.below(2)} : point{0, anywhere().y};
        if (kind == 3) return hub + way * (scale * source.between(-20, 20));
        if (kind == 4) return hub + point{source.between(-3, 3), source.between(-3, 3)};
        point at = one_of(arc, source);
        for (int quarters = source.below(4); quarters > 0; --quarters) at = {-at.y, at.x};
        return hub + at * scale + point{kind == 5 ? 0 : source.below(2), 0};
    };
    const int kind = source.below(9);
    for (int left = source.below(41); left > 0; --left) {
        const point at = one_of_kind(kind < 7 ? kind : source.below(7));
        if (made.box.contains(at)) made.points.push_back(at);
    }
    return made;
}

/// Whether no earlier point lies at the same place.
inline bool is_first(const std::vector<seedbed::point>& points, int index) {
    const auto here = points.begin() + index;
    return std::find(points.begin(), here, *here) == here;
}

} // namespace testing
