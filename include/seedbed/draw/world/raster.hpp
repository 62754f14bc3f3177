#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/draw/contour.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/noise/field.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

// A world's ground is worked out on a raster of dots, and then drawn as outlines, which stay sharp at any size.

namespace seedbed::draw::detail::atlas {

/// The side of a dot in the picture.
inline constexpr double dot = 3;

using raster = grid<float>;

inline xy middle_of(point at) { return xy{at.x + 0.5, at.y + 0.5} * dot; }
inline point dot_of(xy at) {
    return {static_cast<int>(std::floor(at.x / dot)), static_cast<int>(std::floor(at.y / dot))};
}

/// The value of the nearest dot that there is.
template <class T> const T& held(const grid<T>& values, point at) {
    return values[{clamped(at.x, 0, values.width() - 1), clamped(at.y, 0, values.height() - 1)}];
}

template <class T> const T& under(const grid<T>& values, xy at) { return held(values, dot_of(at)); }

/// Calls `visit(dot)` for each dot of `area`, row by row.
template <class Visit> void for_dots(rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(point{x, y});
    }
}

/// The dots that a rectangle of the picture touches.
inline rect dots_of(xy corner, xy size) { return spanning(dot_of(corner), dot_of(corner + size)); }

/// Calls `visit(value, distance)` for each dot within `radius` of a place.
template <class T, class Visit> void for_disc(grid<T>& values, xy at, double radius, Visit visit) {
    for_dots(dots_of(at - xy{radius, radius}, xy{radius, radius} * 2).clipped(values.bounds()), [&](point each) {
        if (const double away = length_of(middle_of(each) - at); away <= radius) visit(values[each], away);
    });
}

/// Close to a Gaussian blur that reaches about `reach` pixels.
inline raster blurred(raster values, double reach) {
    const int radius = greater(static_cast<int>(reach / dot / 2), 1);
    const float share = 1.0F / static_cast<float>(2 * radius + 1);
    // Each pass averages along the rows and turns them into columns.
    for (int pass = 0; pass < 4; ++pass) {
        raster turned(values.height(), values.width());
        for (int y = 0; y < values.height(); ++y) {
            const std::span<const float> row = values.row(y);
            const auto at = [&](int x) { return row[slot(clamped(x, 0, values.width() - 1))]; };
            float sum = 0;
            for (int x = -radius; x < radius; ++x) sum += at(x);
            for (int x = 0; x < values.width(); ++x) {
                sum += at(x + radius);
                turned[{y, x}] = sum * share;
                sum -= at(x - radius);
            }
        }
        values = std::move(turned);
    }
    return values;
}

/// About how many pixels each dot lies from the nearest whose value is at least `level`.
inline raster distances_to(const raster& values, double level) {
    raster away = values.map([&](float value) { return value >= level ? 0.0F : 1e4F; });
    const point last{away.width() - 1, away.height() - 1};
    for (const int way : {1, -1}) {
        for_dots(away.bounds(), [&](point turn) {
            const point at = way > 0 ? turn : last - turn;
            const float straight = lesser(held(away, at - point{way, 0}), held(away, at - point{0, way}));
            const float slant = lesser(held(away, at - point{1, way}), held(away, at - point{-1, way}));
            away[at] = lesser(away[at], lesser(straight + float{dot}, slant + float{dot} * 1.41F));
        });
    }
    return away;
}

/// Noise from -0.5 to 0.5, with a period in pixels.
inline raster noise_over(rect area, double period, int octaves, seed from, bool ridged = false) {
    const noise::settings shape{
        .period = greater(period / dot, 2.0), .octaves = octaves, .gain = 0.55, .ridged = ridged};
    return noise::field::make(shape, from)->to_grid({0, 0, area.width, area.height})->map([](float value) {
        return value - 0.5F;
    });
}

/// The path with its points on multiples of `step`, which take fewer digits.
inline path snapped(const path& outline, double step = 0.1) {
    return outline.mapped([&](xy at) { return xy{std::round(at.x / step), std::round(at.y / step)} * step; });
}

/// The corners that a line needs to stay within `slack` of itself (Douglas and Peucker).
inline std::vector<xy> simplified(std::span<const xy> line, double slack) {
    if (line.size() < 3) return {line.begin(), line.end()};
    std::vector<xy> kept{line.front()};
    std::vector<std::size_t> ends{line.size() - 1};
    for (std::size_t from = 0; !ends.empty();) {
        const xy normal = across(unit(line[ends.back()] - line[from]));
        std::size_t worst = from;
        double most = slack;
        for (std::size_t i = from + 1; i < ends.back(); ++i) {
            const double off = magnitude((line[i].x - line[from].x) * normal.x + (line[i].y - line[from].y) * normal.y);
            worst = off > most ? i : worst;
            most = greater(most, off);
        }
        if (worst != from) {
            ends.push_back(worst);
            continue;
        }
        from = ends.back();
        ends.pop_back();
        kept.push_back(line[from]);
    }
    return kept;
}

/// The outline of all that is at or above `level`, to within `slack` pixels, and without specks.
inline path outline_of(const raster& values, double level, double slack = 0.7) {
    constexpr double overhang = 6; // The frame hides it.
    const path exact = contour_of(values, level, dot, overhang);
    path outline;
    std::size_t first = 0;
    std::size_t count = 0;
    for (const path::verb action : exact.verbs()) {
        if (action != path::verb::close) {
            ++count;
            continue;
        }
        if (count > 8) outline.polygon(simplified(std::span(exact.points()).subspan(first, count), slack));
        first += std::exchange(count, 0);
    }
    return snapped(outline, slack > 0.5 ? 1 : 0.1);
}

} // namespace seedbed::draw::detail::atlas
