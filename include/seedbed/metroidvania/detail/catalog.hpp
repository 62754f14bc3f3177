#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/metroidvania/content.hpp>
#include <seedbed/mission/cycle_planner.hpp>
#include <seedbed/random/selection.hpp>
#include <seedbed/rooms/door_survey.hpp>
#include <seedbed/rooms/pose.hpp>
#include <seedbed/spawn/populate.hpp>

#include <cstdint>
#include <optional>

namespace seedbed::metroidvania {

namespace detail {

/// The sizes of rooms, in cells. The first is one cell.
inline constexpr array_of<point, 8> room_sizes{{{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}, {4, 1}, {1, 4}}}};

/// A bit for each side of each cell of a room.
using door_set = unsigned;

/// The bit for one side of the cell `at` of a room that is so many cells wide.
constexpr door_set door_bit(point at, int width, direction side) {
    return 1U << ((at.y * width + at.x) * 4 + static_cast<int>(side));
}

/// Barriers that are drawn are numbered: first the abilities, and then a passage that no hero can take back.
inline constexpr int one_way = rooms::most_abilities;

/// The doorways of a room that can be a barrier, where the passage points out of the room, and where it points in.
struct barrier_doors {
    door_set outward = 0;
    door_set inward = 0;
};

struct doorway {
    door_set bit = 0;
    rect tiles{};
};

/// A template as drawn or mirrored, with its chances rolled.
struct variant {
    door_set all = 0;
    door_set free = 0;  ///< The doorways by which the plain hero comes and goes.
    door_set drain = 0; ///< One that must not be walled up.
    int entry = 0;      ///< Its template.
    bool mirrored = false;
    array_of<barrier_doors, one_way + 1> bars{};
    grid<tile_id> tiles{};
    point spot{};
    vector_of<doorway> doors{};
    vector_of<rooms::mark> props{};
    vector_of<point> floors{};   ///< Open tiles with solid ground below...
    vector_of<point> ceilings{}; ///< ...and above.
    vector_of<marker> posts{};   ///< Where enemies and traps may stand.
};

struct indexed_template {
    int size = 0; ///< In `room_sizes`.
    std::uint64_t themes = 0;
    door_set doors = 0;
    unsigned barriers = 0; ///< A bit for each number that one of its variants has.
    vector_of<variant> variants{};
};

struct indexed_theme {
    array_of<tile_id, most_tile_kinds> tiles{}; ///< For each tile of the drawings, its own form.
    vector_of<tile_id> floor_decor{};
    vector_of<tile_id> ceiling_decor{};
};

} // namespace detail

struct catalog {
    content source;
    std::optional<mission::cycle_planner> planner{};
    std::optional<spawn::populate> spawner{};
    vector_of<tile_kind> legend{}; ///< The tiles of the drawings, and then those of each theme.
    vector_of<tile_kind> decor_legend{};
    tile_id rock = 0;
    tile_id air = 0;
    vector_of<detail::indexed_theme> themes{};
    vector_of<detail::indexed_template> templates{};
    array_of<selection, detail::room_sizes.size()> by_size{};
    /// By size, the templates that can be picked: for each barrier those that have it, and last all of them.
    array_of<array_of<vector_of<int>, detail::one_way + 2>, detail::room_sizes.size()> candidates{};
    selection any_theme{};
    selection any_treasure{};
    vector_of<mission::lock_kind> locks{}; ///< The content's, and then a terrain lock for each ability.
    selection doors_and_gates{};
    vector_of<rooms::ability_set> lesser_abilities{}; ///< For each ability, those that it makes needless.
    std::optional<rect> side_doorway{};               ///< Where doorways lie in a cell's left side...
    std::optional<rect> top_doorway{};                ///< ...and in its top.

    point cell() const { return {source.room_width, source.room_height}; }
    int ability_count() const { return count_of(source.hero.abilities); }

    /// The tiles of the doorway in one side of a cell, from its corner.
    rect doorway_in(direction side) const {
        if (is_horizontal(side)) return side_doorway->moved({side == direction::east ? cell().x - 1 : 0, 0});
        return top_doorway->moved({0, side == direction::south ? cell().y - 1 : 0});
    }
};

} // namespace seedbed::metroidvania
