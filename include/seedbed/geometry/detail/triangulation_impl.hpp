#pragma once

#include <seedbed/geometry/detail/mesh_builder.hpp>
#include <seedbed/geometry/triangulation.hpp>

namespace seedbed::geometry {

SEEDBED_FUNC result<triangulation> triangulation::make(const lattice& box, std::vector<point> points, context& run) {
    if (auto wrong = detail::check_points(box, points)) return *wrong;
    step_meter meter(run);
    triangulation made(box, std::move(points), meter);
    if (const fault& over = meter.stopped()) return *over;
    return made;
}

SEEDBED_FUNC std::vector<std::array<int, 3>> triangulation::triangles() const {
    std::vector<std::array<int, 3>> all(mesh_.halves.size() / 3);
    std::size_t count = 0;
    for (int batch = 0; batch < mesh_.batch_count(); ++batch) {
        mesh_.each_triangle_of(batch, [&](int /*half*/, int a, int b, int c) {
            all[count++] = {mesh_.label(a), mesh_.label(b), mesh_.label(c)};
        });
    }
    all.resize(count);
    return all;
}

SEEDBED_FUNC std::vector<std::array<int, 2>> triangulation::edges() const {
    std::vector<std::array<int, 2>> all;
    all.reserve(mesh_.halves.size() / 2);
    for (int half = 0; half < count_of(mesh_.halves); half += 2) {
        if (mesh_.origin(half) == outside || mesh_.target(half) == outside) continue;
        all.push_back({mesh_.label(mesh_.origin(half)), mesh_.label(mesh_.target(half))});
    }
    return all;
}

SEEDBED_FUNC std::vector<int> triangulation::hull() const {
    std::vector<int> all;
    if (mesh_.halves.empty()) return std::vector<int>(mesh_.points.empty() ? 0 : 1, 0);
    int first = 0;
    while (mesh_.origin(first) != outside) ++first;
    for (int half = first; all.empty() || half != first; half = mesh_.around(half)) {
        all.push_back(mesh_.label(mesh_.target(half)));
    }
    return all;
}

SEEDBED_FUNC triangulation::triangulation(const lattice& box, std::vector<point> points, step_meter& meter)
    : box_(box), mesh_(detail::mesh_builder::build(std::move(points), meter)) {}

} // namespace seedbed::geometry
