#pragma once

#include <seedbed/core/assert.hpp>
#include <seedbed/core/bit_row.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/paint.hpp>
#include <seedbed/core/point.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <utility>

namespace seedbed::carve {

/// A set of the tiles of a grid, in rows of bits.
///
/// Searches know a tile by its `place`, which is 64 times the index of its word plus its column there. Empty places lie
/// all round the grid, so a step from any tile needs no test of bounds.
class bit_grid {
public:
    bit_grid() : bit_grid(0, 0) {}
    bit_grid(int width, int height)
        : width_(width), height_(height), stride_(width / bit_row::width + 1),
          words_((height + 2) * stride_ + 2, bit_row{}) {}

    /// The tiles for which `holds(tile)` is true.
    template <class Tile, class Holds> static bit_grid of(const grid<Tile>& tiles, Holds holds) {
        bit_grid made(tiles.width(), tiles.height());
        for (int y = 0; y < tiles.height(); ++y) {
            const Tile* row = tiles.row(y).data();
            for (int x = 0, index = made.word_of({0, y}); x < tiles.width(); x += bit_row::width)
                made.word(index++) = packed(row + x, lesser(tiles.width() - x, bit_row::width), holds);
        }
        return made;
    }

    int width() const { return width_; }
    int height() const { return height_; }
    rect bounds() const { return {0, 0, width_, height_}; }

    /// How far apart the words, and the places, of two rows are.
    int stride() const { return stride_; }
    int pitch() const { return stride_ * bit_row::width; }

    /// One more than the highest place.
    int places() const { return count_of(words_) * bit_row::width; }
    int place_of(point at) const { return first_word() * bit_row::width + at.y * pitch() + at.x; }
    point point_at(int place) const {
        const int offset = place - place_of({});
        return {offset % pitch(), offset / pitch()};
    }

    /// What a step in each direction adds to a place.
    array_of<int, 4> steps() const { return {{-pitch(), 1, pitch(), -1}}; }

    bool has(int place) const { return words_[place >> 6].has(place & 63); }
    void add(int place) { words_[place >> 6] |= bit_row::only(place & 63); }
    void drop(int place) { words_[place >> 6] -= bit_row::only(place & 63); }
    bool has(point at) const { return bounds().contains(at) && has(place_of(at)); }

    /// Adds the tiles of `area` that lie on the grid, or drops them.
    void set(rect area, bool member = true) {
        area = area.clipped(bounds());
        for (int y = area.y; y < area.bottom(); ++y)
            set_run(place_of({area.x, y}), place_of({area.right(), y}), member);
    }

    /// The same for the places from `first` to just before `end`.
    void set_run(int first, int end, bool member) {
        for (int index = first >> 6; index * bit_row::width < end; ++index) {
            const bit_row columns = bit_row::between(first - index * bit_row::width, end - index * bit_row::width);
            words_[index] = member ? words_[index] | columns : words_[index] - columns;
        }
    }

    /// The words that hold tiles are those from the first to just before the end.
    int first_word() const { return stride_ + 1; }
    int end_word() const { return first_word() + height_ * stride_; }
    int word_of(point at) const { return place_of(at) >> 6; }
    bit_row word(int index) const { return words_[index]; }
    bit_row& word(int index) { return words_[index]; }

    /// The places of a word whose neighbor to one side is in the set.
    bit_row north(int index) const { return words_[index - stride_]; }
    bit_row south(int index) const { return words_[index + stride_]; }
    bit_row east(int index) const { return words_[index].moved_left() | words_[index + 1].moved_right(63); }
    bit_row west(int index) const { return words_[index].moved_right() | words_[index - 1].moved_left(63); }
    bit_row any_side(int index) const { return north(index) | east(index) | south(index) | west(index); }

    int count() const {
        return static_cast<int>(sum_over(words_, [](bit_row each) { return each.count(); }));
    }

    friend bool operator==(const bit_grid&, const bit_grid&) = default;

    // Both sets must have one size.
    friend bit_grid operator|(bit_grid a, const bit_grid& b) { return zip(std::move(a), b, std::bit_or{}); }
    friend bit_grid operator&(bit_grid a, const bit_grid& b) { return zip(std::move(a), b, std::bit_and{}); }
    friend bit_grid operator-(bit_grid a, const bit_grid& b) { return zip(std::move(a), b, std::minus{}); }

private:
    template <class Combine> static bit_grid zip(bit_grid a, const bit_grid& b, Combine combine) {
        SEEDBED_ASSERT(a.bounds() == b.bounds(), "the sets differ in size");
        for (int index = a.first_word(); index < a.end_word(); ++index)
            a.word(index) = combine(a.word(index), b.word(index));
        return a;
    }

    template <class Tile, class Holds> static bit_row packed(const Tile* tiles, int count, Holds& holds) {
        // Compilers test a batch of a fixed length at once, and one product gathers eight answers into a byte.
        constexpr int batch = 16;
        std::uint64_t bits = 0;
        int x = 0;
        for (; x + batch <= count; x += batch) {
            array_of<std::uint8_t, batch> answers{};
            for (int i = 0; i < batch; ++i) answers[i] = holds(tiles[x + i]) ? 1 : 0;
            const auto byte_from = [&](int first) {
                const auto at = [&](int i) { return std::uint64_t{answers[first + i]} << (8 * i); };
                return (at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7)) * 0x0102040810204080U >> 56;
            };
            bits |= (byte_from(0) | byte_from(8) << 8) << x;
        }
        for (; x < count; ++x) bits |= bit_row::only(x, holds(tiles[x])).word();
        return bits;
    }

    int width_;
    int height_;
    int stride_;
    vector_of<bit_row> words_;
};

/// Sets the tiles of a set, which is as large as the grid.
template <class Tile> void paint(grid<Tile>& tiles, const bit_grid& where, Tile tile) {
    SEEDBED_ASSERT(tiles.bounds() == where.bounds(), "the set and the grid differ in size");
    for (int y = 0, index = where.first_word(); y < where.height(); ++y) {
        for (int x = 0; x <= where.width(); x += bit_row::width) {
            Tile* next = tiles.row(y).data() + x;
            bit_row left = where.word(index++);
            if (left.empty()) continue;
            if constexpr (std::integral<Tile> && sizeof(Tile) <= 2) {
                for (int n = lesser(where.width() - x, bit_row::width) / painted_at_once; n > 0; --n) {
                    paint_columns(next, std::exchange(left, left.moved_left(painted_at_once)), tile);
                    next += painted_at_once;
                }
            }
            for (const int column : left) next[column] = tile;
        }
    }
}

} // namespace seedbed::carve
