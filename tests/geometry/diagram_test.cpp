#include "geometry/awkward_points.hpp"

#include <set>

namespace geometry_diagram_test {

using namespace seedbed;
using namespace seedbed::geometry;
using testing::value_of;

namespace {

/// The first way in which the cells, edges and corners do not fit together. Empty if there is none.
std::string mesh_fault(const diagram& cells) {
    const point extent = cells.box().extent();
    std::int64_t area = 0;
    int filled = 0;
    vector_of<int> uses(cells.edge_count());
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        const side_range sides = cells.sides(cell);
        if (!testing::is_first(cells.sites(), cell) && !sides.empty()) return "a repeat has a cell";
        area += cells.doubled_area(cell);
        filled += sides.empty() ? 0 : 1;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const side each = sides[i];
            const side twin{each.edge, each.neighbor, cell, each.to, each.from};
            const point from = cells.corner(each.from);
            const point to = cells.corner(each.to);
            if (each.cell != cell || each.to != sides[(i + 1) % sides.size()].from) return "a ring is broken";
            if (from == to || !cells.box().contains(from)) return "a side has no length, or leaves the box";
            if (cells.edge(each.edge) != each && cells.edge(each.edge) != twin) return "an edge differs from its side";
            if (each.neighbor != outside && cells.side_toward(each.neighbor, cell) != twin) return "a one-sided edge";
            const bool on_border =
                (from.x == to.x && from.x % extent.x == 0) || (from.y == to.y && from.y % extent.y == 0);
            if (each.neighbor == outside && !on_border) return "a cell has a hole beside it";
            uses[each.edge] += each.neighbor == outside ? 2 : 1;
        }
    }
    if (cells.cell_count() == 0) return "";
    if (std::count(uses.begin(), uses.end(), 2) != cells.edge_count()) return "an edge is unused";
    if (cells.corner_count() - cells.edge_count() + filled != 1) return "Euler's formula does not hold";
    return area == std::int64_t{2} * extent.x * extent.y ? "" : "the cells do not tile the box";
}

std::int64_t least_squared_distance(const diagram& cells, point at) {
    std::int64_t least = squared_distance(cells.site(0), at);
    for (const point site : cells.sites()) least = lesser(least, squared_distance(site, at));
    return least;
}

/// Checks corners and point location against a search of all sites.
std::string nearness_fault(const diagram& cells) {
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        if (cells.site(cells.cell_at(cells.site(cell))) != cells.site(cell)) return "a site is not found";
        if (!testing::is_first(cells.sites(), cells.cell_at(cells.site(cell)))) return "a repeat is found";
        for (const side each : cells.sides(cell)) {
            const point at = cells.corner(each.from);
            const std::int64_t least = least_squared_distance(cells, at);
            // Rounding moves a corner by under 0.71 steps: away from one site, and toward another.
            const double surplus = std::sqrt(static_cast<double>(squared_distance(cells.site(cell), at))) -
                                   std::sqrt(static_cast<double>(least));
            if (surplus > 1.42) return "a cell reaches into another";
            if (squared_distance(cells.site(cells.cell_at(at)), at) != least) return "a corner is not found";
        }
    }
    return "";
}

std::vector<double> areas_of(double width, double height, const std::vector<position>& points) {
    const diagram cells = value_of(diagram::make(width, height, points));
    vector_of<double> areas(points.size());
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        const std::vector<position> corners = cells.polygon(cell);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const position next = corners[(i + 1) % corners.size()];
            areas[cell] += (corners[i].x * next.y - next.x * corners[i].y) / 2;
        }
    }
    return areas;
}

std::set<int> neighbors_of(const diagram& cells, int cell) {
    std::set<int> all;
    for (const int other : cells.neighbors(cell)) all.insert(other);
    return all;
}

} // namespace

TEST_CASE("diagrams of awkward points tile the box, and agree with brute force") {
    for (int number = 0; number < 3000; ++number) {
        const auto [box, points] = testing::awkward_points(number);
        const diagram cells = value_of(diagram::make(box, points));
        const std::string wrong = mesh_fault(cells) + nearness_fault(cells);
        INFO(number << ": " << wrong);
        REQUIRE(cells.sites() == points);
        REQUIRE(wrong.empty());
    }
}

