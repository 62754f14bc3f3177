#pragma once

#include <seedbed/core/config.hpp>
#include <seedbed/core/graph.hpp>
#include <seedbed/core/path.hpp>
#include <seedbed/world/map.hpp>

#include <cstdint>

namespace seedbed::world {

/// The travel graph. Nodes have the ids of the cells, and edges those of the routes.
graph<nothing> travel_graph(const map& land);

/// The quickest ways from a cell to all others, in days.
path_tree<std::int64_t> journeys_from(const map& land, int from);

} // namespace seedbed::world

#if SEEDBED_HEADER_ONLY
#include <seedbed/world/detail/travel_impl.hpp>
#endif
