#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/integer.hpp>
#include <seedbed/core/point.hpp>
#include <seedbed/draw/color.hpp>
#include <seedbed/draw/voronoi.hpp>
#include <seedbed/geometry/diagram.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/voronoi/map.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace seedbed::io {

/// The members of one cell: `x` and `y`, which are those of `site`, and `polygon` and `neighbors`.
inline void write_cell(json_writer& out, const geometry::diagram& cells, int cell, geometry::position site) {
    out.member("x", site.x).member("y", site.y).key("polygon").begin_list();
    for (const geometry::side each : cells.sides(cell)) {
        const geometry::position corner = cells.box().place(cells.corner(each.from));
        out.begin_list().value(corner.x).value(corner.y).end_list();
    }
    out.end_list().key("neighbors").begin_list();
    for (const int other : cells.neighbors(cell)) out.value(other);
    out.end_list();
}

/// The members of a `voronoi` document.
inline void write_voronoi(json_writer& out, const voronoi::map& made) {
    const geometry::lattice& box = made.cells.box();
    out.member("width", box.width()).member("height", box.height()).member("step", box.step());
    int cell = 0;
    out.objects("cells", made.points, [&](geometry::position site) { write_cell(out, made.cells, cell++, site); });
}

namespace detail {

/// The character for an edge between two sites.
inline std::string_view edge_mark(point a, point b) {
    const std::int64_t across = std::int64_t{b.x} - a.x;
    const std::int64_t down = std::int64_t{b.y} - a.y;
    if (magnitude(across) > 4 * magnitude(down)) return "|";
    if (4 * magnitude(across) < 3 * magnitude(down)) return "-";
    return (across > 0) == (down > 0) ? "/" : "\\";
}

/// The cell under each character of a text picture. A character is about twice as high as wide.
inline grid<int> cells_under_text(const geometry::diagram& cells) {
    const std::int64_t width = cells.box().extent().x;
    const std::int64_t height = cells.box().extent().y;
    const auto characters = [&](std::int64_t steps) {
        return greater(static_cast<int>(96 * steps / greater(width, height)), 2);
    };
    const auto middle = [](int part, int parts, std::int64_t whole) {
        return static_cast<int>((2 * part + 1) * whole / parts / 2);
    };
    grid<int> under(characters(width), characters(height) / 2);
    for (int y = 0; y < under.height(); ++y) {
        for (int x = 0; x < under.width(); ++x) {
            under[{x, y}] = cells.cell_at({middle(x, under.width(), width), middle(y, under.height(), height)});
        }
    }
    return under;
}

/// The edges and sites of a diagram, as characters.
inline grid<std::string_view> text_marks(const geometry::diagram& cells, const grid<int>& under) {
    grid<std::string_view> marks(under.width(), under.height(), " ");
    for (int i = 0; i < count_of(under.tiles()); ++i) {
        const point at = under.point_at(i);
        for (const direction way : {direction::east, direction::south}) {
            const int other = under.get(at + step(way), under[at]);
            if (other == under[at]) continue;
            // Each edge is drawn from one direction only, which keeps it one character thick.
            const std::string_view mark = edge_mark(cells.site(under[at]), cells.site(other));
            if ((mark == "-") == (way == direction::south)) marks[at] = mark;
        }
    }
    if (cells.cell_count() * 8 > count_of(under.tiles())) return marks;
    const auto part = [](std::int64_t steps, int parts, int whole) {
        return static_cast<int>(steps * parts / (whole + 1));
    };
    const point extent = cells.box().extent();
    for (const point at : cells.sites())
        marks[{part(at.x, under.width(), extent.x), part(at.y, under.height(), extent.y)}] = "o";
    return marks;
}

} // namespace detail

/// The box in characters: the cells' outlines, and an `o` for each site if there is room.
inline void print_voronoi(text_writer& out, const voronoi::map& made) {
    const geometry::diagram& cells = made.cells;
    out.line(fmt::format("{} {} in {} x {}", cells.cell_count(), cells.cell_count() == 1 ? "cell" : "cells",
                         cells.box().width(), cells.box().height()));
    if (cells.cell_count() == 0) return;
    const grid<int> under = detail::cells_under_text(cells);
    const grid<std::string_view> marks = detail::text_marks(cells, under);
    const vector_of<std::uint8_t> colors = draw::color_cells(cells);
    const std::string rule = concat('+', std::string(static_cast<std::size_t>(under.width()), '-'), '+');
    out.line(rule);
    for (int y = 0; y < under.height(); ++y) {
        out.add("|");
        for (int x = 0; x < under.width(); ++x) {
            const draw::color fill = draw::cell_colors[colors[under[{x, y}]]];
            out.add(marks[{x, y}], {.fill = draw::rgb(0x202020), .background = fill});
        }
        out.line("|");
    }
    out.line(rule);
}

} // namespace seedbed::io
