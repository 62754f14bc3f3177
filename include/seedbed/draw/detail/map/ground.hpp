#pragma once

#include <seedbed/draw/detail/map/border.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/detail/map/survey.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <cstdint>
#include <vector>

// Floors, water, chasms and bridges.

namespace seedbed::draw::detail::map {

/// The tiles that lie among their like on all sides.
inline tile_mask core_of(const tile_mask& tiles) {
    tile_mask core = tiles;
    for_each_point(tiles.bounds(), [&](point at) {
        for (const direction way : directions) core[at] &= tiles.get(at + step(way), 0);
    });
    return core;
}

/// The borders of the deep parts of a cover. Specks are left out, since they would look like things in it.
inline path depths(const tile_mask& core) {
    std::vector<border> borders = trace(core, core);
    std::erase_if(borders, [](const border& line) { return line.size() <= 10; });
    return path_of(borders);
}

/// The joints between flagstones, each run of them as one line.
inline path joints(const tile_mask& paved) {
    path lines;
    for (const point along : {point{1, 0}, point{0, 1}}) {
        const auto has_joint = [&](point at) {
            return paved.get(at, 0) != 0 && paved.get(at - point{along.y, along.x}, 0) != 0;
        };
        for_each_point(paved.bounds(), [&](point from) {
            if (!has_joint(from) || has_joint(from - along)) return;
            point to = from;
            while (has_joint(to)) to = to + along;
            lines.line(to_xy(from), to_xy(to));
        });
    }
    return lines;
}

inline void paint_paving(const sheet& page, const tile_mask& paved, color own) {
    path worn;
    path cracks;
    for_each_point(paved.bounds(), [&](point at) {
        if (paved[at] == 0) return;
        jitter wobble("paving", at);
        if (wobble.one_in(6)) worn.box(to_xy(at), {1, 1});
        if (!wobble.one_in(28)) return;
        const xy start = to_xy(at) + xy{wobble.between(0.2, 0.8), 0};
        const xy bend = start + xy{wobble.between(-0.2, 0.2), 0.25};
        cracks.polyline({start, bend, bend + xy{wobble.between(-0.25, 0.25), 0.2}});
    });
    page.add(worn, {.fill = faded(darker(own, 0.45), 0.09)});
    page.add(joints(paved), {.stroke = faded(darker(own, 0.55), 0.36), .width = 0.035});
    page.add(cracks, {.stroke = faded(line_color, 0.4), .width = 0.035});
}

inline void paint_earth(const sheet& page, const tile_mask& bare, color own) {
    path grit;
    for_each_point(bare.bounds(), [&](point at) {
        jitter wobble("earth", at);
        for (int i = 0; i < 2 && bare[at] != 0 && !wobble.one_in(3); ++i) {
            const xy speck = middle_of(at) + wobble.shift(0.45);
            grit.line(speck, speck + xy{wobble.between(0.02, 0.09), 0});
        }
    });
    page.add(grit, {.stroke = faded(darker(own, 0.6), 0.5), .width = 0.055});
}

inline void paint_liquid(const sheet& page, const tile_mask& wet, const std::vector<border>& edge,
                         const std::vector<border>& shore, color own) {
    const bool glows = is_molten(own);
    page.add(path_of(edge),
             {.fill = glows ? darker(own, 0.3) : lighter(own, 0.6), .stroke = darker(own, 0.6), .width = 0.075});
    page.add(path_of(inset(shore, 0.2)), {.fill = glows ? own : lighter(own, 0.28)});
    page.add(depths(core_of(wet)), {.fill = glows ? blend(own, rgb(0xffb030), 0.4) : lighter(own, 0.08)});
    path ripples;
    for_each_point(wet.bounds(), [&](point at) {
        jitter wobble("ripple", at);
        if (wet[at] == 0 || ((at.x + at.y) & 1) != 0 || (!glows && wobble.one_in(3))) return;
        const xy from = middle_of(at) + wobble.shift(0.1) - xy{0.24, 0};
        ripples.move_to(from).curve_to(from + xy{0.2, -0.22}, from + xy{0.28, 0.22}, from + xy{0.48, 0});
    });
    page.add(ripples, {.stroke = glows ? rgb(0xffd866) : lighter(own, 0.75), .width = 0.06});
}

/// Short strokes from some borders to their inside, as down a steep slope.
inline path hachures(const std::vector<border>& brink) {
    path strokes;
    for (const border& line : brink) {
        for (std::size_t i = 0; i < line.size(); ++i) {
            const xy from = line[i].at;
            const xy to = around(line, i, 1).at;
            jitter wobble("brink", {static_cast<int>(from.x * 4), static_cast<int>(from.y * 4)});
            const int count = static_cast<int>(length_of(to - from) * 3.5);
            for (int each = 0; each < count; ++each) {
                const xy down = across(unit(to - from));
                const xy top = between(from, to, (each + 0.5) / count) + down * 0.05;
                strokes.line(top, top + down * wobble.between(0.2, 0.6));
            }
        }
    }
    return strokes;
}

/// A chasm darkens toward its middle, and strokes run down its sides.
inline void paint_pit(const sheet& page, const tile_mask& drop, const std::vector<border>& edge,
                      const std::vector<border>& brink, color own) {
    const color side = blend(own, rgb(0xc4b49c), 0.72);
    page.add(path_of(edge), {.fill = side, .stroke = line_color, .width = 0.09});
    page.add(path_of(inset(brink, 0.28)), {.fill = blend(own, side, 0.68)});
    const tile_mask core = core_of(drop);
    page.add(path_of(trace(core, core)),
             {.fill = blend(own, side, 0.2), .stroke = faded(blend(own, side, 0.2), 0.5), .width = 0.7});
    page.add(depths(core_of(core)), {.fill = own, .stroke = faded(own, 0.5), .width = 0.9});
    page.add(hachures(brink), {.stroke = faded(line_color, 0.75), .width = 0.04});
}

inline void paint_thicket(const sheet& page, const tile_mask& grown, const std::vector<border>& edge, color own) {
    page.add(path_of(edge), {.fill = lighter(own, 0.35), .stroke = darker(own, 0.3), .width = 0.05});
    path stems;
    for_each_point(grown.bounds(), [&](point at) {
        jitter wobble("thicket", at);
        for (int i = 0; i < 4 && grown[at] != 0; ++i) {
            const xy root = middle_of(at) + wobble.shift(0.3);
            const xy reach = unit(wobble.shift(1)) * 0.26;
            stems.move_to(root - reach)
                .bend_to(root + across(reach), root + reach)
                .line(root, root + across(reach) * 1.1);
        }
    });
    page.add(stems, {.stroke = darker(own, 0.45), .width = 0.055});
}

/// The tiles of a cover whose edge flows: all but those of a basin, which has only paving round it.
inline tile_mask natural_parts(const level& whole, const survey& known, const tile_mask& covered) {
    std::vector<int> starts;
    for_each_point(covered.bounds(), [&](point at) {
        const bool paved = known.floor[at] >= 0 && look_of(whole.legend[known.floor[at]]) == tile_look::paving;
        if (covered[at] != 0 && (known.open[at] == 0 || !paved)) starts.push_back(covered.index_of(at));
    });
    tile_mask natural(covered.width(), covered.height());
    const path_tree<int> tree = spread_over(covered, starts, [](std::uint8_t each) { return each != 0; });
    for (const int place : tree.order) natural.tiles()[place] = 1;
    return natural;
}

/// Paints the tiles of one kind of floor or cover. Its edge flows along those that are `soft`.
inline void paint_kind(const sheet& page, const tile_kind& kind, const tile_mask& tiles, const tile_mask& soft,
                       const tile_mask& open) {
    const std::vector<border> edge = trace(tiles, soft);
    if (edge.empty()) return;
    const color own = ground_color(kind);
    tile_mask seen = tiles; // without what runs on under the walls
    for_each_point(tiles.bounds(), [&](point at) { seen[at] &= open[at]; });
    if (kind.look == tile_look::liquid) {
        paint_liquid(page, seen, edge, trace(seen, soft), own);
    } else if (kind.look == tile_look::pit) {
        paint_pit(page, seen, edge, trace(seen, soft), own);
    } else if (is_cover(kind)) {
        paint_thicket(page, seen, edge, own);
    } else {
        const color pale = lighter(own, look_of(kind) == tile_look::paving ? 0.6 : 0.5);
        page.add(path_of(edge), {.fill = pale});
        (look_of(kind) == tile_look::paving ? paint_paving : paint_earth)(page, seen, pale);
    }
}

/// Paints floors and what covers them. They spill over the walls, so clip them.
inline void paint_ground(const sheet& page, const level& whole, const survey& known) {
    page.add(path{}.box({-1, -1}, to_xy({known.open.width() + 2, known.open.height() + 2})), {.fill = white});
    for (const tile_look look : {tile_look::paving, tile_look::earth}) {
        for (int id = 0; id < count_of(whole.legend); ++id) {
            const tile_kind& kind = whole.legend[id];
            if (look_of(kind) == look && is_floor(kind))
                paint_kind(page, kind, where(known.floor, id), known.wild, known.open);
        }
    }
    for (int id = 0; id < count_of(whole.legend); ++id) {
        if (!is_cover(whole.legend[id])) continue;
        const tile_mask covered = where(known.cover, id);
        paint_kind(page, whole.legend[id], covered, natural_parts(whole, known, covered), known.open);
    }
}

/// Paints planks across each bridge, and a rail along each side that has a drop.
inline void paint_bridges(const sheet& page, const level& whole) {
    const auto is_way = [&](point at) { return is_walkable(whole, at) && !is_cover(whole.kind_at(at)); };
    const auto reach = [&](point from, direction way) {
        for (int run = 0; run < 32; ++run, from = from + step(way)) {
            if (!is_way(from)) return 0;
            if (whole.kind_at(from).look != tile_look::bridge) break;
        }
        return 1;
    };
    for (std::size_t id = 0; id < whole.legend.size(); ++id) {
        if (whole.legend[id].look != tile_look::bridge) continue;
        path deck;
        path planks;
        path rails;
        for_each_point(whole.tiles.bounds(), [&](point at) {
            if (whole.tiles[at] != id) return;
            const bool level_way = reach(at, direction::east) + reach(at, direction::west) >
                                   reach(at, direction::north) + reach(at, direction::south);
            const xy along = level_way ? xy{1, 0} : xy{0, 1};
            deck.box(to_xy(at), {1, 1});
            for (const double by : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
                planks.line(middle_of(at) + along * by - across(along) * 0.5,
                            middle_of(at) + along * by + across(along) * 0.5);
            }
            for (const direction way : directions) {
                const xy out = to_xy(step(way)) * 0.5;
                if (!is_way(at + step(way)))
                    rails.line(middle_of(at) + out * 0.92 - across(out), middle_of(at) + out * 0.92 + across(out));
            }
        });
        const color own = ground_color(whole.legend[id]);
        page.add(deck, {.fill = lighter(own, 0.4)});
        page.add(planks, {.stroke = darker(own, 0.3), .width = 0.04});
        page.add(rails, {.stroke = darker(own, 0.55), .width = 0.13});
    }
}

} // namespace seedbed::draw::detail::map
