#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/bits.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/random/stream.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

namespace seedbed::dungeon::detail {

/// A set of tiles within one small frame of the map, as a word for each row, so that a cave or a flood fill costs
/// a few operations a row. Points are the map's. Sets that are combined must have the same frame.
class patch {
public:
    using word = std::uint64_t;
    static constexpr int longest = 48;

    explicit patch(rect frame) : patch(frame, unset{}) {
        SEEDBED_ASSERT(frame.width <= longest && frame.height <= longest, "the frame is too large for a patch");
        update([](int) { return word{0}; });
    }

    patch(rect frame, rect area) : patch(frame) { add(area); }

    // Copies leave out the rows that are neither used nor set.
    patch(const patch& other) : patch(other.frame_, unset{}) {
        update([&](int y) { return other.row(y); });
    }
    patch& operator=(const patch& other) {
        SEEDBED_ASSERT(frame_ == other.frame_, "the patches have different frames");
        return this == &other ? *this : update([&](int y) { return other.row(y); });
    }
    ~patch() = default;

    rect frame() const { return frame_; }

    bool operator==(const patch& other) const {
        return std::memcmp(rows_.data(), other.rows_.data(), slot(frame_.height + 1) * sizeof(word)) == 0;
    }

    bool has(point at) const { return frame_.contains(at) && ((row(at.y - frame_.y) >> (at.x - frame_.x)) & 1U) != 0; }
    void add(point at) { row(at.y - frame_.y) |= word{1} << (at.x - frame_.x); }
    void set(point at, bool member) {
        drop(at);
        row(at.y - frame_.y) |= word{member} << (at.x - frame_.x);
    }
    void drop(point at) { row(at.y - frame_.y) &= ~(word{1} << (at.x - frame_.x)); }

    SEEDBED_FLATTEN SEEDBED_OUTLINE void add(rect area) {
        each_row(*this, area, [](word& bits, word span) { bits |= span; });
    }
    SEEDBED_FLATTEN SEEDBED_OUTLINE void drop(rect area) {
        each_row(*this, area, [](word& bits, word span) { bits &= ~span; });
    }

    SEEDBED_FLATTEN SEEDBED_OUTLINE bool touches(rect area) const {
        word found = 0;
        each_row(*this, area, [&](word bits, word span) { found |= bits & span; });
        return found != 0;
    }

    bool covers(rect area) const {
        word missing = 0;
        each_row(*this, area, [&](word bits, word span) { missing |= ~bits & span; });
        return missing == 0 && area.clipped(frame_) == area;
    }

    /// Adds the ellipse that fills `area`.
    SEEDBED_OUTLINE void add_ellipse(rect area) {
        const int across = area.width * area.width;
        const int down = area.height * area.height;
        const rect kept = area.clipped(frame_);
        if (kept.empty()) return;
        const word columns = ((word{1} << kept.width) - 1) << (kept.x - frame_.x);
        for (int y = 0, cut = (area.width - 1) / 2; y < (area.height + 1) / 2; ++y) {
            const int rise = area.height - 1 - 2 * y;
            const auto reach = [&](int x) { return (area.width - 1 - 2 * x) * (area.width - 1 - 2 * x) * down; };
            while (cut > 0 && reach(cut - 1) + rise * rise * across <= across * down) --cut;
            const int from = clamped(area.x + cut - frame_.x, 0, longest);
            const int end = clamped(area.right() - cut - frame_.x, from, longest);
            for (const int at : {area.y + y, area.bottom() - 1 - y}) {
                if (at >= kept.y && at < kept.bottom())
                    row(at - frame_.y) |= ((word{1} << end) - (word{1} << from)) & columns;
            }
        }
    }

    patch& operator|=(const patch& other) {
        return update([&](int y) { return row(y) | other.row(y); });
    }
    patch& operator&=(const patch& other) {
        return update([&](int y) { return row(y) & other.row(y); });
    }
    patch& operator-=(const patch& other) {
        return update([&](int y) { return row(y) & ~other.row(y); });
    }
    patch operator&(const patch& other) const {
        return derived([&](int y) { return row(y) & other.row(y); });
    }
    patch operator-(const patch& other) const {
        return derived([&](int y) { return row(y) & ~other.row(y); });
    }

    /// Drops each tile on the toss of a coin.
    patch& thin_out(stream& source) {
        for (int y = 0; y < frame_.height; ++y) row(y) &= source();
        return *this;
    }

