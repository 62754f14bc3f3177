#pragma once

#include <seedbed/draw/terrain_heights.hpp>

#include <cmath>
#include <string_view>
#include <utility>

namespace seedbed::draw {

SEEDBED_FUNC picture heights_picture(const terrain::map& land, std::string_view seed_text) {
    constexpr int shades = 40;
    const int longest = greater(greater(land.heights.width(), land.heights.height()), 1);
    const int stride = (longest + 511) / 512;
    grid<color> pixels((land.heights.width() + stride - 1) / stride, (land.heights.height() + stride - 1) / stride);
    for_each_point(pixels.bounds(), [&](point at) {
        const int shade = land.heights[at * stride] / (terrain::highest / shades);
        pixels[at] = blend(rgb(0x101418), rgb(0xffffff), 1.0 * shade / shades);
    });
    const xy size{std::ceil(1152.0 * land.heights.width() / longest),
                  std::ceil(1152.0 * land.heights.height() / longest)};
    picture out{size.x, size.y, rgb(0x101418), concat("Heights, seed ", seed_text)};
    out.add_image({{}, size, std::move(pixels)});
    return out;
}

} // namespace seedbed::draw
