#pragma once

#include <seedbed/core/inlining.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/platformer/cave.hpp>
#include <seedbed/platformer/library.hpp>
#include <seedbed/platformer/pattern.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <vector>

namespace seedbed::platformer::detail {

/// By row index, air that is joined to where the hero comes to rest. One sweep up and one down find nearly all of it,
/// and never enter a sealed pocket.
inline std::vector<tile_bits> joined_air(const reach& known) {
    std::vector<tile_bits> air = known.spots;
    tile_bits front = 0;
    const auto spread = [&](int i) {
        const tile_bits clear = ~(known.ground[i].solid | known.ground[i].hazard);
        front = (front | air[slot(i)]) & clear;
        front |= (front << 1 | front >> 1) & clear;
        front |= (front << 1 | front >> 1) & clear;
        air[slot(i)] = front;
    };
    for (int i = count_of(air) - 1; i >= 0; --i) spread(i);
    for (int i = 0; i < count_of(air); ++i) spread(i);
    return air;
}

/// A window on some rooms of one floor, as patterns see it. Each row is one word, so a pattern is matched against all
/// of those rooms at once, when it is first asked for.
class sight {
public:
    /// The largest room that it holds.
    static constexpr point largest{64 - 2 * pattern::range.x, 32};

    sight(const reach& known, int rule_count)
        : known_(known), air_(joined_air(known)), taken_(air_.size()), matches_(128), found_at_(2 * slot(rule_count)) {}

    /// The tile of bit 0 in row 0.
    point corner() const { return view_.corner() - point{pattern::range.x, 0}; }

    /// Notes an entity that was there before. Call it before `show`.
    void take(point at) {
        known_.ground.each_row({at.x - 1, at.y, 3, 1},
                               [&](int i, point, tile_bits columns) { taken_[slot(i)] |= columns; });
    }

    /// For each row, the tiles that no such entity is on or beside.
    const tile_bits* vacant() const { return &planes_[vacant_plane][pattern::range.y]; }

    /// Moves the window, unless it already shows `area`, which must be no larger than `largest`.
    void show(rect area) {
        if (area.y == view_.y && area.height == view_.height && area.clipped(view_) == area) return;
        view_ = {area.x, area.y, largest.x, area.height};
        used_ = 0;
        std::fill(found_at_.begin(), found_at_.end(), -1);
        // The window begins in one strip and may end in the next.
        const int first = greater(corner().x, 0) & ~63;
        const int end = lesser(corner().x + 64, known_.ground.bounds().width);
        for (int x = first; x < end; x += 64) copy_strip(x, x == first ? 0 : ~tile_bits{0});
    }

    /// For each row, the tiles at which a rule's pattern holds when it faces left or right. It is valid until the
    /// next call.
    const tile_bits* matches(const indexed_rule& rule, bool leftward) {
        leftward = leftward && !rule.around.symmetric;
        int& at = found_at_[2 * slot(rule.number) + (leftward ? 1 : 0)];
        if (at >= 0) return &matches_[slot(at)];
        at = used_;
        const int height = (view_.height + block - 1) / block * block;
        used_ += height;
        if (used_ > count_of(matches_)) matches_.resize(2 * slot(used_));
        tile_bits* tiles = &matches_[slot(at)];
        for (int y = 0; y < height; y += block) {
            std::array<tile_bits, block> found; // NOLINT(*-member-init)
            found.fill(~tile_bits{0});
            for (const pattern::term& each : rule.around.terms) {
                const tile_bits* plane =
                    &planes_[static_cast<std::size_t>(each.tile)][slot(pattern::range.y + each.offset.y + y)];
                const int shift = pattern::range.x + (leftward ? -each.offset.x : each.offset.x);
                SEEDBED_UNROLL
                for (std::size_t row = 0; row < block; ++row) found[row] &= plane[row] >> shift;
            }
            for (std::size_t row = 0; row < block; ++row) tiles[slot(y) + row] = found[row] << pattern::range.x;
        }
        return tiles;
    }

private:
    static constexpr auto vacant_plane = static_cast<std::size_t>(wanted::any);
    static constexpr int block = 8; ///< So many rows at a time stay in registers.

    void copy_strip(int x, tile_bits kept) {
        static_assert(pattern::range.y <= verify::side_terrain::least_margin);
        const int top = known_.ground.index_of({x, view_.y - pattern::range.y});
        const int shift = corner().x - x;
        const tile_bits columns = verify::bits_between(-shift, 64 - shift);
        for (int y = 0, count = view_.height + 2 * pattern::range.y; y < count; ++y) {
            const verify::terrain_row row = known_.ground[top + y];
            const auto put = [&](wanted tile, tile_bits bits) {
                tile_bits& into = planes_[static_cast<std::size_t>(tile)][slot(y)];
                into = (into & kept) | (std::rotr(bits, shift) & columns);
            };
            put(wanted::solid, row.solid);
            put(wanted::open, air_[slot(top + y)] & row.open());
            put(wanted::ladder, row.ladder);
            put(wanted::platform, row.platform);
            put(wanted::hazard, row.hazard);
            put(wanted::any, ~taken_[slot(top + y)]);
            put(wanted::reached, known_.spots[slot(top + y)] & row.open());
        }
    }

    const reach& known_;
    std::vector<tile_bits> air_; ///< No other tile counts as open, so nothing is spent where the hero never comes.
    std::vector<tile_bits> taken_;
    rect view_;
    std::array<std::array<tile_bits, largest.y + 2 * pattern::range.y>, vacant_plane + 1> planes_{};
    std::vector<tile_bits> matches_;
    int used_ = 0;              ///< Of `matches_`.
    std::vector<int> found_at_; ///< For each rule and facing, its place in `matches_`, or -1.
};

} // namespace seedbed::platformer::detail
