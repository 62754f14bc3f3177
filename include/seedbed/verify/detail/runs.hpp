#pragma once

// The only part of the top-down proof that looks at every tile. Walls lie where no branch predictor expects them,
// so the loops here write each candidate and then decide whether to count it.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/level/entity.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/verify/detail/sanity.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace seedbed::verify::detail {

/// For each tile id, its ground. Tiles with equal needs share a ground, from `plain_ground` up.
using ground_table = std::array<std::int16_t, most_tile_kinds>;
inline constexpr int unknown_ground = -1;
inline constexpr int solid_ground = 0;
inline constexpr int plain_ground = 1;

/// Tiles are numbered row by row, with a gap after each row so that no two rows adjoin.
inline constexpr int row_bits = 13;
inline constexpr int row_stride = 1 << row_bits;
static_assert(row_stride > longest_level_side);

constexpr int tile_number(point at) { return at.y * row_stride + at.x; }

/// Walkable tiles of one ground, side by side; or the tile of one fixture.
struct run {
    int begin = 0; ///< A tile number.
    int end = 0;   ///< One past the last.
    int kind = 0;  ///< The ground, or `first_fixture` and a fixture's index. Runs of one kind are alike.

    static constexpr int first_fixture = 2 * most_tile_kinds;

    int y() const { return begin >> row_bits; }
    int left() const { return begin & (row_stride - 1); }
    int right() const { return (end - 1) & (row_stride - 1); }
};

/// Two runs that meet. The first lies to the north or to the west.
struct contact {
    int first = 0;
    int second = 0;
};

/// The runs of a map, in the order of their tiles, and where they meet.
class run_list {
public:
    /// `fixtures` are sorted row by row.
    run_list(const grid<tile_id>& tiles, const ground_table& grounds, const entity_list& fixtures) {
        cut(tiles, grounds, fixtures);
        pair_rows();
    }

    int size() const { return count_of(runs_) - 1; }
    const run& operator[](int id) const { return runs_[id]; }
    bool has_unknown_ground() const { return has_unknown_ground_; }

    /// The runs that lie one on top of the other, in order, between two contacts of no run.
    const vector_of<contact>& overlaps() const { return overlaps_; }

    /// The runs of which the second begins or ends one step diagonally below the first.
    const vector_of<contact>& corners() const { return corners_; }

    /// The run that holds a tile of the map, or -1 if the tile cannot be entered.
    int run_at(point at) const {
        const int tile = tile_number(at);
        int found = 0;
        for (int count = count_of(runs_); count > 1; count -= count / 2) {
            found += (*this)[found + count / 2].begin <= tile ? count / 2 : 0;
        }
        return (*this)[found].begin <= tile && tile < (*this)[found].end ? found : -1;
    }

private:
    /// Where a kind of tile begins.
    struct edge {
        int tile = 0;
        int kind = solid_ground;
    };

    /// A bit for each of up to 64 tiles whose id is not that of the tile before. It reads whole words.
    static std::uint64_t changes_in(const tile_id* tiles, int count) {
        constexpr std::uint64_t lows = 0x7f7f7f7f7f7f7f7fU;
        constexpr std::uint64_t gather =
            std::endian::native == std::endian::little ? 0x0102040810204080U : 0x8040201008040201U;
        std::uint64_t changes = 0;
        for (int i = 0; i < count; i += 8) {
            std::uint64_t here = 0;
            std::uint64_t before = 0;
            std::memcpy(&here, tiles + i, sizeof here);
            std::memcpy(&before, tiles + i - 1, sizeof before);
            const std::uint64_t differ = here ^ before;
            // The top bit of each byte that is not 0, and then those eight side by side.
            changes |= (((((differ & lows) + lows) | differ) & ~lows) >> 7) * gather >> 56 << i;
        }
        return changes & ~std::uint64_t{0} >> (64 - count);
    }

    /// Writes the edges of a part of a row, and returns where the next goes.
    SEEDBED_OUTLINE static edge* scan(const tile_id* tiles, int count, int first_tile, const ground_table& grounds,
                                      edge* out) {
        int before = solid_ground;
        for (int from = 0; from < count; from += 64) {
            for (std::uint64_t rest = changes_in(tiles + from, lesser(count - from, 64)) | 1U; rest != 0;
                 rest &= rest - 1) {
                const int x = from + std::countr_zero(rest);
                const int ground = grounds[tiles[x]];
                *out = {first_tile + x, ground};
                out += ground != before ? 1 : 0;
                before = ground;
            }
        }
        *out = {first_tile + count, solid_ground};
        return out + (before != solid_ground ? 1 : 0);
    }

