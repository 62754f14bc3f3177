#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/terrain/heights.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstdint>

namespace seedbed::terrain {

/// The stage that lifts the middle of an area to a summit and sinks its rim. On its edge and beyond, no height is
/// over 20.
struct shape_island {
    noise::region area{};

    result<map> operator()(map land, seed from, context& run) const {
        if (auto wrong = validate(area, "terrain.island_area")) return *wrong;
        if (auto wrong = run.spend(2 * std::int64_t{count_of(land.heights.tiles())})) return *wrong;
        // Noise of the island's own size gives it bays and capes, however small it is beside the land's period.
        const int period = greater(lesser(area.width, area.height) * 2 / 3, 1);
        const noise::field shape = *noise::field::make({.period = period}, from);
        const auto bulges = shape.to_grid<std::uint32_t>(land.area);
        if (!bulges) return bulges.error();
        const std::int64_t summit = greatest_swell(shape);
        vector_of<std::int64_t> across(land.area.width);
        for (int x = 0; x < land.area.width; ++x) across[x] = squared_offset(land.area.x + x - area.x, area.width);
        for (int y = 0; y < land.area.height; ++y) {
            const std::int64_t down = squared_offset(land.area.y + y - area.y, area.height);
            for (int x = 0; x < land.area.width; ++x) {
                const std::int64_t out = across[x] + down;
                std::int32_t& height = land.heights[{x, y}];
                height = reshaped(height, out, swell_of((*bulges)[{x, y}], out), summit);
            }
        }
        land.period = lesser(land.period, decimal(greater(area.width, area.height))); // no hill outgrows the island
        return land;
    }

private:
    /// For a tile among `size`: 0 in their middle, and 1 on the outermost.
    static std::int64_t squared_offset(std::int64_t tile, int size) {
        const std::int64_t span = greater(size - 1, 1);
        const std::int64_t offset = lesser(magnitude(2 * tile - span), 2 * span) * detail::whole_share / span;
        return detail::share_of(offset, offset);
    }

    /// How much the ground is lifted: up to 2, and under 0 in a bay. `out` is the squared distance from the middle,
    /// 1 on the rim.
    static std::int64_t swell_of(std::uint32_t bulge, std::int64_t out) {
        using namespace detail;
        return share_of(3 * std::int64_t{bulge >> 8} - whole_share, greater<std::int64_t>(whole_share - out, 0));
    }

    /// From probes over the whole island, so that each of its chunks finds the same.
    std::int64_t greatest_swell(const noise::field& shape) const {
        constexpr int probes = 16;
        std::int64_t most = detail::whole_share / 4;
        for (int row = 1; row < probes; ++row) {
            for (int column = 1; column < probes; ++column) {
                const point at{column * area.width / probes, row * area.height / probes};
                const std::int64_t out = squared_offset(at.x, area.width) + squared_offset(at.y, area.height);
                most = greater(most, swell_of(shape.at<std::uint32_t>(area.x + at.x, area.y + at.y), out));
            }
        }
        return most;
    }

    /// Toward the rim height is taken away, where scaling it would leave an ellipse. Where the swell nears `summit`,
    /// the ground is drawn most of the way to the top, so that even an island in low land has a mountain.
    static std::int32_t reshaped(std::int64_t height, std::int64_t out, std::int64_t swell, std::int64_t summit) {
        using namespace detail;
        height += share_of(highest - height, swell / 2) - share_of(highest * 4 / 5, share_of(out, out));
        std::int64_t peak = clamped<std::int64_t>(swell * whole_share / summit, 0, whole_share * 33 / 32);
        for (int i = 0; i < 2; ++i) peak = share_of(peak, peak);
        height += share_of(highest - height, peak * 7 / 8);
        return static_cast<std::int32_t>(clamped<std::int64_t>(height, 0, highest));
    }
};

} // namespace seedbed::terrain
