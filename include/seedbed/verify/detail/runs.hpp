#pragma once

// Cuts the rows of a level into runs. This is the only part of the top-down proof that looks at every tile.
//
// The floors lie in one tall map, each under the last with an empty row between. A `y` here is a row of that map.

#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/verify/detail/wording.hpp>
#include <seedbed/verify/work_meter.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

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
    const entity* fixture = nullptr;

    bool is_like(const run& other) const { return ground == other.ground && fixture == other.fixture; }
};

/// Two runs that meet. The first lies to the north or to the west.
struct contact {
    int first = 0;
    int second = 0;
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
    run_list(const level& map, span_of<const placed> fixtures, vector_of<exit_terms>& terms, work_meter& work)
        : fixtures_(fixtures), terms_(terms), work_(work) {
        const int likely = lesser(count_of(map.tiles.tiles()) / 8, 4096) + map.tiles.width();
        runs_.reserve(likely);
        overlaps_.reserve(likely);
        row_starts_.reserve(map.tiles.height() + 2);
        row_starts_.push_back(0);
        for (int floor = 0; floor < map.floor_count(); ++floor) add_floor(map.floor(floor), floor);
    }

    int size() const { return count_of(runs_); }
    const run& operator[](int id) const { return runs_[id]; }

    /// The runs that lie one on top of the other, in order.
    const vector_of<contact>& overlaps() const { return overlaps_; }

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
    /// The column in which a ground begins.
    struct edge {
        int x = 0;
        int ground = solid_ground;
    };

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
        for (int id = 0; id < lesser(count_of(map.legend), most_tile_kinds); ++id)
            grounds_[id] = ground_of(map.legend[id]);
        const int width = map.tiles.width();
        edges_.resize(width + 1);
        vector_of<tile_id> padded(width + 8); // a row, with a margin for `changes_in` to read
        for (int y = 0; y < map.tiles.height() && work_.tick(width); ++y) {
            work_.make_room(runs_, width);
            work_.make_room(overlaps_, 2 * width);
            work_.make_room(corners_, corners_.size() < 1024 ? 32 : 2 * width);
            std::memcpy(&padded[1], map.tiles.row(y).data(), map.tiles.row(y).size());
            cut_row(&padded[1], width, y, floor);
            row_starts_.push_back(size());
            if (y > 0) pair_last_rows();
        }
        row_starts_.push_back(size());
    }

    void cut_row(const tile_id* tiles, int width, int y, int floor) {
        const int row = count_of(row_starts_) - 1;
        int from = 0;
        for (; !fixtures_.empty() && fixtures_[0].floor == floor && fixtures_[0]->at.y == y;
             fixtures_ = fixtures_.subspan(1)) {
            const entity* thing = fixtures_[0].thing;
            const int x = thing->at.x;
            cut_ground(tiles, from, x, row);
            const int ground = thing->role == entity_role::block ? solid_ground : grounds_[tiles[x]];
            if (ground != solid_ground) runs_.push_back({row, x, x, ground, thing});
            from = x + 1;
        }
        cut_ground(tiles, from, width, row);
    }

    /// Adds the runs from column `from` to just before `end`, where there is no fixture.
    void cut_ground(const tile_id* tiles, int from, int end, int row) {
        edge* last = edges_.data();
        int before = solid_ground;
        for (int first = from; first < end; first += bit_row::width) {
            for (const int column : changes_in(tiles + first, lesser(end - first, bit_row::width)) | bit_row::only(0)) {
                // Each candidate is written and only then counted, since no branch predictor foresees a wall.
                const int ground = grounds_[tiles[first + column]];
                *last = {first + column, ground};
                last += ground != before ? 1 : 0;
                before = ground;
            }
        }
        last->x = end;
        for (const edge* each = edges_.data(); each != last; ++each) {
            if (each->ground != solid_ground) runs_.push_back({row, each->x, each[1].x - 1, each->ground});
        }
    }

    /// Goes along the last two rows together, always past the run that ends first.
    void pair_last_rows() {
        const int middle = row_starts_[count_of(row_starts_) - 2];
        const int end = size();
        for (int upper = row_starts_[count_of(row_starts_) - 3], lower = middle; upper < middle && lower < end;) {
            const run& above = runs_[upper];
            const run& below = runs_[lower];
            const int shared = lesser(above.right, below.right) - greater(above.left, below.left) + 1;
            if (shared > 0) overlaps_.push_back({upper, lower});
            else if (shared == 0) corners_.push_back({upper, lower});
            // Where both end together the upper is passed, before it has met the lower's neighbor.
            if (lower + 1 < end && runs_[lower + 1].left == below.right + 1 && above.right == below.right) {
                corners_.push_back({upper, lower + 1});
            }
            const int lower_ends_first = below.right < above.right ? 1 : 0;
            lower += lower_ends_first;
            upper += 1 - lower_ends_first;
        }
    }

    span_of<const placed> fixtures_; ///< Those that have not been met yet.
    vector_of<exit_terms>& terms_;
    work_meter& work_;
    array_of<int, most_tile_kinds> grounds_{}; ///< By tile id, on the floor at hand.
    vector_of<edge> edges_;
    vector_of<run> runs_;
    vector_of<int> row_starts_; ///< For each row, its first run.
    vector_of<int> floor_tops_;
    vector_of<contact> overlaps_;
    vector_of<contact> corners_;
};

} // namespace seedbed::verify::detail
