#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/geometry/detail/buckets.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

namespace seedbed::geometry {

SEEDBED_FUNC result<std::vector<point>> random_points(const lattice& box, int count, seed from, context& run) {
    if (auto wrong = detail::check_count(count)) return *wrong;
    stream source(from);
    step_meter meter(run);
    std::vector<point> points;
    points.reserve(static_cast<std::size_t>(count));
    meter.repeat(count, 2, [&](int /*index*/) {
        const int x = source.between(0, box.extent().x);
        points.push_back({x, source.between(0, box.extent().y)});
    });
    if (const fault& over = meter.stopped()) return *over;
    return points;
}

SEEDBED_FUNC result<std::vector<point>> jittered_points(const lattice& box, int count, seed from, decimal jitter,
                                                        context& run) {
    if (auto wrong = detail::check_count(count)) return *wrong;
    if (jitter < 0 || jitter > 1) return bad_input("a jitter of ", jitter, " is out of range; use 0 to 1");
    stream source(from);
    const auto stray = [&](int length, std::int64_t first, std::int64_t last, std::int64_t parts) {
        const std::int64_t low = length * first / parts;
        const std::int64_t high = length * last / parts;
        const std::int64_t margin = (high - low) * (decimal::unit - jitter.millionths()) / (2 * decimal::unit);
        return static_cast<int>(source.between(low + margin, high - margin));
    };
    step_meter meter(run);
    std::vector<point> points;
    points.reserve(static_cast<std::size_t>(count));
    const int rows = detail::rows_for(box.extent(), count, 1);
    for (std::int64_t row = 0; row < rows && meter.spend(0); ++row) {
        // A row with one plot more is that much higher.
        const std::int64_t first = row * count / rows;
        const std::int64_t last = (row + 1) * count / rows;
        for (std::int64_t column = 0; column < last - first && meter.spend(4); ++column) {
            const int x = stray(box.extent().x, column, column + 1, last - first);
            points.push_back({x, stray(box.extent().y, first, last, count)});
        }
    }
    if (const fault& over = meter.stopped()) return *over;
    return points;
}

} // namespace seedbed::geometry
