#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/detail/contour.hpp>
#include <seedbed/draw/detail/raster.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/picture.hpp>
#include <seedbed/draw/terrain_colors.hpp>
#include <seedbed/terrain/map.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace seedbed::draw::detail {

/// Paints the ground of a map: the bands as outlines, and one translucent image of light and shade over them.
/// Where the outlines would be too intricate, the image holds the bands as well.
class relief_painter {
public:
    /// `tile` is the size of a tile in the picture.
    relief_painter(const terrain::map& land, double tile)
        : land_(land), dot_(tile >= 4 ? 2 : greater(tile, 1.0)), tiles_per_dot_(dot_ / tile),
          steepness_(land.period.to_double() / tiles_per_dot_ / 330),
          heights_(resampled(land.heights, tiles_per_dot_, through_samples)),
          relief_(resampled(land.heights, tiles_per_dot_, past_samples)) {
        for (float& height : heights_.tiles()) height *= 1.0F / terrain::height_unit;
        for (float& height : relief_.tiles()) height = relief_of(height * (1.0F / terrain::height_unit));
        for (const terrain::band& each : land.legend) colors_.push_back(color_of(each));
    }

    xy size() const { return xy{1.0 * heights_.width(), 1.0 * heights_.height()} * dot_; }

    void paint(picture& out) const {
        const grid<tile_id> bands = heights_.map([&](double height) { return band_of(height); });
        const bool outlined = outline_cost(bands) < 60'000;
        grid<color> light(bands.width(), bands.height());
        for_each_point(light.bounds(), [&](point at) {
            color glaze = light_at(at, bands[at]);
            glaze.alpha &= 0xfcU; // Steps too fine to see make longer runs, and so a smaller SVG.
            light[at] = outlined ? glaze : blend(colors_[bands[at]], rgb(glaze.hex()), glaze.alpha / 255.0);
        });
        if (!outlined) return out.add_image({{}, size(), std::move(light)});

        out.add(path{}.box({}, size()), {.fill = color_of(land_.legend.front())});
        for (std::size_t i = 1; i < land_.legend.size(); ++i) paint_band(out, land_.legend[i - 1], land_.legend[i]);
        out.add_image({{}, size(), std::move(light)});
        if (tiles_per_dot_ <= 0.5) paint_contour_lines(out);
        for (std::size_t i = 1; i < land_.legend.size(); ++i) paint_shore(out, land_.legend[i - 1], land_.legend[i]);
    }

private:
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

    /// The overhang keeps strokes off the edge of the map.
    path outline_at(double height) const {
        return contour_of(heights_, height, {.size = dot_, .overhang = 8, .slack = 0.12}).snapped();
    }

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
            const color line_color =
                land_.legend[band_of(height)].water ? faded(rgb(0xffffff), 0.13) : faded(rgb(0x3a2c14), 0.16);
            out.add(outline_at(height), {.stroke = line_color, .width = 0.8});
        }
    }

    tile_id band_of(double height) const {
        return terrain::band_of(land_.legend,
                                decimal::from_millionths(static_cast<std::int64_t>(height * decimal::unit)));
    }

    /// The height as shading sees it. Mountains have only a tenth of the range, so the top is stretched.
    static float relief_of(float height) {
        const float high = greater(height - 70, 0.0F) / 30;
        return height * (0.35F + height / 200) + 45 * high * high * high;
    }

    /// The rise of the ground from one dot to the next, along a step.
    double slope(point dot, point way) const {
        const bool has_before = relief_.contains(dot - way);
        const bool has_after = relief_.contains(dot + way);
        const double rise = relief_[has_after ? dot + way : dot] - relief_[has_before ? dot - way : dot];
        return has_before && has_after ? rise / 2 : rise;
    }

    color light_at(point dot, std::size_t id) const {
        const double height = heights_[dot];
        if (land_.legend[id].water) {
            while (id < land_.legend.size() && land_.legend[id].water) ++id;
            const double depth = (id < land_.legend.size() ? land_.legend[id].from.to_double() : 100) - height;
            return faded(rgb(0x0c2f63), 0.9 * depth / (depth + 14));
        }
        // The sun stands in the north-west. Level ground is left as it is.
        const xy rise = xy{slope(dot, {1, 0}), slope(dot, {0, 1})} * steepness_;
        const double sun = (0.6 * rise.x + 0.8 * rise.y + 1) / std::sqrt(1 + rise.x * rise.x + rise.y * rise.y) - 1;
        return sun > 0 ? faded(rgb(0xfffbe6), 1.1 * sun) : faded(rgb(0x1c2140), 0.68 * sun / (sun - 0.9));
    }

    const terrain::map& land_;
    double dot_; ///< The size of a sample in the picture.
    double tiles_per_dot_;
    double steepness_; ///< Scales slopes, so that hills of any period are shaded alike.
    grid<float> heights_;
    grid<float> relief_;
    vector_of<color> colors_; ///< Of the bands.
};

} // namespace seedbed::draw::detail
