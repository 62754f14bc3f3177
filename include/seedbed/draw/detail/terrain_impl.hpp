#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/detail/key_writer.hpp>
#include <seedbed/draw/detail/terrain/features.hpp>
#include <seedbed/draw/detail/terrain/relief.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/terrain.hpp>

#include <string_view>
#include <utility>

namespace seedbed::draw {

namespace detail {

/// The key under the map, in as many lines as it takes. It also hides what overhangs the map.
inline void paint_terrain_key(picture& out, const terrain::map& land, xy size, bool with_features) {
    picture key;
    key_writer writer(key, {.at = {12, size.y + 24}, .size = 13, .fill = rgb(0x33302b)}, 16, out.width);
    for (const terrain::band& ground : land.legend) {
        const xy mark = writer.entry(ground.name);
        key.add(path{}.box(mark - xy{7, 7}, {14, 14}, 3),
                {.fill = color_of(ground), .stroke = darker(color_of(ground), 0.3)});
    }
    if (with_features) {
        for (const terrain::feature* kind : terrain::kinds_on(land)) {
            paint_features(key, *kind, {writer.entry(kind->name)}, 6.5 / radius_of(*kind));
        }
    }
    out.height = writer.bottom() + 14;
    out.add(path{}.box({0, size.y}, {out.width, out.height}).box({size.x, 0}, {out.width, out.height}),
            {.fill = out.background});
    out.add_all(std::move(key));
}

} // namespace detail

SEEDBED_FUNC picture terrain_picture(const terrain::map& land, std::string_view seed_text) {
    // Small maps are enlarged to about 1,200 pixels, and none is drawn at over 2,048.
    const int longest = greater(land.area.width, land.area.height);
    const int enlarged = clamped(1200 / longest, 1, 24);
    const double tile = longest > 2048 ? 2048.0 / longest : enlarged >= 4 ? enlarged / 2 * 2 : enlarged;
    const detail::relief_painter ground(land, tile);
    picture out{.width = greater(ground.size().x, 240.0),
                .background = rgb(0xf4efe2),
                .title = concat("Terrain, seed ", seed_text)};
    ground.paint(out);
    const bool with_features = tile >= 4;
    if (with_features) detail::paint_features(out, land, tile);
    detail::paint_terrain_key(out, land, ground.size(), with_features);
    return out;
}

} // namespace seedbed::draw
