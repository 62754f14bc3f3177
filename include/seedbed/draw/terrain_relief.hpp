#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/contour.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/terrain/map.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace seedbed::draw {

/// The colour of a band: its own, or else one from its height.
inline color color_of(const terrain::band& ground) {
    const color by_height = blend(rgb(0x6fa55a), rgb(0xd8d0c4), ground.from.to_double() / 100);
    return color_from(ground.color, ground.water ? rgb(0x58a6c9) : by_height);
}

namespace detail {

/// Paints the ground of a map: the bands as outlines, and one translucent image of light and shade over them.
/// Where the outlines would be too intricate, the image holds the bands as well.
class relief_painter {
public:
    /// `tile` is the size of a tile in the picture.
    relief_painter(const terrain::map& land, double tile)
        : land_(land), dot_(tile >= 4 ? 2 : greater(tile, 1.0)), tiles_per_dot_(dot_ / tile),
          heights_(resampled(through_tiles)), relief_(resampled(rounded).map(relief_of)) {}

    xy size() const { return xy{1.0 * heights_.width(), 1.0 * heights_.height()} * dot_; }

    void paint(picture& out) const {
        const grid<tile_id> bands = heights_.map([&](float height) { return band_of(height); });
        const bool outlined = outline_cost(bands) < 60'000;
        grid<color> light(bands.width(), bands.height());
        for (int y = 0; y < light.height(); ++y) {
            for (int x = 0; x < light.width(); ++x) {
                color glaze = light_at({x, y}, bands[{x, y}]);
                glaze.alpha &= 0xfcU; // Steps too fine to see make longer runs, and so a smaller SVG.
                light[{x, y}] =
                    outlined ? glaze
                             : blend(color_of(land_.legend[bands[{x, y}]]), rgb(glaze.hex()), glaze.alpha / 255.0);
            }
        }
        if (!outlined) return out.add_image({{}, size(), std::move(light)});

        out.add(path{}.box({}, size()), {.fill = color_of(land_.legend.front())});
        for (std::size_t i = 1; i < land_.legend.size(); ++i) paint_band(out, land_.legend[i - 1], land_.legend[i]);
        out.add_image({{}, size(), std::move(light)});
        if (tiles_per_dot_ <= 0.5) paint_contour_lines(out);
        for (std::size_t i = 1; i < land_.legend.size(); ++i) paint_shore(out, land_.legend[i - 1], land_.legend[i]);
    }

private:
    /// Keeps the strokes of outlines off the edge of the map.
    static constexpr double overhang = 8;

    int dots(int tiles) const { return greater(1, static_cast<int>(std::lround(tiles / tiles_per_dot_))); }

    /// The weights of four tiles in a row, for a place `t` of the way between the middle two.
    using spline = std::array<double, 4> (*)(double t);

    /// Catmull-Rom, which keeps each tile's own height and so its band.
    static std::array<double, 4> through_tiles(double t) {
        return {t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (t * (4 - 3 * t) + 1) / 2,
                t * t * (t - 1) / 2};
    }

    /// The B-spline, whose slopes show no trace of the tiles.
    static std::array<double, 4> rounded(double t) {
        const double u = 1 - t;
        return {u * u * u / 6, (t * t * (3 * t - 6) + 4) / 6, (u * u * (3 * u - 6) + 4) / 6, t * t * t / 6};
    }

    grid<float> resampled(spline weights) const {
        grid<float> heights(dots(land_.area.width), dots(land_.area.height));
        for (int y = 0; y < heights.height(); ++y) {
            for (int x = 0; x < heights.width(); ++x) heights[{x, y}] = height_between({x, y}, weights);
        }
        return heights;
    }

    /// The height of a tile. Off the map the ground slopes on, so that the edges are lit like the rest.
    double tile_height(point at) const {
        if (land_.heights.contains(at)) return land_.heights[at];
        const auto held = [&](point any) {
            return point{clamped(any.x, 0, land_.area.width - 1), clamped(any.y, 0, land_.area.height - 1)};
        };
        return 2.0 * land_.heights[held(at)] - land_.heights[held(held(at) * 2 - at)];
    }

