#pragma once

// What the doorways of a room seen from the side ask of a hero who gains abilities.

#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/hero.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/rooms/side_door.hpp>

#include <optional>
#include <string_view>

namespace seedbed::rooms {

/// A room's doorways, each surveyed with the others walled up.
struct door_survey {
    point hub{}; ///< A tile to rest on, in the room's main part.
    vector_of<side_door> doors{};
    int drain = -1;            ///< A doorway that must be open, since a hero can get to where it is the only way on.
    vector_of<point> floors{}; ///< The tiles on solid ground that the plain hero can visit from the hub and leave.
};

/// Whether one ability makes every jump that another does, and more.
bool is_better(const hero_moves& hero, int ability, int than);

/// Surveys a room, for a hero that `validate` accepts. Without a `hub`, it takes the largest part in which the plain
/// hero can go to and fro. A room that can strand a hero is refused. Errors begin with `path`.
result<door_survey> survey_doors(const grid<tile_physics>& tiles, const hero_moves& hero, std::optional<point> hub,
                                 std::string_view path);

} // namespace seedbed::rooms

#if SEEDBED_HEADER_ONLY
#include <seedbed/rooms/detail/door_survey_impl.hpp>
#endif
