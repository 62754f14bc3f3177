#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/noise/field.hpp>
#include <seedbed/terrain/detail/pieces.hpp>
#include <seedbed/terrain/heights.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace seedbed::terrain {

namespace detail {

/// A line through evenly spaced heights, with its corners rounded off, since shading would show them as creases.
class height_curve {
public:
    explicit height_curve(const std::vector<decimal>& heights) {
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

/// Ranges wind along where other noise is at its middle. The ground is drawn toward them the more the higher it
/// is, so that lowlands stay gentle.
inline std::int64_t with_ranges(std::int64_t ground, std::int64_t other, std::int64_t ranges) {
    const std::int64_t high = clamped<std::int64_t>(3 * ground - whole_share * 5 / 4, 0, whole_share);
    const std::int64_t eased = share_of(share_of(high, high), 3 * whole_share - 2 * high);
    std::int64_t ridge = 4 * share_of(other, whole_share - other);
    for (int i = 0; i < 3; ++i) ridge = share_of(ridge, ridge); // narrow, with a round top that shades well
    const std::int64_t crest = whole_share * 9 / 16 + ridge * 3 / 8;
    return ground + share_of(crest - ground, share_of(eased, ranges));
}

} // namespace detail

SEEDBED_FUNC result<map> raise_heights::operator()(const noise::region& area, seed from, context& run) const {
    if (auto wrong = noise::check_region(area, "terrain")) return *wrong;
    if (auto wrong = validate(curve_, "terrain.curve", curve_limits)) return *wrong;
    if (auto wrong = validate(ranges_, "terrain.ranges", limits{0, 1})) return *wrong;
    const auto land = noise::field::make(shape_, from.child("land"));
    if (!land) return land.error();
    const noise::field crests = *noise::field::make(shape_, from.child("ranges"));

    map made{.area = area, .period = shape_.period, .heights = {area.width, area.height}};
    const detail::height_curve curve(curve_);
    const std::int64_t ranges = ranges_.of(detail::whole_share);
    vector_of<std::uint32_t> ground(lesser(area.width, detail::piece_size.x) *
                                    lesser(area.height, detail::piece_size.y));
    vector_of<std::uint32_t> ridges(ground.size());
    const fault wrong = detail::for_each_piece(area, detail::piece_size, 2, run, [&](rect piece) -> fault {
        const noise::region part = detail::region_of(piece, area);
        if (auto unfit = land->fill(part, ground)) return unfit;
        if (auto unfit = ranges > 0 ? crests.fill(part, ridges) : fault{}) return unfit;
        int at = 0;
        for (int y = piece.y; y < piece.bottom(); ++y) {
            for (std::int32_t& height : made.heights.row(y).subspan(piece.x, piece.width)) {
                height = curve(detail::with_ranges(ground[at] >> 8, ridges[at] >> 8, ranges));
                ++at;
            }
        }
        return {};
    });
    if (wrong) return *wrong;
    return made;
}

} // namespace seedbed::terrain
