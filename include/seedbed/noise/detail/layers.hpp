#pragma once

#include <seedbed/core/extensions.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/noise/detail/lanes.hpp>
#include <seedbed/noise/detail/lattice.hpp>
#include <seedbed/noise/detail/octave.hpp>
#include <seedbed/noise/detail/patch.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// The kernels that add an octave to a patch, one layer of its lattice after the other.

namespace seedbed::noise::detail {

/// Adds a value to the sum, or, while an octave has layers to come, to those.
template <class Basis> SEEDBED_INLINE void deposit(const octave& one, patch& out, std::size_t at, auto blended) {
    const std::int32_t value = Basis::fixed::drop(blended, one.tune.weight_shift);
    if constexpr (Basis::layers > 1) out.layers[at] += value;
    else out.sum[at] += one.folded(value);
}

/// Where each row of a patch lies in a layer.
template <class Basis> struct row_places {
    SEEDBED_INLINE row_places(const octave& one, const patch& out, const layer& plane) {
        for_each_index(out.height, [&](std::size_t row) SEEDBED_INLINE_LAMBDA {
            const place y = one.axes[1]({out.corner[1].whole, out.row_parts[row]}, plane.shift_y);
            cells[row] = y.cell;
            gaps.set(row, Basis::gap_at(Basis::fixed::of_fraction(y.fraction), one.tune));
        });
    }

    std::array<std::uint32_t, patch_height> cells;
    struct_lanes<typename Basis::gap, patch_height> gaps;
};

/// Where each column of a strip lies in a layer, for even and for odd lattice rows.
template <class Basis, std::size_t Width> class column_places {
public:
    SEEDBED_INLINE column_places(const octave& one, const patch& out, const layer& plane, std::size_t left) {
        for_each_lane<Width>([&](std::size_t lane) SEEDBED_INLINE_LAMBDA {
            const place x = one.axes[0]({out.corner[0].whole, out.column_parts[left + lane]}, plane.shift_x);
            columns_[0].set(lane, Basis::column_at(x, plane));
            if constexpr (Basis::staggered) columns_[1].set(lane, Basis::column_at(x.staggered(1), plane));
        });
    }

    SEEDBED_INLINE const auto& in_row(std::uint32_t number) const { return columns_[number % parities]; }

private:
    static constexpr std::uint32_t parities = Basis::staggered ? 2 : 1;

    struct_lanes<typename Basis::column, Width> columns_[parities];
};

/// The lattice rows around a row of samples, for each column of a strip. It moves down the lattice.
template <class Basis, std::size_t Width> class row_window {
public:
    static constexpr std::size_t width = Width;

    SEEDBED_INLINE row_window(const octave& one, const patch& out, const layer& plane, std::size_t left)
        : columns_(one, out, plane, left) {}

    /// Drops the top row, and takes in lattice row `number` at the bottom.
    SEEDBED_INLINE void take(std::uint32_t number, const octave& one, const layer& plane) {
        const std::uint32_t key = row_key(plane, number);
        const auto& columns = columns_.in_row(number);
        auto& bottom = rows_[top_];
        for_each_lane<Width>([&](std::size_t lane) SEEDBED_INLINE_LAMBDA {
            bottom.set(lane, Basis::row_at(columns[lane], key, plane, one.tune));
        });
        top_ = (top_ + 1) % Basis::rows;
    }

    /// Adds the samples of one row, from the place `at` in the patch.
    SEEDBED_INLINE void add(typename Basis::gap gap, const octave& one, patch& out, std::size_t at) const {
        for_each_lane<Width>([&](std::size_t lane) SEEDBED_INLINE_LAMBDA {
            const auto row = [&](std::size_t below)
                                 SEEDBED_INLINE_LAMBDA { return rows_[(top_ + below) % Basis::rows][lane]; };
            if constexpr (Basis::rows == 2)
                deposit<Basis>(one, out, at + lane, Basis::blend(row(0), row(1), gap, one.tune));
            else deposit<Basis>(one, out, at + lane, Basis::blend(row(0), row(1), row(2), gap, one.tune));
        });
    }

private:
    column_places<Basis, Width> columns_;
    struct_lanes<typename Basis::row, Width> rows_[Basis::rows];
    std::size_t top_ = 0;
};

/// The same for simplex noise, passing over each corner that no sample of the row is in reach of. In 3D, that is
/// three in four.
template <class Basis> class sparse_window {
public:
    static constexpr std::size_t width = strip_width;

    SEEDBED_INLINE sparse_window(const octave& one, const patch& out, const layer& plane, std::size_t left)
        : columns_(one, out, plane, left) {
        for (std::uint32_t odd = 0; odd < 2; ++odd) {
            reach most;
            for_each_lane([&](std::size_t lane) SEEDBED_INLINE_LAMBDA {
                most.nearer = greater(most.nearer, columns_.in_row(odd)[lane].nearer.room);
                most.farther = greater(most.farther, columns_.in_row(odd)[lane].farther.room);
            });
            reaches_[odd] = {most.nearer - Basis::negligible, most.farther - Basis::negligible};
        }
    }

    SEEDBED_INLINE void take(std::uint32_t number, const octave& one, const layer& plane) {
        const std::uint32_t key = row_key(plane, number);
        const auto& columns = columns_.in_row(number);
        const auto set = [&](corners& row, auto side) SEEDBED_INLINE_LAMBDA {
            for_each_lane([&](std::size_t lane) SEEDBED_INLINE_LAMBDA {
                row.set(lane, Basis::corner_at(columns[lane].*side, key, plane.dz, one.tune.weight));
            });
        };
        bottom_ = number % 2;
        if (reaches_[bottom_].nearer > 0) set(nearer_[bottom_], &Basis::column::nearer);
        if (reaches_[bottom_].farther > 0) set(farther_[bottom_], &Basis::column::farther);
    }

    SEEDBED_INLINE void add(typename Basis::gap gap, const octave& one, patch& out, std::size_t at) const {
        const auto ramps = [&](auto... each) SEEDBED_INLINE_LAMBDA {
            for_each_lane([&](std::size_t lane) SEEDBED_INLINE_LAMBDA {
                deposit<Basis>(one, out, at + lane, (Basis::ramp((*each.from)[lane], each.dy) + ...));
            });
        };
        const std::uint32_t top = 1 - bottom_;
        const source above{&nearer_[top], gap.top};
        const source below{&nearer_[bottom_], gap.bottom};
        const source far_above{&farther_[top], gap.top};
        const source far_below{&farther_[bottom_], gap.bottom};
        const bool has_above = gap.top.square < reaches_[top].nearer;
        const bool has_below = gap.bottom.square < reaches_[bottom_].nearer;
        const bool has_far_above = gap.top.square < reaches_[top].farther;
        const bool has_far_below = gap.bottom.square < reaches_[bottom_].farther;
        if (has_above && has_below) {
            if (has_far_above && has_far_below) ramps(above, below, far_above, far_below);
            else if (has_far_above) ramps(above, below, far_above);
            else if (has_far_below) ramps(above, below, far_below);
            else ramps(above, below);
        } else if (has_above) {
            if (has_far_above) ramps(above, far_above);
            else ramps(above);
        } else if (has_below) {
            if (has_far_below) ramps(below, far_below);
            else ramps(below);
        }
    }

private:
    using corners = struct_lanes<typename Basis::corner, strip_width>;

    /// The greatest square of dy at which any column of the strip is in reach.
    struct reach {
        std::int32_t nearer = 0;
        std::int32_t farther = 0;
    };

    struct source {
        const corners* from;
        typename Basis::row_distance dy;
    };

    column_places<Basis, strip_width> columns_;
    reach reaches_[2];
    corners nearer_[2]; ///< By the parity of the lattice row.
    corners farther_[2];
    std::uint32_t bottom_ = 0;
};

/// One layer over straight rows and columns, which share the work on each lattice row.
template <class Basis, class Window>
SEEDBED_INLINE void add_straight_layer(const octave& one, patch& out, std::uint32_t number) {
    const layer plane = layer_of<Basis>(one, out.corner[2], number);
    const row_places<Basis> rows(one, out, plane);
    const std::size_t width = out.width();
    const std::size_t height = out.height;
    for (std::size_t left = 0; left < width; left += Window::width) {
        Window around(one, out, plane, left);
        place next{.wrap = static_cast<std::uint32_t>(one.axes[1].wrap)}; // the lattice row below the window
        for (std::size_t row = 0; row < height;) {
            const std::uint32_t top = rows.cells[row];
            const bool follows = row > 0 && top == next.after(rows.cells[row - 1]);
            if (!follows) next.cell = top;
            for (std::size_t missing = follows ? 1 : Basis::rows; missing > 0; --missing) {
                around.take(next.cell, one, plane);
                next.cell = next.after(next.cell);
            }
            for (; row < height && rows.cells[row] == top; ++row)
                around.add(rows.gaps[row], one, out, row * width + left);
        }
    }
}

template <class Basis> SEEDBED_INLINE void add_in_best_window(const octave& one, patch& out, std::uint32_t number) {
    if constexpr (Basis::wide) {
        if (out.strips == most_strips)
            return add_straight_layer<Basis, row_window<Basis, patch_width>>(one, out, number);
    }
    if constexpr (Basis::sparse && !Basis::wide) add_straight_layer<Basis, sparse_window<Basis>>(one, out, number);
    else add_straight_layer<Basis, row_window<Basis, strip_width>>(one, out, number);
}

/// One layer where each sample has a position of its own. In one loop, the chain of steps would be too long for a CPU
/// to work on two vectors at once.
template <class Basis> SEEDBED_INLINE void add_scattered_layer(const octave& one, patch& out, std::uint32_t number) {
    constexpr std::size_t batch = 256;
    constexpr bool is_3d = Basis::layers > 1;
    const position corner = out.corner;
    struct_lanes<place, batch> across;
    struct_lanes<place, batch> down;
    std::array<std::uint32_t, batch> keys; // of the planes
    lanes<batch> depths;
    for (std::size_t first = 0; first < out.size(); first += batch) {
        const std::size_t count = lesser(batch, out.size() - first);
        for_each_index(count, [&](std::size_t i) SEEDBED_INLINE_LAMBDA {
            const layer plane = layer_of<Basis>(one, {corner[2].whole, is_3d ? out.parts[2][first + i] : 0}, number);
            across.set(i, one.axes[0]({corner[0].whole, out.parts[0][first + i]}, plane.shift_x));
            down.set(i, one.axes[1]({corner[1].whole, out.parts[1][first + i]}, plane.shift_y));
            if constexpr (is_3d) {
                keys[i] = plane.key;
                depths[i] = plane.dz;
            }
        });
        for_each_index(count, [&](std::size_t i) SEEDBED_INLINE_LAMBDA {
            const layer plane = is_3d ? layer{keys[i], depths[i]} : layer{one.tune.key};
            deposit<Basis>(one, out, first + i, blend_at<Basis>(one, plane, across[i], down[i]));
        });
    }
}

template <class Basis, bool Scattered> struct add_octave {
    SEEDBED_INLINE static void run(const octave* source, patch* SEEDBED_RESTRICT out) {
        const octave one = *source; // a copy, which no store can alias
        const std::size_t layered = Basis::layers > 1 ? out->size() : 0;
        for_each_index(layered, [&](std::size_t at) SEEDBED_INLINE_LAMBDA { out->layers[at] = 0; });
        for (std::uint32_t number = 0; number < Basis::layers; ++number) {
            if constexpr (Scattered) add_scattered_layer<Basis>(one, *out, number);
            else add_in_best_window<Basis>(one, *out, number);
        }
        for_each_index(layered,
                       [&](std::size_t at) SEEDBED_INLINE_LAMBDA { out->sum[at] += one.folded(out->layers[at]); });
    }
};

} // namespace seedbed::noise::detail
