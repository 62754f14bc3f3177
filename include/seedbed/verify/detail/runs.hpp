#pragma once

// Cuts the rows of a level into runs. This is the only part of the top-down proof that looks at every tile.
//
// The floors lie in one tall map, each under the last with an empty row between. A `y` here is a row of that map.

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/detail/sieve.hpp>
#include <seedbed/verify/detail/wording.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace seedbed::verify::detail {

// A tile's *ground* is one of these two, or the index of the terms with the keys that it needs.
inline constexpr int solid_ground = -2;
inline constexpr int plain_ground = no_terms;

/// Walkable tiles of one ground, side by side; or the tile of one fixture.
struct run {
    int y = 0;
    int left = 0;
    int right = 0; ///< Its last column.
    int ground = plain_ground;
    int kind = ground;       ///< Runs of one kind are alike. Each fixture has one of its own.
    bool meets_next = false; ///< Whether another run begins just to its right.
    const entity* fixture = nullptr;

    bool is_like(const run& other) const { return kind == other.kind; }
};

/// Two runs that meet. The first lies to the north or to the west.
struct contact {
    int first;
    int second;
};

/// Of 64 tiles at most, the columns whose id is not that of the tile before. It compares eight at once, so it reads the
/// tile before the first, and up to seven after the last.
inline bit_row changes_in(const tile_id* tiles, int count) {
    constexpr std::uint64_t lows = 0x7f7f7f7f7f7f7f7fU;
    constexpr std::uint64_t gather =
        std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
    bit_row changes{};
    for (int x = 0; x < count; x += 8) {
        std::uint64_t here = 0;
        std::uint64_t before = 0;
        std::memcpy(&here, tiles + x, sizeof here);
        std::memcpy(&before, tiles + x - 1, sizeof before);
        const std::uint64_t differ = here ^ before;
        const std::uint64_t tops = (((differ & lows) + lows) | differ) & ~lows; // of each byte that is not 0
        changes |= bit_row((tops >> 7) * gather >> 56).moved_right(x);
    }
    return changes & bit_row::all().moved_left(bit_row::width - count);
}

/// The runs of a level, in the order of their tiles, and where they meet.
class run_list {
public:
    /// `fixtures` are in the order of their tiles. The grounds that need keys are added to `terms`.
    run_list(const level& map, span_of<const placed> fixtures, vector_of<exit_terms>& terms, step_meter& work)
        : fixtures_(fixtures), terms_(terms), work_(work) {
        const int likely = lesser(count_of(map.tiles.tiles()) / 8, 4096) + map.tiles.width();
        runs_.reserve(likely);
        corners_.reserve(128);
        terms_.reserve(4);
        row_starts_.reserve(map.tiles.height() + 2);
        row_starts_.push_back(0);
        for (int floor = 0; floor < map.floor_count(); ++floor) add_floor(map.floor(floor), floor);
        overlaps_ = sieve<contact>(2 * size() + 1);
        for (int y = 1;
             y + 1 < count_of(row_starts_) && work.spend(4 * std::int64_t{row_starts_[y + 1] - row_starts_[y]}); ++y)
            pair_rows(y);
    }

    int size() const { return count_of(runs_); }
    const run& operator[](int id) const { return runs_[id]; }

    /// The runs that lie one on top of the other, in order.
    span_of<const contact> overlaps() const { return overlaps_.kept(); }

    /// The runs of which the second begins or ends one step diagonally below the first.
    const vector_of<contact>& corners() const { return corners_; }

    /// Where a tile of a floor lies in the tall map, and the reverse.
    point in_tall_map(point at, int floor) const { return {at.x, at.y + floor_tops_[floor]}; }
    area on_its_floor(point at) const {
        int floor = count_of(floor_tops_) - 1;
        while (floor_tops_[floor] > at.y) --floor;
        return {.at = {at.x, at.y - floor_tops_[floor]}, .floor = floor};
    }

    /// The run that holds a tile, or -1 if the tile cannot be entered.
    int run_at(point at) const {
        const auto end = runs_.begin() + row_starts_[at.y + 1];
        const auto found = std::partition_point(runs_.begin() + row_starts_[at.y], end,
                                                [&](const run& each) { return each.right < at.x; });
        return found != end && found->left <= at.x ? static_cast<int>(found - runs_.begin()) : -1;
    }

private:
    int ground_of(const tile_kind& kind) {
        if (!kind.walk || kind.needs.empty()) return kind.walk ? plain_ground : solid_ground;
        for (int i = 0; i < count_of(terms_); ++i) {
            if (terms_[i].keys == kind.needs) return i;
        }
        terms_.push_back({.keys = kind.needs});
        return count_of(terms_) - 1;
    }