    void cut(const grid<tile_id>& tiles, const ground_table& grounds, const entity_list& fixtures) {
        const int width = tiles.width();
        const std::size_t most_in_row = 3 * slot(width) + 2;
        vector_of<edge> edges;
        edges.resize(most_in_row + 1024);
        edge* last = edges.data();
        // A copy with a margin, for `changes_in` to read past both ends.
        vector_of<tile_id> padded(tiles.tiles().size() + 9, 0);
        std::memcpy(&padded[1], tiles.tiles().data(), tiles.tiles().size());
        std::size_t next = 0;
        for (int y = 0; y < tiles.height(); ++y) {
            const tile_id* row = &padded[1 + slot(y) * slot(width)];
            int from = 0;
            for (; next < fixtures.size() && fixtures[next]->at.y == y; ++next) {
                const int x = fixtures[next]->at.x;
                last = scan(row + from, x - from, tile_number({from, y}), grounds, last);
                const int ground = grounds[row[x]];
                const bool is_open = ground > solid_ground && fixtures[next]->role != entity_role::block;
                const int kind = is_open ? run::first_fixture + static_cast<int>(next) : lesser(ground, solid_ground);
                *last++ = {tile_number({x, y}), kind};
                *last++ = {tile_number({x + 1, y}), solid_ground};
                from = x + 1;
            }
            last = scan(row + from, width - from, tile_number({from, y}), grounds, last);
            const auto found = static_cast<std::size_t>(last - edges.data());
            if (y + 1 < tiles.height() && found + most_in_row < edges.size()) continue;
            add_runs(edges.data(), found);
            last = edges.data();
        }
        // One more, far below the map, saves tests for the end.
        runs_.push_back({tile_number({0, longest_level_side + 2}), tile_number({1, longest_level_side + 2})});
    }

    void add_runs(const edge* edges, std::size_t size) {
        std::size_t count = runs_.size();
        runs_.resize(count + size);
        int least_kind = solid_ground;
        for (std::size_t i = 0; i + 1 < size; ++i) {
            runs_[count] = {edges[i].tile, edges[i + 1].tile, edges[i].kind};
            count += edges[i].kind > solid_ground ? 1 : 0;
            least_kind = lesser(least_kind, edges[i].kind);
        }
        runs_.resize(count);
        has_unknown_ground_ |= least_kind == unknown_ground;
    }

    /// 1 if a number is below 0, else 0. Compilers make a branch of a comparison, but not of this.
    static std::size_t is_negative(int number) { return static_cast<std::uint32_t>(number) >> 31; }

    /// Merges the runs with themselves, one row apart.
    void pair_rows() {
        overlaps_.resize(2 * runs_.size() + 2);
        corners_.reserve(64);
        contact* out = overlaps_.data();
        *out++ = {-1, -1};
        const run* const runs = runs_.data();
        const std::size_t count = slot(size());
        for (std::size_t upper = 0, lower = 0; lower < count;) {
            const int upper_end = runs[upper].end + row_stride;
            const int lower_end = runs[lower].end;
            const int shared =
                lesser(upper_end, lower_end) - greater(runs[upper].begin + row_stride, runs[lower].begin);
            *out = {static_cast<int>(upper), static_cast<int>(lower)};
            if (shared == 0) corners_.push_back(*out);
            // Where both end together the upper is dropped, before it has met the lower's neighbor.
            if (((upper_end ^ lower_end) | (runs[lower + 1].begin ^ lower_end)) == 0) {
                corners_.push_back({out->first, out->second + 1});
            }
            out += is_negative(-shared);
            const std::size_t lower_is_done = is_negative(lower_end - upper_end);
            lower += lower_is_done;
            upper += lower_is_done ^ 1;
        }
        *out++ = {-1, -1};
        overlaps_.resize(static_cast<std::size_t>(out - overlaps_.data()));
    }

    vector_of<run> runs_;
    vector_of<contact> overlaps_;
    vector_of<contact> corners_;
    bool has_unknown_ground_ = false;
};

} // namespace seedbed::verify::detail
