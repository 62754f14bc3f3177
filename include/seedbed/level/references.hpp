#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/level/tile.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace seedbed {

/// Checks what content refers to, tiles among it.
struct references : first_fault {
    /// The id of a tile. If `walk` is given, the tile must agree with it and need no gear.
    tile_id tile(const std::vector<tile_kind>& legend, std::string_view name, std::string_view path,
                 std::optional<bool> walk = {}) {
        const int index = found(look_up(legend, name, "tile", path));
        const span_of<const tile_kind> kinds = legend;
        if (walk && (kinds[index].walk != *walk || !kinds[index].needs.empty())) {
            note(bad_input(path, ": the tile \"", name, "\" must have \"walk\": ", *walk ? "true" : "false",
                           " and no needs"));
        }
        return static_cast<tile_id>(index);
    }
};

} // namespace seedbed
