#pragma once

#include <seedbed/carve/cell_rule.hpp>
#include <seedbed/core/assert.hpp>
#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/paint.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/random/stream.hpp>

#include <concepts>
#include <cstdint>
#include <cstring>
#include <optional>

namespace seedbed::dungeon::detail {

/// A set of tiles within one small frame of the map, held as a `bit_row` for each row, so that a cave or a flood fill
/// costs a few operations a row. Points are the map's, and what lies outside the frame is never in the set. Masks
/// that are combined must have the same frame.
class tile_mask {
public:
    /// The limit on a side of the frame.
    static constexpr int longest = 48;

    explicit tile_mask(rect frame) : tile_mask(frame, [](int) { return bit_row{}; }) {
        SEEDBED_ASSERT(frame.width <= longest && frame.height <= longest, "the frame is too large for a mask");
    }
    tile_mask(rect frame, rect area) : tile_mask(frame) { add(area); }

    tile_mask(const tile_mask& other) : tile_mask(other.frame_, [&](int y) { return other.row(y); }) {}
    tile_mask& operator=(const tile_mask& other) { // NOLINT(*-self-assignment, cert-oop54-cpp): each row is read first
        return combine(other, [](bit_row, bit_row theirs) { return theirs; });
    }
    ~tile_mask() = default;

    rect frame() const { return frame_; }

    bool has(point at) const { return frame_.contains(at) && row(at.y - frame_.y).has(at.x - frame_.x); }
    void add(point at) { set(at, true); }
    void drop(point at) { set(at, false); }

    void set(point at, bool member) {
        if (!frame_.contains(at)) return;
        bit_row& tiles = row(at.y - frame_.y);
        tiles = (tiles - bit_row::only(at.x - frame_.x)) | bit_row::only(at.x - frame_.x, member);
    }

    void add(rect area) {
        for_rows_of(area, [&](int y, bit_row columns) { row(y) |= columns; });
    }
    void drop(rect area) {
        for_rows_of(area, [&](int y, bit_row columns) { row(y) -= columns; });
    }

    bool touches(rect area) const {
        bit_row found{};
        for_rows_of(area, [&](int y, bit_row columns) { found |= row(y) & columns; });
        return found.any();
    }

    bool covers(rect area) const {
        bit_row missing{};
        for_rows_of(area, [&](int y, bit_row columns) { missing |= columns - row(y); });
        return missing.empty() && area.clipped(frame_) == area;
    }

    /// Adds the ellipse that fills `area`.
    void add_ellipse(rect area) {
        const int across = area.width * area.width;
        const int down = area.height * area.height;
        // From the top row to the middle one, fewer and fewer tiles are cut off each end.
        for (int y = 0, cut = (area.width - 1) / 2; y < (area.height + 1) / 2; ++y) {
            const int rise = area.height - 1 - 2 * y;
            const auto reach = [&](int x) { return (area.width - 1 - 2 * x) * (area.width - 1 - 2 * x) * down; };
            while (cut > 0 && reach(cut - 1) + rise * rise * across <= across * down) --cut;
            const bit_row columns = columns_between(area.x + cut, area.right() - cut);
            for (const int at : {area.y + y, area.bottom() - 1 - y}) {
                if (at >= frame_.y && at < frame_.bottom()) row(at - frame_.y) |= columns;
            }
        }
    }

    tile_mask& operator|=(const tile_mask& other) {
        return combine(other, [](bit_row a, bit_row b) { return a | b; });
    }
    tile_mask& operator&=(const tile_mask& other) {
        return combine(other, [](bit_row a, bit_row b) { return a & b; });
    }
    tile_mask& operator-=(const tile_mask& other) {
        return combine(other, [](bit_row a, bit_row b) { return a - b; });
    }
    friend tile_mask operator&(const tile_mask& a, const tile_mask& b) {
        return tile_mask(a.frame_, [&](int y) { return a.row(y) & b.row(y); });
    }
    friend tile_mask operator-(const tile_mask& a, const tile_mask& b) {
        return tile_mask(a.frame_, [&](int y) { return a.row(y) - b.row(y); });
    }

