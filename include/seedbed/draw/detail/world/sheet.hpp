#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/draw/detail/root.hpp>
#include <seedbed/draw/detail/world/dots.hpp>
#include <seedbed/draw/world/colors.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/map.hpp>
#include <seedbed/world/stages.hpp>

#include <cmath>
#include <cstdint>
#include <string>

namespace seedbed::draw::detail::atlas {

inline constexpr color line_color = rgb(0x3b2e22);
inline constexpr color paper = rgb(0xf3ead2);

/// A number from -1 to 1.
inline double signed_random(stream& source) { return source.between(-1000, 1000) / 1000.0; }

/// What a dot is used for, from the least to the most. The name of a range may lie over its peaks.
enum class use : std::uint8_t { open, name, way, sign };

/// What the painters of a map share: its scale, and what lies at each dot.
struct sheet {
    explicit sheet(const world::map& shown)
        : land(shown), size(size_for(shown)), scale(size.x / shown.width), cell(scale * world::cell_span),
          pen(pen_for(cell)), from_seed(seed::from_bits(0).child(shown.cells[0].at.x, shown.cells[0].at.y)), uses(size),
          biomes(size), heights(size) {
        // A map with few fine cells, or none yet, gets some for the picture alone.
        const int enough = lesser(15 * count_of(land.cells), 150'000);
        context alone;
        const result<world::map> finer =
            2 * count_of(land.detail) < enough ? world::add_detail{enough}(land, from_seed, alone) : world::map{};
        if (finer) sample(finer->detail.empty() ? land : *finer);
        else failure = finer.error().message;
    }

    xy place_of(point at) const { return xy{at.x * scale, at.y * scale}; }
    xy middle(int id) const { return place_of(land.cells[id].at); }

    point point_of(xy at) const {
        return {clamped(static_cast<int>(at.x / scale), 0, land.width),
                clamped(static_cast<int>(at.y / scale), 0, land.height)};
    }

    bool is_dry(xy at) const { return dryness.under(at) >= 0.5F; }

    /// Whether cells are large enough for more than their colours.
    bool roomy() const { return cell >= 40; }

    /// The pen for roads and lanes, which is finer where cells are small.
    double way_pen() const { return lesser(pen, cell / 70 + 0.1); }

    world::biome_look look_at(xy at) const {
        const int biome = biomes.under(at);
        return biome < 0 ? world::biome_look::plain : land.biomes[biome].look;
    }

    /// Keeps the sea from a place.
    void keep_dry(xy at, double radius) {
        if (inland_.under(at) > radius + 2 * broad_dot) return;
        dryness.for_disc(at, 2 * radius, [&](float& value, double squared) {
            value = greater(value, static_cast<float>(1 - std::sqrt(squared) / radius / 2));
        });
    }

    /// Keeps the land from a place.
    void keep_wet(xy at, double radius) {
        dryness.for_disc(at, 2 * radius, [&](float& value, double squared) {
            value = lesser(value, static_cast<float>(std::sqrt(squared) / radius / 2));
        });
    }

    /// How many pixels each place lies from the land.
    broad_dots offshore() const { return pixels_from(true); }

    void take(xy at, double radius, use purpose) {
        uses.for_disc(at, radius, [&](use& value, double) { value = greater(value, purpose); });
    }

    const world::map& land;
    std::string failure{}; ///< Why the map cannot be drawn, if it is damaged.
    xy size;
    double scale; ///< Pixels to a unit of the map.
    double cell;  ///< Pixels from one cell to the next.
    double pen;   ///< The size of icons, figures and letters, against that on a map of 80 cells.
    seed from_seed;
    dots<use, fine_dot> uses;
    dots<int, broad_dot> biomes; ///< Of the land, which reach a little way under the sea. Beyond that, -1.
    broad_dots heights;
    fine_dots dryness; ///< The shore lies at 0.5.

private:
    /// The picture grows more slowly than the world, and has the same area at any aspect.
    static xy size_for(const world::map& shown) {
        const double area = 1.0 * shown.width * shown.height / world::cell_span / world::cell_span;
        const double aspect = 1.0 * greater(shown.width, shown.height) / lesser(shown.width, shown.height);
        const double longer = clamped(1500 * nth_root(area / 80, 3), 1080.0, 2700.0) * std::sqrt(aspect / 1.5);
        const auto side = [&](int units) {
            return broad_dot *
                   greater(std::round(longer * units / greater(shown.width, shown.height) / broad_dot), 1.0);
        };
        return {side(shown.width), side(shown.height)};
    }

    /// It grows with the power 3/5 of a cell's size.
    static double pen_for(double pixels) {
        const double share = pixels / 137;
        return clamped(nth_root(share * share * share, 5), 0.6, 1.15);
    }

    /// Reads the fine cells through a warp, which hides their straight sides.
    void sample(const world::map& fine) {
        const double grain = clamped(std::sqrt(size.x * size.y / count_of(fine.detail)), 9.0, greater(cell / 3, 9.0));
        const auto push_x = broad_dots::of_noise(size, 2.2 * grain, 4, from_seed.child("x"));
        const auto push_y = broad_dots::of_noise(size, 2.2 * grain, 4, from_seed.child("y"));
        broad_dots dry(size);
        int id = 0;
        int row_start = 0;
        for_each_point(dry.bounds(), [&](point at) {
            const xy place = broad_dots::middle_of(at) + xy{push_x[at], push_y[at]} * grain;
            id = fine.fine_cell_at(point_of(place), at.x == 0 ? row_start : id);
            if (at.x == 0) row_start = id;
            const world::fine_cell& own = fine.detail[id];
            heights[at] = static_cast<float>(greater(own.elevation, 0));
            dry[at] = own.elevation > 0 ? 1 : 0;
            biomes[at] = own.elevation > 0 ? own.biome : shore_biome(fine, id);
        });
        heights = heights.softened(0.9 * grain);
        dryness = resampled(dry.softened(0.6 * grain), 1.0 * fine_dot / broad_dot, past_samples);
        const auto fray = fine_dots::of_noise(size, grain, 4, from_seed.child("fray"));
        for_each_point(fray.bounds(),
                       [&](point at) { dryness[at] += fray[at] * 5.2F * dryness[at] * (1 - dryness[at]); });
        inland_ = pixels_from(false);
    }

    /// How far each place lies from the land, or else from the sea.
    broad_dots pixels_from(bool dry) const {
        return distances_to({heights.width(), heights.height()}, broad_dot,
                            [&](point at) { return (dryness[at * (broad_dot / fine_dot)] >= 0.5F) == dry; });
    }

    static int shore_biome(const world::map& fine, int id) {
        for (const world::fine_outlines::side each : fine.outlines.sides_of(id)) {
            const world::fine_cell& other = fine.detail[each.neighbor < 0 ? id : each.neighbor];
            if (other.elevation > 0) return other.biome;
        }
        return -1;
    }

    broad_dots inland_;
};

} // namespace seedbed::draw::detail::atlas
