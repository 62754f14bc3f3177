#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/detail/map/border.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>

#include <cmath>

// The rock round the walls is hatched in patches of parallel strokes, each at its own slant, that end where the next
// patch begins.

namespace seedbed::draw::detail::map {

inline constexpr double patch_size = 0.8;

inline xy patch_center(point patch) { return (middle_of(patch) + jitter("patch", patch).shift(0.36)) * patch_size; }

/// How far `at` lies from the nearest open tile, or 2 if that is farther.
inline double depth_in_rock(const tile_mask& open, xy at) {
    double nearest = 2;
    for_each_point(
        {static_cast<int>(std::floor(at.x)) - 2, static_cast<int>(std::floor(at.y)) - 2, 5, 5}, [&](point tile) {
            if (open.get(tile, 0) == 0) return;
            const xy gap = middle_of(tile) - at;
            nearest = lesser(nearest,
                             length_of({greater(0.0, magnitude(gap.x) - 0.5), greater(0.0, magnitude(gap.y) - 0.5)}));
        });
    return nearest;
}

inline bool is_in_the_open(const tile_mask& open, xy at) {
    constexpr double reach = 0.55;
    for (const xy by : {xy{-reach, -reach}, xy{reach, -reach}, xy{-reach, reach}, xy{reach, reach}, xy{}}) {
        if (open.get({static_cast<int>(std::floor(at.x + by.x)), static_cast<int>(std::floor(at.y + by.y))}, 0) == 0)
            return false;
    }
    return true;
}

inline void hatch_patch(path& strokes, point patch, xy center) {
    constexpr array_of<xy, 4> slants{xy{1, 0.2}, xy{-0.2, 1}, xy{0.6, 0.9}, xy{0.9, -0.6}};
    jitter wobble("hatch", patch);
    // No patch has the slant of one beside it.
    const xy along = unit(slants[(patch.x & 1) + 2 * (patch.y & 1)] + wobble.shift(0.3));
    array_of<xy, 9> others{};
    for (int i = 0; i < 9; ++i) others[i] = patch_center(patch + point{i % 3 - 1, i / 3 - 1}) - center;
    for (int stroke = -3; stroke <= 3; ++stroke) {
        const xy through = across(along) * (0.19 * stroke);
        double from = -0.7;
        double to = 0.7;
        for (const xy other : others) {
            if (other == xy{}) continue;
            const double room = dot_product(other, other) * 0.49 - dot_product(through, other);
            const double speed = dot_product(along, other);
            if (speed > 0) to = lesser(to, room / speed);
            else if (speed < 0) from = greater(from, room / speed);
        }
        if (to - from > 0.2) strokes.line(center + through + along * from, center + through + along * to);
    }
}

/// Shades and hatches the rock round `walls`. The floors are painted over it.
inline void paint_rock(const sheet& page, const tile_mask& open, const path& walls) {
    page.add(walls, {.stroke = faded(rgb(0x8a7350), 0.11), .width = 3.2});
    page.add(walls, {.stroke = faded(rgb(0x7a6648), 0.27), .width = 1.4});
    path strokes;
    path pebbles;
    const auto patches = [](int tiles) { return static_cast<int>(tiles / patch_size) + 5; };
    for_each_point({-2, -2, patches(open.width()), patches(open.height())}, [&](point patch) {
        const xy center = patch_center(patch);
        if (is_in_the_open(open, center)) return;
        const double depth = depth_in_rock(open, center);
        jitter wobble("rock", patch);
        if (depth < wobble.between(0.68, 1.0)) hatch_patch(strokes, patch, center);
        else if (depth < 1.5 && wobble.one_in(7)) pebbles.circle(center, wobble.between(0.04, 0.12));
    });
    page.add(strokes, {.stroke = faded(line_color, 0.8), .width = 0.05});
    page.add(pebbles, {.stroke = faded(line_color, 0.55), .width = 0.04});
}

} // namespace seedbed::draw::detail::map