    /// Drops each tile on the toss of a coin.
    tile_mask& thin_out(stream& source) {
        for (int y = 0; y < frame_.height; ++y) row(y) &= source();
        return *this;
    }

    /// With every tile next to one of these, diagonally too.
    tile_mask grown() const {
        const bit_row inside = bit_row::between(0, frame_.width);
        return tile_mask(frame_, [&](int y) {
            const bit_row nearby = row(y - 1) | row(y) | row(y + 1);
            return (nearby | nearby.neighbors()) & inside;
        });
    }

    /// With the tiles of `ground` that are one step from these.
    tile_mask stepped(const tile_mask& ground) const {
        return tile_mask(
            frame_, [&](int y) { return (row(y - 1) | row(y + 1) | row(y).neighbors() | row(y)) & ground.row(y); });
    }

    /// The tiles that have all eight neighbors.
    tile_mask shrunk() const {
        return tile_mask(frame_, [&](int y) {
            const bit_row stacked = row(y - 1) & row(y) & row(y + 1);
            return stacked & stacked.moved_left() & stacked.moved_right();
        });
    }

    /// One step of the cave automaton: a tile is set if at least five of the nine around it are.
    tile_mask smoothed() const {
        return tile_mask(frame_, [&](int y) {
            return seedbed::carve::majority.next(row(y), seedbed::carve::sum_of(row(y - 1), row(y), row(y + 1)));
        });
    }

    /// The tiles that can be walked to from `start`.
    tile_mask part_at(point start) const {
        tile_mask part(frame_);
        part.add(start);
        int first = clamped(start.y - frame_.y, 0, frame_.height);
        for (bool growing = true; growing; first = 0) {
            growing = false;
            for (int y = first; y < frame_.height; ++y) growing = part.flood_row(y, row(y)) || growing;
            bool whole = true; // most floors are in one piece, and seeing that saves a round
            for (int y = frame_.height - 1; y >= 0; --y) {
                growing = part.flood_row(y, row(y)) || growing;
                whole = whole && part.row(y) == row(y);
            }
            growing = growing && !whole;
        }
        return part;
    }

    /// Adds tiles of `allowed` until no two tiles meet only at a corner.
    void mend_corners(const tile_mask& allowed) {
        for (int y = 0; y + 1 < frame_.height; ++y) {
            // The left columns of the two-by-two blocks that look like a chessboard.
            const bit_row differ = row(y) ^ row(y + 1);
            const bit_row blocks = differ & differ.moved_left() & (row(y) ^ row(y).moved_left());
            if (blocks.empty()) continue;
            for (const int mended : {y, y + 1}) {
                const bit_row missing = ((blocks | blocks.moved_right()) - row(mended)) & allowed.row(mended);
                if (missing.empty()) continue;
                row(mended) |= bit_row::only(missing.first());
                y = greater(y - 2, -1); // the new tile may meet one in the row before
                break;
            }
        }
    }

    /// The smallest rectangle that holds every tile.
    rect bounds() const {
        bit_row columns{};
        for (int y = 0; y < frame_.height; ++y) columns |= row(y);
        if (columns.empty()) return {};
        const bit_row rows = rows_in_use();
        return spanning({columns.first(), rows.first()}, {columns.last(), rows.last()}).moved(frame_.corner());
    }

    /// A random tile, if there is one.
    std::optional<point> any(stream& source) const {
        const std::uint64_t random = source();
        const bit_row rows = rows_in_use();
        if (rows.empty()) return std::nullopt;
        const int y = rows.pick(random << 48);
        return frame_.corner() + point{row(y).pick(top_bits(random)), y};
    }

    /// A random tile within an area of the frame, if there is one. Quicker than `any` where most rows have some.
    std::optional<point> any_in(rect area, stream& source) const {
        SEEDBED_ASSERT(area.clipped(frame_) == area, "the area is not within the frame");
        const std::uint64_t random = source();
        const int y = area.y + static_cast<int>(random & 0xffffU) * area.height / 0x10000;
        const bit_row tiles = row(y - frame_.y) & columns_between(area.x, area.right());
        if (tiles.empty()) return (*this & tile_mask(frame_, area)).any(source);
        return point{frame_.x + tiles.pick(top_bits(random)), y};
    }

