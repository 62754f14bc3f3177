#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace seedbed::geometry::detail {

/// How many rows cut a box of `size` into `count` parts that are `tallness` times as high as wide.
inline int rows_for(point size, int count, int tallness) {
    const auto squared = std::int64_t{4} * count * size.y / (std::int64_t{tallness} * size.x);
    return clamped(static_cast<int>((square_root(static_cast<std::uint64_t>(squared)) + 1) / 2), 1, greater(count, 1));
}

/// A grid of buckets over some points, numbered along a curve that runs through the rows to and fro.
class bucket_grid {
public:
    bucket_grid() = default;

    /// About `count` buckets over the bounds of `points`, which are not empty.
    bucket_grid(span_of<const point> points, int count, int tallness) : low_(points.front()), high_(low_) {
        for (const point at : points) {
            low_ = {lesser(low_.x, at.x), lesser(low_.y, at.y)};
            high_ = {greater(high_.x, at.x), greater(high_.y, at.y)};
        }
        const point size = high_ - low_ + point{1, 1};
        rows_ = rows_for(size, count, tallness);
        columns_ = greater(count / rows_, 1);
        per_step_x_ = (std::int64_t{columns_} << 32) / size.x;
        per_step_y_ = (std::int64_t{rows_} << 32) / size.y;
    }

    int size() const { return rows_ * columns_; }
    bool is_one_point() const { return low_ == high_; }

    /// The point within the bounds that is nearest to `at`.
    point within(point at) const { return {clamped(at.x, low_.x, high_.x), clamped(at.y, low_.y, high_.y)}; }

    /// The bucket of a point within the bounds.
    int bucket_of(point at) const {
        const auto column = static_cast<int>((at.x - low_.x) * per_step_x_ >> 32);
        const auto row = static_cast<int>((at.y - low_.y) * per_step_y_ >> 32);
        return row * columns_ + column + (row & 1) * (columns_ - 1 - 2 * column);
    }

private:
    point low_;
    point high_;
    int rows_ = 1;
    int columns_ = 1;
    std::int64_t per_step_x_ = 0; ///< Buckets, in units of 2^-32.
    std::int64_t per_step_y_ = 0;
};

/// Orders points, and their labels with them, so that each lies close to the one before. Crowded buckets get a grid
/// of their own, so clusters are ordered as well as the rest. Equal points keep their order.
inline void sort_along_curve(span_of<point> points, span_of<int> labels, step_meter& meter) {
    constexpr int crowd = 12;
    if (count_of(points) <= crowd || !meter.spend(count_of(points))) return;
    // Rows about 1.7 spacings high give the shortest tour.
    const bucket_grid buckets(points, count_of(points), 3);
    if (buckets.is_one_point()) return;

    struct entry {
        point at;
        int label = 0;
        int bucket = 0;
    };
    vector_of<entry> entries;
    vector_of<int> ends;
    meter.grow_to(entries, count_of(points));
    meter.grow_to(ends, buckets.size());
    meter.repeat(count_of(points), [&](int i) {
        entries[i] = {points[i], labels[i], buckets.bucket_of(points[i])};
        ++ends[entries[i].bucket];
    });
    int total = 0;
    for (int& end : ends) total += std::exchange(end, total);
    meter.repeat(count_of(entries), 2, [&](int i) {
        const int to = ends[entries[i].bucket]++;
        points[to] = entries[i].at;
        labels[to] = entries[i].label;
    });
    entries = vector_of<entry>();

    int first = 0;
    meter.repeat(count_of(ends), [&](int bucket) {
        const int count = ends[bucket] - first;
        if (count > crowd) sort_along_curve(points.subspan(first, count), labels.subspan(first, count), meter);
        first = ends[bucket];
    });
}

} // namespace seedbed::geometry::detail
