#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/content.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/random/stream.hpp>
#include <seedbed/rooms/content.hpp>
#include <seedbed/rooms/drawing.hpp>
#include <seedbed/rooms/pose.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::rooms {

namespace detail {

/// A tile that is drawn by lot.
struct chance_tile {
    point at;
    std::uint32_t first; ///< Its outcomes among those of all glyphs.
    std::uint32_t count;
    std::uint64_t key; ///< An odd hash of its group's name, or else of its place.
};

/// Copies rows of at least `Block` tiles, in blocks whose size is known when compiling. Rooms are too narrow to repay
/// a call for each row.
template <int Block, class Tile> void copy_rows(const grid<Tile>& from, grid<Tile>& out, point corner) {
    const int width = from.width();
    const int stride = out.width();
    const Tile* source = from.tiles().data();
    Tile* target = &out[corner];
    for (int y = 0, height = from.height(); y < height; ++y) {
        const auto copy_block = [&](int x) {
            std::array<Tile, Block> block;
            std::copy_n(source + y * width + x, Block, block.begin());
            std::copy_n(block.begin(), Block, target + y * stride + x);
        };
        copy_block(0);
        for (int x = Block; x + Block < width; x += Block) copy_block(x);
        copy_block(width - Block);
    }
}

/// A drawing, ready to be copied into a level.
template <class Tile> struct stencil {
    grid<Tile> tiles; ///< With its slots blank.
    vector_of<chance_tile> chances;
    vector_of<mark> slots; ///< By their top left corners.
    vector_of<mark> marks;
};

/// The meaning of every glyph of a book.
template <class Tile> class glyph_table {
public:
    static result<glyph_table> make(const room_book<Tile>& book, std::string_view section) {
        glyph_table made;
        for (const glyph_tile<Tile>& each : book.glyphs) {
            if (auto wrong = made.claim({&each.glyph, 1}, section, {.tiles = {each.tile}, .marks = each.marks})) {
                return *wrong;
            }
        }
        const std::string plain = made.known_;
        if (plain.find(book.blank) == std::string::npos) {
            return bad_input(section, ": the blank glyph '", book.blank, "' stands for no tile; give it one");
        }
        const Tile blank = made.of(book.blank).tiles[0];
        for (const chance_glyph& each : book.chances) {
            if (auto wrong = made.add(each, plain, entry_path(concat(section, ".chances"), each.name))) return *wrong;
        }
        made.in_chunks_ = made.known_;
        for (const chunk& each : book.chunks) {
            if (auto wrong = made.add(each, blank, entry_path(concat(section, ".chunks"), each.name))) return *wrong;
        }
        return made;
    }

    const std::string& in_templates() const { return known_; }

    /// Sorts the glyphs of a drawing into tiles, chances, slots and marks.
    result<stencil<Tile>> cut(grid<char> drawing, std::string_view path) const {
        stencil<Tile> made{drawing.map([&](char glyph) { return of(glyph).tiles[0]; }), {}, {}, {}};
        for (int i = 0; i < count_of(drawing.tiles()); ++i) {
            const mark here{drawing.tiles()[i], drawing.point_at(i)};
            const meaning& is = of(here.glyph);
            if (is.marks) made.marks.push_back(here);
            if (is.tiles.size() > 1) {
                const std::uint64_t key = is.group != 0 ? is.group : combine(0, slot(i)) | 1;
                made.chances.push_back({here.at, is.first, static_cast<std::uint32_t>(is.tiles.size()), key});
            }
            if (is.slot_size.x == 0) continue;
            const rect block{here.at.x, here.at.y, is.slot_size.x, is.slot_size.y};
            for (int tile = 0; tile < block.width * block.height; ++tile) {
                const point at = here.at + point{tile % block.width, tile / block.width};
                if (drawing.get(at, 0) == here.glyph) continue;
                return bad_input(path, ": row ", here.at.y + 1, " starts a slot '", here.glyph, "' in column ",
                                 here.at.x + 1, " that is not whole; draw it ", block.width, " wide and ", block.height,
                                 " high, as its chunks are");
            }
            drawing.fill(block, 0);
            made.slots.push_back(here);
        }
        return made;
    }

    /// Copies a stencil to `corner`. `outcome(key, count)` chooses each chance's tile.
    template <class Outcome>
    void print(const stencil<Tile>& from, grid<Tile>& out, point corner, Outcome outcome) const {
        SEEDBED_ASSERT(out.contains(corner + point{from.tiles.width() - 1, from.tiles.height() - 1}),
                       "the room is off the grid");
        if (from.tiles.width() >= 8) copy_rows<8>(from.tiles, out, corner);
        else if (from.tiles.width() >= 4) copy_rows<4>(from.tiles, out, corner);
        else copy_rows<1>(from.tiles, out, corner);
        Tile* const target = &out[corner];
        const Tile* const outcomes = outcomes_.data();
        const int stride = out.width();
        for (const chance_tile& each : from.chances) {
            target[each.at.y * stride + each.at.x] = outcomes[each.first + outcome(each.key, each.count)];
        }
    }

private:
    struct meaning {
        vector_of<Tile> tiles{}; ///< Several for a chance.
        std::uint64_t group = 0; ///< The hash of its name, or 0.
        std::uint32_t first = 0; ///< Where `outcomes_` has its tiles.
        point slot_size{};
        bool marks = false;
    };

    const meaning& of(char glyph) const { return meanings_[static_cast<unsigned char>(glyph) & 127U]; }

    fault claim(std::string_view glyph, std::string_view path, meaning is) {
        const int code = glyph.size() == 1 ? static_cast<unsigned char>(glyph[0]) : 0;
        if (code < ' ' || code > '~') {
            return bad_input(path, ": the glyph \"", glyph, "\" must be one printable ASCII character");
        }
        if (known_.find(glyph) != std::string::npos) {
            return bad_input(path, ": the glyph '", glyph, "' already stands for something else; choose another");
        }
        known_ += glyph;
        is.first = static_cast<std::uint32_t>(outcomes_.size());
        outcomes_.insert(outcomes_.end(), is.tiles.begin(), is.tiles.end());
        meanings_[code] = std::move(is);
        return {};
    }

    fault add(const chance_glyph& rule, const std::string& plain, std::string_view path) {
        meaning is{.group = rule.group.empty() ? 0 : hash_text(rule.group) | 1};
        for (const char glyph : rule.tiles) {
            if (plain.find(glyph) == std::string::npos || of(glyph).marks) {
                return bad_input(path, ": \"tiles\" is \"", rule.tiles, "\"; use only the glyphs of plain tiles");
            }
            is.tiles.push_back(of(glyph).tiles[0]);
        }
        if (is.tiles.empty()) return bad_input(path, ": \"tiles\" is empty; list the glyphs that it may become");
        return claim(rule.glyph, path, std::move(is));
    }

    fault add(const chunk& filler, const Tile& blank, std::string_view path) {
        const result<grid<char>> drawing = read_drawing(filler.rows, in_chunks_, path);
        if (!drawing) return drawing.error();
        const point size{drawing->width(), drawing->height()};
        const point slot_size = filler.slot.size() == 1 ? of(filler.slot[0]).slot_size : point{};
        if (slot_size == point{})
            return claim(filler.slot, concat(path, ".slot"), {.tiles = {blank}, .slot_size = size});
        if (slot_size == size) return {};
        return bad_input(path, ": is ", size.x, " by ", size.y, ", but other chunks of slot '", filler.slot, "' are ",
                         slot_size.x, " by ", slot_size.y, "; give them one size");
    }

    array_of<meaning, 128> meanings_;
    vector_of<Tile> outcomes_;
    std::string known_;
    std::string in_chunks_;
};

} // namespace detail
} // namespace seedbed::rooms
