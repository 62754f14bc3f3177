#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/terrain/detail/pieces.hpp>
#include <seedbed/terrain/island.hpp>

#include <cstdint>

namespace seedbed::terrain {

namespace detail {

/// For a tile among `size`: 0 in their middle, and 1 on the outermost.
inline std::int64_t squared_offset(std::int64_t tile, int size) {
    const std::int64_t span = greater(size - 1, 1);
    const std::int64_t offset = lesser(magnitude(2 * tile - span), 2 * span) * whole_share / span;
    return share_of(offset, offset);
}

/// How much the ground is lifted: up to 2, and under 0 in a bay. `out` is the squared distance from the middle,
/// 1 on the rim.
inline std::int64_t lift_of(std::uint32_t bulge, std::int64_t out) {
    return share_of(3 * std::int64_t{bulge >> 8} - whole_share, greater<std::int64_t>(whole_share - out, 0));
}

/// From probes over the whole island, so that each of its chunks finds the same.
inline std::int64_t greatest_lift(const noise::field& shape, const noise::region& area) {
    constexpr int probes = 16;
    std::int64_t most = whole_share / 4;
    for (int row = 1; row < probes; ++row) {
        for (int column = 1; column < probes; ++column) {
            const point at{column * area.width / probes, row * area.height / probes};
            const std::int64_t out = squared_offset(at.x, area.width) + squared_offset(at.y, area.height);
            most = greater(most, lift_of(shape.at<std::uint32_t>(area.x + at.x, area.y + at.y), out));
        }
    }
    return most;
}

/// Toward the rim height is taken away, where scaling it would leave an ellipse. Where the lift nears `summit`,
/// the ground is drawn most of the way to the top, so that even an island in low land has a mountain.
inline std::int32_t reshaped(std::int64_t height, std::int64_t out, std::int64_t lift, std::int64_t summit) {
    height += share_of(highest - height, lift / 2) - share_of(highest * 4 / 5, share_of(out, out));
    std::int64_t peak = clamped<std::int64_t>(lift * whole_share / summit, 0, whole_share * 33 / 32);
    for (int i = 0; i < 2; ++i) peak = share_of(peak, peak);
    height += share_of(highest - height, peak * 7 / 8);
    return static_cast<std::int32_t>(clamped<std::int64_t>(height, 0, highest));
}

} // namespace detail

SEEDBED_FUNC result<map> shape_island::operator()(map land, seed from, context& run) const {
    if (auto wrong = validate(area, "terrain.island_area")) return *wrong;
    if (auto wrong = detail::check_grid(land, land.heights, "heights", "raise_heights")) return *wrong;
    // Noise of the island's own size gives it bays and capes, however small it is beside the land's period.
    const int period = greater(lesser(area.width, area.height) * 2 / 3, 1);
    const noise::field shape = *noise::field::make({.period = period}, from);
    const std::int64_t summit = detail::greatest_lift(shape, area);
    vector_of<std::uint32_t> bulges(lesser(land.area.width, detail::piece_size.x) *
                                    lesser(land.area.height, detail::piece_size.y));
    array_of<std::int64_t, detail::piece_size.x> across{};
    const fault wrong = detail::for_each_piece(land.area, detail::piece_size, 2, run, [&](rect piece) -> fault {
        const noise::region part = detail::region_of(piece, land.area);
        if (auto unfit = shape.fill(part, bulges)) return unfit;
        for (int x = 0; x < piece.width; ++x) across[x] = detail::squared_offset(part.x + x - area.x, area.width);
        for (int y = 0; y < piece.height; ++y) {
            const std::int64_t down = detail::squared_offset(part.y + y - area.y, area.height);
            for (int x = 0; x < piece.width; ++x) {
                const std::int64_t out = across[x] + down;
                std::int32_t& height = land.heights[piece.corner() + point{x, y}];
                height = detail::reshaped(height, out, detail::lift_of(bulges[y * piece.width + x], out), summit);
            }
        }
        return {};
    });
    if (wrong) return *wrong;
    land.period = lesser(land.period, decimal(greater(area.width, area.height))); // no hill outgrows the island
    return land;
}

} // namespace seedbed::terrain
