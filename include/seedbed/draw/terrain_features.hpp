#pragma once

#include <seedbed/core/seed.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace seedbed::draw {

/// The colour of a feature.
inline color color_of(const terrain::feature& kind) { return color_from(kind.color, rgb(0x5a4a3a)); }

namespace detail {

/// A small figure round the origin, in tiles, and the side of it that the sun lights.
struct figurine {
    path body{};
    path lit{};
    double shine = 0.18;
    double radius = 0.5;
};

inline figurine figurine_of(terrain::feature_look look) {
    using enum terrain::feature_look;
    switch (look) {
    case tree: return {path{}.circle({0, -0.05}, 0.48), path{}.circle({-0.11, -0.17}, 0.27)};
    case pine:
        return {
            path{}.polygon(
                {{0, -0.8}, {0.27, -0.15}, {0.17, -0.15}, {0.43, 0.38}, {-0.43, 0.38}, {-0.17, -0.15}, {-0.27, -0.15}}),
            path{}.polygon({{0, -0.7}, {-0.02, 0.33}, {-0.36, 0.33}})};
    case rock:
        return {path{}.polygon({{-0.4, 0.28}, {-0.3, -0.14}, {0.02, -0.3}, {0.32, -0.08}, {0.4, 0.28}}),
                path{}.polygon({{-0.34, 0.2}, {-0.26, -0.11}, {0.02, -0.24}, {0.02, 0.04}})};
    case peak:
        return {
            path{}.polygon({{-1.5, 0.6},
                            {-0.6, -0.6},
                            {-0.4, -0.55},
                            {0, -1.5},
                            {0.6, -0.4},
                            {0.8, -0.5},
                            {1.5, 0.6},
                            {0.1, 0.8}}),
            path{}.polygon(
                {{-1.42, 0.57}, {-0.58, -0.55}, {-0.37, -0.5}, {0, -1.42}, {0.16, -0.5}, {-0.14, -0.05}, {0.1, 0.76}}),
            0.75, 1.5};
    case beast:
        return {path{}.polygon({{-0.48, -0.14},
                                {0.18, -0.14},
                                {0.26, -0.42},
                                {0.24, -0.62},
                                {0.38, -0.47},
                                {0.6, -0.32},
                                {0.42, -0.24},
                                {0.33, 0.1},
                                {0.33, 0.45},
                                {0.2, 0.45},
                                {0.15, 0.16},
                                {-0.25, 0.16},
                                {-0.31, 0.45},
                                {-0.44, 0.45}})};
    case spikes:
        return {path{}.polygon(
            {{-0.46, 0.3}, {-0.34, -0.25}, {-0.16, 0.12}, {0, -0.4}, {0.16, 0.12}, {0.34, -0.25}, {0.46, 0.3}})};
    case dot: break;
    }
    return {path{}.circle({}, 0.3)};
}

inline void paint_features(picture& out, const terrain::feature& kind, const std::vector<xy>& places, double size) {
    const figurine figure = figurine_of(kind.look);
    const path shadow = path{}.ellipse(xy{0.36, 0.55} * figure.radius, xy{1, 0.45} * figure.radius);
    path shadows;
    figurine all;
    for (const xy at : places) {
        all.body.place(figure.body, at, {size, 0});
        if (size * figure.radius < 4) continue; // too small to show more
        all.lit.place(figure.lit, at, {size, 0});
        shadows.place(shadow, at, {size, 0});
    }
    const color paint = color_of(kind);
    out.add(shadows.snapped(), {.fill = faded(rgb(0x1c2140), 0.22)});
    out.add(all.body.snapped(), {.fill = paint, .stroke = darker(paint, 0.45), .width = size / 16});
    out.add(all.lit.snapped(), {.fill = blend(paint, rgb(0xfffbe6), figure.shine)});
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

} // namespace detail
} // namespace seedbed::draw