    /// Sets these tiles in a layer of the map, which holds the frame.
    template <class Tile> void paint(grid<Tile>& layer, Tile value) const {
        SEEDBED_ASSERT(layer.width() >= painted_at_once, "the map is narrower than the smallest dungeon");
        const int stride = layer.width();
        for (int x = frame_.x; x < frame_.right(); x += painted_at_once) {
            const int from = lesser(x, stride - painted_at_once);
            // Where that lies left of the frame, empty columns come round from the far end of the row.
            const int shift = from - frame_.x;
            Tile* const corner = &layer[{from, frame_.y}];
            for (int y = 0, height = frame_.height; y < height; ++y)
                paint_columns(corner + y * stride, row(y).rotated_left(shift), value);
        }
    }

private:
    /// Rows are set in blocks of this many. Most frames fit in one, and a loop of a fixed length runs several rows at
    /// a time. The rows past the last block are never set or read.
    static constexpr int block = 16;

    /// One with `row_at(y)` as each row.
    template <std::invocable<int> Row> tile_mask(rect frame, Row row_at) : frame_(frame) {
        row(-1) = bit_row{};
        set_rows(row_at);
    }

    /// The one place that sets whole rows. `row_at` is also asked for the rest of the last block, and may read the
    /// rows beside the one that it is asked for.
    template <class Row> void set_rows(Row row_at) {
        int first = 0;
        do {
            array_of<bit_row, block> rows;
            for (int y = 0; y < block; ++y) rows[y] = row_at(first + y);
            std::memcpy(&row(first), rows.data(), sizeof rows);
            first += block;
        } while (first < lesser(frame_.height, longest));
        row(first) = row(frame_.height) = bit_row{};
    }

    /// One draw serves both coordinates: its low bits the row, and these the column.
    static std::uint64_t top_bits(std::uint64_t random) { return random >> 48 << 48; }

    /// Counted from the top of the frame. The rows just above and below it may be read, and are empty.
    bit_row& row(int y) { return rows_[y + 1]; }
    bit_row row(int y) const { return rows_[y + 1]; }

    /// The frame's part of the map's columns from `first` to just before `end`.
    bit_row columns_between(int first, int end) const {
        return bit_row::between(clamped(first - frame_.x, 0, longest),
                                clamped(end - frame_.x, 0, lesser(frame_.width, longest)));
    }

    bit_row rows_in_use() const {
        bit_row rows{};
        for (int y = 0; y < frame_.height; ++y) rows |= bit_row::only(y, row(y).any());
        return rows;
    }

    /// Calls `visit(y, columns)` for each row that an area has in the frame.
    template <class Visit> SEEDBED_INLINE void for_rows_of(rect area, Visit visit) const {
        const bit_row columns = columns_between(area.x, area.right());
        const int end = lesser(area.bottom() - frame_.y, frame_.height);
        for (int y = greater(area.y - frame_.y, 0); y < end; ++y) visit(y, columns);
    }

    template <class Rule> tile_mask& combine(const tile_mask& other, Rule rule) {
        SEEDBED_ASSERT(frame_ == other.frame_, "the masks have different frames");
        set_rows([&](int y) { return rule(row(y), other.row(y)); });
        return *this;
    }

    /// Floods one row from its neighbors, within `open`. Tells whether it changed.
    bool flood_row(int y, bit_row open) {
        const bit_row wet = (row(y - 1) | row(y) | row(y + 1)) & open;
        const bit_row flooded = wet.filled_right(open).spread_left(open, 15);
        const bool changed = flooded != row(y);
        row(y) = flooded;
        return changed;
    }

    rect frame_;
    array_of<bit_row, longest + 2> rows_;
};

} // namespace seedbed::dungeon::detail
