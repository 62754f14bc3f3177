#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/pipeline/context.hpp>
#include <seedbed/terrain/heights.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstdint>
#include <vector>

namespace seedbed::terrain {

/// The stage that lifts the middle of an area and sinks its rim. On its edge and beyond, no height is over 20.
struct shape_island {
    noise::region area{};

    result<map> operator()(map land, seed from, context& run) const {
        if (auto wrong = validate(area, "terrain.island_area")) return *wrong;
        if (auto wrong = run.spend(2 * std::int64_t{count_of(land.heights.tiles())})) return *wrong;
        // Noise of the island's own size gives it bays and capes, however small it is beside the land's period.
        const int period = greater(lesser(area.width, area.height) * 2 / 3, 1);
        const auto bulges = noise::field::make({.period = period}, from)->to_grid<std::uint32_t>(land.area);
        if (!bulges) return bulges.error();
        const std::vector<std::int64_t> across = squared_offsets(land.area.x - area.x, land.area.width, area.width);
        const std::vector<std::int64_t> down = squared_offsets(land.area.y - area.y, land.area.height, area.height);
        for (int y = 0; y < land.area.height; ++y) {
            for (int x = 0; x < land.area.width; ++x) {
                std::int32_t& height = land.heights[{x, y}];
                height = reshaped(height, across[slot(x)] + down[slot(y)], (*bulges)[{x, y}] >> 8);
            }
        }
        return land;
    }

private:
    /// `out` is the squared distance from the middle, 1 on the rim. Height is taken away, where scaling it would
    /// leave an ellipse.
    static std::int32_t reshaped(std::int64_t height, std::int64_t out, std::int64_t bulge) {
        using namespace detail;
        const std::int64_t inside = greater<std::int64_t>(whole_share - out, 0);
        const std::int64_t swell = share_of(3 * bulge - whole_share, inside); // under 0 in a bay
        const std::int64_t lift = share_of(highest - height, swell / 2);
        const std::int64_t drop = share_of(highest * 4 / 5, share_of(out, out));
        return static_cast<std::int32_t>(clamped<std::int64_t>(height + lift - drop, 0, highest));
    }

    /// For `count` tiles from `first` on: 0 in the middle of `size` tiles, and 1 on the outermost.
    static std::vector<std::int64_t> squared_offsets(std::int64_t first, int count, int size) {
        const std::int64_t span = greater(size - 1, 1);
        std::vector<std::int64_t> squares(slot(count));
        for (int i = 0; i < count; ++i) {
            const std::int64_t offset =
                lesser(magnitude(2 * (first + i) - span), 2 * span) * detail::whole_share / span;
            squares[slot(i)] = detail::share_of(offset, offset);
        }
        return squares;
    }
};

} // namespace seedbed::terrain
