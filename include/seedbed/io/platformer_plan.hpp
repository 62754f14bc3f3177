#pragma once

#include <seedbed/io/detail/cell_chart.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/platformer/plan_path.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace seedbed::io {

namespace detail {

/// None, for a game's own plan that the platformer cannot build.
inline std::vector<point> cells_on(const platformer::plan& route) {
    std::vector<point> cells;
    if (const auto path = platformer::path_of(route)) {
        for (const platformer::path_room& each : *path) cells.push_back(each.cell);
    }
    return cells;
}

} // namespace detail

inline void write_descent(json_writer& out, const platformer::plan& route) {
    out.member("columns", route.shape.columns).member("rows", route.shape.rows);
    out.member("theme", route.shape.theme).member("direction", name_of(route.shape.direction));
    out.member("path", detail::cells_on(route));
}

/// A platformer's way through its grid of rooms.
inline void print_descent(text_writer& out, const platformer::plan& route) {
    grid<std::string> chart = detail::cell_chart(route.shape.columns, route.shape.rows);
    for (int y = 0; y < route.shape.rows; ++y) {
        for (int x = 0; x < route.shape.columns; ++x) chart[{2 * x, 2 * y}] = std::string(1, '.');
    }
    const std::vector<point> path = detail::cells_on(route);
    for (std::size_t i = 0; i < path.size(); ++i) {
        chart[path[i] * 2] = i == 0 ? "entrance" : i + 1 == path.size() ? "exit" : "room";
        if (i > 0) chart[path[i - 1] + path[i]] = detail::arrow(path[i] - path[i - 1]);
    }
    detail::print_chart(out, chart);
}

} // namespace seedbed::io
