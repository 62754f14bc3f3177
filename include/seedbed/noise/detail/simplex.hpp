#pragma once

#include <seedbed/noise/detail/lattice.hpp>

#include <cstddef>
#include <cstdint>

namespace seedbed::noise::detail {

/// Noise on the lattices that OpenSimplex2 uses: each point within one period of the sample adds its gradient's
/// ramp, faded by (1 - distance^2)^4.
///
/// In 2D the lattice is of equilateral triangles. In 3D it is the body-centred cubic one, stood on a cube's diagonal,
/// which makes it a stack of triangle layers, three to a period, each shifted from the last.
template <class Fixed, int Dimensions> struct simplex {
    using fixed = Fixed;
    static constexpr std::size_t rows = 2;
    static constexpr bool staggered = true;
    static constexpr std::uint32_t layers = Dimensions == 3 ? 6 : 1;

    // Lengths are in units of two periods, which keeps them all under 1.
    static constexpr std::int32_t side = Fixed::constant(Dimensions == 3 ? 0.816497 : 0.577351);
    static constexpr std::int32_t row_gap = Fixed::constant(Dimensions == 3 ? 0.707107 : 0.5);
    static constexpr std::int32_t layer_gap = Fixed::constant(1.0 / 6) + 1;

    SEEDBED_INLINE static layer layer_at(std::uint32_t key, place z, std::uint32_t number) {
        const std::uint32_t index = z.cell + number;
        const std::int32_t dz = Fixed::times(Fixed::of_fraction(z.fraction), layer_gap) +
                                (2 - static_cast<std::int32_t>(number)) * layer_gap;
        return {hash_at(key, index), dz, std::uint64_t{index} << 31, std::uint64_t{index} * 0x55555555U};
    }

    /// A lattice column on one side of the sample.
    struct side_column {
        std::uint32_t key = 0;
        std::int32_t dx = 0;
        std::int32_t room = 0; ///< 1 - dx^2 - dz^2, in periods.
    };

    struct column {
        side_column left;
        side_column right;
    };

    SEEDBED_INLINE static column column_at(place x, const layer& plane) {
        const std::int32_t dx = Fixed::times(Fixed::of_fraction(x.fraction), side);
        const std::int32_t room = Fixed::one - Fixed::doubled_square(plane.dz);
        return {{hash_at(plane.key, x.cell), dx, room - Fixed::doubled_square(dx)},
                {hash_at(plane.key, x.cell + 1), dx - side, room - Fixed::doubled_square(dx - side)}};
    }

    /// A point gives `(room - dy^2)^4 * (level + slope * dy)`.
    struct corner {
        std::int32_t room = 0;
        std::int32_t level = 0;
        std::int32_t slope = 0;
    };

    struct row {
        corner left;
        corner right;
    };

    SEEDBED_INLINE static row row_at(column x, std::uint32_t key, const layer& plane, const tuning& octave) {
        return {corner_at(x.left, key, plane.dz, octave.weight), corner_at(x.right, key, plane.dz, octave.weight)};
    }

    struct row_distance {
        std::int32_t weighted = 0;
        std::int32_t square = 0;
    };

    struct gap {
        row_distance top;
        row_distance bottom;
    };

    SEEDBED_INLINE static gap gap_at(std::int32_t y, const tuning& octave) {
        const std::int32_t dy = Fixed::times(y, row_gap);
        return {{weighted(dy, octave.weight), Fixed::doubled_square(dy)},
                {weighted(dy - row_gap, octave.weight), Fixed::doubled_square(dy - row_gap)}};
    }

    SEEDBED_INLINE static auto blend(row top, row bottom, gap y, const tuning& /*octave*/) {
        return ramp(top.left, y.top) + ramp(top.right, y.top) + ramp(bottom.left, y.bottom) +
               ramp(bottom.right, y.bottom);
    }

private:
    /// A length in periods, times the weight.
    SEEDBED_INLINE static std::int32_t weighted(std::int32_t length, std::int32_t weight) {
        return Fixed::drop(Fixed::product(length, weight), Fixed::bits - 1);
    }

    SEEDBED_INLINE static corner corner_at(side_column x, std::uint32_t key, std::int32_t dz, std::int32_t weight) {
        const gradient tilt = gradient_of<Fixed, Dimensions>(crossing(x.key, key));
        const std::int32_t level = Fixed::drop(Fixed::product(tilt.x, x.dx) + Fixed::product(tilt.z, dz));
        return {x.room, weighted(level, weight), tilt.y};
    }

    SEEDBED_INLINE static auto ramp(corner from, row_distance dy) {
        const std::int32_t left = greater(from.room - dy.square, std::int32_t{0});
        const std::int32_t square = Fixed::times(left, left);
        return Fixed::product(Fixed::times(square, square), from.level + Fixed::times(from.slope, dy.weighted));
    }
};

} // namespace seedbed::noise::detail
