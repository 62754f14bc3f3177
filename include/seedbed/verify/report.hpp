#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>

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
    vector_of<point> path{}; ///< From the start: a winning walk if safe, a walk into a dead end if losable.
    vector_of<int> flips{};  ///< The indices in `path` at which the hero flips the lever underfoot.
    std::string reason{};    ///< The verdict's cause, in a sentence for a designer.
    vector_of<int> floors{}; ///< The floor of each step of `path`. Empty if the level has only one.

    friend bool operator==(const report&, const report&) = default;
};

/// Settings of the proof.
struct options {
    /// Past this many states, the verdict is `undecided`. A state takes up to about 200 bytes.
    int max_states = 1'000'000;
};

} // namespace seedbed::verify
