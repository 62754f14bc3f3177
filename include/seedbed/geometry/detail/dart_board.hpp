#pragma once

#include <seedbed/core/context.hpp>
#include <seedbed/geometry/exact.hpp>
#include <seedbed/geometry/lattice.hpp>
#include <seedbed/random/stream.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace seedbed::geometry::detail {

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
using patch_masks = array_of<std::array<std::uint64_t, 20>, 64>;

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

    dart_board(point extent, int spacing, step_meter& meter)
        : extent_(extent), limit_(static_cast<std::uint64_t>(std::int64_t{spacing} * spacing)),
          side_(side_for(spacing)), columns_(extent.x / side_ + 1 + 2 * margin), meter_(meter) {
        const int rows = extent.y / side_ + 1 + 2 * margin;
        meter_.grow_to(points_, columns_ * rows, vacant);
        meter_.grow_to(room_, columns_ * rows, ~std::uint64_t{0});
        for (std::size_t i = 0; i < reach_.size(); ++i)
            reach_[i] = squares_in_reach[i].y * columns_ + squares_in_reach[i].x;
        open_.reserve((columns_ - 2 * margin) * (rows - 2 * margin));
        for (int y = margin; y < rows - margin; ++y) {
            meter_.repeat(columns_ - 2 * margin, [&](int x) { open_.push_back(y * columns_ + margin + x); });
        }
    }

    /// If the run is cancelled, some points are missing.
    std::vector<point> fill(stream source) {
        // Going through the squares in order suits the cache, but pushes points along, which would show the grid.
        // So the first rounds are thin, and every other one runs backward.
        for (int round = 0; round < 32 && !open_.empty(); ++round) {
            throw_round(source, lesser(1 + round, 8));
            std::reverse(open_.begin(), open_.end());
        }
        vector_of<point> all;
        meter_.grow_to(all, kept_ + 1);
        int count = 0;
        meter_.repeat(count_of(points_), [&](int square) {
            all[count] = points_[square];
            count += static_cast<int>(points_[square].x >= 0);
        });
        all.resize(count);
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
        for (std::size_t first = 0; first < open_.size() && meter_.spend(hits.size()); first += hits.size()) {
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
        const point corner = (point{hit.square % columns_, hit.square / columns_} - point{margin, margin}) * side_;
        if (hit.offset.x > extent_.x - corner.x || hit.offset.y > extent_.y - corner.y) return;
        const point at = corner + hit.offset;
        point* const own = &points_[hit.square];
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
    int columns_;
    step_meter& meter_;
    vector_of<point> points_;       ///< For each square, row by row.
    vector_of<std::uint64_t> room_; ///< For each square, the patches where a point may still fit.
    vector_of<int> open_;           ///< The squares that have room.
    std::array<std::ptrdiff_t, 20> reach_{};
    int kept_ = 0;
};

} // namespace seedbed::geometry::detail
