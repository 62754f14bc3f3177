#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/scatter.hpp>
#include <seedbed/terrain/band.hpp>
#include <seedbed/terrain/map.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace seedbed::terrain {

/// The stage that gives each tile the band of its height.
class assign_bands {
public:
    /// From valid bands, in any order.
    explicit assign_bands(std::vector<band> bands) {
        std::sort(bands.begin(), bands.end(), [](const band& a, const band& b) { return a.from < b.from; });
        for (band& each : bands) sort_by_name(each.features);
        bands_ = std::make_shared<const std::vector<band>>(std::move(bands));
    }

    result<map> operator()(map land, seed /*from*/, context& run) const {
        if (auto wrong = run.spend(count_of(land.heights.tiles()))) return *wrong;
        land.legend = *bands_;
        land.features.clear();
        land.tiles = land.heights.map([&](std::int32_t height) { return band_of(land.legend, height_of(height)); });
        if (!run.counting()) return land;
        const std::vector<std::int64_t> tiles = tiles_per_band(land);
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (tiles[i] > 0) run.count_use("bands", land.legend[i].name, tiles[i]);
        }
        return land;
    }

private:
    std::shared_ptr<const std::vector<band>> bands_;
};

/// The stage that scatters each band's features over it.
///
/// A feature's clusters come from its name, so they run on into another band that has it, and a new feature changes
/// only the tiles that it wins.
struct scatter_features {
    int repeat_x = 0; ///< As for the heights.
    int repeat_y = 0;

    result<map> operator()(map land, seed from, context& run) const {
        // For each tile, 1 more than the index of the feature that holds it.
        grid<std::uint8_t> holders(land.tiles.width(), land.tiles.height());
        const std::vector<std::int64_t> tiles = tiles_per_band(land);
        for (std::size_t id = 0; id < land.legend.size(); ++id) {
            for (int kind = 0; tiles[id] > 0 && kind < count_of(land.legend[id].features); ++kind) {
                if (auto wrong = run.spend(count_of(holders.tiles()) / 2 + tiles[id])) return *wrong;
                if (auto wrong = claim(land, static_cast<tile_id>(id), kind, from, holders)) return *wrong;
            }
        }
        land.features.clear();
        for_each_point(holders.bounds(), [&](point at) {
            if (holders[at] > 0) land.features.push_back({at, holders[at] - 1});
        });
        if (run.counting()) {
            for (const placed_feature one : land.features) run.count_use("features", land.kind_of(one).name);
        }
        return land;
    }

private:
    /// The sparser of two features keeps a tile, so that woods do not swallow the traps and herds in them.
    static bool ousts(const feature& comer, const feature& holder) {
        if (comer.spacing != holder.spacing) return comer.spacing > holder.spacing;
        return comer.chance != holder.chance ? comer.chance < holder.chance : comer.name < holder.name;
    }

    fault claim(const map& land, tile_id id, int kind, seed from, grid<std::uint8_t>& holders) const {
        const auto& kinds = land.legend[id].features;
        const feature& one = kinds[kind];
        const seed own = from.child(one.name);
        const auto density = noise::field::make(
            {.period = one.period, .octaves = 2, .repeat_x = repeat_x, .repeat_y = repeat_y}, own.child("density"));
        if (!density) return density.error();
        const auto points = noise::scatter(*density, land.area, {one.chance, one.from, one.to, one.spacing}, own,
                                           [&](point at) { return land.tiles[at] == id; });
        if (!points) return points.error();
        for (const point at : *points) {
            if (holders[at] == 0 || ousts(one, kinds[holders[at] - 1]))
                holders[at] = static_cast<std::uint8_t>(kind + 1);
        }
        return {};
    }
};

} // namespace seedbed::terrain
