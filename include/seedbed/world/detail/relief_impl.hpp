#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/world/detail/add_outlines.hpp>
#include <seedbed/world/detail/cells.hpp>
#include <seedbed/world/detail/shoreline.hpp>
#include <seedbed/world/stages.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace seedbed::world {

namespace detail {

/// Gives any point of a map a height and a biome, from the cells around it and from noise.
class landform {
public:
    landform(const map& land, seed from, step_meter& meter) : land_(land), rows_(land.height / sample_span + 1) {
        // One field serves three times over, in bands one below the other.
        const noise::field field = *noise::field::make({.period = 9, .octaves = 3, .gain = 0.6}, from);
        samples_ = grid<std::uint8_t>(land.width / sample_span + 1, 3 * rows_);
        const int width = samples_.width();
        const int batch = 100'000 / width;
        for (int y = 0; y < samples_.height(); y += batch) {
            const int rows = lesser(batch, samples_.height() - y);
            if (!meter.spend(rows * width / 4)) break;
            if (field.fill(noise::region{0, y, width, rows}, samples_.tiles().subspan(y * width, rows * width))) break;
        }
        if (land.start >= 0) isle_biome_ = land.cells[land.start].biome;
        // A wide sea has fewer isles to a cell, or it would be all isles.
        isle_level_ = lesser(76 + 5 * static_cast<int>(std::bit_width(land.cells.size() / 64)), 126);
        // Beside isles that boats go to, others are mere rocks.
        if (std::ranges::any_of(land.routes, &route::is_boat)) isle_level_ = greater(isle_level_, 112);
    }

    /// The search for the point's cell begins at the cell `hint`.
    fine_cell at(point place, int hint) const {
        fine_cell made{.at = place, .cell = land_.cell_at(place, hint)};
        const cell& own = land_.cells[made.cell];
        const blend around = blend_at(place, own);
        const int rough = noise_at(place, 2);
        int height = around.height + rough * (60 + magnitude(around.height) / 3) / 128;
        const int dryness = around.land_share + rough * 2;
        made.biome = around.biome;
        if (dryness > 500 || (!own.is_water() && squared_distance(place, own.at) < heartland * heartland)) {
            // The land falls toward the water, which in a lake is above the sea.
            const int level =
                around.water == nullptr || around.water->lake < 0 ? 0 : land_.lakes[around.water->lake].level;
            height = greater((height - level) * clamped(dryness - 380, 100, 600) / 600, 8);
            made.elevation = lesser(level + in_valley(own, place, height), highest);
            if (made.biome < 0) made.biome = own.biome;
        } else if (const int isle = around.land_share < 15 && own.lake < 0 ? rough + shoal_at(place) - isle_level_ : 0;
                   isle > 0) {
            made.elevation = 30 + 8 * isle;
            made.biome = around.biome < 0 ? isle_biome_ : around.biome;
        } else {
            made.elevation = clamped(around.water->elevation * (560 - dryness) / 560, -highest, -8);
            made.biome = around.water->biome;
        }
        return made;
    }

private:
    static constexpr int sample_span = 8192;
    static constexpr int warp_step = cell_span / 440;
    /// The sea keeps this far from the middle of a cell.
    static constexpr std::int64_t heartland = cell_span * 3 / 10;

    struct blend {
        int land_share = 0;          ///< In thousandths.
        int height = 0;              ///< Of the land.
        int biome = -1;              ///< Of the nearest land.
        const cell* water = nullptr; ///< The nearest, which there is unless the land has the whole share.
    };

    /// From -128 to 127.
    int noise_at(point place, int band) const {
        return samples_[{place.x / sample_span, place.y / sample_span + band * rows_}] - 128;
    }

    /// Broad noise, which gathers the isles into groups with open sea between.
    int shoal_at(point place) const { return noise_at({place.x / 8, place.y / 8}, 0) / 3; }

