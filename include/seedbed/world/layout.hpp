#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/relax.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedbed::world {

/// The stage that makes the coarse diagram, in a box of 3:2. It also lists the biomes.
struct lay_cells {
    shared_catalog all;

    result<map> operator()(const map& /*empty*/, seed from, context& run) const {
        map land;
        const int count = all->source.cells;
        if (auto wrong = run.spend(std::int64_t{200} * count)) return *wrong;
        const auto part = static_cast<int>(square_root(std::uint64_t{cell_span} * cell_span * slot(count) / 6));
        land.width = 3 * part;
        land.height = 2 * part;
        land.biomes.reserve(all->source.biomes.size());
        for (const biome_kind& each : all->source.biomes) {
            land.biomes.push_back({each.name, each.color, each.look, each.data});
        }
        const detail::frame whole(land);
        const auto points = geometry::relax(whole.box(), *geometry::jittered_points(whole.box(), count, from, 1), 1);
        land.cells.reserve(count);
        for (const point at : *points) land.cells.push_back({.at = whole.in_units(at)});
        const geometry::diagram shape = whole.diagram_of(land.cells);
        for (int id = 0; id < count; ++id) land.cells[id].borders = borders_of(shape, id, whole);
        return land;
    }

private:
    /// They start at the topmost corner, whatever order the diagram has them in.
    static std::vector<border> borders_of(const geometry::diagram& shape, int id, const detail::frame& whole) {
        std::vector<border> borders;
        borders.reserve(shape.sides(id).size());
        for (const geometry::side each : shape.sides(id)) {
            borders.push_back({whole.in_units(shape.corner(each.from)), each.neighbor});
        }
        const auto first = std::min_element(borders.begin(), borders.end(), [](const border& a, const border& b) {
            if (a.corner.y != b.corner.y) return a.corner.y < b.corner.y;
            return a.corner.x != b.corner.x ? a.corner.x < b.corner.x : a.neighbor < b.neighbor;
        });
        std::rotate(borders.begin(), first, borders.end());
        return borders;
    }
};

/// The stage that puts the start toward the left, and the goal far to the right.
struct choose_ends {
    result<map> operator()(map land, seed from) const {
        if (auto wrong = detail::needs(land, detail::progress::cells)) return *wrong;
        stream source(from);
        const auto cell_within = [&](int left, int right, int top, int bottom) {
            const int x = source.between(land.width / 100 * left, land.width / 100 * right);
            const int y = source.between(land.height / 100 * top, land.height / 100 * bottom);
            return land.cell_at({x, y});
        };
        land.start = cell_within(20, 33, 18, 82);
        land.goal = cell_within(82, 93, 15, 85);
        return land;
    }
};

} // namespace seedbed::world
