#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/seed.hpp>
#include <seedbed/geometry/exact.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace seedbed::geometry {

namespace detail {

/// The squares that a point can reach from its own, whose diagonal is the spacing: 5x5 without the middle and corners.
inline constexpr std::array<point, 20> squares_in_reach = [] {
    std::array<point, 20> ways{};
    std::size_t count = 0;
    for (int i = 0; i < 25; ++i) {
        const point way{i % 5 - 2, i / 5 - 2};
        if (steps_between({}, way) % 4 != 0) ways[count++] = way;
    }
    return ways;
}();

/// For a point in each of a square's 8x8 patches: the patches that it may leave free, in each square in reach.
using patch_masks = std::array<std::array<std::uint64_t, 20>, 64>;

inline patch_masks make_patch_masks() {
    patch_masks masks{};
    for (int own = 0; own < 64; ++own) {
        for (std::size_t i = 0; i < 20; ++i) {
            const point corner = squares_in_reach[i] * 8 - point{own % 8, own / 8};
            for (int patch = 0; patch < 64; ++patch) {
                // Between the far corners of the two patches. The spacing is the root of 128 patches.
                const int x = magnitude(corner.x + patch % 8) + 1;
                const int y = magnitude(corner.y + patch / 8) + 1;
                masks[own][i] |= static_cast<std::uint64_t>(x * x + y * y > 128) << patch;
            }
        }
    }
    return masks;
}

/// Throws darts evenly over the box and keeps those that land clear of the others, which favours no direction.
/// Each square of a grid can hold one point, and has a bit for each patch where one may still fit. So most misses cost
/// one bit test, and a square with no bits left gets no more darts.
class dart_board {
public:
    /// The side of the squares: the least whose diagonal is not under the spacing.
    static int side_for(int spacing) {
        return static_cast<int>(square_root(static_cast<std::uint64_t>(std::int64_t{spacing} * spacing - 1) / 2)) + 1;
    }

    dart_board(point extent, int spacing)
        : extent_(extent), limit_(static_cast<std::uint64_t>(std::int64_t{spacing} * spacing)),
          side_(side_for(spacing)),
          points_(extent.x / side_ + 1 + 2 * margin, extent.y / side_ + 1 + 2 * margin, vacant),
          room_(points_.tiles().size(), ~std::uint64_t{0}) {
        for (std::size_t i = 0; i < reach_.size(); ++i) reach_[i] = points_.index_of(squares_in_reach[i]);
        open_.reserve(slot(points_.width() - 2 * margin) * slot(points_.height() - 2 * margin));
        for (int y = margin; y < points_.height() - margin; ++y) {
            for (int x = margin; x < points_.width() - margin; ++x) open_.push_back(points_.index_of({x, y}));
        }
    }

    std::vector<point> fill(stream source) {
        // Going through the squares in order suits the cache, but pushes points along, which would show the grid.
        // So the first rounds are thin, and every other one runs backward.
        for (int round = 0; round < 32 && !open_.empty(); ++round) {
            throw_round(source, lesser(1 + round, 8));
            std::reverse(open_.begin(), open_.end());
        }
        std::vector<point> all(kept_ + 1);
        std::size_t count = 0;
        for (const point at : points_.tiles()) {
            all[count] = at;
            count += static_cast<std::size_t>(at.x >= 0);
        }
        all.pop_back();
        return all;
    }

private:
    static constexpr int margin = 2;
    static constexpr point vacant{-lattice_limit, -lattice_limit}; ///< Farther from the box than any spacing.

    struct dart {
        int square = 0;
        int patch = 0;
        point offset;
    };