    /// Each of a cell and its neighbors counts for more the nearer it is.
    blend blend_at(point place, const cell& own) const {
        constexpr std::int64_t square = std::int64_t{cell_span} * cell_span;
        // The cells of the open sea may be larger than others.
        const std::int64_t reach =
            square * 3 / 2 + clamped<std::int64_t>(squared_distance(place, own.at) - square / 2, 0, square);
        place = place + point{noise_at(place, 0), noise_at(place, 1)} * warp_step;
        blend made;
        std::int64_t land = 0;
        std::int64_t sea = 0;
        std::int64_t heights = 0;
        std::int64_t heaviest = 0;
        std::int64_t wettest = 0;
        const auto weigh = [&](const cell& other) {
            const std::int64_t nearness = greater<std::int64_t>((reach - squared_distance(place, other.at)) >> 22, 1);
            const std::int64_t weight = nearness * nearness * nearness * nearness;
            if (other.is_water()) {
                sea += weight;
                made.water = weight > wettest ? &other : made.water;
                wettest = greater(wettest, weight);
                return;
            }
            land += weight;
            heights += weight * other.elevation;
            made.biome = weight > heaviest ? other.biome : made.biome;
            heaviest = greater(heaviest, weight);
        };
        weigh(own);
        for (const border& each : own.borders) {
            if (each.neighbor >= 0) weigh(land_.cells[each.neighbor]);
        }
        made.land_share = sea == 0 ? 1000 : static_cast<int>(1000 * land / (land + sea));
        made.height = land == 0 ? 0 : static_cast<int>(heights / land);
        return made;
    }

    /// Lowers the ground beside a river.
    static int in_valley(const cell& own, point place, int height) {
        constexpr std::int64_t slope = cell_span / 4;
        std::int64_t least = slope * slope;
        for (std::size_t i = 0; i < own.borders.size(); ++i) {
            if (own.borders[i].river < 0) continue;
            const point a = own.borders[i].corner;
            const point b = own.border_end(i);
            const std::int64_t area = clamped<std::int64_t>(geometry::turn(a, b, place) >> 8, -(1 << 30), 1 << 30);
            least = lesser(least, area * area / greater<std::int64_t>(squared_distance(a, b) >> 16, 1));
        }
        return height - static_cast<int>(height * (slope * slope - least) / (slope * slope * 5 / 2));
    }

    const map& land_;
    int rows_;
    grid<std::uint8_t> samples_;
    int isle_biome_ = -1;
    int isle_level_ = 0; ///< The noise above which an isle rises.
};

/// Gives a map `count` fine cells, without their coasts and crossings.
inline fault add_fine_cells(map& land, int count, seed from, context& run) {
    const frame whole(land);
    const auto points = geometry::jittered_points(whole.box(), count, from, 0.8, run);
    if (!points) return points.error();
    step_meter meter(run);
    const landform ground(land, from.child("ground"), meter);
    vector_of<fine_cell> cells;
    cells.reserve(count);
    int hint = 0;
    int row_hint = 0;
    for (const point steps : *points) {
        if (!meter.spend(item_steps)) break;
        const point place = whole.in_units(steps);
        const bool new_row = cells.empty() || place.x < cells.back().at.x;
        cells.push_back(ground.at(place, new_row ? row_hint : hint));
        hint = cells.back().cell;
        if (new_row) row_hint = hint;
    }
    land.detail = std::move(cells);
    return meter.stopped();
}

inline void mark_coast(map& land, step_meter& meter) {
    for (int id = 0; id < count_of(land.detail) && meter.spend(2); ++id) {
        if (land.detail[id].elevation > 0) continue;
        for (const fine_outlines::side each : land.outlines.sides_of(id)) {
            if (each.neighbor < 0) continue;
            fine_cell& other = land.detail[each.neighbor];
            other.coast = other.elevation > 0;
        }
    }
}

} // namespace detail

SEEDBED_FUNC result<map> add_detail::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::cells, run)) return *wrong;
    if (auto wrong = validate(count, "world.detail", limits{1, most_detail})) return *wrong;
    if (auto wrong = detail::add_fine_cells(land, count, from, run)) return *wrong;
    if (auto wrong = detail::add_outlines(land, run)) return *wrong;
    step_meter meter(run);
    detail::shoreline(land, meter).fit();
    detail::mark_coast(land, meter);
    if (const fault& wrong = meter.stopped()) return *wrong;
    return land;
}

} // namespace seedbed::world
