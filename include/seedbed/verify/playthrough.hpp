#pragma once

// The rules of the top-down proof, one move at a time, for a game to play by.

#include <seedbed/core/config.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/verify/play_state.hpp>

#include <cstdint>
#include <utility>

namespace seedbed::verify {

/// What keeps the hero from a step.
enum class obstacle : std::uint8_t {
    none,
    ground, ///< The tile is not walkable, or off the map.
    gear,   ///< The hero lacks what the tile `needs`.
    valve,  ///< One is entered or left against its direction.
    door,
    gate,
    secret, ///< A secret door that has not been found.
    block,
    won,          ///< Play has ended.
    no_such_move, ///< The step is too long, or diagonal in a level without diagonals; or no portal leads from here.
};

/// A level seen from above, with a hero in it. A game that moves its hero by this plays by the rules that the level
/// was proved under. A copy is a snapshot.
class playthrough : public play_state {
public:
    /// Puts the hero on the start. The error is for a level that cannot be played from above.
    static result<playthrough> begin(level map);

    /// What would keep the hero from a step. A `stride` such as `{1, -1}` is a diagonal one.
    obstacle obstacle_to(direction way) const { return obstacle_to(step(way)); }
    obstacle obstacle_to(point stride) const;

    /// Takes a step, and with it the key or the door that is there. If it returns an obstacle, nothing has changed.
    obstacle walk(direction way) { return walk(step(way)); }
    obstacle walk(point stride);

    /// Goes to where the portal underfoot leads, which may be on another floor.
    obstacle take_portal();

    /// Flips the lever underfoot. False if there is none, or it flips once and is on.
    bool flip();

    /// Lets the hero through the secret door on a tile from now on. False if none is hidden there. The game decides
    /// what it takes to find one.
    bool uncover(point at);

private:
    explicit playthrough(level map) : play_state(std::move(map)) {}

    obstacle obstacle_on(int number, point to, point stride) const;
};

} // namespace seedbed::verify

#if SEEDBED_HEADER_ONLY
#include <seedbed/verify/detail/playthrough_impl.hpp>
#endif
