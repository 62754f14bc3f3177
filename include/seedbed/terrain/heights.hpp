#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/noise/region.hpp>
#include <seedbed/terrain/content.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace seedbed::terrain {

namespace detail {

/// Shares from 0 to 1 have 24 binary places here.
inline constexpr int share_bits = 24;
inline constexpr std::int64_t whole_share = std::int64_t{1} << share_bits;

constexpr std::int64_t share_of(std::int64_t value, std::int64_t share) { return (value * share) >> share_bits; }

/// A line through evenly spaced heights, with its corners rounded off, since shading would show them as creases.
class height_curve {
public:
    explicit height_curve(const std::vector<decimal>& heights) {
        SEEDBED_ASSERT(heights.size() >= 2, "a curve needs two heights");
        knots_.push_back(0);
        for (const decimal height : heights) knots_.push_back(height.millionths());
        // One more beyond each end carries the line straight on.
        knots_.front() = 2 * knots_[1] - knots_[2];
        knots_.push_back(2 * knots_.back() - knots_[knots_.size() - 2]);
    }

    /// A quadratic B-spline.
    std::int32_t operator()(std::int64_t share) const {
        const std::int64_t along = share * (count_of(knots_) - 3) + whole_share / 2;
        const std::int64_t* knot = &knots_[static_cast<std::size_t>(along >> share_bits)];
        const std::int64_t t = along & (whole_share - 1);
        const std::int64_t bend = share_of(knot[0] - 2 * knot[1] + knot[2], t);
        const std::int64_t twice = knot[0] + knot[1] + share_of(2 * (knot[1] - knot[0]) + bend, t);
        return static_cast<std::int32_t>(twice / (2 * decimal::unit / height_unit));
    }

private:
    vector_of<std::int64_t> knots_; ///< In millionths.
};

} // namespace detail

/// The stage that turns a region into a map with heights.
class raise_heights {
public:
    /// From valid content.
    explicit raise_heights(const content& from)
        : shape_(from.shape()), curve_(from.curve), ranges_(from.ranges.of(detail::whole_share)) {}

    result<map> operator()(const noise::region& area, seed from, context& run) const {
        if (auto wrong = noise::check_region(area, "terrain")) return *wrong;
        const auto land = noise::field::make(shape_, from.child("land"));
        if (!land) return land.error();
        const noise::field crests = *noise::field::make(shape_, from.child("ranges"));

        map made{.area = area, .period = shape_.period, .heights = {area.width, area.height}};
        // In strips, so that the noise stays in the cache and a long run can be cancelled.
        const int strip_rows = lesser(area.height, 64);
        vector_of<std::uint32_t> ground(slot(area.width) * slot(strip_rows));
        std::vector<std::uint32_t> ridges(ground.size());
        for (int top = 0; top < area.height; top += strip_rows) {
            const noise::region strip{area.x, area.y + top, area.width, lesser(strip_rows, area.height - top)};
            const auto out = made.heights.tiles().subspan(top * area.width, strip.height * area.width);
            if (auto wrong = run.spend(2 * std::int64_t{count_of(out)})) return *wrong;
            if (auto wrong = land->fill(strip, ground)) return *wrong;
            if (auto wrong = ranges_ > 0 ? crests.fill(strip, ridges) : fault{}) return *wrong;
            for (std::size_t i = 0; i < out.size(); ++i) out[i] = curve_(with_ranges(ground[i] >> 8, ridges[i] >> 8));
        }
        return made;
    }

private:
    /// Ranges wind along where other noise is at its middle. The ground is drawn toward them the more the higher it
    /// is, so that lowlands stay gentle.
    std::int64_t with_ranges(std::int64_t ground, std::int64_t other) const {
        using namespace detail;
        const std::int64_t high = clamped<std::int64_t>(3 * ground - whole_share * 5 / 4, 0, whole_share);
        const std::int64_t eased = share_of(share_of(high, high), 3 * whole_share - 2 * high);
        std::int64_t ridge = 4 * share_of(other, whole_share - other);
        for (int i = 0; i < 3; ++i) ridge = share_of(ridge, ridge); // narrow, with a round top that shades well
        const std::int64_t crest = whole_share * 9 / 16 + ridge * 3 / 8;
        return ground + share_of(crest - ground, share_of(eased, ranges_));
    }

    noise::settings shape_;
    detail::height_curve curve_;
    std::int64_t ranges_;
};

} // namespace seedbed::terrain
