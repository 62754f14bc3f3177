#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/relax.hpp>
#include <seedbed/geometry/scatter.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/world/detail/plots.hpp>
#include <seedbed/world/stages.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace seedbed::world {

namespace detail {

/// What is left out follows from the role and the look, so that a sea is blue and a range has peaks.
inline biome biome_from(const biome_kind& kind) {
    constexpr std::array<std::string_view, names_of(biome_look{}).size()> colors{
        "#b5c48a", "#7fb0b8", "#b3a893", "#c5c983", "#96b06a", "#8fad88", "#93ab86", "#ecd49a", "#bfa88d"};
    const biome_look usual = kind.role == biome_role::sea     ? biome_look::water
                             : kind.role == biome_role::range ? biome_look::peaks
                                                              : biome_look::plain;
    const biome_look look = kind.look.value_or(usual);
    const std::string_view color = colors[static_cast<std::size_t>(look == biome_look::plain ? usual : look)];
    return {kind.name, kind.color.empty() ? std::string(color) : kind.color, look, kind.data};
}

/// They start at the topmost corner, whatever order the diagram has them in.
inline std::vector<border> borders_of(const geometry::diagram& shape, int id, const frame& whole) {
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

} // namespace detail

SEEDBED_FUNC result<map> lay_cells::operator()(const map& /*empty*/, seed from, context& run) const {
    if (!all) return *detail::needs({}, detail::progress::cells, nullptr, run);
    map land;
    const int count = all->source.cells;
    const auto part =
        static_cast<int>(square_root(std::uint64_t{cell_span} * cell_span * static_cast<unsigned>(count) / 6));
    land.width = 3 * part;
    land.height = 2 * part;
    land.biomes.reserve(all->source.biomes.size());
    for (const biome_kind& each : all->source.biomes) {
        land.biomes.push_back(detail::biome_from(each));
    }
    const detail::frame whole(land);
    auto points = geometry::jittered_points(whole.box(), count, from, 1, run);
    if (points) points = geometry::relax(whole.box(), *std::move(points), 1, run);
    if (!points) return points.error();
    land.cells.reserve(count);
    for (const point at : *points) land.cells.push_back({.at = whole.in_units(at)});
    const result<geometry::diagram> shape = whole.diagram_of(land.cells, run);
    if (!shape) return shape.error();
    step_meter meter(run);
    for (int id = 0; id < count && meter.spend(detail::item_steps); ++id)
        land.cells[id].borders = detail::borders_of(*shape, id, whole);
    if (const fault& wrong = meter.stopped()) return *wrong;
    return land;
}

SEEDBED_FUNC result<map> choose_ends::operator()(map land, seed from, context& run) const {
    if (auto wrong = detail::needs(land, detail::progress::cells, run)) return *wrong;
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

} // namespace seedbed::world
