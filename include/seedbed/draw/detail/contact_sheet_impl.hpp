#pragma once

#include <seedbed/core/integer.hpp>
#include <seedbed/core/text.hpp>
#include <seedbed/draw/contact_sheet.hpp>
#include <seedbed/draw/detail/board.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace seedbed::draw {

namespace detail {

struct paster {
    picture& out;
    xy corner;
    double scale;
    path frame;

    xy moved(xy at) const { return corner + at * scale; }
    path moved(const path& outline) const { return path{}.place(outline, corner, {scale, 0}); }

    void operator()(const shape& figure) const {
        style paint = figure.paint;
        paint.width *= scale;
        for (double& dash : paint.dashes) dash *= scale;
        out.add(moved(figure.outline), std::move(paint));
    }
    void operator()(label line) const {
        line.at = moved(line.at);
        line.size *= scale;
        out.add(std::move(line));
    }
    void operator()(const image& raster) const {
        out.add_image({moved(raster.corner), raster.size * scale, raster.pixels});
    }
    void operator()(const clip& window) const { out.clip_to(window.outline.empty() ? frame : moved(window.outline)); }
};

} // namespace detail

SEEDBED_FUNC void paste(picture& out, const picture& part, xy corner, double scale) {
    const detail::paster into{out, corner, scale, path{}.box(corner, xy{part.width, part.height} * scale)};
    if (!part.background.clear()) out.add(into.frame, {.fill = part.background});
    out.clip_to(into.frame);
    for (const auto& item : part.items) std::visit(into, item);
    out.clip_to({});
}

namespace detail {

/// The first lines of some paragraphs.
inline std::vector<label> wrapped_notes(const std::vector<std::string>& notes, double width) {
    constexpr std::size_t most_lines = 12;
    std::vector<label> lines;
    for (const std::string& note : notes) {
        lines.push_back({.size = 12, .fill = board::text_color});
        for (const std::string& word : words_of(note)) {
            label longer = lines.back();
            longer.text += (longer.text.empty() ? "" : " ") + word;
            if (longer.width() <= width * 1.08 || lines.back().text.empty()) lines.back() = std::move(longer);
            else lines.push_back({.at = {12, 0}, .text = word, .size = 12, .fill = board::text_color});
        }
    }
    if (lines.size() <= most_lines) return lines;
    lines[most_lines - 1] = {
        .text = concat("and ", lines.size() - most_lines + 1, " more lines"), .size = 12, .fill = board::faint};
    lines.resize(most_lines);
    return lines;
}

/// Gives the y of its foot.
inline double paint_sheet_frame(picture& out, const frame& each, xy corner, double width, double scale) {
    out.add(cut_to(
        {.at = corner + xy{0, 14}, .text = each.heading, .size = 14, .fill = board::text_color, .bold = true}, width));
    corner.y += 22;
    paste(out, each.shown, corner, scale);
    corner.y += each.shown.height * scale + 2;
    for (label& line : wrapped_notes(each.notes, width)) {
        corner.y += 16;
        line.at = line.at + corner;
        out.add(cut_to(std::move(line), width * 1.1));
    }
    return corner.y;
}

/// The size that holds all pictures but those that are far wider than most, which take two or three columns.
inline xy usual_size(const std::vector<frame>& frames) {
    std::vector<double> widths{1};
    xy size{1, 1};
    for (const frame& each : frames) {
        if (each.shown.width > 0) widths.push_back(each.shown.width);
        size = {greater(size.x, each.shown.width / 3), greater(size.y, each.shown.height)};
    }
    std::sort(widths.begin(), widths.end());
    for (const double width : widths) {
        if (width <= 1.5 * widths[(widths.size() + 1) / 3]) size.x = greater(size.x, width);
    }
    return size;
}

} // namespace detail

SEEDBED_FUNC picture contact_sheet(const std::vector<frame>& frames, const sheet_options& options) {
    const auto fit = [&](xy size) { return options.frame_size / greater(options.frame_size, greater(size.x, size.y)); };
    const xy usual = detail::usual_size(frames);
    const auto scale_of = [&](const picture& each) {
        return fit(options.one_scale ? usual : xy{each.width, each.height});
    };
    xy cell{320, 120};
    for (const frame& each : frames) {
        const xy size = xy{each.shown.width, each.shown.height} * scale_of(each.shown);
        cell = {greater(cell.x, options.one_scale ? usual.x * fit(usual) : size.x), greater(cell.y, size.y)};
    }
    const double pitch = cell.x + detail::board::gap;
    const auto columns_of = [&](const picture& each) {
        return static_cast<int>((each.width * scale_of(each) + detail::board::gap - 1) / pitch) + 1;
    };
    int count = 0;
    int columns = 1;
    for (const frame& each : frames) {
        count += columns_of(each.shown);
        columns = greater(columns, columns_of(each.shown));
    }
    const int rows = greater(static_cast<int>(std::lround(std::sqrt(count * cell.x / (cell.y + 40) / 1.7))), 1);
    columns = greater(columns, (count + rows - 1) / rows);

    picture out = detail::board::titled(options.title, columns * pitch - detail::board::gap);
    double top = out.height;
    for (int column = 0; const frame& each : frames) {
        const int span = columns_of(each.shown);
        if (column + span > columns) {
            column = 0;
            top = out.height;
        }
        const xy corner{detail::board::margin + column * pitch, top};
        const double foot =
            detail::paint_sheet_frame(out, each, corner, span * pitch - detail::board::gap, scale_of(each.shown));
        out.height = greater(out.height, std::ceil(foot + detail::board::gap));
        column += span;
    }
    out.height += detail::board::margin - detail::board::gap;
    return out;
}

} // namespace seedbed::draw
