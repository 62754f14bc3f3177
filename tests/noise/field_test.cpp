#include "support/testing.hpp"

#include <seedbed/noise.hpp>
#include <seedbed/random/stream.hpp>

#include <limits>

namespace noise_field_test {

using namespace seedbed;
using noise::basis;
using noise::instruction_set;
using testing::expect_error;
using testing::value_of;

namespace {

constexpr std::int64_t far_away = std::int64_t{1} << 40;
constexpr std::array all_sets{instruction_set::baseline, instruction_set::avx2, instruction_set::avx512};

/// Settings from all over their ranges, ends included.
noise::settings any_settings(stream& source, int dimensions) {
    const auto one_of = [&]<class T>(std::initializer_list<T> items) {
        return items.begin()[source.below(items.size())];
    };
    noise::settings shape;
    shape.noise = static_cast<basis>(source.below(dimensions == 2 ? 3 : 2));
    shape.period = one_of.operator()<decimal>({1, 2.5, 7, 37.3, 64, 128.001, 2000, noise::longest_period});
    shape.octaves = one_of({1, 2, 5, 9, noise::most_octaves});
    shape.lacunarity = one_of({1.0, 1.93, 2.0, 16.0});
    shape.gain = one_of({0.0, 0.05, 0.5, 0.5, 1.0});
    shape.ridged = source.coin();
    shape.measure = static_cast<noise::cell_measure>(source.below(3));
    shape.warp = one_of({0, 0, 9, noise::strongest_warp});
    if (shape.noise != basis::perlin) return shape;
    for (int* repeat : {&shape.repeat_x, &shape.repeat_y, &shape.repeat_z}) {
        *repeat = one_of({0, 0, 0, 1, 50, 999, noise::longest_period});
    }
    return shape;
}

std::int64_t any_start(stream& source) {
    constexpr std::array<std::int64_t, 5> starts{0, -30, far_away, -far_away - 11,
                                                 std::numeric_limits<std::int64_t>::min()};
    return starts[source.below(starts.size())];
}

std::uint64_t hash_of(const std::vector<std::uint32_t>& samples) {
    std::uint64_t hash = 0;
    for (const std::uint32_t sample : samples) hash = combine(hash, sample);
    return hash;
}

} // namespace

TEST_CASE("regions and points agree exactly, on every instruction set") {
    stream source(seed("plane"));
    std::uint64_t all = 0;
    for (int round = 0; round < 120; ++round) {
        CAPTURE(round);
        const auto plane = value_of(noise::field::make(any_settings(source, 2), round));
        const std::int64_t x = any_start(source);
        const noise::region area{x, any_start(source), 67, round % 4 == 0 ? 66 : 5};
        vector_of<std::uint32_t> first(area.width * area.height);
        REQUIRE(!plane.fill(area, first));
        for (const instruction_set set : all_sets) {
            const noise::field forced = plane.limited_to(set);
            REQUIRE(forced.instructions() == lesser(set, noise::best_instruction_set()));
            std::vector<std::uint32_t> again(first.size());
            REQUIRE(!forced.fill(area, again));
            REQUIRE(hash_of(again) == hash_of(first));
            for (int i = round % 7; i < count_of(again); i += 23) {
                REQUIRE(forced.at<std::uint32_t>(x + i % 67, area.y + i / 67) == first[i]);
            }
        }
        all = combine(all, hash_of(first));
    }
    CHECK(all == 0x257c21e216c8363fU); // a change here changes every seed's land
}

TEST_CASE("boxes and points agree exactly, on every instruction set") {
    stream source(seed("space"));
    std::uint64_t all = 0;
    for (int round = 0; round < 50; ++round) {
        CAPTURE(round);
        const auto space = value_of(noise::volume::make(any_settings(source, 3), round));
        const std::int64_t x = any_start(source);
        const std::int64_t y = any_start(source);
        const noise::box area{x, y, any_start(source), 65, 4, 2};
        vector_of<std::uint32_t> first(65 * 4 * 2);
        REQUIRE(!space.fill(area, first));
        for (const instruction_set set : all_sets) {
            const noise::volume forced = space.limited_to(set);
            std::vector<std::uint32_t> again(first.size());
            REQUIRE(!forced.fill(area, again));
            REQUIRE(hash_of(again) == hash_of(first));
            for (int i = round % 7; i < count_of(again); i += 23) {
                REQUIRE(forced.at<std::uint32_t>(x + i % 65, y + i / 65 % 4, area.z + i / 260) == first[i]);
            }
        }
        all = combine(all, hash_of(first));
    }
    CHECK(all == 0x8cecd8a3aca9754fU);
}

TEST_CASE("chunks of any size, in any order, fill one buffer as one call does") {
    for (const basis kind : {basis::perlin, basis::simplex, basis::cellular}) {
        const auto plane = value_of(noise::field::make({.noise = kind, .period = 41, .warp = 6}, "chunks"));
        const grid<float> whole = value_of(plane.to_grid({-far_away, -50, 90, 80}));
        grid<float> pieced(90, 80);
        for (const rect chunk : {rect{17, 71, 73, 9}, rect{0, 0, 17, 80}, rect{18, 0, 72, 71}, rect{17, 0, 1, 71}}) {
            const auto corner = pieced.tiles().subspan(pieced.index_of(chunk.corner()));
            REQUIRE(!plane.fill({chunk.x - far_away, chunk.y - 50, chunk.width, chunk.height}, corner, 90));
        }
        CHECK(pieced == whole);
    }
}

TEST_CASE("every sample type holds the same value") {
    const auto plane = value_of(noise::field::make({}, 0));
    const auto bits = plane.at<std::uint32_t>(5, -9);
    CHECK(plane.at<double>(5, -9) == bits / 4294967296.0);
    CHECK(plane.at(5, -9) == bits / 4294967296.0);
    CHECK(value_of(plane.to_grid<std::uint16_t>({5, -9, 1, 1}))[{}] == bits >> 16);
    CHECK(value_of(plane.to_grid<std::uint8_t>({5, -9, 1, 1}))[{}] == bits >> 24);
}

TEST_CASE("a point between samples is the sample of noise at twice the period") {
    const auto plane = value_of(noise::field::make({.period = 300, .octaves = 1}, 4));
    const auto doubled = value_of(noise::field::make({.period = 600, .octaves = 1}, 4));
    CHECK(plane.at(-7.0, 3.0) == plane.at(-7, 3));
    CHECK(plane.at(-7.5, 3) != plane.at(-7, 3));
    CHECK(std::abs(plane.at(-7.5, 3.5) - doubled.at(-15, 7)) < 1e-6);
}

TEST_CASE("Perlin noise tiles at any size, with its warp, and without a crease") {
    for (const int warp : {0, 25}) {
        const noise::settings shape{
            .period = 170, .octaves = 2, .warp = warp, .repeat_x = 777, .repeat_y = 999'983, .repeat_z = 300};
        const auto plane = value_of(noise::field::make(shape, warp));
        const grid<double> seam = value_of(plane.to_grid<double>({-20, -20, 40, 40}));
        CHECK(seam == value_of(plane.to_grid<double>({777 * (far_away >> 10) - 20, 999'983 - 20, 40, 40})));
        double sharpest = 0;
        for (int i = 1; i < 39; ++i) {
            sharpest = greater(sharpest, std::abs(seam[{i - 1, i - 1}] - 2 * seam[{i, i}] + seam[{i + 1, i + 1}]));
        }
        CHECK(sharpest < 0.004);
        const auto space = value_of(noise::volume::make(shape, warp));
        CHECK(space.at(3, 4, -1) == space.at(780, 4, 599));
        CHECK(std::abs(space.at(3, 4, -1) - space.at(3, 4, 0)) < 0.03);
    }
}

TEST_CASE("seeds, far places and each setting give other noise") {
    const auto sample = [](const noise::settings& shape, int from = 1, std::int64_t x = 0) {
        return value_of(value_of(noise::field::make(shape, from)).to_grid({x, 0, 8, 8}));
    };
    for (const noise::settings& other : std::vector<noise::settings>{
             {.period = 64.5}, {.octaves = 4}, {.lacunarity = 2.1}, {.gain = 0.6}, {.ridged = true}, {.warp = 3}}) {
        CHECK(sample(other) != sample({}));
    }
    CHECK(sample({.warp = 3, .warp_period = 9}) != sample({.warp = 3}));
    CHECK(sample({}, 2) != sample({}));
    CHECK(sample({.octaves = 1}, 1, far_away) != sample({.octaves = 1}));
}

TEST_CASE("bad settings and buffers are refused with the limit") {
    expect_error(noise::field::make({.octaves = 0}, 1), {"noise.octaves", "1 to 16"});
    expect_error(noise::field::make({.octaves = 1'000'000}, 1), {"noise.octaves", "1 to 16"});
    for (const double period : {0.0, -4.0, 0.5, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
        expect_error(noise::field::make({.period = period}, 1), {"noise.period", "1 to 1000000"});
    }
    expect_error(noise::field::make({.warp_period = 0}, 1), {"noise.warp_period"});
    expect_error(noise::field::make({.noise = basis::simplex, .repeat_y = 9}, 1), {"noise.repeat_y", "perlin"});
    expect_error(noise::volume::make({.noise = basis::cellular}, 1), {"2D only"});

    const auto plane = value_of(noise::field::make({}, 1));
    std::vector<float> buffer(99, -1);
    const volatile int most = std::numeric_limits<int>::max(); // volatile, or GCC warns of the fill that never runs
    expect_error(plane.fill({0, 0, 10, 10}, buffer), {"99", "too small"});
    expect_error(plane.fill({0, 0, 0, 10}, buffer), {"width 0", "at least 1"});
    expect_error(plane.fill({0, 0, 5, 5}, buffer, 4), {"stride 4"});
    expect_error(value_of(noise::volume::make({}, 1)).fill({0, 0, 0, most, most, most}, buffer), {"too small"});
    CHECK(buffer == std::vector<float>(99, -1));
    expect_error(plane.to_grid({0, 0, 100'000, 100'000}), {"67108864", "chunks"});
}

} // namespace noise_field_test
