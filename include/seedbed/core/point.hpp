#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace seedbed {

/// A place on a grid. `x` grows to the right and `y` downward.
struct point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(point, point) = default;
    friend constexpr point operator+(point a, point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr point operator-(point a, point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr point operator*(point a, int times) { return {a.x * times, a.y * times}; }
};

/// The number of steps north, east, south and west between two points.
constexpr int steps_between(point a, point b) { return magnitude(a.x - b.x) + magnitude(a.y - b.y); }

/// The four ways, clockwise.
enum class direction : std::uint8_t { north, east, south, west };

constexpr std::array<std::string_view, 4> names_of(direction /*tag*/) { return {"north", "east", "south", "west"}; }

inline constexpr std::array<direction, 4> directions{direction::north, direction::east, direction::south,
                                                     direction::west};

/// One step in a direction.
constexpr point step(direction way) {
    const int index = static_cast<int>(way);
    return {(index & 1) * (2 - index), (~index & 1) * (index - 1)};
}

/// `way` after some quarter turns clockwise.
constexpr direction turned(direction way, int quarters) {
    return static_cast<direction>((static_cast<int>(way) + quarters) & 3);
}

constexpr direction opposite(direction way) { return turned(way, 2); }

constexpr bool is_horizontal(direction way) { return (static_cast<int>(way) & 1) != 0; }

/// Whether `x` or `y` grows in a direction.
constexpr bool is_forward(direction way) { return way == direction::east || way == direction::south; }

/// The direction that leads most nearly from `from` to `to`.
constexpr direction heading(point from, point to) {
    const point way = to - from;
    if (magnitude(way.x) > magnitude(way.y)) return way.x > 0 ? direction::east : direction::west;
    return way.y < 0 ? direction::north : direction::south;
}

/// A rectangle of tiles. `right()` and `bottom()` lie just outside it.
struct rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr point corner() const { return {x, y}; }
    constexpr point center() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(point at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }

    /// The tile in it that is nearest to `at`.
    constexpr point nearest_to(point at) const {
        return {clamped(at.x, x, right() - 1), clamped(at.y, y, bottom() - 1)};
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    constexpr rect inset(int margin) const { return {x + margin, y + margin, width - 2 * margin, height - 2 * margin}; }
    constexpr rect moved(point by) const { return {x + by.x, y + by.y, width, height}; }

    /// The part that also lies in `other`.
    SEEDBED_INLINE constexpr rect clipped(rect other) const {
        const point from{greater(x, other.x), greater(y, other.y)};
        return {from.x, from.y, lesser(right(), other.right()) - from.x, lesser(bottom(), other.bottom()) - from.y};
    }

    friend constexpr bool operator==(rect, rect) = default;
};

/// The smallest rectangle that holds both points.
constexpr rect spanning(point a, point b) {
    return {lesser(a.x, b.x), lesser(a.y, b.y), magnitude(a.x - b.x) + 1, magnitude(a.y - b.y) + 1};
}

/// `area`, grown to hold `at`.
constexpr rect reaching(rect area, point at) {
    return spanning({lesser(area.x, at.x), lesser(area.y, at.y)},
                    {greater(area.right() - 1, at.x), greater(area.bottom() - 1, at.y)});
}

/// The smallest rectangle that holds both. An empty `a` counts for nothing.
constexpr rect joined_bounds(rect a, rect b) {
    return a.empty() ? b : reaching(reaching(a, b.corner()), {b.right() - 1, b.bottom() - 1});
}

/// Calls `visit(point)` for each tile of `area`, row by row.
template <class Visit> constexpr void for_each_point(rect area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(point{x, y});
    }
}

} // namespace seedbed
