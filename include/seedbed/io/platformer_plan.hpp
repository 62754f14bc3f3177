#pragma once

#include <seedbed/io/detail/cell_chart.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/platformer/plan_path.hpp>

#include <cstddef>
#include <string>

namespace seedbed::io {

inline void write_descent(json_writer& out, const platformer::plan& route) {
    out.member("columns", route.shape.columns).member("rows", route.shape.rows);
    out.member("theme", route.shape.theme).member("path", route.path);
}

/// A platformer's way down through its grid of rooms.
inline void print_descent(text_writer& out, const platformer::plan& route) {
    grid<std::string> chart = detail::cell_chart(route.shape.columns, route.shape.rows);
    for (int y = 0; y < route.shape.rows; ++y) {
        for (int x = 0; x < route.shape.columns; ++x) chart[{2 * x, 2 * y}] = std::string(1, '.');
    }
    for (std::size_t i = 0; i < route.path.size(); ++i) {
        chart[route.path[i] * 2] = i == 0 ? "entrance" : i + 1 == route.path.size() ? "exit" : "room";
        if (i > 0) chart[route.path[i - 1] + route.path[i]] = detail::arrow(route.path[i] - route.path[i - 1]);
    }
    detail::print_chart(out, chart);
}

} // namespace seedbed::io
