#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/geometry/exact.hpp>

#include <bit>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed::geometry {

/// A place in the box's own units, for games that bring no point type.
struct position {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(position, position) = default;
};

/// The game's own point: it has `x` and `y`, or `X` and `Y`, or `[0]` and `[1]`, of any number type.
template <class Point>
concept point_like = requires(const Point& at) { at.x + at.y; } || requires(const Point& at) { at.X + at.Y; } ||
                     requires(const Point& at) { at[0] + at[1]; };

/// A vector, array or span of the game's own points.
template <class Points>
concept point_list = point_like<std::remove_cvref_t<decltype(*std::begin(std::declval<const Points&>()))>>;

/// Stands in for a point or a cell beyond all others: across the hull, or across the box's border.
inline constexpr int outside = -1;

/// The most points in one triangulation, diagram or scatter.
inline constexpr int most_points = 16'000'000;

namespace detail {

template <int Axis, class Point> constexpr decltype(auto) coordinate(const Point& at) {
    if constexpr (requires { at.x + at.y; }) return Axis == 0 ? at.x : at.y;
    else if constexpr (requires { at.X + at.Y; }) return Axis == 0 ? at.X : at.Y;
    else return at[Axis];
}

template <class Point> using number_of = std::remove_cvref_t<decltype(coordinate<0>(std::declval<const Point&>()))>;

inline constexpr std::uint64_t infinity_bits = std::uint64_t{0x7ff} << 52;

/// A number as the bits of a double. These order as the numbers from 0 up do, and put all others above infinity.
/// Fast math assumes that floats are finite and flushes the tiniest to 0, so no float is compared or passed by value.
template <class Number> constexpr std::uint64_t bits_of(const Number& value) {
    if constexpr (std::is_same_v<Number, float>) {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        const std::uint64_t size = bits & 0x7fffffffU;
        if (size < 0x00800000U) return 0;
        if (size >= 0x7f800000U) return infinity_bits;
        return std::uint64_t{bits >> 31} << 63 | ((size << 29) + (std::uint64_t{1023 - 127} << 52));
    } else if constexpr (std::is_same_v<Number, double>) {
        const auto bits = std::bit_cast<std::uint64_t>(value);
        return bits << 1 == 0 ? 0 : bits;
    } else {
        return bits_of(static_cast<double>(value));
    }
}

/// The highest coordinate that counts as within `side`, both as bits. A float cannot hold a side such as 0.1, so the
/// next one up is on the border too.
template <class Point> constexpr std::uint64_t border_for(std::uint64_t side) {
    constexpr std::uint64_t lost = std::is_same_v<number_of<Point>, float> ? (std::uint64_t{1} << 29) - 1 : 0;
    return (side + lost) & ~lost;
}

inline fault check_count(std::int64_t count) {
    if (count >= 0 && count <= most_points) return {};
    return bad_input("a count of ", count, " points is out of range; use 0 to ", most_points);
}

} // namespace detail

/// A box from (0, 0) to (width, height), and the square lattice that its points are snapped to.
///
/// The step is the least power of two that spans the longer side in under 2^30 steps. The last line each way is moved
/// onto the box's edge. Throughout `geometry`, a `point` counts in these steps.
class lattice {
public:
    /// The unit square.
    lattice() : lattice(detail::bits_of(1.0), detail::bits_of(1.0)) {}

    /// Each side is from 10^-6 to 10^12.
    static result<lattice> make(const double& width, const double& height) {
        const auto fits = [](std::uint64_t side) {
            return side >= detail::bits_of(1e-6) && side <= detail::bits_of(1e12);
        };
        const std::uint64_t across = detail::bits_of(width);
        const std::uint64_t down = detail::bits_of(height);
        if (fits(across) && fits(down)) return lattice(across, down);
        return bad_input("the box's ", fits(across) ? "height" : "width", " is out of range; use 0.000001 to 10^12");
    }

    double width() const { return std::bit_cast<double>(width_); }
    double height() const { return std::bit_cast<double>(height_); }

    /// The length of one step.
    double step() const { return std::bit_cast<double>(static_cast<std::uint64_t>(exponent_ - 29) << 52); }

    /// The corner opposite (0, 0).
    point extent() const { return extent_; }

    bool contains(point at) const { return rect{0, 0, extent_.x + 1, extent_.y + 1}.contains(at); }

