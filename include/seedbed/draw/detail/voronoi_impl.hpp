#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/path.hpp>
#include <seedbed/draw/voronoi.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::draw {

SEEDBED_FUNC std::vector<std::uint8_t> color_cells(const geometry::diagram& cells) {
    vector_of<std::uint8_t> colors(cells.cell_count());
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        array_of<bool, cell_colors.size()> taken{};
        for (const int other : cells.neighbors(cell)) {
            if (other < cell) taken[colors[other]] = true;
        }
        int pick = cell % count_of(taken);
        for (int tries = 0; tries < count_of(taken) && taken[pick]; ++tries) pick = (pick + 1) % count_of(taken);
        colors[cell] = static_cast<std::uint8_t>(pick);
    }
    return colors;
}

namespace detail {

inline picture cells_picture(const geometry::diagram& cells, bool filled, std::string_view seed_text) {
    constexpr double margin = 20;
    constexpr color line_color = rgb(0x33384a);
    const point extent = cells.box().extent();
    const double count = greater(cells.cell_count(), 1);
    const double longer = clamped(std::round(12 * std::sqrt(count)), 960.0, 2400.0);
    const auto pixels = [&](int steps) {
        return std::round(longer * greater(1.0 * steps / greater(extent.x, extent.y), 0.05));
    };
    const xy size{pixels(extent.x), pixels(extent.y)};
    const auto place = [&](point at) {
        return xy{margin + size.x * at.x / extent.x, margin + size.y * at.y / extent.y};
    };
    const double cell_size = lesser(std::sqrt(size.x * size.y / count), 100.0);

    const vector_of<std::uint8_t> colors = color_cells(cells);
    std::array<path, cell_colors.size()> fills;
    path dots;
    std::vector<xy> corners;
    for (int cell = 0; cell < cells.cell_count(); ++cell) {
        corners.clear();
        for (const geometry::side each : cells.sides(cell)) corners.push_back(place(cells.corner(each.from)));
        fills[colors[cell]].polygon(corners);
        if (cell_size >= 8) dots.circle(place(cells.site(cell)), 0.6 + cell_size / 36);
    }

    picture out{size.x + 2 * margin, size.y + 2 * margin, rgb(0xfbf8f1), concat("Voronoi diagram, seed ", seed_text)};
    for (std::size_t i = 0; i < fills.size(); ++i) {
        out.add(std::move(fills[i]), {.fill = filled ? cell_colors[i] : color{},
                                      .stroke = filled ? line_color : lighter(line_color, 0.75),
                                      .width = lesser(cell_size / 24, 1.5)});
    }
    out.add(path{}.box({margin, margin}, size), {.stroke = line_color, .width = 2.5});
    out.add(std::move(dots), {.fill = line_color});
    return out;
}

} // namespace detail

SEEDBED_FUNC picture voronoi_picture(const voronoi::map& made, std::string_view seed_text) {
    return detail::cells_picture(made.cells, true, seed_text);
}

SEEDBED_FUNC picture sites_picture(const voronoi::sites& given, std::string_view seed_text) {
    const auto cells = geometry::diagram::make(given.box.width(), given.box.height(), given.points);
    return cells ? detail::cells_picture(*cells, false, seed_text) : picture{};
}

} // namespace seedbed::draw
