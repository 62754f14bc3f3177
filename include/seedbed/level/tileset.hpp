#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/decimal.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/point.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// A game's own tiles, as far as choosing among them needs to know. It is plain data, from any editor or from none.

namespace seedbed {

/// A tile of a tileset, and how it is drawn. As in Tiled, x and y are swapped first, and then the flips apply.
struct oriented_tile {
    int id = -1; ///< Below 0 for no tile.
    bool flip_x = false;
    bool flip_y = false;
    bool swap_xy = false;

    constexpr bool empty() const { return id < 0; }
    /// After one more quarter turn clockwise.
    constexpr oriented_tile turned() const { return {id, !flip_y, flip_x, !swap_xy}; }
    /// After left and right are swapped.
    constexpr oriented_tile mirrored() const { return {id, !flip_x, flip_y, swap_xy}; }

    friend constexpr bool operator==(oriented_tile, oriented_tile) = default;
};

/// The terrain at a tile's top edge, its top right corner, and so on clockwise: 0 for none, or else 1 more than an
/// index into `terrain_set::terrains`.
using terrain_pattern = array_of<int, 8>;

/// The pattern that a tile shows when it is drawn flipped.
constexpr terrain_pattern shown_pattern(const terrain_pattern& own, oriented_tile drawn) {
    terrain_pattern shown{};
    for (int from = 0; from < 8; ++from) {
        int to = drawn.swap_xy ? 14 - from : from;
        if (drawn.flip_x) to = 16 - to;
        if (drawn.flip_y) to = 20 - to;
        shown[to % 8] = own[from];
    }
    return shown;
}

/// Where the tiles of a terrain set must match.
enum class terrain_match : std::uint8_t { corner, edge, mixed };

constexpr std::array<std::string_view, 3> names_of(terrain_match /*tag*/) { return {"corner", "edge", "mixed"}; }

/// Tiles that fit together, also known as a Wang set.
struct terrain_set {
    struct terrain {
        std::string name{};
        decimal probability = 1;
    };

    struct tile {
        int id = 0;
        terrain_pattern pattern{};
    };

    std::string name{};
    terrain_match match = terrain_match::corner;
    vector_of<terrain> terrains{};
    vector_of<tile> tiles{};
};

struct tileset {
    struct tile {
        int id = 0;
        std::string type{};      ///< Its class.
        decimal probability = 1; ///< Its weight among the tiles that would do as well.
    };

    std::string name{};
    vector_of<tile> tiles{}; ///< All of them, by rising id.
    vector_of<terrain_set> terrain_sets{};
    bool flip_x = false; ///< These three say how the tiles of terrain sets may be drawn, to stand in for others.
    bool flip_y = false;
    bool rotate = false;
    bool prefer_unflipped = false; ///< Whether that is done only for patterns that no tile has as drawn.

    /// The tile with an id, or null.
    const tile* find(int id) const {
        const auto found = std::ranges::lower_bound(tiles, id, {}, &tile::id);
        return found != tiles.end() && found->id == id ? &*found : nullptr;
    }
};

/// How the tiles of a tileset's terrain sets may be drawn: as they are, and then each other way. None has an id.
inline vector_of<oriented_tile> allowed_poses(const tileset& art) {
    vector_of<oriented_tile> poses(1);
    for (int at = 0; at < count_of(poses); ++at) {
        const oriented_tile pose = poses[at];
        if (art.rotate) add_once(poses, pose.turned());
        if (art.flip_x) add_once(poses, pose.mirrored());
        if (art.flip_y) add_once(poses, pose.mirrored().turned().turned());
    }
    return poses;
}

/// Says which tiles stand for some ground, decoration or entity, where no class or terrain has its name.
struct tile_mapping {
    std::string name{};
    std::string terrain{};
    std::string type{};
    vector_of<int> tiles{};
    bool above = false;

    static void fields(auto& self, auto& field) {
        field("name", self.name,
              "What these tiles draw: the name of some ground or decoration, or an entity's kind or role.");
        field("terrain", self.terrain,
              "Draws this ground with the tileset's terrain of this name, which has edges and corners.");
        field("class", self.type, "Uses the tiles that have this class in the tileset.");
        field("tiles", self.tiles, "Uses the tiles that have these ids in the tileset.", limits{0, 1 << 28});
        field("above", self.above,
              "Draws the border on this ground's own cells, as for a road. Otherwise the ground that blocks the hero "
              "gets the border. This applies to edge sets.");
    }
};

} // namespace seedbed
