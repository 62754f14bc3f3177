#pragma once

// The panels that the plots of sweeps are made of.

#include <seedbed/core/containers.hpp>
#include <seedbed/draw/contact_sheet.hpp>
#include <seedbed/draw/detail/board.hpp>
#include <seedbed/draw/picture.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::draw::detail::plot {

inline constexpr int columns = 4;
inline constexpr double panel_width = 330;
inline constexpr color bar = rgb(0x4a7fb5);

inline double ratio(std::uint64_t part, std::uint64_t whole) {
    return lesser(static_cast<double>(part) / static_cast<double>(greater<std::uint64_t>(whole, 1)), 1.0);
}

inline picture panel(const std::string& heading, const std::string& aside) {
    picture out{.width = panel_width, .background = rgb(0xffffff)};
    const label right{
        .at = {panel_width - 14, 24}, .text = aside, .size = 11, .fill = board::faint, .align = anchor::end};
    out.add(right);
    out.add(cut_to({.at = {14, 24}, .text = heading, .size = 14, .fill = board::text_color, .bold = true},
                   panel_width - 28 - right.width()));
    return out;
}

/// One line of a bar chart.
struct bar_line {
    std::string name{};
    double share = 0;
    std::string figure{};
    bool alarming = false;
};

inline picture bar_panel(const std::string& heading, const std::string& aside, const std::vector<bar_line>& lines) {
    picture out = panel(heading, aside);
    double longest = 1e-12;
    for (const bar_line& each : lines) longest = greater(longest, each.share);
    path bars;
    double y = 30;
    for (const bar_line& each : lines) {
        y += 15;
        const color paint = each.alarming ? board::alarm : board::text_color;
        out.add(cut_to({{14, y}, each.name, 11, paint}, 165));
        if (each.share > 0) bars.box({168, y - 9}, {greater(96 * each.share / longest, 1.0), 10});
        out.add({{panel_width - 14, y}, each.figure, 10, each.alarming ? paint : board::faint, anchor::end});
    }
    out.add(std::move(bars), {.fill = lighter(bar, 0.25)});
    out.height = y + 14;
    return out;
}

/// An empty page that is wide enough for the columns of panels.
inline picture titled_page(const std::string& title) {
    return board::titled(title, columns * (panel_width + board::gap) - board::gap);
}

/// Puts each panel at the foot of the shortest column, below what `out` has.
inline void stack_panels(picture& out, const std::vector<picture>& panels) {
    vector_of<double> feet(columns, out.height);
    for (const picture& each : panels) {
        const auto foot = std::min_element(feet.begin(), feet.end());
        paste(out, each,
              {board::margin + static_cast<double>(foot - feet.begin()) * (panel_width + board::gap), *foot});
        *foot += each.height + board::gap;
        out.height = greater(out.height, *foot);
    }
}

} // namespace seedbed::draw::detail::plot
