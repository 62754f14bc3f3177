#pragma once

// A grid of rooms as text, for the plans that come before any tile.

#include <seedbed/core/grid.hpp>
#include <seedbed/io/terminal.hpp>

#include <fmt/format.h>

#include <string>

namespace seedbed::io::detail {

/// Cells at even places, and what lies between them at odd ones.
inline grid<std::string> cell_chart(int columns, int rows) { return {2 * columns - 1, 2 * rows - 1, ""}; }

inline void print_chart(text_writer& out, const grid<std::string>& chart) {
    for (int y = 0; y < chart.height(); ++y) {
        std::string line;
        for (int x = 0; x < chart.width(); ++x)
            line += fmt::format("{0:^{1}.{1}}", printable(chart[{x, y}]), x % 2 == 0 ? 9 : 8);
        out.line(line.erase(line.find_last_not_of(' ') + 1));
    }
}

inline std::string arrow(point way) { return way.x > 0 ? "-->" : way.x < 0 ? "<--" : way.y > 0 ? "v" : "^"; }

} // namespace seedbed::io::detail
