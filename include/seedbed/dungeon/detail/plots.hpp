#pragma once

#include <seedbed/core/grid.hpp>
#include <seedbed/core/inlining.hpp>
#include <seedbed/dungeon/detail/blueprint.hpp>
#include <seedbed/random/stream.hpp>

#include <cstdint>

// Cuts the map into uneven plots, so that the grid does not show. Each piece of a grid line shifts on its own. At
// every crossing one of the two lines stays straight, which keeps the plots from overlapping.

namespace seedbed::dungeon::detail {

inline point needs_of(const blueprint& draft, const site& place) {
    constexpr int plain = 7;
    if (place.drawing == nullptr)
        return draft.themed.has_small_shape ? point{plain, plain} : point{plain + 1, plain + 1};
    // A corridor must fit all round.
    const int margin = 2 * draft.corridor_width() + 1;
    return {greater(place.drawing->bounds.width + margin, plain),
            greater(place.drawing->bounds.height + margin, plain)};
}

/// Places the borders that lie across one direction, east or south. Gives the map's size in that direction.
inline int cut_plots(blueprint& draft, direction way, const grid<std::uint8_t>& straight_down, stream& source) {
    const bool sideways = is_horizontal(way);
    const outline& brief = draft.layout.brief;
    const int lanes = sideways ? brief.rows : brief.columns;
    const int count = sideways ? brief.columns : brief.rows;
    const int usual = sideways ? draft.all.cell_width : draft.all.cell_height;
    const int play = lesser((usual - 7) / 2, 3);
    const auto cell = [&](int index, int lane) { return sideways ? point{index, lane} : point{lane, index}; };
    const auto site_at = [&](int index, int lane) -> site& {
        return draft.sites[cell(index, lane).y * brief.columns + cell(index, lane).x];
    };
    const auto need = [&](int index, int lane) {
        return sideways ? site_at(index, lane).needs.x : site_at(index, lane).needs.y;
    };
    const auto start_of = [&](site& place) -> int& { return sideways ? place.land.x : place.land.y; };

    int line = 0;
    for (int index = 0; index <= count; ++index) {
        int pitch = usual;
        for (int lane = 0; index < count && lane < lanes; ++lane) pitch = greater(pitch, need(index, lane));
        for (int first = 0, last = 0; first < lanes; first = last = last + 1) {
            while (last + 1 < lanes && (straight_down[cell(index, last + 1)] != 0) == sideways) ++last;
            extent range{index == 0 ? 0 : line - play, index == count ? line : line + play};
            for (int lane = first; lane <= last; ++lane) {
                if (index > 0)
                    range.low = greater(range.low, start_of(site_at(index - 1, lane)) + need(index - 1, lane));
                if (index < count) range.high = lesser(range.high, line + pitch - need(index, lane));
            }
            const int border = source.between(range.low, range.high);
            for (int lane = first; lane <= last; ++lane) {
                if (index < count) start_of(site_at(index, lane)) = border;
                if (index == 0) continue;
                site& before = site_at(index - 1, lane);
                (sideways ? before.land.width : before.land.height) = border - start_of(before) + 1;
            }
        }
        if (index < count) line += pitch;
    }
    return line + 1;
}

SEEDBED_FLATTEN inline void cut_plots(blueprint& draft, seed from) {
    for (site& place : draft.sites) place.needs = needs_of(draft, place);
    stream source(from);
    grid<std::uint8_t> straight_down(draft.layout.brief.columns + 1, draft.layout.brief.rows + 1);
    for (std::uint8_t& crossing : straight_down.tiles()) crossing = source.coin() ? 1 : 0;
    draft.size.x = cut_plots(draft, direction::east, straight_down, source);
    draft.size.y = cut_plots(draft, direction::south, straight_down, source);
}

} // namespace seedbed::dungeon::detail