TEST_CASE("a larger diagram agrees with brute force") {
    const lattice box = value_of(lattice::make(3, 2));
    std::vector<point> points = value_of(random_points(box, 800, seed(1)));
    SECTION("uniform") {}
    SECTION("on two lines, with repeats") {
        for (point& at : points) at = {at.x >> 20 << 20, at.y % 2 * box.extent().y};
    }
    const diagram cells = value_of(diagram::make(box, points));
    const std::string wrong = mesh_fault(cells) + nearness_fault(cells);
    INFO(wrong);
    CHECK(wrong.empty());
    for (const point at : value_of(random_points(box, 1000, seed(2)))) {
        REQUIRE(squared_distance(cells.site(cells.cell_at(at)), at) == least_squared_distance(cells, at));
    }
}

TEST_CASE("simple diagrams have the areas that a ruler gives") {
    using areas = std::vector<double>;
    CHECK(areas_of(8, 4, {}).empty());
    CHECK(areas_of(8, 4, {{8, 4}, {8, 4}}) == areas{32, 0});
    CHECK(areas_of(8, 8, {{0, 0}, {2, 2}}) == areas{2, 62});
    CHECK(areas_of(8, 8, {{0, 8}, {8, 0}}) == areas{32, 32});
    CHECK(areas_of(4, 16, {{1, 9}, {1, 1}, {1, 3}, {1, 1 + 1e-12}}) == areas{40, 8, 16, 0});
    CHECK(areas_of(8, 8, {{4, 0}, {8, 4}, {4, 8}, {0, 4}, {4, 4}}) == areas{12, 12, 12, 12, 16});
    CHECK(areas_of(0x1p20, 0x1p-12, {{0, 0}, {0x1p19, 0}}) == areas{64, 192});
}

TEST_CASE("cells that meet only at a corner are not neighbors") {
    std::vector<position> points;
    for (const double y : {0.1, 0.3, 0.5}) {
        for (const double x : {0.1, 0.3, 0.5}) points.push_back({x, y});
    }
    const diagram grid = value_of(diagram::make(0.6, 0.6, points));
    CHECK(neighbors_of(grid, 4) == std::set{1, 3, 5, 7});
    CHECK(neighbors_of(grid, 0) == std::set{1, 3});
    CHECK(grid.corner_count() == 16);
    CHECK(grid.side_toward(0, outside).has_value());
    CHECK_FALSE(grid.side_toward(4, outside).has_value());

    // The outer two meet on the border, and would share an edge beyond it.
    const diagram fan = value_of(diagram::make(10, 10, std::vector<position>{{0, 0}, {5, 5}, {10, 0}}));
    CHECK(neighbors_of(fan, 0) == std::set{1});
}

TEST_CASE("places are located in the box's units") {
    const diagram cells = value_of(diagram::make(10, 10, std::vector<position>{{2, 5}, {8, 5}}));
    CHECK(cells.locate(position{4.9, 0}) == 0);
    CHECK(cells.locate(std::array{10.0F, 10.0F}) == 1);
    CHECK(cells.locate(position{10.1, 5}) == outside);
    CHECK(cells.cell_at({-1, 0}) == outside);
    CHECK(diagram().cell_at({0, 0}) == outside);
}

TEST_CASE("relaxation moves points to their centroids, and evens out the cells") {
    const lattice box = value_of(lattice::make(12, 12));
    const auto halves = value_of(box.snap_all(std::vector<position>{{1, 1}, {11, 11}, {1, 1}}));
    CHECK(box.place_all(value_of(relax(box, halves, 1))) == std::vector<position>{{4, 4}, {8, 8}, {1, 1}});

    const auto largest_to_smallest = [&](int rounds) {
        const auto points = value_of(relax(box, value_of(random_points(box, 200, seed(3))), rounds));
        const diagram cells = value_of(diagram::make(box, points));
        std::set<std::int64_t> areas;
        for (int cell = 0; cell < cells.cell_count(); ++cell) areas.insert(cells.doubled_area(cell));
        return *areas.rbegin() / *areas.begin();
    };
    CHECK(largest_to_smallest(0) > 10);
    CHECK(largest_to_smallest(20) < 3);
    for (int number = 0; number < 300; ++number) {
        const auto [within, points] = testing::awkward_points(number);
        REQUIRE(diagram::make(within, value_of(relax(within, points, 2))));
    }
    testing::expect_error(relax(box, halves, -1), {"rounds", "0 to 1000"});
    testing::expect_error(relax(box, {{-1, 0}}, 1), {"points[0]"});
}

} // namespace geometry_diagram_test
