#pragma once

// The top-down proof for a game's own tile type.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/verify/report.hpp>
#include <seedbed/verify/top_down.hpp>

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::verify {

/// What a tile means to a hero seen from above.
struct ground {
    bool walk = false;
    vector_of<std::string> needs{}; ///< The keys to hold when stepping on it.
};

/// Where a level is won.
enum class trip : std::uint8_t {
    one_way, ///< On a goal.
    round,   ///< On the start, after a goal.
};

/// A function from a tile to its `ground` or `tile_kind`, or just to whether it can be walked on.
template <class Meaning, class Tile>
concept tile_meaning = requires(Meaning meaning, const Tile& tile) {
    { meaning(tile) } -> std::same_as<bool>;
} || requires(Meaning meaning, const Tile& tile) {
    { meaning(tile).walk } -> std::convertible_to<bool>;
    { meaning(tile).needs } -> std::convertible_to<const std::vector<std::string>&>;
};

/// One floor of a level, in a game's own tile type.
template <class Tile> struct own_floor {
    grid<Tile> tiles{};
    std::vector<entity> entities{};
};

namespace detail {

/// Fills in a floor. The first two lines of its legend are a wall and a floor.
template <class Tile, class Meaning>
fault read_floor(const grid<Tile>& tiles, Meaning& meaning, std::span<const entity> entities, level& into) {
    into.entities.assign(entities.begin(), entities.end());
    into.legend = {{.walk = false}, {.walk = true}};
    const auto id_of = [&kinds = into.legend](const auto& meant) {
        if constexpr (std::same_as<decltype(meant), const bool&>) {
            return meant ? 1 : 0;
        } else {
            if (!meant.walk || meant.needs.empty()) return meant.walk ? 1 : 0;
            const std::vector<std::string>& needs = meant.needs;
            int id = 2;
            while (id < count_of(kinds) && kinds[id].needs != needs) ++id;
            if (id == count_of(kinds)) kinds.push_back({.walk = true, .needs = needs});
            return id;
        }
    };
    into.tiles = grid<tile_id>(tiles.width(), tiles.height());
    for (int i = 0; i < count_of(tiles.tiles()); ++i) {
        const int id = id_of(meaning(tiles.tiles()[i]));
        if (id >= most_tile_kinds) {
            return bad_input("tiles: with the tile at ", tiles.point_at(i).x, ',', tiles.point_at(i).y,
                             " there are over ", most_tile_kinds - 2,
                             " different lists of needs; use fewer, or doors in their place");
        }
        into.tiles.tiles()[i] = static_cast<tile_id>(id);
    }
    return {};
}

inline result<report> judge_by(const play_rules& rules, level& map, const options& settings) {
    rules.apply_to(map);
    context run = unlimited_run();
    return judge_top_down(map, settings, run);
}

} // namespace detail

/// The verdict on any grid, seen from above. The error is for a level that cannot be played at all.
template <class Tile, tile_meaning<Tile> Meaning>
result<report> judge(const grid<Tile>& tiles, Meaning meaning, std::span<const entity> entities,
                     const play_rules& rules, const options& settings = {}) {
    level map;
    if (auto wrong = detail::read_floor(tiles, meaning, entities, map)) return *wrong;
    return detail::judge_by(rules, map, settings);
}

template <class Tile, tile_meaning<Tile> Meaning>
result<report> judge(const grid<Tile>& tiles, Meaning meaning, std::span<const entity> entities,
                     trip kind = trip::one_way, const options& settings = {}) {
    return judge(tiles, std::move(meaning), entities, play_rules{.round_trip = kind == trip::round}, settings);
}

/// The same for several floors, which portals join.
template <class Tile, tile_meaning<Tile> Meaning>
result<report> judge(const std::vector<own_floor<Tile>>& floors, Meaning meaning, const play_rules& rules = {},
                     const options& settings = {}) {
    level map;
    for (const own_floor<Tile>& each : floors) {
        level& into = &each == floors.data() ? map : map.add_floor({});
        if (auto wrong = detail::read_floor(each.tiles, meaning, each.entities, into)) return *wrong;
    }
    return detail::judge_by(rules, map, settings);
}

} // namespace seedbed::verify
