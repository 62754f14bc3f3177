#include "support/testing.hpp"

#include <seedbed/geometry/exact.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <cstring>

namespace geometry_exact_test {

using namespace seedbed;
using namespace seedbed::geometry;
using testing::expect_error;
using testing::value_of;

TEST_CASE("signed products are the same without a 128-bit type") {
    using namespace geometry::detail;
    CHECK(product_by_unsigned(-1, 1) == wide{~std::uint64_t{0}, ~std::uint64_t{0}});
    CHECK(product_by_unsigned(-(std::int64_t{1} << 40), -(std::int64_t{1} << 30)) == wide{64, 0});
    stream source(seed(1));
    for (int i = 0; i < 2000; ++i) {
        std::array<std::int64_t, 4> n{};
        for (std::int64_t& each : n) {
            const int shift = source.between(2, 63);
            each = static_cast<std::int64_t>(source()) >> shift;
        }
        REQUIRE(sum(product_by_unsigned(n[0], n[1]), product_by_unsigned(n[2], n[3])) ==
                sum_of_products(n[0], n[1], n[2], n[3]));
    }
}

TEST_CASE("wide quotients are rounded exactly") {
    using namespace geometry::detail;
    stream source(seed(2));
    for (int i = 0; i < 5000; ++i) {
        const int shift = source.between(1, 62);
        const std::int64_t bottom = static_cast<std::int64_t>(source() >> shift) | 2;
        const int whole = source.below(lattice_limit);
        const auto with = [&](std::int64_t rest) { return sum_of_products(bottom, whole, rest, 1); };
        REQUIRE(quotient_up_to(with((bottom - 1) / 2), bottom, lattice_limit) == whole);
        REQUIRE(quotient_up_to(with((bottom - 1) / 2 + 1), bottom, lattice_limit) == whole + 1);
        REQUIRE(quotient_up_to(with(0), bottom, whole) == whole);
        REQUIRE(quotient_up_to(with(1), bottom, whole) == -1);
    }
    CHECK(quotient_up_to(product(-1, 1), 1000, 5) == -1);
}

TEST_CASE("the circle test tells one step at the largest size") {
    constexpr int n = lattice_limit;
    CHECK_FALSE(geometry::detail::in_circle({0, 0}, {n, 0}, {n, n}, {0, n}));
    CHECK(geometry::detail::in_circle({0, 0}, {n, 0}, {n, n}, {0, n - 1}));
    CHECK_FALSE(geometry::detail::in_circle({1, 0}, {n, 0}, {n, n}, {0, n}));
    CHECK(distance_between({0, 0}, {3000, 4000}) == 5000);
}

TEST_CASE("the lattice has a step that is a power of two, and ends on the box") {
    const lattice box = value_of(lattice::make(100, 0.3));
    CHECK(box.step() == 0x1p-23);
    CHECK(box.extent() == point{100 << 23, 2516582});
    CHECK(box.place(box.extent()) == position{100, 0.3});
    CHECK(box.place(*box.snap(position{12.5, 0.25})) == position{12.5, 0.25});
    CHECK(box.snap(position{0x1.8p-23, 0x1.7p-23}) == point{2, 1});
    CHECK(box.snap(position{-0.0, 1e-300}) == point{0, 0});
    CHECK(box.steps(2) == 1 << 24);
    CHECK(box.steps(-2) == -1);
    CHECK(box.steps(1e300) > distance_between({}, {lattice_limit, lattice_limit}));
    CHECK(value_of(lattice::make(1e-6, 1e12)).extent().x == 1);
}

TEST_CASE("games bring their own point types") {
    struct floats {
        float x, y;
    };
    struct capitals {
        double X, Y;
    };
    const lattice box = value_of(lattice::make(10, 10));
    const point at = *box.snap(position{3, 7});
    CHECK(box.snap(floats{3, 7}) == at);
    CHECK(box.snap(capitals{3, 7}) == at);
    CHECK(box.snap(std::array<int, 2>{3, 7}) == at);
    CHECK(box.snap(point{3, 7}) == at);
    CHECK(box.place<floats>(at).y == 7);
    CHECK(box.place<capitals>(at).X == 3);
    CHECK(box.place<std::array<int, 2>>(at) == std::array{3, 7});
}

TEST_CASE("a float is on the border even if it cannot hold the side exactly") {
    using floats = std::array<float, 2>;
    // As floats, these are a little more than they are as doubles.
    const lattice box = value_of(lattice::make(0.1, 0.3));
    CHECK(box.snap(floats{0.1F, 0.3F}) == box.extent());
    CHECK(box.snap(box.place<floats>(box.extent())) == box.extent());
    expect_error(box.snap_all(std::vector<floats>{{0.1F, 0.30000004F}}), {"y is outside"});
    CHECK(!value_of(lattice::make(1, 1)).snap(floats{1.0000001F, 0}));
}

TEST_CASE("integer points get the nearest place in the box") {
    const lattice box = value_of(lattice::make(10, 10.75));
    CHECK(box.place<point>(*box.snap(position{5.9, 3.4})) == point{6, 3});
    CHECK(box.place<point>(box.extent()) == point{10, 10});
}

TEST_CASE("a point outside the box or not finite is refused, by index") {
    const lattice box = value_of(lattice::make(10, 5));
    const auto with = [&](auto x, auto y) {
        return box.snap_all(std::vector<std::array<decltype(x), 2>>{{1, 1}, {x, y}});
    };
    expect_error(with(10.000000000000002, 1.0), {"points[1]", "x is outside the box", "0 to 10"});
    expect_error(with(1.0F, -1e-30F), {"points[1]", "y is outside the box", "0 to 5"});
    expect_error(with(-1, 1), {"points[1]", "x is outside"});
    // Made from bits, so that this holds under fast math too.
    for (const std::uint64_t top : {0x7ff0U, 0xfff0U, 0x7ff8U, 0xfff8U}) {
        std::vector<position> points(3);
        const std::uint64_t bits = top << 48;
        std::memcpy(&points[2].y, &bits, sizeof bits);
        expect_error(box.snap_all(points), {"points[2]", "y is not finite"});
        expect_error(lattice::make(1, points[2].y), {"height", "out of range"});
        CHECK(box.steps(points[2].y) == -1);
    }
    for (const std::uint32_t bits : {0x7f800000U, 0xff800000U, 0x7fc00000U}) {
        std::vector<std::array<float, 2>> points(1);
        std::memcpy(points[0].data(), &bits, sizeof bits);
        expect_error(box.snap_all(points), {"points[0]", "x is not finite"});
    }
    for (const double side : {0.0, -1.0, 1e13}) expect_error(lattice::make(side, 1), {"width", "10^12"});
}

} // namespace geometry_exact_test
