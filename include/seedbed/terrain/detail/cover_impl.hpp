#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/scatter.hpp>
#include <seedbed/terrain/content.hpp>
#include <seedbed/terrain/cover.hpp>
#include <seedbed/terrain/detail/pieces.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace seedbed::terrain {

namespace detail {

/// One run of `scatter_features`.
class feature_scatter {
public:
    feature_scatter(map& land, point repeat, seed from, context& run)
        : land_(land), repeat_(repeat), seed_(from), run_(run), holders_(land.area.width, land.area.height) {}

    fault cover(rect piece) {
        vector_of<int> counts(most_tile_kinds);
        for (int y = piece.y; y < piece.bottom(); ++y) {
            for (const tile_id id : land_.tiles.row(y).subspan(piece.x, piece.width)) ++counts[id];
        }
        for (int id = 0; id < count_of(counts); ++id) {
            if (counts[id] == 0) continue;
            if (id >= count_of(land_.legend))
                return bad_input("the map has tiles of band ", id, ", which its legend lacks; add it");
            for (int kind = 0; kind < count_of(land_.legend[id].features); ++kind) {
                if (auto wrong = run_.spend(piece.width * piece.height / 2 + counts[id])) return wrong;
                if (auto wrong = claim(piece, id, kind)) return wrong;
            }
        }
        return {};
    }

    fault list_features() {
        land_.features.clear();
        land_.features.reserve(held_);
        step_meter meter(run_);
        const span_of<const std::uint8_t> holders = holders_.tiles();
        meter.repeat(count_of(holders), [&](int i) {
            if (holders[i] > 0) land_.features.push_back({holders_.point_at(i), holders[i] - 1});
        });
        if (run_.counting()) count_uses(meter);
        return meter.stopped();
    }

    void count_uses(step_meter& meter) const {
        vector_of<vector_of<int>> uses;
        for (const band& each : land_.legend) uses.emplace_back(each.features.size());
        meter.repeat(count_of(land_.features),
                     [&](int i) { ++uses[land_.tiles[land_.features[i].at]][land_.features[i].kind]; });
        for (int id = 0; id < count_of(uses); ++id) {
            for (int kind = 0; kind < count_of(uses[id]); ++kind) {
                if (uses[id][kind] > 0)
                    run_.count_use("features", land_.legend[id].features[kind].name, uses[id][kind]);
            }
        }
    }

private:
    /// The sparser of two features keeps a tile, so that woods do not swallow the traps and herds in them.
    static bool ousts(const feature& comer, const feature& holder) {
        if (comer.spacing != holder.spacing) return comer.spacing > holder.spacing;
        return comer.chance != holder.chance ? comer.chance < holder.chance : comer.name < holder.name;
    }

    fault claim(rect piece, int id, int kind) {
        const auto& kinds = land_.legend[id].features;
        const feature& one = kinds[kind];
        const seed own = seed_.child(one.name);
        const auto density = noise::field::make(
            {.period = one.period, .octaves = 2, .repeat_x = repeat_.x, .repeat_y = repeat_.y}, own.child("density"));
        if (!density) return density.error();
        const tile_id* const corner = &land_.tiles[piece.corner()];
        const auto in_band = [corner, id, width = land_.area.width](point at) {
            return corner[at.y * width + at.x] == id;
        };
        const auto points = noise::scatter(*density, region_of(piece, land_.area),
                                           {one.chance, one.from, one.to, one.spacing}, own, in_band);
        if (!points) return points.error();
        for (const point at : *points) {
            std::uint8_t& holder = holders_[piece.corner() + at];
            held_ += holder == 0 ? 1 : 0;
            if (holder == 0 || ousts(one, kinds[holder - 1])) holder = static_cast<std::uint8_t>(kind + 1);
        }
        return {};
    }

    map& land_;
    point repeat_;
    seed seed_;
    context& run_;
    grid<std::uint8_t> holders_; ///< For each tile, 1 more than the index of the feature that holds it.
    int held_ = 0;
};

} // namespace detail

SEEDBED_FUNC assign_bands::assign_bands(std::vector<band> bands)
    : broken_(validate(bands, "terrain.bands", band_limits)) {
    sort_stably(bands, [](const band& a, const band& b) { return a.from < b.from; });
    for (band& each : bands) sort_by_name(each.features);
    bands_ = std::make_shared<const std::vector<band>>(std::move(bands));
}

SEEDBED_FUNC result<map> assign_bands::operator()(map land, seed /*from*/, context& run) const {
    if (broken_) return *broken_;
    if (auto wrong = detail::check_grid(land, land.heights, "heights", "raise_heights")) return *wrong;
    land.legend = *bands_;
    land.features.clear();
    land.tiles = {land.area.width, land.area.height};
    const span_of<const std::int32_t> heights = land.heights.tiles();
    const span_of<tile_id> tiles = land.tiles.tiles();
    step_meter meter(run);
    meter.repeat(count_of(tiles), [&](int i) { tiles[i] = band_of(land.legend, height_of(heights[i])); });
    vector_of<std::int64_t> counts(land.legend.size());
    if (run.counting()) meter.repeat(count_of(tiles), [&](int i) { ++counts[tiles[i]]; });
    if (const fault& over = meter.stopped()) return *over;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0) run.count_use("bands", land.legend[i].name, counts[i]);
    }
    return land;
}

SEEDBED_FUNC result<map> scatter_features::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::check_grid(land, land.tiles, "tiles", "assign_bands")) return *wrong;
    if (auto wrong = validate(land.legend, "terrain.bands", band_limits)) return *wrong;
    detail::feature_scatter work(land, {repeat_x, repeat_y}, from, run);
    // A piece's corner must be one that a region may have.
    const bool is_at_end = greater(land.area.x + land.area.width, land.area.y + land.area.height) > noise::farthest;
    const point size = is_at_end ? point{land.area.width, land.area.height} : point{256, 256};
    if (auto wrong = detail::for_each_piece(land.area, size, 1, run, [&](rect piece) { return work.cover(piece); }))
        return *wrong;
    if (auto wrong = work.list_features()) return *wrong;
    return land;
}

} // namespace seedbed::terrain
