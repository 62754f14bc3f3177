#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/layout/arrangement.hpp>
#include <seedbed/level/level.hpp>

#include <string>

namespace seedbed::layout {

/// A level, with what an engine needs to place its own prefabs. Its first placements are its `rooms`, in their order.
struct map : level {
    std::string graph_name{};
    vector_of<placement> placements{};
    vector_of<doorway> doorways{};

    friend bool operator==(const map&, const map&) = default;
};

} // namespace seedbed::layout
