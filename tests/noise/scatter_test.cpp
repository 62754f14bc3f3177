#include "support/testing.hpp"

#include <seedbed/noise.hpp>

#include <set>

namespace noise_scatter_test {

using namespace seedbed;
using testing::expect_error;
using testing::value_of;

namespace {

using spots = std::set<std::pair<std::int64_t, std::int64_t>>;

void add_scatter(spots& all, const noise::field& density, noise::region area, const noise::scatter_rules& rules) {
    for (const point at : value_of(noise::scatter(density, area, rules, "herds")))
        all.emplace(area.x + at.x, area.y + at.y);
}

} // namespace

TEST_CASE("the chance of a point follows the noise") {
    const auto density = value_of(noise::field::make({.period = 20}, 1));
    const noise::region area{-100, 0, 300, 300};
    const grid<double> values = value_of(density.to_grid<double>(area));
    for (const auto& [from, to] : {std::pair{0.4, 0.8}, std::pair{0.6, 0.2}}) {
        std::vector<double> expected(10);
        for (const double value : values.tiles()) {
            expected[static_cast<std::size_t>(value * 10)] += 0.2 * clamped((value - from) / (to - from), 0.0, 1.0);
        }
        const auto points = value_of(noise::scatter(density, area, {.chance = 0.2, .from = from, .to = to}, 2));
        std::vector<std::int64_t> counts(10);
        for (const point at : points) ++counts[static_cast<std::size_t>(values[at] * 10)];
        double total = 0;
        for (const double each : expected) total += each;
        CHECK(testing::fits_odds(counts, expected));
        CHECK(std::abs(count_of(points) - total) < 4 * std::sqrt(total));
    }
}

TEST_CASE("a chance of 1 covers all that is over the threshold and allowed, and 0 nothing") {
    const auto density = value_of(noise::field::make({.period = 9}, 1));
    const noise::region area{0, 0, 200, 200};
    const grid<double> values = value_of(density.to_grid<double>(area));
    std::vector<point> expected;
    for (int i = 0; i < 200 * 200; i += 2) {
        if (values.tiles()[i] >= 0.5 + 1.0 / 65536) expected.push_back(values.point_at(i));
    }
    const auto even = [](point at) { return at.x % 2 == 0; };
    CHECK(value_of(noise::scatter(density, area, {.chance = 1, .from = 0.5, .to = 0.5}, 1, even)) == expected);
    CHECK(value_of(noise::scatter(density, area, {.chance = 0}, 1)).empty());
}

TEST_CASE("scattered chunks join without a seam, and keep their spacing across it") {
    const auto density = value_of(noise::field::make({.period = 30}, 1));
    constexpr std::int64_t x = (std::int64_t{1} << 40) - 40;
    const noise::scatter_rules rules{.chance = 0.7, .spacing = 4};
    spots whole;
    spots pieced;
    add_scatter(whole, density, {x, -30, 80, 60}, rules);
    for (const noise::region chunk : {noise::region{x + 33, 1, 47, 29}, {x, -30, 33, 60}, {x + 33, -30, 47, 31}}) {
        add_scatter(pieced, density, chunk, rules);
    }
    CHECK(pieced == whole);
    CHECK(whole.size() > 60);
    std::int64_t nearest = 1000;
    for (const auto& a : whole) {
        for (const auto& b : whole) {
            const std::int64_t dx = a.first - b.first;
            const std::int64_t dy = a.second - b.second;
            if (a != b) nearest = lesser(nearest, dx * dx + dy * dy);
        }
    }
    CHECK(nearest == 16);
}

TEST_CASE("points tile with their density") {
    const auto density = value_of(noise::field::make({.period = 10, .repeat_x = 45, .repeat_y = 31}, 1));
    const auto points = value_of(noise::scatter(density, {0, 0, 45, 31}, {.spacing = 3}, 1));
    CHECK(!points.empty());
    CHECK(points == value_of(noise::scatter(density, {-45, 62, 45, 31}, {.spacing = 3}, 1)));
}

TEST_CASE("bad scatter rules are refused") {
    const auto density = value_of(noise::field::make({}, 1));
    expect_error(noise::scatter(density, {0, 0, 9, 9}, {.chance = 1.5}, 1), {"scatter.chance", "0 to 1"});
    expect_error(noise::scatter(density, {0, 0, 9, 9}, {.spacing = 0}, 1), {"scatter.spacing", "1 to 32"});
    expect_error(noise::scatter(density, {0, 0, -9, 9}, {}, 1), {"region.width"});
}

} // namespace noise_scatter_test
