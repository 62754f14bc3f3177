#pragma once

#include <seedbed/random/selection.hpp>

namespace seedbed {

/// Use `selection`.
struct heats : selection {
    heats() = default;
    explicit heats(span_of<const runner> runners) : selection(runners) {}
    template <class... Allowed> int winner(seed from, Allowed... allowed) const { return pick(from, allowed...); }
};

} // namespace seedbed