    void add_floor(const level& map, int floor) {
        floor_tops_.push_back(count_of(row_starts_) - 1);
        array_of<tile_id, most_tile_kinds> first_alike{}; // for each id, the first with the same ground
        for (int id = 0; id < lesser(count_of(map.legend), most_tile_kinds); ++id) {
            grounds_[id] = ground_of(map.legend[id]);
            while (grounds_[first_alike[id]] != grounds_[id]) ++first_alike[id];
        }
        const int width = map.tiles.width();
        vector_of<tile_id> padded(width + 8); // a row, with a margin for `changes_in` to read
        tile_id* const row = &padded[1];
        for (int y = 0; y < map.tiles.height() && work_.spend(width); ++y) {
            const tile_id* const tiles = map.tiles.row(y).data();
            SEEDBED_UNROLL
            for (int x = 0; x < width; ++x) row[x] = first_alike[tiles[x]];
            work_.make_room(runs_, width);
            cut_row(row, width, y, floor);
            row_starts_.push_back(size());
        }
        row_starts_.push_back(size());
    }

    /// In `tiles`, like ground has one id.
    void cut_row(const tile_id* tiles, int width, int y, int floor) {
        const int row = count_of(row_starts_) - 1;
        int from = 0;
        while (!fixtures_.empty() && fixtures_[0]->at.y == y && fixtures_[0].floor == floor) {
            const entity* thing = fixtures_[0].thing;
            const int x = thing->at.x;
            cut_ground(tiles, from, x, row);
            const int ground = thing->role == entity_role::block ? solid_ground : grounds_[tiles[x]];
            if (ground != solid_ground) add({row, x, x, ground, solid_ground - count_of(fixtures_), false, thing});
            from = x + 1;
            fixtures_ = fixtures_.subspan(1);
        }
        cut_ground(tiles, from, width, row);
    }

    /// Adds the runs from column `left` to just before `end`, where there is no fixture.
    SEEDBED_FLATTEN void cut_ground(const tile_id* tiles, int left, int end, int row) {
        const auto end_run_before = [&](int x) {
            const int ground = grounds_[tiles[left]];
            if (ground != solid_ground) add({row, left, x - 1, ground});
            left = x;
        };
        for (int first = left + 1; first < end; first += bit_row::width) {
            for (const int column : changes_in(tiles + first, lesser(end - first, bit_row::width))) {
                end_run_before(first + column);
            }
        }
        if (left < end) end_run_before(end);
    }

    void add(const run& next) {
        if (!runs_.empty() && runs_.back().right + 1 == next.left && runs_.back().y == next.y)
            runs_.back().meets_next = true;
        runs_.push_back(next);
    }

    /// Goes along a row and the one above it together, always past the run that ends first.
    void pair_rows(int y) {
        const run* const runs = runs_.data();
        const int middle = row_starts_[y];
        const int end = row_starts_[y + 1];
        work_.make_room(corners_, 2 * (end - row_starts_[y - 1]));
        sieve<contact> overlaps = std::move(overlaps_); // a local stays in a register
        for (int upper = row_starts_[y - 1], lower = middle; upper < middle && lower < end;) {
            const int upper_right = runs[upper].right;
            const int lower_right = runs[lower].right;
            const int apart = greater(runs[upper].left, runs[lower].left) - lesser(upper_right, lower_right);
            overlaps.add_if(one_if_negative(apart - 1), {upper, lower});
            if (apart == 1) corners_.push_back({upper, lower});
            // Where both end together the upper is passed, before it has met the lower's neighbor.
            if (runs[lower].meets_next && upper_right == lower_right) corners_.push_back({upper, lower + 1});
            const int lower_ends_first = one_if_negative(lower_right - upper_right);
            lower += lower_ends_first;
            upper += 1 - lower_ends_first;
        }
        overlaps_ = std::move(overlaps);
    }

    span_of<const placed> fixtures_; ///< Those that have not been met yet.
    vector_of<exit_terms>& terms_;
    step_meter& work_;
    array_of<int, most_tile_kinds> grounds_{}; ///< By tile id, on the floor at hand.
    vector_of<run> runs_;
    vector_of<int> row_starts_; ///< For each row, its first run.
    vector_of<int> floor_tops_;
    sieve<contact> overlaps_;
    vector_of<contact> corners_;
};

} // namespace seedbed::verify::detail
