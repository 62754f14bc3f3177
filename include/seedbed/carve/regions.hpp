#pragma once

#include <seedbed/carve/bit_grid.hpp>
#include <seedbed/core/config.hpp>
#include <seedbed/core/containers.hpp>
#include <seedbed/core/context.hpp>

namespace seedbed::carve {

/// Tiles side by side in a row: the places from `first` to just before `end`.
struct tile_run {
    int first = 0;
    int end = 0;
    int region = 0;

    int length() const { return end - first; }
};

/// The parts of a set that hang together, numbered in the order of their first tiles.
struct regions {
    vector_of<tile_run> runs{}; ///< Row by row.
    vector_of<int> sizes{};

    /// The first of the largest regions. There must be one.
    int largest() const;

    /// For each of the set's `places`: `~region`, which is negative, or 0 outside the set. Incomplete if the run is
    /// over.
    vector_of<int> by_place(int places, step_meter& meter) const;
};

/// With `diagonals`, tiles that meet at a corner hang together. The result is incomplete if the run is over.
regions regions_of(const bit_grid& tiles, bool diagonals, step_meter& meter);

} // namespace seedbed::carve

#if SEEDBED_HEADER_ONLY
#include <seedbed/carve/detail/regions_impl.hpp>
#endif
