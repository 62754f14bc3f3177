#include "support/testing.hpp"

#include <seedbed/noise.hpp>

#include <algorithm>
#include <complex>
#include <numbers>

namespace noise_quality_test {

using namespace seedbed;
using noise::basis;
using testing::value_of;

namespace {

/// A square of a field, or a slice through a volume.
grid<double> picture_of(const noise::settings& shape, int dimensions, int from, std::int64_t corner, int size) {
    grid<double> samples(size, size);
    const fault wrong =
        dimensions == 2
            ? value_of(noise::field::make(shape, from)).fill({corner, -corner, size, size}, samples.tiles())
            : value_of(noise::volume::make(shape, from)).fill({corner, -corner, corner, size, size}, samples.tiles());
    REQUIRE(!wrong);
    return samples;
}

/// The root mean square of the differences of some order, along a step.
double roughness(const grid<double>& samples, point way, int order) {
    double sum = 0;
    for (int y = 0; y + 3 < samples.height(); ++y) {
        for (int x = 0; x + 3 < samples.width(); ++x) {
            const auto at = [&](int steps) { return samples[point{x, y} + way * steps]; };
            const double difference = order == 1 ? at(1) - at(0) : at(3) - 3 * at(2) + 3 * at(1) - at(0);
            sum += difference * difference;
        }
    }
    return std::sqrt(sum / count_of(samples.tiles()));
}

/// The power at one frequency, in cycles a sample, summed over windows of 32 samples.
double power_at(const grid<double>& samples, double frequency, double angle) {
    const auto wave = [](double along) {
        array_of<std::complex<double>, 32> terms;
        for (int i = 0; i < 32; ++i) {
            terms[i] = std::polar(std::sin(std::numbers::pi * (i + 0.5) / 32), 2 * std::numbers::pi * along * i);
        }
        return terms;
    };
    const auto across = wave(frequency * std::cos(angle));
    const auto down = wave(frequency * std::sin(angle));
    double power = 0;
    for (int top = 0; top < samples.height(); top += 32) {
        for (int left = 0; left < samples.width(); left += 32) {
            std::complex<double> sum;
            for (int y = 0; y < 32; ++y) {
                std::complex<double> row;
                for (int x = 0; x < 32; ++x) row += (samples.row(top + y)[left + x] - 0.5) * across[x];
                sum += row * down[y];
            }
            power += std::norm(sum);
        }
    }
    return power;
}

constexpr std::array<std::pair<basis, int>, 4> gradient_kinds{
    {{basis::perlin, 2}, {basis::simplex, 2}, {basis::perlin, 3}, {basis::simplex, 3}}};

} // namespace

TEST_CASE("the range from 0 to 1 is well used") {
    const auto uses_range = [](noise::settings shape, int dimensions) {
        for (const int octaves : {1, 4}) {
            for (const bool ridged : {false, true}) {
                CAPTURE(shape.noise, shape.measure, dimensions, octaves, ridged);
                shape.period = 8.3;
                shape.octaves = octaves;
                shape.ridged = ridged;
                grid<double> samples = picture_of(shape, dimensions, 1, 0, 128);
                const std::span<double> values = samples.tiles();
                const auto share = [&](auto holds) {
                    return static_cast<double>(std::ranges::count_if(values, holds)) / 16384;
                };
                CHECK(share([](double value) { return value < 0 || value >= 1; }) == 0);
                CHECK(share([](double value) { return value < 0.2; }) > 0.02);
                CHECK(share([](double value) { return value > 0.8; }) > 0.02);
                CHECK(share([](double value) { return value == 0 || value > 0.999999; }) < 0.015);
            }
        }
    };
    for (const auto& [kind, dimensions] : gradient_kinds) uses_range({.noise = kind}, dimensions);
    for (const auto measure : {noise::cell_measure::distance, noise::cell_measure::border, noise::cell_measure::tone}) {
        uses_range({.noise = basis::cellular, .measure = measure}, 2);
    }
}

TEST_CASE("cellular noise is as often low as high") {
    for (const auto measure : {noise::cell_measure::distance, noise::cell_measure::border, noise::cell_measure::tone}) {
        CAPTURE(measure);
        const grid<double> samples =
            picture_of({.noise = basis::cellular, .period = 4.1, .octaves = 1, .measure = measure}, 2, 1, 0, 200);
        std::array<int, 5> fifths{};
        for (const double value : samples.tiles()) ++fifths[static_cast<std::size_t>(5 * value)];
        for (const int count : fifths) CHECK(magnitude(count - 8000) < 2000);
    }
}

TEST_CASE("slopes show no steps or streaks, at long and odd periods and far from the origin") {
    for (const auto& [kind, dimensions] : gradient_kinds) {
        // 128 is the longest period with 15 places, and so the worst case.
        for (const double period : {128.0, 333.3, 2000.0, 20'000.0}) {
            for (const std::int64_t corner : {std::int64_t{0}, std::int64_t{1} << 40}) {
                CAPTURE(kind, dimensions, period, corner);
                const auto samples =
                    picture_of({.noise = kind, .period = period, .octaves = 1}, dimensions, 2, corner, 64);
                // Noise of deviation d has third differences of 4.5 d, and changes a slope by 1.4 d.
                const double grain = greater(roughness(samples, {1, 0}, 3), roughness(samples, {0, 1}, 3)) * 1.4 / 4.5;
                const double usual_slope = 0.7 / period;
                CHECK(grain < usual_slope * (period > 128 ? 0.003 : 0.04));
                CHECK(roughness(samples, {1, 0}, 1) + roughness(samples, {0, 1}, 1) > usual_slope / 10);
            }
        }
    }
}

TEST_CASE("no kind of noise jumps between its cells") {
    const auto steepest = [](auto value_at) {
        double most = 0;
        for (int i = 0; i < 4000; ++i) most = greater<double>(most, std::abs(value_at(i + 1) - value_at(i)));
        return most;
    };
    for (const auto measure : {noise::cell_measure::distance, noise::cell_measure::border}) {
        const auto cells = value_of(
            noise::field::make({.noise = basis::cellular, .period = 200, .octaves = 1, .measure = measure}, 3));
        CHECK(steepest([&](int i) { return cells.at(i, -i); }) < 0.04);
    }
    for (const basis kind : {basis::perlin, basis::simplex}) {
        const auto space = value_of(noise::volume::make({.noise = kind, .period = 200, .octaves = 1}, 3));
        CHECK(steepest([&](int i) { return space.at(i, -i, i); }) < 0.04);
    }
}

TEST_CASE("the spectrum is a ring: as strong in every direction, with nothing at the lattice's own frequency") {
    for (const auto& [kind, dimensions] : gradient_kinds) {
        CAPTURE(kind, dimensions);
        const grid<double> samples = picture_of({.noise = kind, .period = 6.1, .octaves = 1}, dimensions, 5, 0, 384);
        vector_of<double> ring(12);
        for (int i = 0; i < 12; ++i) ring[i] = power_at(samples, 0.6 / 6.1, i * std::numbers::pi / 12);
        const auto [weakest, strongest] = std::ranges::minmax(ring);
        CHECK(strongest < 1.6 * weakest);
        for (const double angle : {0.0, std::numbers::pi / 2}) CHECK(power_at(samples, 2 / 6.1, angle) < weakest / 50);
    }
}

} // namespace noise_quality_test
