#pragma once

#include <seedbed/collapse/content.hpp>
#include <seedbed/collapse/job.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/level/legend.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

// From the glyphs of content to the numbers that the solver takes.

namespace seedbed::collapse::detail {

inline vector_of<std::string_view> characters_of(std::string_view text) {
    vector_of<std::string_view> all;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && continues_character(text[length])) ++length;
        all.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return all;
}

/// The legend, and the index in it of each glyph.
struct palette {
    vector_of<tile_kind> legend{};
    std::map<std::string, int, std::less<>> numbers{};

    int number_of(std::string_view glyph) const {
        const auto found = numbers.find(glyph);
        return found == numbers.end() ? -1 : found->second;
    }

    /// A glyph that no entry describes is its own name.
    int add(std::string_view glyph) {
        numbers.emplace(glyph, count_of(legend));
        legend.push_back({.name = glyph == " " ? "space" : std::string(glyph), .glyph = std::string(glyph)});
        return count_of(legend) - 1;
    }

    void describe(int number, const tile_rule& entry) {
        legend[number].name = entry.name;
        legend[number].color = entry.color;
        legend[number].data = entry.data;
    }

    std::string lacks(std::string_view glyph) const {
        std::string known;
        for (int number = 0; number < lesser(count_of(legend), 64); ++number) known += legend[number].glyph;
        return concat("no tile has the glyph '", glyph, "'; use one of \"", known, count_of(legend) > 64 ? "..." : "",
                      '"');
    }
};

inline result<grid<int>> read_sample(const vector_of<std::string>& rows, palette& tiles) {
    constexpr std::string_view path = "collapse.sample";
    if (rows.empty()) return bad_input(path, ": it is empty; give it rows of glyphs, or give \"tiles\" neighbors");
    const int width = count_of(characters_of(rows[0]));
    if (width > longest_sample)
        return rooms::wrong_at(path, {longest_sample, 0},
                               concat("the row is too long: it has ", width, " glyphs; the limit is ", longest_sample));
    grid<int> sample(width, count_of(rows));
    for (int y = 0; y < sample.height(); ++y) {
        const vector_of<std::string_view> glyphs = characters_of(rows[y]);
        if (count_of(glyphs) != width) return rooms::wrong_length(path, y, count_of(glyphs), width);
        for (int x = 0; x < width; ++x) {
            if (!is_glyph(glyphs[x]))
                return rooms::wrong_at(path, {x, y}, "there is a tab or another control character; use a glyph");
            const int known = tiles.number_of(glyphs[x]);
            sample[{x, y}] = known >= 0 ? known : tiles.add(glyphs[x]);
        }
        if (count_of(tiles.legend) > most_tiles) return bad_input(path, ": it has over ", most_tiles, " kinds of tile");
    }
    return sample;
}

inline result<vector_of<int>> numbers_in(std::string_view glyphs, const palette& tiles, std::string_view path) {
    vector_of<int> numbers;
    for (const std::string_view glyph : characters_of(glyphs)) {
        numbers.push_back(tiles.number_of(glyph));
        if (numbers.back() < 0) return bad_input(path, ": ", tiles.lacks(glyph));
    }
    return numbers;
}

/// A choice for each tile, and then one for each wildcard, which joins the palette.
inline fault read_choices(const content& given, palette& tiles, job& wanted) {
    for (int number = 0; number < count_of(tiles.legend); ++number) wanted.choices.push_back({number});
    const palette plain = tiles;
    for (int index = 0; index < count_of(given.wildcards); ++index) {
        const wildcard& each = given.wildcards[index];
        const std::string path = concat("collapse.wildcards[", index, ']');
        if (!is_glyph(each.glyph) || each.glyph == " " || tiles.number_of(each.glyph) >= 0) {
            return bad_input(path, ".glyph: \"", each.glyph,
                             "\" cannot be used; give one character that is no space, tile or other wildcard");
        }
        if (each.tiles.empty()) return bad_input(path, ".tiles: it is empty; give the glyphs that it stands for");
        const result<vector_of<int>> numbers = numbers_in(each.tiles, plain, concat(path, ".tiles"));
        if (!numbers) return numbers.error();
        tiles.add(each.glyph);
        wanted.choices.push_back(*numbers);
    }
    return {};
}

/// Editors drop spaces at the end of a line, so a short row is filled up with free tiles.
inline result<choice_pin> read_pin(const drawn_pin& drawn, const palette& choices, rect map, std::string_view path) {
    int width = 0;
    for (const std::string& row : drawn.rows) width = greater(width, count_of(characters_of(row)));
    if (width < 1 || width > longest_side)
        return bad_input(path, ": its longest row has ", width, " glyphs; use 1 to ", longest_side);
    choice_pin pin{{drawn.x, drawn.y}, grid<int>(width, count_of(drawn.rows), -1)};
    // A neighboring chunk is pinned as it was printed, and its blank tiles must fit too.
    const bool has_blanks = choices.number_of(" ") >= 0 && pin.choices.bounds().moved(pin.at).clipped(map).empty();
    for (int y = 0; y < count_of(drawn.rows); ++y) {
        const vector_of<std::string_view> glyphs = characters_of(drawn.rows[y]);
        for (int x = 0; x < count_of(glyphs); ++x) {
            if (glyphs[x] == " " && !has_blanks) continue;
            pin.choices[{x, y}] = choices.number_of(glyphs[x]);
            if (pin.choices[{x, y}] < 0) return rooms::wrong_at(path, {x, y}, choices.lacks(glyphs[x]));
        }
    }
    return pin;
}

inline result<job> read_job(const content& given, const palette& tiles) {
    job wanted{.width = given.width, .height = given.height, .wrap = given.wrap, .margin = given.margin};
    if (count_of(given.chunk) == 1) return bad_input("collapse.chunk: has one number; write it as [x, y]");
    if (!given.chunk.empty()) wanted.chunk = point{given.chunk[0], given.chunk[1]};
    palette choices = tiles;
    if (auto wrong = read_choices(given, choices, wanted)) return *wrong;
    for (const drawn_pin& drawn : given.pins) {
        result<choice_pin> pin = read_pin(drawn, choices, {0, 0, given.width, given.height},
                                          concat("collapse.pins[", wanted.pins.size(), "].rows"));
        if (!pin) return pin.error();
        wanted.pins.push_back(*std::move(pin));
    }
    for (const vector_of<int>& pair : given.joined) {
        if (pair.size() != 2) {
            return bad_input("collapse.joined[", wanted.joined.size(), "]: has ", pair.size(),
                             " numbers; write it as [x, y]");
        }
        wanted.joined.push_back({pair[0], pair[1]});
    }
    // The default may name a glyph that a game's sample lacks, which does no harm until something is to be joined.
    const result<vector_of<int>> walkable = numbers_in(given.walkable, tiles, "collapse.walkable");
    if (walkable) wanted.walkable = *walkable;
    else if (!given.joined.empty() || given.walkable != empty_content().walkable) return walkable.error();
    return wanted;
}

} // namespace seedbed::collapse::detail
