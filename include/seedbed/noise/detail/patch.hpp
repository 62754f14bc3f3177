#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/noise/detail/lanes.hpp>
#include <seedbed/noise/detail/lattice.hpp>
#include <seedbed/noise/detail/octave.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// The kernels. A region is filled in patches that fit the first-level cache. Their rows always have the full width,
// so that the loops over them have no remainder.

namespace seedbed::noise::detail {

inline constexpr std::size_t patch_width = 64;
inline constexpr std::size_t patch_height = 64;

struct alignas(64) sheet : std::array<lanes<patch_width>, patch_height> {};

/// The positions of a patch, and its values while they are added up.
struct patch {
    sheet sum;
    sheet layers;             ///< One 3D octave.
    array_of<sheet, 3> parts; ///< Of each sample of a warped patch, by axis.
    lanes<patch_width> column_parts;
    lanes<patch_height> row_parts;
    position corner; ///< The wholes, and the part of z.
    std::size_t height = 0;
};

/// Adds a value to the sum, or, while an octave has layers to come, to those.
template <class Basis>
SEEDBED_INLINE void deposit(const octave& one, patch& out, std::size_t y, std::size_t lane, auto blended) {
    const std::int32_t value = Basis::fixed::drop(blended, one.tune.weight_shift);
    if constexpr (Basis::layers > 1) out.layers[y][lane] += value;
    else out.sum[y][lane] += one.folded(value);
}

/// The lattice rows around a row of samples, for each column of a patch. It moves down the lattice.
template <class Basis> class row_window {
public:
    SEEDBED_INLINE row_window(const octave& one, const patch& out, const layer& plane) {
        for (std::uint32_t odd = 0; odd < parities; ++odd) {
            for (std::size_t lane = 0; lane < patch_width; ++lane) {
                const place x = one.axes[0]({out.corner[0].whole, out.column_parts[lane]}, plane.shift_x);
                columns_[odd].set(lane, Basis::column_at(x.staggered(odd), plane));
            }
        }
    }

    /// Drops the top row, and takes in lattice row `number` at the bottom.
    SEEDBED_INLINE void take(std::uint32_t number, const octave& one, const layer& plane) {
        const std::uint32_t key = row_key(plane, number);
        const auto& columns = columns_[number % parities];
        auto& bottom = rows_[top_];
        for (std::size_t lane = 0; lane < patch_width; ++lane) {
            bottom.set(lane, Basis::row_at(columns[lane], key, plane, one.tune));
        }
        top_ = (top_ + 1) % Basis::rows;
    }

    SEEDBED_INLINE auto blend(std::size_t lane, typename Basis::gap gap, const octave& one) const {
        const auto row = [&](std::size_t below)
                             SEEDBED_INLINE_LAMBDA { return rows_[(top_ + below) % Basis::rows][lane]; };
        if constexpr (Basis::rows == 2) return Basis::blend(row(0), row(1), gap, one.tune);
        else return Basis::blend(row(0), row(1), row(2), gap, one.tune);
    }

private:
    static constexpr std::uint32_t parities = Basis::staggered ? 2 : 1;

    struct_lanes<typename Basis::column, patch_width> columns_[parities];
    struct_lanes<typename Basis::row, patch_width> rows_[Basis::rows];
    std::size_t top_ = 0;
};

/// One layer over straight rows and columns, which share the work on each lattice row.
template <class Basis> SEEDBED_INLINE void add_straight_layer(const octave& one, patch& out, std::uint32_t number) {
    const layer plane = layer_of<Basis>(one, out.corner[2], number);
    std::array<std::uint32_t, patch_height> cells;
    struct_lanes<typename Basis::gap, patch_height> gaps;
    for (std::size_t row = 0; row < patch_height; ++row) {
        const place y = one.axes[1]({out.corner[1].whole, out.row_parts[row]}, plane.shift_y);
        cells[row] = y.cell;
        gaps.set(row, Basis::gap_at(Basis::fixed::of_fraction(y.fraction), one.tune));
    }

    row_window<Basis> around(one, out, plane);
    place next{.wrap = static_cast<std::uint32_t>(one.axes[1].wrap)}; // the lattice row below the window
    for (std::size_t row = 0; row < out.height;) {
        const std::uint32_t top = cells[row];
        const bool follows = row > 0 && top == next.after(cells[row - 1]);
        if (!follows) next.cell = top;
        for (std::size_t missing = follows ? 1 : Basis::rows; missing > 0; --missing) {
            around.take(next.cell, one, plane);
            next.cell = next.after(next.cell);
        }
        for (; row < out.height && cells[row] == top; ++row) {
            const typename Basis::gap gap = gaps[row];
            for (std::size_t lane = 0; lane < patch_width; ++lane) {
                deposit<Basis>(one, out, row, lane, around.blend(lane, gap, one));
            }
        }
    }
}

/// One layer where each sample has a position of its own.
template <class Basis> SEEDBED_INLINE void add_warped_layer(const octave& one, patch& out, std::uint32_t number) {
    const position corner = out.corner;
    for (std::size_t row = 0; row < out.height; ++row) {
        for (std::size_t lane = 0; lane < patch_width; ++lane) {
            const position at{{{corner[0].whole, out.parts[0][row][lane]},
                               {corner[1].whole, out.parts[1][row][lane]},
                               {corner[2].whole, Basis::layers > 1 ? out.parts[2][row][lane] : 0}}};
            deposit<Basis>(one, out, row, lane, blend_at<Basis>(one, at, number));
        }
    }
}

/// Sets the whole sum of a patch to one value.
struct start_patch {
    SEEDBED_INLINE static void run(patch* SEEDBED_RESTRICT out, std::int32_t base) {
        for (std::size_t row = 0; row < out->height; ++row) out->sum[row].fill(base);
    }
};

/// Adds an octave to the sum of a patch.
template <class Basis, bool Warped> struct add_octave {
    SEEDBED_INLINE static void run(const octave* source, patch* SEEDBED_RESTRICT out) {
        const octave one = *source; // a copy, which no store can alias
        for (std::size_t row = 0; Basis::layers > 1 && row < out->height; ++row) out->layers[row] = {};
        for (std::uint32_t number = 0; number < Basis::layers; ++number) {
            if constexpr (Warped) add_warped_layer<Basis>(one, *out, number);
            else add_straight_layer<Basis>(one, *out, number);
        }
        for (std::size_t row = 0; Basis::layers > 1 && row < out->height; ++row) {
            for (std::size_t lane = 0; lane < patch_width; ++lane) {
                out->sum[row][lane] += one.folded(out->layers[row][lane]);
            }
        }
    }
};

/// Turns a sum, which seldom leaves -1 to 1, into a value from 0 to just under 1. The cubic levels off at both ends,
/// so the few sums beyond them leave no crease.
SEEDBED_INLINE std::int32_t finished(std::int32_t sum) {
    const std::int32_t held = clamped(sum, -value_one, value_one);
    const std::int32_t square = fine::drop(fine::product(held, held), value_bits);
    const std::int32_t curve = fine::drop(fine::product(held, 3 * value_one - square), value_bits + 2);
    return lesser(value_one / 2 + curve, value_one - 1);
}

/// A finished value as a float, which holds it exactly, or over the whole range of an unsigned integer.
template <class Sample> SEEDBED_INLINE Sample as_sample(std::int32_t value) {
    if constexpr (std::is_floating_point_v<Sample>) return static_cast<Sample>(value) * (Sample{1} / value_one);
    else
        return static_cast<Sample>(static_cast<std::uint32_t>(value) << (32 - value_bits) >> (32 - 8 * sizeof(Sample)));
}

/// Writes the first `width` columns of a patch.
struct write_patch {
    template <class Sample>
    SEEDBED_INLINE static void run(const patch* SEEDBED_RESTRICT from, Sample* SEEDBED_RESTRICT out, std::size_t width,
                                   std::size_t stride, std::int32_t flip) {
        for (std::size_t row = 0; row < from->height; ++row) {
            for (std::size_t lane = 0; lane < width; ++lane) {
                out[row * stride + lane] = as_sample<Sample>(finished(from->sum[row][lane] ^ flip));
            }
        }
    }
};

/// How far the sum of a warp's noise pushes a sample, with `reach` and the result in parts.
SEEDBED_INLINE std::int32_t push_of(std::int32_t sum, std::int32_t reach) {
    return fine::drop(fine::product(finished(sum) - value_one / 2, reach), value_bits - 1);
}

/// Sets the parts along one axis: the straight ones, pushed by the patch's sum.
struct push_patch {
    SEEDBED_INLINE static void run(patch* SEEDBED_RESTRICT out, std::size_t along, std::int32_t reach) {
        for (std::size_t row = 0; row < out->height; ++row) {
            const std::int32_t shared = along == 1 ? out->row_parts[row] : out->corner[2].part;
            for (std::size_t lane = 0; lane < patch_width; ++lane) {
                const std::int32_t column = out->column_parts[lane];
                out->parts[along][row][lane] = (along == 0 ? column : shared) + push_of(out->sum[row][lane], reach);
            }
        }
    }
};

} // namespace seedbed::noise::detail
