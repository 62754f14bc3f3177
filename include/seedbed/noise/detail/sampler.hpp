#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/detail/fractal.hpp>
#include <seedbed/noise/detail/patch.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/noise/settings.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

namespace seedbed::noise::detail {

/// The remainder from 0 to `count - 1`, for negative values too.
template <class Whole> constexpr Whole wrapped(Whole value, Whole count) {
    const Whole rest = value % count;
    return rest < 0 ? rest + count : rest;
}

template <whole_number Whole> constexpr coordinate coordinate_of(Whole at) {
    return {static_cast<std::int64_t>(at), 0};
}

constexpr coordinate coordinate_of(decimal at) {
    const std::int64_t rest = wrapped(at.millionths(), decimal::unit);
    return {(at.millionths() - rest) / decimal::unit, static_cast<std::int32_t>((rest << part_bits) / decimal::unit)};
}

/// Coordinates wrap at the ends of 64 bits.
constexpr std::int64_t moved(std::int64_t at, std::int64_t by) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(at) + static_cast<std::uint64_t>(by));
}

/// A sum of octaves with its warp and its tiling, read at a point or over a box.
template <int Dimensions> class sampler {
public:
    sampler(const settings& shape, seed from)
        : sum_(shape, from.child("octaves")), repeats_{shape.repeat_x, shape.repeat_y, shape.repeat_z},
          reach_(shape.warp.of(1 << part_bits)), flip_(shape.ridged ? -1 : 0) {
        for (std::size_t i = 0; reach_ > 0 && i < axes; ++i)
            pushes_[i] = {push_shape(shape), from.child("warp").child(i)};
    }

    std::int32_t value_at(position at, instruction_set set) const;

    template <class Sample> void fill(const box& area, Sample* out, std::size_t stride, instruction_set set) const {
        // Too large for the stack of a job system's fiber. Not make_unique, which would clear it.
        const std::unique_ptr<patch> work(new patch);
        const auto width = static_cast<std::size_t>(area.width);
        const auto height = static_cast<std::size_t>(area.height);
        for (std::size_t z = 0; z < static_cast<std::size_t>(area.depth); ++z) {
            work->corner[2] = on_tile(2, {moved(area.z, static_cast<std::int64_t>(z)), 0});
            for (std::size_t y = 0; y < height; y += patch_height) {
                work->height = lesser(patch_height, height - y);
                work->corner[1] = lay_out(1, moved(area.y, static_cast<std::int64_t>(y)), work->row_parts);
                for (std::size_t x = 0; x < width; x += patch_width) {
                    work->corner[0] = lay_out(0, moved(area.x, static_cast<std::int64_t>(x)), work->column_parts);
                    sum_over(*work, set);
                    run_kernel<write_patch>(set, work.get(), out + (z * height + y) * stride + x,
                                            lesser(patch_width, width - x), stride, flip_);
                }
            }
        }
    }

private:
    static constexpr std::size_t axes = Dimensions;

    static settings push_shape(const settings& shape) {
        return {.noise = shape.noise == basis::perlin ? basis::perlin : basis::simplex,
                .period = shape.warp_period.value_or(shape.period),
                .octaves = 2,
                .repeat_x = shape.repeat_x,
                .repeat_y = shape.repeat_y,
                .repeat_z = shape.repeat_z};
    }

    /// Along an axis that tiles, the part alone says where in the tile a sample is.
    std::int32_t on_tile(std::size_t along, std::int32_t part) const {
        const std::int32_t size = repeats_[along] << part_bits;
        return size == 0 || (part >= 0 && part < size) ? part : wrapped(part, size);
    }

    coordinate on_tile(std::size_t along, coordinate at) const {
        if (repeats_[along] == 0) return at;
        return {0, at.part + static_cast<std::int32_t>(wrapped<std::int64_t>(at.whole, repeats_[along]) << part_bits)};
    }

    /// Sets the parts of the samples from `first` on, and returns their whole.
    template <std::size_t Count> coordinate lay_out(std::size_t along, std::int64_t first, lanes<Count>& parts) const {
        const coordinate start = on_tile(along, {first, 0});
        for (std::size_t i = 0; i < Count; ++i) parts[i] = start.part + static_cast<std::int32_t>(i << part_bits);
        keep_on_tile(along, parts);
        return {start.whole, 0};
    }

    template <std::size_t Count> void keep_on_tile(std::size_t along, lanes<Count>& parts) const {
        if (repeats_[along] == 0) return;
        for (std::int32_t& part : parts) part = on_tile(along, part);
    }

    void sum_over(patch& work, instruction_set set) const;

    fractal<Dimensions> sum_;
    std::array<fractal<Dimensions>, axes> pushes_;
    std::array<std::int32_t, 3> repeats_;
    std::int32_t reach_; ///< Of the warp, in parts.
    std::int32_t flip_;  ///< All ones for ridges: folding makes creases, which this turns upward.
};

// These two hold the kernels. They are not inline, so that field_impl.hpp can compile them once.

template <int Dimensions> std::int32_t sampler<Dimensions>::value_at(position at, instruction_set set) const {
    for (std::size_t i = 0; i < axes; ++i) at[i] = on_tile(i, at[i]);
    if (reach_ == 0) return finished(sum_.sum_at(at, set) ^ flip_);
    position pushed = at;
    for (std::size_t i = 0; i < axes; ++i) {
        pushed[i].part = on_tile(i, at[i].part + push_of(pushes_[i].sum_at(at, set), reach_));
    }
    return finished(sum_.sum_at(pushed, set) ^ flip_);
}

template <int Dimensions> void sampler<Dimensions>::sum_over(patch& work, instruction_set set) const {
    if (reach_ == 0) return sum_.template sum_over<false>(work, set);
    for (std::size_t i = 0; i < axes; ++i) {
        pushes_[i].template sum_over<false>(work, set);
        run_kernel<push_patch>(set, &work, i, reach_);
        for (std::size_t row = 0; row < work.height; ++row) keep_on_tile(i, work.parts[i][row]);
    }
    sum_.template sum_over<true>(work, set);
}

#if !SEEDBED_HEADER_ONLY
extern template class sampler<2>;
extern template class sampler<3>;
#endif

} // namespace seedbed::noise::detail
