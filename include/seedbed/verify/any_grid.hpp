#pragma once

// The top-down proof for a game's own tile type.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/verify/detail/top_down.hpp>
#include <seedbed/verify/report.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace seedbed::verify {

/// What a tile means to a hero seen from above.
struct ground {
    bool walk = false;
    vector_of<std::string> needs{}; ///< The keys to hold when stepping on it.
};

/// Where a level is won.
enum class trip : std::uint8_t {
    one_way, ///< On the goal.
    round,   ///< On the start, after the goal.
};

/// A function from a tile to its `ground` or `tile_kind`, or just to whether it can be walked on.
template <class Meaning, class Tile>
concept tile_meaning = requires(Meaning meaning, const Tile& tile) {
    { meaning(tile) } -> std::same_as<bool>;
} || requires(Meaning meaning, const Tile& tile) {
    { meaning(tile).walk } -> std::convertible_to<bool>;
    { meaning(tile).needs } -> std::convertible_to<const std::vector<std::string>&>;
};

namespace detail {

/// Collects a legend, of which the first two lines are a wall and a floor.
class legend_builder {
public:
    static int id_of(bool walk) { return walk ? 1 : 0; }

    template <class Ground> int id_of(const Ground& meant) {
        if (!meant.walk || meant.needs.empty()) return id_of(static_cast<bool>(meant.walk));
        const auto id = static_cast<int>(std::ranges::find(kinds_, meant.needs, &tile_kind::needs) - kinds_.begin());
        if (id == count_of(kinds_)) kinds_.push_back({.walk = true, .needs = meant.needs});
        return id;
    }

    const std::vector<tile_kind>& kinds() const { return kinds_; }

private:
    vector_of<tile_kind> kinds_{{.walk = false}, {.walk = true}};
};

} // namespace detail

/// The verdict on any grid, seen from above. The error is for a level that cannot be played at all.
template <class Tile, tile_meaning<Tile> Meaning>
result<report> judge(const grid<Tile>& tiles, Meaning meaning, std::span<const entity> entities,
                     trip kind = trip::one_way, const options& settings = {}) {
    detail::legend_builder legend;
    grid<tile_id> ids(tiles.width(), tiles.height());
    for (int i = 0; i < count_of(ids.tiles()); ++i) {
        const int id = legend.id_of(meaning(tiles.tiles()[i]));
        if (id >= most_tile_kinds) {
            return bad_input("tiles: with the tile at ", detail::text_of(ids.point_at(i)), " there are over ",
                             most_tile_kinds - 2, " different lists of needs; use fewer, or doors in their place");
        }
        ids.tiles()[i] = static_cast<tile_id>(id);
    }
    return detail::judge_top_down({ids, legend.kinds(), entities, kind == trip::round}, settings);
}

} // namespace seedbed::verify
