#pragma once

// What the proof plays: areas, and exits between them. It knows nothing of tiles or of how the hero moves.

#include <seedbed/core/containers.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/entity.hpp>

#include <string>
#include <utility>

namespace seedbed::verify {

/// Somewhere that the hero can be: a tile, a ledge, a room.
struct area {
    point at{}; ///< Stands for it in walks and reasons.
    /// The start, a goal, a key, a door, a secret, a lever or a gate, which acts as it does from above. Or null.
    const entity* fixture = nullptr;
    int floor = 0;
    bool needs_tools = false; ///< Whether it is no fault that the hero is stranded here.
};

/// What an exit asks of the hero, and what taking it does.
struct exit_terms {
    vector_of<std::string> keys{};   ///< To hold. They are not spent. List an id twice to ask for two.
    vector_of<const entity*> open{}; ///< Doors and gates that must be open.
    vector_of<const entity*> shut{}; ///< Doors and gates that must be shut.
    bool hurts = false;              ///< A player may take it, but a win must not need it.
    const entity* opens = nullptr;   ///< A door that it opens, for that door's keys.
    const entity* flips = nullptr;   ///< A lever that it turns on or off...
    bool turns_on = true;            ///< ...and which of the two.
};

/// The terms of an exit that asks and does nothing.
inline constexpr int no_terms = -1;

/// One move, in one direction.
struct area_exit {
    int from = 0;
    int to = 0;
    int terms = no_terms;
};

/// A level as areas and exits, which refer to each other by index. The entities must outlive it.
struct play_graph {
    vector_of<area> areas{};
    vector_of<area_exit> exits{};
    vector_of<exit_terms> terms{};
    vector_of<std::string> carried{}; ///< The keys that the hero starts with.
    bool round_trip = false;          ///< Whether the hero must get back to the start after a goal.

    /// Each of these two returns the index of what it added.
    int add_area(const area& more) {
        areas.push_back(more);
        return count_of(areas) - 1;
    }
    int add_terms(exit_terms more) {
        terms.push_back(std::move(more));
        return count_of(terms) - 1;
    }

    void add_exit(int from, int to, int its_terms = no_terms) { exits.push_back({from, to, its_terms}); }
};

} // namespace seedbed::verify
