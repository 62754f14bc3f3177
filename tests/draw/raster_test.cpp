#include "support/testing.hpp"

#include <seedbed/draw/contact_sheet.hpp>
#include <seedbed/draw/detail/contour.hpp>
#include <seedbed/draw/detail/raster.hpp>
#include <seedbed/draw/detail/root.hpp>

#include <variant>
#include <vector>

namespace draw_raster_test {

using namespace seedbed;

namespace {

bool is_about(double value, double wanted) { return magnitude(value - wanted) < 1e-3; }

/// Twice the area inside a path of straight lines, where a hole counts against it.
double double_area_of(const draw::path& outline) {
    double sum = 0;
    const draw::xy* next = outline.points().data();
    draw::xy first;
    draw::xy pen;
    for (const draw::path::verb action : outline.verbs()) {
        const draw::xy to = action == draw::path::verb::close ? first : *next++;
        if (action == draw::path::verb::move) first = to;
        else sum += pen.x * to.y - pen.y * to.x;
        pen = to;
    }
    return sum;
}

} // namespace

TEST_CASE("a contour goes round what is high, and round the holes in it the other way") {
    grid<float> values(5, 5);
    CHECK(draw::detail::contour_of(values, 0.5).empty());
    values.fill({1, 1, 3, 3}, 1);
    CHECK(double_area_of(draw::detail::contour_of(values, 0.5)) == 17); // 3 by 3, less four corners of 1/8
    values[{2, 2}] = 0;
    CHECK(double_area_of(draw::detail::contour_of(values, 0.5)) == 16);
    CHECK(double_area_of(draw::detail::contour_of(values, 0, {.size = 2})) == 4 * 49);
}

TEST_CASE("a contour finds every speck in a row, and can do without them and without needless corners") {
    for (int x = 0; x < 50; ++x) {
        grid<float> values(50, 3);
        values[{x, 1}] = 1;
        CHECK(double_area_of(draw::detail::contour_of(values, 0.5)) == 1);
        CHECK(draw::detail::contour_of(values, 0.5, {.speck = 5}).empty());
    }
    const grid<float> slab(40, 40, 1);
    CHECK(draw::detail::contour_of(slab, 0.5).points().size() == 8);
    CHECK(draw::detail::contour_of(slab, 0.5, {.slack = 1}).points().size() < 6);
}

TEST_CASE("resampling keeps a slope even up to the edges") {
    for (const point size : {point{7, 5}, {3, 3}, {4, 1}}) {
        grid<int> slope(size.x, size.y);
        for_each_point(slope.bounds(), [&](point at) { slope[at] = 4 * at.x + 40 * at.y; });
        for (const draw::detail::spline curve : {draw::detail::through_samples, draw::detail::past_samples}) {
            const grid<float> finer = draw::detail::resampled(slope, 0.5, curve);
            REQUIRE(finer.bounds() == rect{0, 0, 2 * size.x, 2 * size.y});
            for_each_point(finer.bounds(), [&](point at) {
                CHECK(is_about(finer[at], 2 * at.x - 1 + (size.y > 1 ? 20 * at.y - 10 : 0)));
            });
        }
    }
}

TEST_CASE("a strip that is narrower than one stride is resampled to one row") {
    const grid<float> thinned = draw::detail::resampled(grid<int>(300, 6, 7), 100, draw::detail::past_samples);
    REQUIRE(thinned.bounds() == rect{0, 0, 3, 1});
    for (const float value : thinned.tiles()) CHECK(is_about(value, 7));
}

TEST_CASE("a blur spreads a point both ways alike, and distances grow from it") {
    grid<float> values(9, 7);
    values[{4, 3}] = 81;
    const grid<float> soft = draw::detail::blurred(values, 1);
    const grid<float> away = draw::detail::distances_to({9, 7}, 2, [&](point at) { return values[at] > 0; });
    for_each_point(values.bounds(), [&](point at) {
        const point off{magnitude(at.x - 4), magnitude(at.y - 3)};
        CHECK(is_about(soft[at], greater(3 - off.x, 0) * greater(3 - off.y, 0)));
        CHECK(is_about(away[at], 2 * magnitude(off.x - off.y) + 2.82 * lesser(off.x, off.y)));
    });
}

TEST_CASE("a root is right to its last digits, below 1 and above") {
    for (const double root : {0.001, 0.6, 1.0, 1.15, 3.0, 250.0}) {
        const double cube = root * root * root;
        CHECK(magnitude(draw::detail::nth_root(cube, 3) / root - 1) < 1e-14);
        CHECK(magnitude(draw::detail::nth_root(cube * root * root, 5) / root - 1) < 1e-14);
    }
}

TEST_CASE("on a contact sheet a picture that is far wider than most takes more columns, and shrinks no other") {
    std::vector<draw::frame> frames(7, {.shown = {400, 400, draw::rgb(0x102030)}});
    frames[2].shown.width = 800;
    const draw::picture sheet = draw::contact_sheet(frames);
    std::vector<rect> boxes;
    for (const auto& item : sheet.items) {
        const auto* ground = std::get_if<draw::shape>(&item);
        if (ground == nullptr) continue;
        const auto corner = [&](std::size_t i) {
            const draw::xy at = ground->outline.points()[i];
            return point{static_cast<int>(at.x), static_cast<int>(at.y)};
        };
        const rect box = spanning(corner(0), corner(2));
        CHECK((box.height == 401 && box.right() < sheet.width));
        for (const rect other : boxes) CHECK(box.clipped(other).empty());
        boxes.push_back(box);
    }
    REQUIRE(boxes.size() == 7);
    CHECK(boxes[1].x - boxes[0].x < 450);
}

} // namespace draw_raster_test
