#pragma once

#include <seedbed/core/seed.hpp>
#include <seedbed/draw/builtin/emblems.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/detail/icon.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/draw/terrain_colors.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace seedbed::draw::detail {

inline const icon& icon_for(const terrain::feature& kind) {
    return icons_of<builtin::terrain_icons>().get(name_of(kind.look), "dot");
}

/// In tiles.
inline double radius_of(const terrain::feature& kind) { return icon_for(kind).size.to_double() / 2; }

inline void paint_features(picture& out, const terrain::feature& kind, const std::vector<xy>& places, double size) {
    const icon& shape = icon_for(kind);
    const double radius = radius_of(kind);
    const path shadow = path{}.ellipse(xy{0.36, 0.55} * radius, xy{1, 0.45} * radius);
    path shadows;
    figure all;
    for (const xy at : places) {
        all.body.place(shape.body, at, {size, 0});
        if (size * radius < 4) continue; // too small to show more
        all.pale.place(shape.pale, at, {size, 0});
        shadows.place(shadow, at, {size, 0});
    }
    const color paint = color_of(kind);
    out.add(shadows.snapped(), {.fill = faded(rgb(0x1c2140), 0.22)});
    out.add(all.body.snapped(), {.fill = paint, .stroke = darker(paint, 0.45), .width = size / 16});
    out.add(all.pale.snapped(), {.fill = blend(paint, rgb(0xfffbe6), shape.sunlit ? 0.75 : 0.18)});
}

/// Row by row, so that near things hide far ones. Each stands a little off its tile's middle, which hides the grid.
inline void paint_features(picture& out, const terrain::map& land, double tile) {
    for (std::size_t next = 0; next < land.features.size();) {
        std::map<std::pair<tile_id, int>, std::vector<xy>> row;
        for (const int y = land.features[next].at.y; next < land.features.size() && land.features[next].at.y == y;
             ++next) {
            const point at = land.features[next].at;
            const std::uint64_t bits = seed::from_bits(0).child(land.area.x + at.x, land.area.y + at.y).bits();
            const xy nudge = xy{static_cast<double>(bits & 15U), static_cast<double>(bits >> 60U)} * (0.6 / 15);
            row[{land.tiles[at], land.features[next].kind}].push_back((xy{at.x + 0.2, at.y + 0.2} + nudge) * tile);
        }
        for (const auto& [which, places] : row) {
            paint_features(out, land.legend[which.first].features[which.second], places, tile);
        }
    }
}

} // namespace seedbed::draw::detail
