#pragma once

#include <seedbed/core/fields.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/mission/plan.hpp>

#include <string>

namespace seedbed::metroidvania {

/// The most columns, and the most rows, of cells.
inline constexpr int longest_side = 32;

/// What may differ from level to level without making the generator again.
struct outline {
    int columns = 6;
    int rows = 5;
    std::string pattern{};

    static void fields(auto& self, auto& field) {
        field("columns", self.columns, "The width of the map, in grid cells. A room covers one to four cells.",
              limits{3, longest_side});
        field("rows", self.rows, "The height of the map, in grid cells.", limits{3, longest_side});
        field("pattern", self.pattern,
              "The name of the pattern that arranges the regions and their locks. Leave it empty to let the seed "
              "choose.");
    }
};

/// A mission on a grid, with its locks still placeholders. The cell at `x`, `y` is the node `y * columns + x`.
struct plan {
    int columns = 0;
    int rows = 0;
    mission::plan<> cells{};

    point cell_of(int node) const { return {node % columns, node / columns}; }
    int node_at(point cell) const { return cell.y * columns + cell.x; }
};

} // namespace seedbed::metroidvania
