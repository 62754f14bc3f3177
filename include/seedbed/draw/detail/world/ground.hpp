#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/world/sheet.hpp>
#include <seedbed/draw/picture.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace seedbed::draw::detail::atlas {

/// The colour of deep water: that of the sea, or without one that of the lakes.
inline color sea_color(const world::map& land) {
    color found = rgb(0x7fb0b8);
    for (const world::cell& each : land.cells) {
        if (each.is_water()) found = color_of(land, each.biome);
        if (each.is_sea()) break;
    }
    return found;
}

inline color shallows_color(const world::map& land) { return blend(sea_color(land), rgb(0xe4f3e6), 0.5); }
inline color shore_color(const world::map& land) { return blend(sea_color(land), rgb(0x1d2a33), 0.68); }

/// The sea grows paler toward the land, in bands. `offshore` is the distance from that.
inline void paint_sea(picture& out, const sheet& page, const broad_dots& offshore) {
    const color deep = darker(sea_color(page.land), 0.1);
    out.add(path{}.box({}, page.size), {.fill = deep});
    const auto depths = broad_dots::of_noise(page.size, 150, 3, page.from_seed.child("depth"));
    broad_dots nearness = offshore.softened(6);
    for_each_point(nearness.bounds(), [&](point at) { nearness[at] *= depths[at] * 0.7F - 1; });
    constexpr std::array reaches{120.0, 85.0, 58.0, 38.0, 23.0, 13.0, 6.0};
    const double stretch = clamped(page.cell / 137, 0.25, 1.0);
    double share = 0;
    for (const double reach : reaches) {
        share += 1.0 / reaches.size();
        const color water = blend(deep, shallows_color(page.land), share * (0.4 + 0.6 * share));
        const color ripple = reach < 30 ? faded(shore_color(page.land), 0.3 * share - 0.1) : color{};
        out.add(nearness.outline(-reach * stretch, reach < 30 ? 0.3 : 0.7),
                {.fill = water, .stroke = ripple, .width = 0.7});
    }
}

/// Beside a sea, lakes have a wash of their own colour. The land hides what spills over.
inline void paint_lakes(picture& out, const sheet& page) {
    path waters;
    color paint;
    for (int id = 0; id < count_of(page.land.cells); ++id) {
        if (page.land.cells[id].lake < 0) continue;
        waters.circle(page.middle(id), 0.9 * page.cell);
        paint = color_of(page.land, page.land.cells[id].biome);
    }
    if (!waters.empty() && paint != sea_color(page.land)) out.add(waters.snapped(1), {.fill = faded(paint, 0.55)});
}

/// Each biome fades into the next in a few steps.
inline void paint_biomes(picture& out, const sheet& page) {
    out.add(path{}.box({}, page.size), {.fill = color_of(page.land, -1)});
    vector_of<std::uint8_t> present(page.land.biomes.size());
    for (const int biome : page.biomes.tiles()) {
        if (biome >= 0) present[biome] = 1;
    }
    for (int biome = 0; biome < count_of(present); ++biome) {
        if (present[biome] == 0) continue;
        const broad_dots own = page.biomes.map([&](int each) { return each == biome ? 1.0F : 0.0F; });
        const broad_dots share = own.softened(page.cell / 5);
        const color paint = color_of(page.land, biome);
        if (!page.roomy()) {
            out.add(share.outline(0.4, 1.2), {.fill = paint});
            continue;
        }
        for (const auto& [level, opacity] : {std::pair{0.14, 0.2}, {0.3, 0.3}, {0.46, 0.4}, {0.62, 0.55}, {0.8, 1.0}}) {
            out.add(share.outline(level, 1), {.fill = faded(paint, opacity)});
        }
    }
}

/// The heights, with crests that are the sharper the higher the land.
inline broad_dots relief_of(const sheet& page) {
    auto relief =
        broad_dots::of_noise(page.size, greater(0.9 * page.cell, 30.0), 3, page.from_seed.child("crests"), true);
    for_each_point(relief.bounds(), [&](point at) {
        relief[at] = page.heights[at] + relief[at] * (70 + lesser(page.heights[at], 1500.0F) * 0.4F);
    });
    return relief;
}

/// Light from the north-west, as washes that build up on the steeper slopes.
inline void paint_relief(picture& out, const sheet& page) {
    const broad_dots relief = relief_of(page);
    const auto steepness = static_cast<float>(greater(page.cell, 30.0) / broad_dot / 4200);
    broad_dots light(page.size);
    for_each_point(light.bounds(), [&](point at) {
        const auto rise = [&](point way) { return relief.nearest(at + way) - relief.nearest(at - way); };
        light[at] = (0.8F * rise({1, 0}) + 0.6F * rise({0, 1})) * steepness;
    });
    const broad_dots shade = light.map([](float value) { return -value; });
    for (const double level : {0.07, 0.17, 0.32, 0.55, 0.9}) {
        if (!page.roomy() && level < 0.3) continue;
        out.add(shade.outline(level, 0.9), {.fill = faded(rgb(0x2c2f4a), 0.05 + 0.05 * level)});
        out.add(light.outline(1.3 * level, 0.9), {.fill = faded(rgb(0xfffbe6), 0.09 + 0.1 * level)});
    }
}

/// The borders of the cells, for a world that is still being built.
inline void paint_cells(picture& out, const sheet& page) {
    path borders;
    for (int id = 0; id < count_of(page.land.cells); ++id) {
        const world::cell& own = page.land.cells[id];
        for (std::size_t i = 0; i < own.borders.size(); ++i) {
            if (own.borders[i].neighbor < id) continue;
            borders.line(page.place_of(own.borders[i].corner), page.place_of(own.border_end(i)));
        }
    }
    out.add(borders.snapped(), {.stroke = faded(line_color, 0.35)});
}

} // namespace seedbed::draw::detail::atlas
