#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/sorting.hpp>
#include <seedbed/draw/detail/board.hpp>
#include <seedbed/draw/detail/plot.hpp>
#include <seedbed/draw/sweep.hpp>
#include <seedbed/sweep/figures.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace seedbed::draw {

namespace detail::plot {

inline picture histogram_panel(const sweep::measured& metric) {
    const sweep::histogram& values = metric.values;
    picture out = panel(metric.name, concat("mean ", sweep::rounded_text(values.mean())));
    constexpr xy origin{14, 140};
    constexpr xy size{panel_width - 28, 88};
    const std::uint64_t tallest = *std::max_element(values.bins.begin(), values.bins.end());
    const double pitch = size.x / count_of(values.bins);
    const double thickness = lesser(pitch * 0.86, 44.0);
    path bars;
    for (int i = 0; i < count_of(values.bins); ++i) {
        const std::uint64_t count = values.bins[i];
        // The rare values are the ones to look at, so none vanishes.
        const double height = greater(size.y * ratio(count, tallest), 1.5);
        if (count > 0) bars.box(origin + xy{(i + 0.5) * pitch - thickness / 2, -height}, {thickness, height});
    }
    out.add(path{}.line(origin - xy{0, size.y}, origin + xy{size.x, -size.y}),
            {.stroke = board::rule, .dashes = {2, 4}});
    out.add(std::move(bars), {.fill = bar});
    out.add(path{}.line(origin, origin + xy{size.x, 0}), {.stroke = board::faint});
    const std::string per_bar = values.bin_width() > 1 ? concat(", in bars of ", values.bin_width()) : "";
    out.add({origin - xy{0, size.y + 4}, sweep::percent_text(tallest, values.count()) + " of results" + per_bar, 10,
             board::faint});
    for (const bool low : {true, false}) {
        const sweep::extreme end = low ? values.lowest : values.highest;
        const xy at = origin + xy{low ? 0 : size.x, 16};
        const anchor side = low ? anchor::start : anchor::end;
        out.add(
            {.at = at, .text = concat(end.value), .size = 12, .fill = board::text_color, .align = side, .bold = true});
        out.add({at + xy{0, 14}, concat("seed ", end.seed), 10, board::faint, side});
    }
    out.height = origin.y + 42;
    return out;
}

inline picture uses_panel(const std::string& list, span_of<const sweep::named_use> uses) {
    constexpr int ends = 15; // of a long list, the most and the least used
    std::vector<bar_line> lines;
    for (int i = 0; i < count_of(uses); ++i) {
        const auto& [name, use, results] = uses[i];
        if (i == ends && count_of(uses) > 2 * ends + 6) {
            lines.push_back({concat("(", count_of(uses) - 2 * ends, " more)")});
            i = count_of(uses) - ends - 1;
        } else {
            lines.push_back({name, ratio(use.seeds, results),
                             use.seeds == 0 ? "never" : sweep::percent_text(use.seeds, results), use.seeds == 0});
        }
    }
    return bar_panel(list, "share of results", lines);
}

inline void add_stage_panels(std::vector<picture>& panels, const sweep::summary& swept) {
    std::array<std::vector<bar_line>, 3> lines;
    for (const auto& [name, stage] : sweep::in_stage_order(swept.stages)) {
        const auto line = [&title = name](std::uint64_t count, bool alarming) {
            return bar_line{title, static_cast<double>(count), concat(count), alarming};
        };
        lines[0].push_back(line(stage.rejected, false));
        if (stage.retries > 0) lines[1].push_back(line(stage.retries, false));
        if (stage.failures > 0) lines[2].push_back(line(stage.failures, true));
    }
    panels.push_back(bar_panel("stages", "attempts rejected", lines[0]));
    if (!lines[1].empty()) panels.push_back(bar_panel("retries", "by the stage gone back to", lines[1]));
    if (swept.failed == 0) return;
    panels.push_back(bar_panel("failures", "seeds, by stage", lines[2]));
    constexpr std::size_t shown = 10;
    std::vector<bar_line> first;
    first.reserve(shown);
    for (std::size_t i = 0; i < lesser(swept.failures.size(), shown); ++i)
        first.push_back({concat("seed ", swept.failures[i].seed), 0, swept.failures[i].stage, true});
    panels.push_back(bar_panel("first failures", "stage", first));
}

} // namespace detail::plot

SEEDBED_FUNC picture sweep_picture(const sweep::summary& swept) {
    picture out = detail::plot::titled_page(sweep::headline(swept));
    std::vector<picture> panels;
    for (const sweep::measured& each : swept.metrics) {
        if (!each.values.bins.empty()) panels.push_back(detail::plot::histogram_panel(each));
    }
    detail::plot::add_stage_panels(panels, swept);
    detail::plot::stack_panels(out, std::exchange(panels, {}));
    for (const auto& [list, uses] : sweep::uses_by_list(swept)) panels.push_back(detail::plot::uses_panel(list, uses));
    sort_stably(panels, [](const picture& a, const picture& b) { return a.height > b.height; });
    detail::plot::stack_panels(out, panels);
    out.height += detail::board::margin - detail::board::gap;
    return out;
}

} // namespace seedbed::draw