    /// A dart for `eighths` in 8 of the open squares.
    void throw_round(stream& source, int eighths) {
        static const patch_masks masks = make_patch_masks();
        // In a box that is thinner than a square, darts aim at the box alone.
        const auto across = static_cast<std::uint64_t>(lesser(side_, extent_.x + 1));
        const auto down = static_cast<std::uint64_t>(lesser(side_, extent_.y + 1));
        const std::uint64_t per_step = (std::uint64_t{8} << 56) / static_cast<std::uint64_t>(side_);
        // Hits are gathered in batches, since a branch on each dart would often be mispredicted.
        std::array<dart, 128> hits;
        std::size_t still_open = 0;
        for (std::size_t first = 0; first < open_.size(); first += hits.size()) {
            std::size_t count = 0;
            for (const int square : std::span(open_).subspan(first, lesser(hits.size(), open_.size() - first))) {
                const std::uint64_t bits = source();
                const std::uint64_t x = (bits & 0xffffffffU) * across >> 32;
                const std::uint64_t y = (bits >> 32) * down >> 32;
                const auto patch = static_cast<int>((y * per_step >> 56) * 8 + (x * per_step >> 56));
                const std::uint64_t room = room_[square];
                open_[still_open] = square;
                still_open += static_cast<std::size_t>(room != 0);
                hits[count] = {square, patch, {static_cast<int>(x), static_cast<int>(y)}};
                count += static_cast<std::size_t>(room >> patch) & (static_cast<int>(bits & 7U) < eighths ? 1U : 0U);
            }
            for (const dart& hit : std::span(hits).first(count)) land(hit, masks);
        }
        open_.resize(still_open);
    }

    void land(const dart& hit, const patch_masks& masks) {
        const point corner = (points_.point_at(hit.square) - point{margin, margin}) * side_;
        if (hit.offset.x > extent_.x - corner.x || hit.offset.y > extent_.y - corner.y) return;
        const point at = corner + hit.offset;
        point* const own = &points_.tiles()[hit.square];
        for (const std::ptrdiff_t way : reach_) {
            const std::int64_t x = std::int64_t{at.x} - own[way].x;
            const std::int64_t y = std::int64_t{at.y} - own[way].y;
            if (static_cast<std::uint64_t>(x * x) + static_cast<std::uint64_t>(y * y) < limit_) return;
        }
        *own = at;
        ++kept_;
        std::uint64_t* const room = &room_[hit.square];
        *room = 0;
        for (std::size_t i = 0; i < reach_.size(); ++i) room[reach_[i]] &= masks[hit.patch][i];
    }

    point extent_;
    std::uint64_t limit_; ///< The spacing, squared.
    int side_;
    grid<point> points_;
    vector_of<std::uint64_t> room_; ///< For each square, the patches where a point may still fit.
    vector_of<int> open_;           ///< The squares that have room.
    std::array<std::ptrdiff_t, 20> reach_{};
    std::size_t kept_ = 0;
};

} // namespace detail

/// About how many points `poisson_points` gives for a spacing of one step or more.
inline std::int64_t poisson_count(const lattice& box, int spacing) {
    const std::int64_t by_area = std::int64_t{box.extent().x} * box.extent().y / 1000 * 655 / spacing / spacing;
    // Points pack more closely along the border, and in a thin box nearly all lie there.
    const std::int64_t longer = greater(box.extent().x, box.extent().y);
    const std::int64_t by_border = (std::int64_t{box.extent().x} + box.extent().y) * 3 / 10 / spacing;
    return greater(by_area + by_border, longer * 74 / 100 / spacing) + 1;
}

/// The least spacing, in steps, for which `poisson_count` is not above `count`.
inline int poisson_spacing(const lattice& box, int count) {
    int low = 1;
    int high = distance_between({}, box.extent()) + 1;
    while (low < high) {
        const int middle = low + (high - low) / 2;
        if (poisson_count(box, middle) > count) low = middle + 1;
        else high = middle;
    }
    return low;
}

/// Poisson-disk points: lattice points at random, no two closer than `spacing` steps, until there is hardly room for
/// another. They come in rows from the top, about 0.65 to a square of that spacing. See `lattice::steps`.
inline result<std::vector<point>> poisson_points(const lattice& box, int spacing, seed from) {
    if (spacing < 1 || poisson_count(box, spacing) > most_points) {
        return bad_input("a spacing of ", spacing, " lattice steps is too small; the limit is about ", most_points,
                         " points, so use ", poisson_spacing(box, most_points),
                         " or more; box.steps(length) gives the steps of a length");
    }
    // Past the diagonal, any spacing gives one point.
    return detail::dart_board(box.extent(), lesser(spacing, distance_between({}, box.extent()) + 1)).fill(stream(from));
}

} // namespace seedbed::geometry
