#pragma once

#include <seedbed/geometry/detail/dart_board.hpp>
#include <seedbed/geometry/poisson.hpp>
#include <seedbed/random/stream.hpp>

namespace seedbed::geometry {

SEEDBED_FUNC std::int64_t poisson_count(const lattice& box, int spacing) {
    const std::int64_t by_area = std::int64_t{box.extent().x} * box.extent().y / 1000 * 655 / spacing / spacing;
    // Points pack more closely along the border, and in a thin box nearly all lie there.
    const std::int64_t longer = greater(box.extent().x, box.extent().y);
    const std::int64_t by_border = (std::int64_t{box.extent().x} + box.extent().y) * 3 / 10 / spacing;
    return greater(by_area + by_border, longer * 74 / 100 / spacing) + 1;
}

SEEDBED_FUNC int poisson_spacing(const lattice& box, int count) {
    int low = 1;
    int high = distance_between({}, box.extent()) + 1;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (poisson_count(box, middle) > count) low = middle + 1;
        else high = middle;
    }
    return low;
}

SEEDBED_FUNC result<std::vector<point>> poisson_points(const lattice& box, int spacing, seed from, context& run) {
    if (spacing < 1 || poisson_count(box, spacing) > most_points) {
        return bad_input("a spacing of ", spacing, " lattice steps is too small; the limit is about ", most_points,
                         " points, so use ", poisson_spacing(box, most_points),
                         " or more; box.steps(length) gives the steps of a length");
    }
    // Past the diagonal, any spacing gives one point.
    step_meter meter(run);
    std::vector<point> points =
        detail::dart_board(box.extent(), lesser(spacing, distance_between({}, box.extent()) + 1), meter)
            .fill(stream(from));
    if (const fault& over = meter.stopped()) return *over;
    return points;
}

} // namespace seedbed::geometry
