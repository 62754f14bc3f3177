#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>
#include <optional>

// Cuts the map into uneven plots, so that the grid does not show. Each piece of a grid line shifts on its own. At
// every crossing one of the two lines stays straight, which keeps the plots from overlapping.

namespace seedbed::dungeon::detail {

/// The least distance between the borders of a plot that holds a drawing, with a corridor all round. In a centered
/// room the drawing's focus is in the middle.
inline point plot_for(const template_pose& drawing, bool centered, int corridor_width) {
    const point size{drawing.bounds.width, drawing.bounds.height};
    const auto length = [&](int drawn, int focus) {
        return (centered ? 2 * greater(focus, drawn - 1 - focus) + 1 : drawn) + 2 * corridor_width + 1;
    };
    return {length(size.x, drawing.focus.x), length(size.y, drawing.focus.y)};
}

/// Cells grow for their drawings, unless the map's size is fixed.
inline bool fits_cell(const plan& layout, int node, const template_pose& drawing, int corridor_width) {
    const outline& brief = layout.brief;
    if (brief.floors == 1 && !brief.is_pinned()) return true;
    constexpr int longest = longest_template + 7; // with the widest corridor all round, and a border
    const point needs = plot_for(drawing, layout.is_centered(node), corridor_width);
    return needs.x <= (brief.width ? (*brief.width - 1) / brief.columns : longest) &&
           needs.y <= (brief.height ? (*brief.height - 1) / brief.rows : longest);
}

inline point needs_of(const blueprint& draft, const site& place) {
    constexpr int plain = 7;
    constexpr point lake{16, 14};
    if (place.flooded && !draft.layout.brief.is_pinned()) return lake;
    if (place.drawing == nullptr)
        return draft.themed.has_small_shape ? point{plain, plain} : point{plain + 1, plain + 1};
    const point drawn = plot_for(*place.drawing, place.anchor.has_value(), draft.corridor_width());
    return {greater(drawn.x, plain), greater(drawn.y, plain)};
}

/// The lines of the grid that lie across one direction, before they shift. All floors share them.
struct grid_lines {
    int usual = 0; ///< The side of a cell.
    array_of<int, longest_side + 1> at{};

    grid_lines(span_of<const blueprint> floors, direction way) {
        const bool sideways = is_horizontal(way);
        const outline& brief = floors[0].layout.brief;
        const int count = sideways ? brief.columns : brief.rows;
        const std::optional<int> fixed = sideways ? brief.width : brief.height;
        usual = fixed ? (*fixed - 1) / count : sideways ? floors[0].all.cell_width : floors[0].all.cell_height;
        for (const blueprint& draft : floors) {
            for_each_point({0, 0, brief.columns, brief.rows}, [&](point cell) {
                const point needs = draft.sites[cell.y * brief.columns + cell.x].needs;
                int& pitch = at[1 + (sideways ? cell.x : cell.y)];
                pitch = greater(pitch, sideways ? needs.x : needs.y);
            });
        }
        for (int i = 1; i <= count; ++i) at[i] = fixed ? i * (*fixed - 1) / count : at[i - 1] + greater(at[i], usual);
    }

    int middle(int index) const { return (at[index] + at[index + 1]) / 2; }
};

/// Places the borders that lie across one direction, east or south.
inline void cut_plots(blueprint& draft, direction way, const grid_lines& lines, const grid<std::uint8_t>& straight_down,
                      stream& source) {
    const bool sideways = is_horizontal(way);
    const outline& brief = draft.layout.brief;
    const int lanes = sideways ? brief.rows : brief.columns;
    const int count = sideways ? brief.columns : brief.rows;
    const int play = lesser((lines.usual - 7) / 2, 3);
    const auto cell = [&](int index, int lane) { return sideways ? point{index, lane} : point{lane, index}; };
    const auto site_at = [&](int index, int lane) -> site& {
        return draft.sites[cell(index, lane).y * brief.columns + cell(index, lane).x];
    };
    const auto need_of = [&](const site& place) { return sideways ? place.needs.x : place.needs.y; };
    const auto start_of = [&](site& place) -> int& { return sideways ? place.land.x : place.land.y; };

    for (int index = 0; index <= count; ++index) {
        const int line = lines.at[index];
        for (int first = 0, last = 0; first < lanes; first = last = last + 1) {
            while (last + 1 < lanes && (straight_down[cell(index, last + 1)] != 0) == sideways) ++last;
            extent range{index == 0 ? 0 : line - play, index == count ? line : line + play};
            for (int lane = first; lane <= last; ++lane) {
                // A plot with an anchor keeps all of its cell.
                if (index > 0) {
                    site& before = site_at(index - 1, lane);
                    range.low = greater(range.low, before.anchor ? line : start_of(before) + need_of(before));
                }
                if (index == count) continue;
                const site& after = site_at(index, lane);
                range.high = lesser(range.high, after.anchor ? line : lines.at[index + 1] - need_of(after));
            }
            const int border = source.between(range.low, range.high);
            for (int lane = first; lane <= last; ++lane) {
                if (index < count) start_of(site_at(index, lane)) = border;
                if (index == 0) continue;
                site& before = site_at(index - 1, lane);
                (sideways ? before.land.width : before.land.height) = border - start_of(before) + 1;
            }
        }
    }
}

SEEDBED_FLATTEN inline void cut_plots(blueprint& draft, const grid_lines& columns, const grid_lines& rows, seed from) {
    const outline& brief = draft.layout.brief;
    stream source(from);
    grid<std::uint8_t> straight_down(brief.columns + 1, brief.rows + 1);
    for (std::uint8_t& crossing : straight_down.tiles()) crossing = source.coin() ? 1 : 0;
    cut_plots(draft, direction::east, columns, straight_down, source);
    cut_plots(draft, direction::south, rows, straight_down, source);
    draft.size = {columns.at[brief.columns] + 1, rows.at[brief.rows] + 1};
    for (int node = 0; node < count_of(draft.sites); ++node) {
        std::optional<point>& anchor = draft.sites[node].anchor;
        if (anchor) anchor = point{columns.middle(node % brief.columns), rows.middle(node / brief.columns)};
    }
}

} // namespace seedbed::dungeon::detail
