#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/level/level.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::verify {

/// What the proof says of a level.
enum class verdict : std::uint8_t {
    safe,       ///< It can be won, and no play leads to a dead end.
    unwinnable, ///< There is no win without secrets.
    losable,    ///< It can be won, but some play leads to where it no longer can.
    undecided,  ///< The proof met one of its limits.
};

constexpr std::array<std::string_view, 4> names_of(verdict /*tag*/) {
    return {"safe", "unwinnable", "losable", "undecided"};
}

/// A verdict with its evidence.
struct report {
    verify::verdict verdict = verify::verdict::undecided;
    vector_of<point> path{};            ///< From the start: a winning walk if safe, a walk into a dead end if losable.
    vector_of<int> flips{};             ///< The indices in `path` at which the hero flips the lever underfoot.
    std::string reason{};               ///< The verdict's cause, in a sentence for a designer.
    vector_of<int> floors{};            ///< The floor of each tile of `path`. Empty if there is only one floor.
    vector_of<door_opening> openings{}; ///< From the side: where in `path` the hero opens doors.

    friend bool operator==(const report&, const report&) = default;
};

/// Settings of the proof.
struct options {
    /// Past this many states, the verdict is `undecided`. A state takes up to about 200 bytes.
    int max_states = 1'000'000;
};

/// The rules of a level that is given in a game's own types. A `level` has them as fields.
struct play_rules {
    bool round_trip = false;          ///< Whether the hero must get back to the start after a goal.
    vector_of<std::string> carried{}; ///< The keys that the hero starts with.
    bool diagonals = false;           ///< From above: whether the hero also steps diagonally.

    void apply_to(level& map) const {
        map.round_trip = round_trip;
        map.carried = carried;
        map.diagonals = diagonals;
    }
};

/// A run that nothing cancels, and that has no step budget.
inline context unlimited_run() {
    static const run_options unlimited{.step_budget = INT64_MAX};
    return context(unlimited);
}

} // namespace seedbed::verify
