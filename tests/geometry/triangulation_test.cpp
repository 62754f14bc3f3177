#include "geometry/awkward_points.hpp"

#include <set>

namespace geometry_triangulation_test {

using namespace seedbed;
using namespace seedbed::geometry;
using testing::value_of;

namespace {

/// The lifted determinant, which shares no formula with the library's test.
bool inside_circle(point a, point b, point c, point p) {
    using geometry::detail::product_by_unsigned;
    using geometry::detail::sum;
    const auto term = [&](point lifted, point u, point v) {
        return product_by_unsigned(squared_distance(lifted, p), turn(v, u, p));
    };
    return geometry::detail::is_negative(sum(term(a, b, c), sum(term(b, c, a), term(c, a, b))));
}

/// The first way in which a triangulation is wrong, by brute force. Empty if there is none.
std::string delaunay_fault(const triangulation& made, const vector_of<point>& points) {
    const auto at = [&](int index) { return points[index]; };
    std::int64_t area = 0;
    std::set<std::array<int, 2>> halves;
    for (const auto [a, b, c] : made.triangles()) {
        if (turn(at(a), at(b), at(c)) <= 0) return "a triangle is not clockwise";
        area += turn(at(a), at(b), at(c));
        for (const std::array<int, 2> half : {std::array{a, b}, {b, c}, {c, a}}) {
            if (!halves.insert(half).second) return "triangles overlap";
        }
        for (const point p : points) {
            if (inside_circle(at(a), at(b), at(c), p)) return "a circle is not empty";
        }
    }
    const std::vector<int> hull = made.hull();
    for (std::size_t i = 0; i < hull.size() && hull.size() > 1; ++i) {
        const int next = hull[(i + 1) % hull.size()];
        area -= turn(at(hull[i]), at(next), at(hull[0]));
        if (!halves.insert({next, hull[i]}).second) return "a triangle lies beyond the hull";
        for (const point p : points) {
            if (turn(at(hull[i]), at(next), p) < 0) return "a point lies beyond the hull";
        }
    }
    if (area != 0) return "the triangles do not fill the hull";
    std::set<int> used(hull.begin(), hull.end());
    for (const auto [a, b] : made.edges()) {
        if (halves.erase({a, b}) + halves.erase({b, a}) != 2) return "an edge lacks a side";
        used.insert({a, b});
    }
    for (int i = 0; i < count_of(points); ++i) {
        if (used.contains(i) != testing::is_first(points, i)) return "a point is left out, or a repeat is used";
    }
    return halves.empty() ? "" : "an edge is not listed";
}

} // namespace

TEST_CASE("triangulations of awkward points agree with brute force") {
    for (int number = 0; number < 3000; ++number) {
        const auto [box, points] = testing::awkward_points(number);
        INFO(number);
        REQUIRE(delaunay_fault(value_of(triangulation::make(box, points)), points).empty());
    }
}

TEST_CASE("larger triangulations agree with brute force") {
    const lattice box;
    std::vector<point> points = value_of(random_points(box, 700, seed(1)));
    SECTION("uniform") {}
    SECTION("clusters within clusters") {
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = {points[i].x >> i % 29, points[i].y >> i % 29};
    }
    SECTION("a grid with repeats") {
        for (point& at : points) at = {at.x % 20, at.y % 20};
    }
    SECTION("a parabola, where one point flips many edges") {
        for (point& at : points) at = {at.x % 20000, (at.x % 20000) * (at.x % 20000)};
    }
    CHECK(delaunay_fault(value_of(triangulation::make(box, points)), points).empty());
}

TEST_CASE("a triangulation names the game's points by index") {
    const std::vector<position> points{{0, 0}, {10, 0}, {0, 0}, {5, 9}};
    const auto triangles = value_of(triangulation::make(10, 10, points)).triangles();
    REQUIRE(triangles.size() == 1);
    CHECK(std::set(triangles[0].begin(), triangles[0].end()) == std::set{0, 1, 3});
    testing::expect_error(triangulation::make(10, 8, points), {"points[3]", "outside"});
    testing::expect_error(triangulation::make(lattice(), {{0, 0}, {5, -1}}), {"points[1]", "(5, -1)"});
}

} // namespace geometry_triangulation_test
