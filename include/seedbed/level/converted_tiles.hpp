#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/level/tile.hpp>

#include <type_traits>
#include <utility>
#include <vector>

namespace seedbed {

/// Tiles as what `convert` makes of their lines of a legend. It is called once for each line.
template <class Kind, class Convert>
auto converted_tiles(const grid<tile_id>& tiles, const std::vector<Kind>& legend, Convert convert) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Convert&, const Kind&>>> converted;
    converted.reserve(legend.size());
    for (const Kind& kind : legend) converted.push_back(convert(kind));
    return tiles.map([&](tile_id id) { return std::as_const(converted)[id]; });
}

} // namespace seedbed