    /// With every tile next to one of these, diagonally too.
    patch grown() const {
        return derived([&](int y) {
            const word column = row(y - 1) | row(y) | row(y + 1);
            return (column | column << 1 | column >> 1) & ((word{1} << frame_.width) - 1);
        });
    }

    /// With the tiles of `ground` that are one step from these.
    patch stepped(const patch& ground) const {
        return derived(
            [&](int y) { return (row(y - 1) | row(y + 1) | row(y) << 1 | row(y) >> 1 | row(y)) & ground.row(y); });
    }

    /// The tiles that have all eight neighbors.
    patch shrunk() const {
        return derived([&](int y) {
            const word column = row(y - 1) & row(y) & row(y + 1);
            return column & column << 1 & column >> 1;
        });
    }

    /// One step of the cave automaton: a tile is set if at least five of the nine around it are.
    patch smoothed() const {
        return derived([&](int y) {
            // Each column's count in two bits, and then three of those added up.
            const word ones = row(y - 1) ^ row(y) ^ row(y + 1);
            const word twos = majority(row(y - 1), row(y), row(y + 1));
            const word one = ones ^ ones << 1 ^ ones >> 1;
            const word two = majority(ones, ones << 1, ones >> 1);
            const word other_two = twos ^ twos << 1 ^ twos >> 1;
            const word four = majority(twos, twos << 1, twos >> 1);
            return (four & (one | two | other_two)) | (two & other_two & one);
        });
    }

    /// The tiles that can be walked to from `start`.
    patch part_at(point start) const {
        patch part(frame_);
        part.add(start);
        for (int first = start.y - frame_.y, growing = 1; growing != 0; first = 0) {
            growing = 0;
            for (int y = first; y < frame_.height; ++y) growing |= int{part.spread(y, row(y))};
            for (int y = frame_.height - 1; y >= 0; --y) growing |= int{part.spread(y, row(y))};
            // Most floors are whole, which shows a round sooner than that the flood has stopped.
            growing &= int{!(part == *this)};
        }
        return part;
    }

    /// Adds tiles of `allowed`, a patch or an area, until no two tiles meet only at a corner. Gives one of the tiles
    /// added, if any.
    template <class Allowed> SEEDBED_OUTLINE std::optional<point> mend_corners(const Allowed& allowed) {
        std::optional<point> added;
        for (int y = 0; y + 1 < frame_.height; ++y) {
            const word differ = row(y) ^ row(y + 1);
            const word corners = differ & differ >> 1 & (row(y) ^ row(y) >> 1);
            if (corners == 0) continue;
            const word pairs = corners | corners << 1;
            const word above = pairs & ~row(y) & row_of(allowed, y);
            const word missing = above != 0 ? above : pairs & ~row(y + 1) & row_of(allowed, y + 1);
            if (missing == 0) continue;
            added = frame_.corner() + point{std::countr_zero(missing), above != 0 ? y : y + 1};
            add(*added);
            y = greater(y - 2, -1);
        }
        return added;
    }

    /// The smallest rectangle that holds every tile.
    rect bounds() const {
        word columns = 0;
        word rows = 0;
        for (int y = 0; y < frame_.height; ++y) {
            columns |= row(y);
            rows |= word{row(y) != 0} << y;
        }
        if (rows == 0) return {};
        const point first{std::countr_zero(columns), std::countr_zero(rows)};
        return spanning(first, {63 - std::countl_zero(columns), 63 - std::countl_zero(rows)}).moved(frame_.corner());
    }

    /// A random tile, if there is one.
    SEEDBED_OUTLINE std::optional<point> any(stream& source) const {
        const word bits = source();
        word rows = 0;
        for (int y = 0; y < frame_.height; ++y) rows |= word{row(y) != 0} << y;
        if (rows == 0) return std::nullopt;
        const int y = any_bit(rows, bits << 48);
        return frame_.corner() + point{any_bit(row(y), bits >> 48 << 48), y};
    }

    /// A random tile within an area of the frame, if there is one. Quicker than `any` where most rows have some.
    std::optional<point> any_in(rect area, stream& source) const {
        const word bits = source();
        const int y = area.y + static_cast<int>((bits & 0xffffU) * slot(area.height) >> 16);
        const word tiles = row(y - frame_.y) & ((word{1} << area.width) - 1) << (area.x - frame_.x);
        if (tiles == 0) return (*this & patch(frame_, area)).any(source);
        return point{frame_.x + any_bit(tiles, bits >> 48 << 48), y};
    }

