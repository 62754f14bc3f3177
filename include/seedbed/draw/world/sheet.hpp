#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/draw/world/colors.hpp>
#include <seedbed/draw/world/raster.hpp>
#include <seedbed/world/map.hpp>
#include <seedbed/world/relief.hpp>

#include <cmath>
#include <cstdint>
#include <utility>

namespace seedbed::draw::detail::atlas {

inline constexpr color ink = rgb(0x3b2e22);
inline constexpr color paper = rgb(0xf3ead2);

/// What a dot is used for, from the least to the most. The name of a range may lie over its peaks.
enum class use : std::uint8_t { open, name, way, sign };

/// What the painters of a map share: its scale, and what lies at each dot.
struct sheet {
    explicit sheet(const world::map& shown)
        : land(shown), size(size_for(shown)), scale(size.x / shown.width), cell(scale * world::cell_span),
          pen(clamped(std::pow(cell / 137, 0.6), 0.6, 1.15)),
          luck(seed::from_bits(0).child(shown.cells[0].at.x, shown.cells[0].at.y)),
          uses(static_cast<int>(size.x / dot), static_cast<int>(size.y / dot)), biomes(uses.width(), uses.height()),
          heights(uses.width(), uses.height()), dryness(heights) {
        // A map with few fine cells, or none yet, gets some for the picture alone.
        const int enough = lesser(15 * count_of(land.cells), 150'000);
        if (2 * count_of(land.detail) >= enough) {
            sample(land);
            return;
        }
        world::map fine{.width = land.width, .height = land.height};
        fine.detail = world::detail::fine_cells_of(land, enough, luck);
        fine.outlines = world::detail::outlines_of(fine);
        sample(fine);
    }

    xy place_of(point at) const { return xy{at.x * scale, at.y * scale}; }
    xy middle(int id) const { return place_of(land.cells[slot(id)].at); }

    point point_of(xy at) const {
        return {clamped(static_cast<int>(at.x / scale), 0, land.width),
                clamped(static_cast<int>(at.y / scale), 0, land.height)};
    }

    bool is_dry(xy at) const { return under(dryness, at) >= 0.5F; }

    /// Whether cells are large enough for more than their colours.
    bool roomy() const { return cell >= 40; }

    world::biome_look look_at(xy at) const {
        const int biome = under(biomes, at);
        return biome < 0 ? world::biome_look::plain : land.biomes[slot(biome)].look;
    }

    /// Keeps the sea from a place.
    void keep_dry(xy at, double radius) {
        for_disc(dryness, at, 2 * radius,
                 [&](float& value, double away) { value = greater(value, static_cast<float>(1 - away / radius / 2)); });
    }

    void take(xy at, double radius, use purpose) {
        for_disc(uses, at, radius, [&](use& value, double) { value = greater(value, purpose); });
    }

    const world::map& land;
    xy size;
    double scale; ///< Pixels to a unit of the map.
    double cell;  ///< Pixels from one cell to the next.
    double pen;   ///< The size of icons, figures and letters, against that on a map of 80 cells.
    seed luck;
    grid<use> uses;
    grid<int> biomes; ///< Of the land, which reach a little way under the sea. Beyond that, -1.
    raster heights;
    raster dryness; ///< The shore lies at 0.5.

private:
    /// The picture grows more slowly than the world.
    static xy size_for(const world::map& shown) {
        const double area = 1.0 * shown.width * shown.height / world::cell_span / world::cell_span;
        const double longer = clamped(1500 * std::cbrt(area / 80), 1080.0, 2700.0);
        const auto side = [&](int units) {
            return dot * greater(std::round(longer * units / greater(shown.width, shown.height) / dot), 1.0);
        };
        return {side(shown.width), side(shown.height)};
    }

    /// Reads the fine cells through a warp, which hides their straight sides.
    void sample(const world::map& fine) {
        const double grain =
            clamped(std::sqrt(size.x * size.y / count_of(fine.detail)), 3 * dot, greater(cell / 3, 9.0));
        const raster push_x = noise_over(uses.bounds(), 2.2 * grain, 4, luck.child("x"));
        const raster push_y = noise_over(uses.bounds(), 2.2 * grain, 4, luck.child("y"));
        int id = 0;
        int row_start = 0;
        for_dots(uses.bounds(), [&](point at) {
            const xy place = middle_of(at) + xy{push_x[at], push_y[at]} * grain;
            id = world::detail::fine_cell_holding(fine, point_of(place), at.x == 0 ? row_start : id);
            if (at.x == 0) row_start = id;
            const world::fine_cell& own = fine.detail[slot(id)];
            heights[at] = static_cast<float>(greater(own.elevation, 0));
            dryness[at] = own.elevation > 0 ? 1 : 0;
            biomes[at] = own.elevation > 0 ? own.biome : shore_biome(fine, id);
        });
        heights = blurred(std::move(heights), 0.9 * grain);
        dryness = blurred(std::move(dryness), 0.6 * grain);
        const raster fray = noise_over(uses.bounds(), 1.0 * grain, 4, luck.child("fray"));
        for_dots(uses.bounds(), [&](point at) { dryness[at] += fray[at] * 5.2F * dryness[at] * (1 - dryness[at]); });
    }

    static int shore_biome(const world::map& fine, int id) {
        for (const world::border& each : fine.outlines.of(id)) {
            const world::fine_cell& other = fine.detail[slot(each.neighbor < 0 ? id : each.neighbor)];
            if (other.elevation > 0) return other.biome;
        }
        return -1;
    }
};

} // namespace seedbed::draw::detail::atlas
