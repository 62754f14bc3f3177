#include "peers/cgal.hpp"
#include "harness/points.hpp"

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <boost/iterator/transform_iterator.hpp>

void peers::cgal_delaunay(benchmark::State& state, int count) {
    using kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
    const auto convert = [](seedbed::geometry::position at) { return kernel::Point_2(at.x, at.y); };
    bench::on_fresh_points(state, count, [&](const bench::positions& points) {
        return CGAL::Delaunay_triangulation_2<kernel>(boost::make_transform_iterator(points.begin(), convert),
                                                      boost::make_transform_iterator(points.end(), convert));
    });
}
