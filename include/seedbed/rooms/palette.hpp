#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace seedbed::rooms {

/// The part that a glyph plays in a drawing.
enum class glyph_use : std::uint8_t {
    tile,         ///< Its tile, or by chance one of several.
    blank,        ///< No part of the drawing. It has no tile.
    door,         ///< A run of it in the outline is one door, exactly that wide. Its tile is that of the unused door.
    door_stretch, ///< A door may be cut anywhere in a run of it.
    slot,         ///< A block of it is kept for another drawing. Its tile lies there until then.
};

/// What a glyph means, apart from its tiles.
struct glyph_rule {
    char glyph = '.';
    glyph_use use = glyph_use::tile;
    bool marks = false;   ///< Whether each place of it is listed, for the game to put something there.
    bool visited = false; ///< Whether the hero must be able to get to it.
    bool locks = false;   ///< Whether a lock stands on it.
    bool guarded = false; ///< Whether every way to it must pass a lock, in a drawing that has one.
    std::string group{};  ///< Chances of one group share a roll in each stamp. Empty for a roll on each tile.
    int door_type = 0;    ///< The game's own number, for doors that meet only their match.
    point slot_size{};
};

/// A tile that a glyph may become.
template <class Tile> struct outcome {
    Tile tile{};
    bool walk = false; ///< Whether the hero can be on it.
};

/// The part of a palette that is the same for every type of tile.
class glyph_table {
public:
    /// A rule, and where its outcomes lie among those of all glyphs.
    struct entry : glyph_rule {
        int first = 0;
        int count = 0;
    };

    /// Every glyph, in the order in which they were added.
    const std::string& glyphs() const { return glyphs_; }
    bool has(char glyph) const { return glyphs_.find(glyph) != std::string::npos; }

    /// The table must have the glyph.
    const entry& operator[](char glyph) const { return entries_[places_[glyph & 127]]; }

    /// Whether the hero can be on outcome `index` of a glyph.
    bool walks(char glyph, int index) const { return walks_[(*this)[glyph].first + index] != 0; }

protected:
    fault add_rule(glyph_rule rule, span_of<const std::uint8_t> walks, std::string_view path);

private:
    std::string glyphs_;
    array_of<std::uint8_t, 128> places_{};
    vector_of<entry> entries_;
    vector_of<std::uint8_t> walks_;
};

/// What each glyph of some drawings means, for tiles of any type.
template <class Tile> class palette : public glyph_table {
public:
    /// Gives a glyph its meaning. With several outcomes it is a chance, and each is as likely. `path` begins errors.
    fault add(glyph_rule rule, const vector_of<outcome<Tile>>& outcomes = {}, std::string_view path = "palette") {
        vector_of<std::uint8_t> walkable;
        for (const outcome<Tile>& each : outcomes) walkable.push_back(each.walk ? 1 : 0);
        if (auto wrong = add_rule(std::move(rule), walkable, path)) return wrong;
        for (const outcome<Tile>& each : outcomes) tiles_.push_back(each.tile);
        return {};
    }

    /// The outcomes of all glyphs. An entry says where its own lie.
    const vector_of<Tile>& tiles() const { return tiles_; }

    /// The first outcome of a glyph, or `Tile{}` for a blank.
    Tile tile_of(char glyph) const { return (*this)[glyph].count == 0 ? Tile{} : tiles_[(*this)[glyph].first]; }

private:
    vector_of<Tile> tiles_;
};

} // namespace seedbed::rooms

#if SEEDBED_HEADER_ONLY
#include <seedbed/rooms/detail/palette_impl.hpp>
#endif