    /// A length in steps, held at just above the box's diagonal. -1 if it is negative or not finite.
    int steps(const double& length) const {
        const std::uint64_t bits = detail::bits_of(length);
        if (bits >= detail::infinity_bits) return -1;
        return rounded(lesser(bits, static_cast<std::uint64_t>(exponent_ + 1) << 52 | std::uint64_t{1} << 51));
    }

    /// The nearest lattice point. Nothing if `at` is outside the box or not finite.
    template <point_like Point> std::optional<point> snap(const Point& at) const {
        point snapped;
        return snap_into(snapped, at) ? std::optional(snapped) : std::nullopt;
    }

    /// Snaps each point, or refuses the first that is outside the box or not finite. `path` names them in messages.
    template <point_list Points>
    result<std::vector<point>> snap_all(const Points& points, std::string_view path = "points") const {
        if (auto wrong = detail::check_count(static_cast<std::int64_t>(std::size(points)))) return *wrong;
        std::vector<point> snapped(std::size(points));
        std::size_t index = 0;
        const lattice box = *this; // A copy can stay in registers while points are written.
        for (const auto& each : points) {
            if (!box.snap_into(snapped[index], each)) return bad_input(path, '[', index, "]: ", refusal(each));
            ++index;
        }
        return snapped;
    }

    /// A lattice point in the box's units, as the game's own type. Doubles are exact, and integers the nearest.
    template <point_like Point = position> Point place(point at) const {
        using number = detail::number_of<Point>;
        const auto length = [&](int steps, int last, double side) {
            const double exact = steps == last ? side : steps * step();
            return static_cast<number>(std::is_integral_v<number> ? lesser(exact + 0.5, side) : exact);
        };
        return Point{length(at.x, extent_.x, width()), length(at.y, extent_.y, height())};
    }

    template <point_like Point = position> std::vector<Point> place_all(const std::vector<point>& points) const {
        std::vector<Point> placed;
        placed.reserve(points.size());
        for (const point at : points) placed.push_back(place<Point>(at));
        return placed;
    }

    friend bool operator==(const lattice&, const lattice&) = default;

private:
    lattice(std::uint64_t width, std::uint64_t height)
        : width_(width), height_(height), exponent_(static_cast<int>(greater(width, height) >> 52)),
          extent_{greater(rounded(width), 1), greater(rounded(height), 1)} {}

    int rounded(std::uint64_t bits) const {
        const std::uint64_t mantissa = bits << 11 | std::uint64_t{1} << 63;
        const std::uint64_t halves = mantissa >> 1 >> lesser(exponent_ + 32 - static_cast<int>(bits >> 52), 63);
        return static_cast<int>((halves + 1) >> 1);
    }

    template <class Point> bool snap_into(point& snapped, const Point& at) const {
        const std::uint64_t x = detail::bits_of(detail::coordinate<0>(at));
        const std::uint64_t y = detail::bits_of(detail::coordinate<1>(at));
        if (x > detail::border_for<Point>(width_) || y > detail::border_for<Point>(height_)) return false;
        snapped = {rounded(lesser(x, width_)), rounded(lesser(y, height_))};
        return true;
    }

    template <class Point> std::string refusal(const Point& at) const {
        const std::uint64_t x = detail::bits_of(detail::coordinate<0>(at));
        const bool across = x > detail::border_for<Point>(width_);
        const std::uint64_t bits = across ? x : detail::bits_of(detail::coordinate<1>(at));
        const bool finite = (bits & detail::infinity_bits) != detail::infinity_bits;
        return concat(across ? "x" : "y", finite ? " is outside the box" : " is not finite", "; use 0 to ",
                      decimal(across ? width() : height()));
    }

    std::uint64_t width_; ///< As `bits_of` gives it.
    std::uint64_t height_;
    int exponent_; ///< Of the longer side, with a double's bias.
    point extent_;
};

namespace detail {

/// A fault if there are too many lattice points, or one lies outside the box.
inline fault check_points(const lattice& box, const std::vector<point>& points) {
    if (auto wrong = check_count(static_cast<std::int64_t>(points.size()))) return wrong;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (box.contains(points[i])) continue;
        return bad_input("points[", i, "]: (", points[i].x, ", ", points[i].y, ") is outside the box; use (0, 0) to (",
                         box.extent().x, ", ", box.extent().y, "), in lattice steps");
    }
    return {};
}

} // namespace detail
} // namespace seedbed::geometry
