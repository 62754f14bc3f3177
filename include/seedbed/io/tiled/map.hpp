#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/draw/tiling.hpp>
#include <seedbed/io/json_writer.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// A map for the Tiled editor, before it is spelled as .tmj or .tmx. A game may add to it in between.

namespace seedbed::io::tiled {

/// The version of Tiled's formats that is written.
inline constexpr std::string_view format_version = "1.8";

inline constexpr int tile_size = draw::tiling::tile_size;

/// More tiles would make an image over 8,192 pixels high, which many engines cannot load.
inline constexpr int most_tiles = 4096;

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
    grid<int> tiles{}; ///< Indices into `map::tiles`, or `no_tile`.
    vector_of<object> objects{};
    tiled::properties properties{};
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
    std::string image{};   ///< ...under this name.
    vector_of<tile> tiles{};
    vector_of<brush> brushes{};

    /// Adds an object to the top layer, and gives it its id.
    object& add(object thing) {
        thing.id = ++objects;
        return layers.back().objects.emplace_back(std::move(thing));
    }

    /// The number of cells in the image, the last few of which may be blank.
    int cells() const { return draw::tiling::columns * static_cast<int>(sheet.height) / tile_size; }
};

/// The `area` of a tile object that stands on a tile, and is so many tiles tall.
constexpr rect standing_on(point at, int height = 1) {
    return {at.x * tile_size, (at.y + 1) * tile_size, tile_size, height * tile_size};
}

namespace detail {

/// The name of the one tileset in each map.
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
