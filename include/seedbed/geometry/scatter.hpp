#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <vector>

namespace seedbed::geometry {

/// `count` lattice points, each anywhere in the box. A higher count keeps the points of a lower one.
inline result<std::vector<point>> random_points(const lattice& box, int count, seed from) {
    if (auto wrong = detail::check_count(count)) return *wrong;
    stream source(from);
    vector_of<point> points(count);
    for (point& at : points) {
        at.x = source.between(0, box.extent().x);
        at.y = source.between(0, box.extent().y);
    }
    return points;
}

/// Exactly `count` lattice points, row by row, one in each of as many nearly square plots of equal area.
/// `jitter` is how much of its plot a point may stray over: from 0, the middle only, to 1.
inline result<std::vector<point>> jittered_points(const lattice& box, int count, seed from, decimal jitter = 0.7) {
    if (auto wrong = detail::check_count(count)) return *wrong;
    if (jitter < 0 || jitter > 1) return bad_input("a jitter of ", jitter, " is out of range; use 0 to 1");
    stream source(from);
    const auto stray = [&](int length, std::int64_t first, std::int64_t last, std::int64_t parts) {
        const std::int64_t low = length * first / parts;
        const std::int64_t high = length * last / parts;
        const std::int64_t margin = (high - low) * (decimal::unit - jitter.millionths()) / (2 * decimal::unit);
        return static_cast<int>(source.between(low + margin, high - margin));
    };
    vector_of<point> points;
    points.reserve(count);
    const int rows = detail::rows_for(box.extent(), count, 1);
    for (std::int64_t row = 0; row < rows; ++row) {
        // A row with one plot more is that much higher.
        const std::int64_t first = row * count / rows;
        const std::int64_t last = (row + 1) * count / rows;
        for (std::int64_t column = 0; column < last - first; ++column) {
            const int x = stray(box.extent().x, column, column + 1, last - first);
            points.push_back({x, stray(box.extent().y, first, last, count)});
        }
    }
    return points;
}

} // namespace seedbed::geometry