    /// Sets these tiles in a layer of the map, which is at least 16 wide.
    template <class Tile> SEEDBED_OUTLINE void paint(grid<Tile>& layer, Tile value) const {
        constexpr int lanes = sizeof(word) / sizeof(Tile);
        static constexpr auto masks = [] {
            std::array<std::array<Tile, lanes>, 1U << lanes> all{};
            for (std::size_t i = 0; i < all.size() * lanes; ++i)
                all[i / lanes][i % lanes] = static_cast<Tile>(-static_cast<int>((i / lanes >> i % lanes) & 1U));
            return all;
        }();
        const word color =
            static_cast<std::make_unsigned_t<Tile>>(value) * (~word{0} / (~word{0} >> (64 - 64 / lanes)));
        const std::size_t stride = slot(layer.width());
        // Sixteen columns at a time, which most frames fit in.
        for (int x = frame_.x; x < frame_.right(); x += block) {
            const int from = lesser(x, layer.width() - block);
            const int shift = from - frame_.x;
            Tile* tiles = &layer[{from, frame_.y}];
            for (int y = 0, height = frame_.height; y < height; ++y) {
                const word bits = std::rotr(row(y), shift);
                std::array<word, block / lanes> words;
                std::memcpy(words.data(), tiles + slot(y) * stride, sizeof words);
                SEEDBED_UNROLL
                for (std::size_t i = 0; i < words.size(); ++i) {
                    const auto index = static_cast<std::size_t>(bits >> (i * lanes)) % masks.size();
                    words[i] ^= (words[i] ^ color) & std::bit_cast<word>(masks[index]);
                }
                std::memcpy(tiles + slot(y) * stride, words.data(), sizeof words);
            }
        }
    }

private:
    /// Rows are worked on in whole blocks, so that the loops are vectorised and their ends predicted.
    static constexpr int block = 16;

    struct unset {};
    patch(rect frame, unset /*tag*/) : frame_(frame) { row(-1) = row((frame.height + block - 1) / block * block) = 0; }

    static word majority(word a, word b, word c) { return (a & b) | (c & (a | b)); }

    word& row(int y) { return rows_[y + 1]; }
    word row(int y) const { return rows_[y + 1]; }

    static word row_of(const patch& other, int y) { return other.row(y); }
    word row_of(rect area, int y) const {
        const bool inside = frame_.y + y >= area.y && frame_.y + y < area.bottom();
        return inside ? bits_between(area.x - frame_.x, area.right() - frame_.x) : 0;
    }

    template <class Self, class Visit> static void each_row(Self& self, rect area, Visit visit) {
        area = area.clipped(self.frame_);
        if (area.empty()) return;
        const word span = ((word{1} << area.width) - 1) << (area.x - self.frame_.x);
        for (int y = area.y; y < area.bottom(); ++y) visit(self.row(y - self.frame_.y), span);
    }

    template <class Row> patch& update(Row next) {
        int first = 0;
        do {
            array_of<word, block> rows;
            for (int y = 0; y < block; ++y) rows[y] = next(first + y);
            std::memcpy(&row(first), rows.data(), sizeof rows);
            first += block;
        } while (first < lesser(frame_.height, longest));
        return *this;
    }

    template <class Row> patch derived(Row next) const {
        patch made(frame_, unset{});
        made.update(next);
        made.row(frame_.height) = 0;
        return made;
    }

    /// Floods one row from its neighbors, within `open`. Tells whether it grew.
    bool spread(int y, word open) {
        word bits = (row(y - 1) | row(y) | row(y + 1)) & open;
        // The carry of a sum runs east to the end of each stretch. Westward, the reach doubles each round.
        bits |= ((bits + open) ^ open) & open;
        SEEDBED_UNROLL
        for (int reach = 1; reach < 16; reach *= 2) {
            bits |= bits >> reach & open;
            open &= open >> reach;
        }
        const bool grew = bits != row(y);
        row(y) = bits;
        return grew;
    }

    rect frame_;
    array_of<word, longest + 2> rows_; ///< With an empty row above and below.
};

} // namespace seedbed::dungeon::detail
