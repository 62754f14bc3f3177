#include "peers/boost_polygon.hpp"
#include "harness/points.hpp"

#include <boost/polygon/voronoi.hpp>

#include <memory>

void peers::boost_voronoi(benchmark::State& state, int count) {
    bench::on_fresh_points(state, count, [](const bench::positions& points) {
        constexpr double steps = 1 << 20; // It takes integers. This is seedbed's lattice for the same box.
        boost::polygon::default_voronoi_builder builder;
        for (const auto at : points)
            builder.insert_point(static_cast<int>(at.x * steps), static_cast<int>(at.y * steps));
        auto made = std::make_unique<boost::polygon::voronoi_diagram<double>>();
        builder.construct(made.get());
        return made;
    });
}