    float height_between(point dot, spline weights) const {
        const xy at{(dot.x + 0.5) * tiles_per_dot_ - 0.5, (dot.y + 0.5) * tiles_per_dot_ - 0.5};
        const point corner{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
        const std::array across_weights = weights(at.x - corner.x);
        const std::array down_weights = weights(at.y - corner.y);
        double sum = 0;
        for (int j = 0; j < 4; ++j) {
            for (int i = 0; i < 4; ++i) {
                sum += tile_height(corner + point{i - 1, j - 1}) * across_weights[slot(i)] * down_weights[slot(j)];
            }
        }
        return static_cast<float>(sum / terrain::height_unit);
    }

    /// About how many lines the outlines of the bands would have, and something for each search for one.
    std::int64_t outline_cost(const grid<tile_id>& bands) const {
        std::int64_t cost = std::int64_t{count_of(bands.tiles())} * count_of(land_.legend) / 1000;
        for (int y = 1; y < bands.height(); ++y) {
            for (int x = 1; x < bands.width(); ++x) {
                cost += magnitude(bands[{x, y}] - bands[{x - 1, y}]) + magnitude(bands[{x, y}] - bands[{x, y - 1}]);
            }
        }
        return cost;
    }

    path outline_at(double height) const { return contour_of(heights_, height, dot_, overhang); }

    void paint_band(picture& out, const terrain::band& below, const terrain::band& ground) const {
        const double from = ground.from.to_double();
        if (below.water && !ground.water) {
            out.add(outline_at(from),
                    {.stroke = faded(rgb(0xffffff), 0.22), .width = lesser(5 * dot_, dot_ / tiles_per_dot_ + 2)});
        } else {
            // A half-tone step below the band softens its edge.
            const double fringe = lesser(2.0, (from - below.from.to_double()) / 5);
            out.add(outline_at(from - fringe), {.fill = blend(color_of(below), color_of(ground), 0.4)});
        }
        out.add(outline_at(from), {.fill = color_of(ground)});
    }

    void paint_shore(picture& out, const terrain::band& below, const terrain::band& ground) const {
        if (below.water == ground.water) return;
        out.add(outline_at(ground.from.to_double()), {.stroke = darker(color_of(below), 0.45), .width = 0.7 * dot_});
    }

    void paint_contour_lines(picture& out) const {
        for (int height = 10; height < 100; height += 10) {
            const color ink =
                land_.legend[band_of(height)].water ? faded(rgb(0xffffff), 0.13) : faded(rgb(0x3a2c14), 0.16);
            out.add(outline_at(height), {.stroke = ink, .width = 0.8});
        }
    }

    tile_id band_of(double height) const { return terrain::band_of(land_.legend, height); }

    /// The height as shading sees it. Mountains have only a tenth of the range, so the top is stretched.
    static float relief_of(float height) {
        const float high = greater(height - 70, 0.0F) / 30;
        return height * (0.35F + height / 200) + 45 * high * high * high;
    }

    /// The rise of the ground over one period, along a step.
    double slope(point dot, point way) const {
        const point before = heights_.contains(dot - way) ? dot - way : dot;
        const point after = heights_.contains(dot + way) ? dot + way : dot;
        return (relief_[after] - relief_[before]) * land_.period.to_double() /
               (greater(steps_between(before, after), 1) * tiles_per_dot_);
    }

    color light_at(point dot, std::size_t id) const {
        const double height = heights_[dot];
        if (land_.legend[id].water) {
            while (id < land_.legend.size() && land_.legend[id].water) ++id;
            const double depth = (id < land_.legend.size() ? land_.legend[id].from.to_double() : 100) - height;
            return faded(rgb(0x0c2f63), 0.9 * depth / (depth + 14));
        }
        // The sun stands in the north-west. Level ground is left as it is.
        const xy rise = xy{slope(dot, {1, 0}), slope(dot, {0, 1})} * (1.0 / 330);
        const double sun = (0.6 * rise.x + 0.8 * rise.y + 1) / std::sqrt(1 + rise.x * rise.x + rise.y * rise.y) - 1;
        return sun > 0 ? faded(rgb(0xfffbe6), 1.1 * sun) : faded(rgb(0x1c2140), 0.68 * sun / (sun - 0.9));
    }

    const terrain::map& land_;
    double dot_; ///< The size of a sample in the picture.
    double tiles_per_dot_;
    grid<float> heights_;
    grid<float> relief_;
};

} // namespace detail
} // namespace seedbed::draw
