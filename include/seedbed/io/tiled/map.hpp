#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/draw/tiling.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/level/level.hpp>
#include <seedbed/level/tileset.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// A map for the Tiled editor, before it is spelled as .tmj or .tmx. A game may add to it in between.

namespace seedbed::io::tiled {

/// The version of Tiled's formats that is written.
inline constexpr std::string_view format_version = "1.8";

/// In seedbed's own tileset, in pixels.
inline constexpr int tile_size = draw::tiling::tile_size;

/// Many engines cannot load a larger image.
inline constexpr int longest_image_side = 8192;
inline constexpr int most_tiles = draw::tiling::most_tiles;

/// What a layer or an object holds for a tile of the tileset that starts at `first`. Flips are in its top bits.
constexpr int tile_index(int first, oriented_tile tile) {
    const std::uint32_t flips = (tile.flip_x ? 4U : 0U) | (tile.flip_y ? 2U : 0U) | (tile.swap_xy ? 1U : 0U);
    return tile.empty() ? draw::tiling::no_tile
                        : static_cast<int>(static_cast<std::uint32_t>(first + tile.id) | flips << 29U);
}

/// The number that Tiled has for it.
constexpr std::uint32_t gid_of(int index) { return static_cast<std::uint32_t>(index) + 1; }

enum class property_type : std::uint8_t { text, whole, real, boolean, object };

constexpr std::array<std::string_view, 5> names_of(property_type /*tag*/) {
    return {"string", "int", "float", "bool", "object"};
}

struct property {
    std::string name{};
    property_type type = property_type::text;
    std::string value{}; ///< The text, or the spelling of a number or a boolean.
};

/// The custom properties of a map, a layer, a tile or an object.
struct properties {
    vector_of<property> all{};
    vector_of<json_value> drawn{}; ///< Those that a designer set in Tiled, in its JSON form.

    /// The value of one of `all`, or nothing.
    std::string_view text_of(std::string_view name) const {
        const int at = index_named(all, name);
        return at < 0 ? std::string_view() : all[at].value;
    }

    /// Tiled has no type for a list, so that is written as JSON in a string.
    template <class T> properties& add(std::string name, const T& value) {
        using enum property_type;
        if constexpr (std::is_convertible_v<T, std::string_view>) {
            all.push_back({std::move(name), text, std::string(value)});
        } else if constexpr (named_enum<T>) {
            add(std::move(name), name_of(value));
        } else {
            const property_type type = std::is_same_v<T, bool>      ? boolean
                                       : whole_number<T>            ? whole
                                       : std::is_same_v<T, decimal> ? real
                                                                    : text;
            all.push_back({std::move(name), type, json_writer{}.value(value).take()});
        }
        return *this;
    }

    /// Leaves out a text or a list that is empty.
    template <class T> properties& add_if_any(std::string name, const T& value) {
        return value.empty() ? *this : add(std::move(name), value);
    }

    /// The game's own JSON, if it gave any.
    properties& data(const json_text& own) { return add_if_any("data", own.text); }
};

struct tile {
    std::string type{}; ///< Its class.
    tiled::properties properties{};
};

/// The tiles of one kind of ground, with which Tiled's terrain brush draws the edges by itself.
struct brush {
    std::string name{};
    vector_of<std::pair<int, std::uint8_t>> tiles{}; ///< Each with its mask. The first stands for them all.
};

/// A tile object if it has a `tile`, a polyline if it has a `line`, and otherwise a rectangle.
struct object {
    int id = 0;
    std::string name{};
    std::string type{}; ///< Its class.
    rect area{};        ///< In pixels, as Tiled has it: a tile object's `y` is its bottom.
    int tile = draw::tiling::no_tile;
    vector_of<point> line{}; ///< In pixels from the corner of `area`.
    tiled::properties properties{};
};

/// A tile layer if it has `tiles`, and otherwise an object layer.
struct layer {
    std::string name{};
    bool visible = true;
    grid<int> tiles{}; ///< Indices into `map::tiles`, results of `tile_index`, or `no_tile`.
    vector_of<object> objects{};
    tiled::properties properties{};
    draw::xy offset{};             ///< In pixels.
    json_value settings{};         ///< From a template's layer: its opacity, tint and so on, in Tiled's JSON form...
    vector_of<json_value> drawn{}; ///< ...and its objects.
};

/// A tileset of the game's own.
struct linked_tileset {
    int first = 0;      ///< The index of its tile 0 in the map.
    std::string file{}; ///< If this is empty...
    json_value tree{};  ///< ...it is written within the map, from Tiled's JSON form.
};

struct map {
    std::string part{}; ///< What tells it from the other maps of its result: "03", "below". Empty for the main one.
    int floor = 0;      ///< Which floor of its level it is.
    int width = 0;
    int height = 0;
    tiled::properties properties{};
    vector_of<layer> layers{};
    int objects = 0; ///< The highest id of an object.

    draw::picture sheet{}; ///< The tileset's image, to be saved as a PNG beside the map...
    std::string image{};   ///< ...under this name. Both are empty if it has only `tilesets`.
    vector_of<tile> tiles{};
    vector_of<brush> brushes{};

    point cell{tile_size, tile_size}; ///< In pixels.
    vector_of<linked_tileset> tilesets{};
    vector_of<std::string> notes{};        ///< What those lacked. It is not written.
    std::shared_ptr<const level> source{}; ///< What it shows, for `restyled`.

    /// Adds an object to the top layer, and gives it its id.
    object& add(object thing) {
        thing.id = ++objects;
        return layers.back().objects.emplace_back(std::move(thing));
    }

    /// The number of cells in the image, the last few of which may be blank.
    int cells() const { return draw::tiling::columns * static_cast<int>(sheet.height) / cell.y; }
};

/// The `area` of a tile object that stands on a tile, and is so many tiles tall.
constexpr rect standing_on(point at, int height = 1) {
    return {at.x * tile_size, (at.y + 1) * tile_size, tile_size, height * tile_size};
}

namespace detail {

/// The name of seedbed's own tileset in a map.
inline constexpr std::string_view tileset_name = "seedbed";
inline constexpr std::string_view brush_color = "#ff8800";

/// For each neighbor clockwise from north, 1 if the tile joins it.
inline std::vector<int> wang_id(std::uint8_t mask) {
    std::vector<int> id(8);
    for (std::size_t bit = 0; bit < id.size(); ++bit) id[bit] = mask >> bit & 1;
    return id;
}

} // namespace detail
} // namespace seedbed::io::tiled
