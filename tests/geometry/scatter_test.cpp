#include "support/testing.hpp"

#include <seedbed/geometry.hpp>
#include <seedbed/geometry/detail/dart_board.hpp>

namespace geometry_scatter_test {

using namespace seedbed;
using namespace seedbed::geometry;
using testing::expect_error;
using testing::value_of;

namespace {

/// The closest two points are joined in the triangulation.
int least_gap(const lattice& box, const vector_of<point>& points) {
    int least = lattice_limit;
    for (const auto [a, b] : value_of(triangulation::make(box, points)).edges()) {
        least = lesser(least, distance_between(points[a], points[b]));
    }
    return least;
}

/// How many points lie in each of 4x4 parts of a square, which repeats over the box.
std::vector<std::int64_t> counts_within(const std::vector<point>& points, std::int64_t side) {
    std::vector<std::int64_t> counts(16);
    for (const point at : points)
        ++counts[static_cast<std::size_t>(at.y % side * 4 / side * 4 + at.x % side * 4 / side)];
    return counts;
}

} // namespace

TEST_CASE("random points are even, and more of them keep the first") {
    const lattice box;
    std::vector<point> points = value_of(random_points(box, 5000, seed(1)));
    CHECK(testing::fits_odds(counts_within(points, box.extent().x), std::vector<double>(16, 1)));
    points.resize(10);
    CHECK(points == value_of(random_points(box, 10, seed(1))));
    CHECK(points != value_of(random_points(box, 10, seed(2))));
}

TEST_CASE("jittered points come in any count, and keep to their plots") {
    const lattice box = value_of(lattice::make(6, 4));
    CHECK(box.place_all(value_of(jittered_points(box, 6, seed(1), 0))) ==
          std::vector<position>{{1, 1}, {3, 1}, {5, 1}, {1, 3}, {3, 3}, {5, 3}});
    CHECK(least_gap(box, value_of(jittered_points(box, 2400, seed(1), 0.5))) >= box.steps(0.0499));
    for (const lattice& any : {box, value_of(lattice::make(0.001, 1e6)), value_of(lattice::make(1e6, 0.001))}) {
        for (int count = 0; count < 50; ++count) {
            REQUIRE(value_of(diagram::make(any, value_of(jittered_points(any, count, seed(count), 1)))).cell_count() ==
                    count);
        }
    }
}

TEST_CASE("Poisson-disk points keep their distance, and leave no holes") {
    const lattice box = value_of(lattice::make(200, 150));
    const int spacing = box.steps(1);
    const std::vector<point> points = value_of(poisson_points(box, spacing, seed(1)));
    CHECK(least_gap(box, points) >= spacing);
    CHECK(points.size() > 200 * 150 * 64 / 100);
    const diagram cells = value_of(diagram::make(box, points));
    CHECK(cells.corner_count() - cells.edge_count() + cells.cell_count() == 1);
    int widest = 0;
    for (int edge = 0; edge < cells.edge_count(); ++edge) {
        widest =
            greater(widest, distance_between(cells.corner(cells.edge(edge).to), cells.site(cells.edge(edge).cell)));
    }
    CHECK(widest < box.steps(1.6));
    // The grid that speeds up the search does not show.
    CHECK(testing::fits_odds(counts_within(points, geometry::detail::dart_board::side_for(spacing)),
                             std::vector<double>(16, 1)));
}

TEST_CASE("Poisson-disk points suit any box and count") {
    for (const double height : {1e6, 3e4, 900.0, 0.001}) {
        const lattice box = value_of(lattice::make(1e6, height));
        CHECK(value_of(poisson_points(box, box.steps(1e30), seed(1))).size() == 1);
        for (const int count : {100, 3000}) {
            const int spacing = poisson_spacing(box, count);
            const std::vector<point> points = value_of(poisson_points(box, spacing, seed(count)));
            INFO(height << " high, " << points.size() << " for " << count);
            CHECK(least_gap(box, points) >= spacing);
            CHECK(magnitude(count_of(points) - count) < count / 8);
        }
    }
}

TEST_CASE("scatters refuse what is out of range") {
    const lattice box;
    expect_error(random_points(box, -1, seed(1)), {"-1", "0 to 16000000"});
    expect_error(jittered_points(box, most_points + 1, seed(1)), {"0 to 16000000"});
    expect_error(jittered_points(box, 5, seed(1), 1.5), {"jitter", "0 to 1"});
    for (const int spacing : {-1, 0, 1, 1000})
        expect_error(poisson_points(box, spacing, seed(1)), {"spacing", "or more", "box.steps("});
}

} // namespace geometry_scatter_test
