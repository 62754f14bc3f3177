#pragma once

// One move of a hero seen from the side.

#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/verify/side_view_terrain.hpp>

#include <cstdint>
#include <optional>

namespace seedbed::verify {

/// Whether a way may have falls that hurt.
enum class falls : std::uint8_t { gentle, any };

/// The tile on which a hero who is let go at `at` comes to rest. Empty if it does not fit there, or meets a hazard.
inline std::optional<point> landing_below(const side_terrain& ground, point at) {
    while (ground.fits(at) && !ground.rests(at)) ++at.y;
    return ground.fits(at) ? std::optional(at) : std::nullopt;
}

/// How the hero gets from one tile of a walk to the next: the tile on which the step or jump ends and the fall
/// begins, by the lowest jump that does it. Empty if no single move does.
inline std::optional<point> release_of(const side_terrain& ground, point from, point to) {
    if (!ground.rests(from) || !ground.rests(to)) return std::nullopt;
    if (from.x == to.x && from.y < to.y && landing_below(ground, from + point{0, 1}) == to) return from + point{0, 1};
    for (int rise = 0; rise <= ground.highest_jump() && ground.fits({from.x, from.y - rise}); ++rise) {
        point at{from.x, from.y - rise};
        if (magnitude(to.x - at.x) > ground.carry(rise)) continue;
        while (at.x != to.x && ground.fits(at)) at.x += at.x < to.x ? 1 : -1;
        if (at != from && landing_below(ground, at) == to) return at;
    }
    return std::nullopt;
}

/// The longest fall that a way may have.
inline int longest_fall(const side_terrain& ground, falls allowed) {
    return allowed == falls::gentle ? ground.safe_fall() : longest_level_side;
}

} // namespace seedbed::verify
