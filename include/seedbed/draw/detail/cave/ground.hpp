#pragma once

#include <seedbed/draw/detail/choose_icon.hpp>
#include <seedbed/draw/detail/map/border.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <cmath>
#include <string_view>
#include <vector>

namespace seedbed::draw::detail::cave {

/// The kind that is the cave's rock, or its air: the one with the usual glyph, or else the first. It may be null.
inline const tile_kind* plain_kind(const level& whole, tile_physics physics) {
    const tile_kind* found = nullptr;
    for (const tile_kind& kind : whole.legend) {
        if (kind.physics != physics || kind.look == tile_look::wall) continue;
        if (found == nullptr || kind.glyph == (physics == tile_physics::solid ? "#" : ".")) found = &kind;
    }
    return found;
}

inline color color_of(const level& whole, tile_physics physics) {
    const tile_kind* const kind = plain_kind(whole, physics);
    return kind != nullptr ? ground_color(*kind, true) : ground_color({.physics = physics}, true);
}

inline bool is_solid(const level& whole, point at) {
    return !whole.tiles.contains(at) || whole.kind_at(at).physics == tile_physics::solid;
}

/// The outline of the tiles of `area` for which `inside(point)` holds. With a `flow` of 0 it follows their edges,
/// and with 1 it wanders freely.
template <class Inside> path blob(rect area, double flow, Inside inside) {
    map::tile_mask mask(area.width, area.height);
    for_each_point(mask.bounds(), [&](point at) { mask[at] = inside(at + area.corner()) ? 1 : 0; });
    std::vector<map::border> borders = map::trace(mask, map::tile_mask(area.width, area.height, 1));
    path out;
    for (const map::border& line : borders) {
        const auto eased = [&](std::size_t i, int by) {
            const xy at = map::around(line, i, by).at;
            return between({std::floor(at.x + 0.5), std::floor(at.y + 0.5)}, at, flow) + to_xy(area.corner());
        };
        const double round = 0.22 + 0.28 * flow;
        out.move_to(between(eased(0, 0), eased(0, -1), round));
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (i > 0) out.line_to(between(eased(i, 0), eased(i, -1), round));
            out.bend_to(eased(i, 0), between(eased(i, 0), eased(i, 1), round));
        }
        out.close();
    }
    return out;
}

/// Rock further back, in two faint layers that bulge from the rock in front.
inline void paint_backdrop(const map::sheet& page, const level& whole) {
    const color air = color_of(whole, tile_physics::open);
    const color rock = color_of(whole, tile_physics::solid);
    for (const int depth : {2, 1}) {
        const auto behind = [&](point at) {
            const int reach = map::jitter("backdrop", {at.x, at.y / 5 + 99 * depth}).one_in(2) ? depth + 1 : depth - 1;
            for (int down = -reach; down <= reach; ++down) {
                if (is_solid(whole, at + point{depth - 1, down})) return true;
            }
            return false;
        };
        page.add(blob(whole.tiles.bounds().inset(-1), 1, behind),
                 {.fill = blend(air, rock, depth == 2 ? 0.06 : 0.13), .even_odd = true});
    }
}

/// The colour of the ground's top: that of the first decoration, such as grass or snow.
inline color crust_color(const level& whole, color rock) {
    return color_from(whole.decor_legend.size() > 1 ? whole.decor_legend[1].color : "", lighter(rock, 0.3));
}

/// Rock as bars of tiles, for maps so large that textures would only cost time.
inline void paint_flat_rock(const map::sheet& page, const level& whole) {
    for (int y = 0; y < whole.tiles.height(); ++y) {
        path bars;
        for (int x = 0; x < whole.tiles.width(); ++x) {
            const int first = x;
            while (x < whole.tiles.width() && is_solid(whole, {x, y})) ++x;
            if (x > first) bars.box(to_xy({first, y}), to_xy({x - first, 1}));
        }
        page.add(bars, {.fill = color_of(whole, tile_physics::solid), .crisp = true});
    }
}

/// The rock of an `area`, on a page that is clipped to a `frame` round it, or to nothing.
inline void paint_rock_within(const map::sheet& page, const level& whole, rect area, const path& frame) {
    const color rock = color_of(whole, tile_physics::solid);
    const auto solid = [&](point at) { return is_solid(whole, at); };
    const path mass = blob(area.inset(-1), 0.5, solid);
    page.add(mass, {.fill = rock, .even_odd = true});
    const auto deep = [&](point at) {
        return solid(at) && solid(at + point{1, 0}) && solid(at - point{1, 0}) && solid(at + point{0, 1}) &&
               solid(at - point{0, 1});
    };
    page.add(blob(area.inset(-1), 1, deep),
             {.fill = darker(rock, 0.2), .stroke = faded(darker(rock, 0.2), 0.45), .width = 0.7, .even_odd = true});

    path pale;
    path dark;
    path crust;
    for_each_point(area, [&](point at) {
        if (!solid(at)) return;
        map::jitter wobble("rock", at);
        const xy spot = map::middle_of(at) + wobble.shift(0.2);
        const double size = wobble.between(0.07, 0.17);
        if (wobble.one_in(2)) (wobble.one_in(2) ? pale : dark).ellipse(spot, {size * 1.4, size});
        const point above = at + step(direction::north);
        if (solid(above) || whole.kind_at(above).look == tile_look::liquid) return;
        const xy corner = to_xy(at);
        const auto add_lump = [&](double left, double right, double down, double largest) {
            const double radius = wobble.between(0.08, largest);
            crust.circle(corner + xy{wobble.between(left, right), down}, radius);
        };
        crust.box(corner - xy{0.02, 0.2}, {1.04, 0.4});
        add_lump(0.15, 0.4, 0.18, 0.18);
        add_lump(0.6, 0.85, 0.16, 0.16);
    });
    page.add(pale, {.fill = faded(lighter(rock, 0.35), 0.35)});
    page.add(dark, {.fill = faded(darker(rock, 0.5), 0.4)});
    // A page has one clip at a time, so the mass is pressed into the frame.
    const auto framed = [&](xy at) {
        return xy{clamped<double>(at.x, area.x, area.right()), clamped<double>(at.y, area.y, area.bottom())};
    };
    page.clip_to(frame.empty() ? mass : mass.mapped(framed));
    page.add(path{}.place(mass, {0, -0.1}), {.stroke = faded(darker(rock, 0.6), 0.35), .width = 0.22});
    page.add(crust, {.fill = crust_color(whole, rock)});
    page.clip_to(frame);
    page.add(mass, {.stroke = darker(rock, 0.72), .width = 0.07});
}

inline void paint_rock(const map::sheet& page, const level& whole) {
    paint_rock_within(page, whole, whole.tiles.bounds(), {});
}

/// The fills and the lines of one kind of tile.
struct tile_paths {
    path body;
    path light;
    path lines;
};

inline void add_block(tile_paths& out, xy at) { out.body.box(at, {1, 1}); }

inline void add_bricks(tile_paths& out, xy at) {
    add_block(out, at);
    out.light.box(at + xy{0.06, 0.06}, {0.88, 0.1}).box(at + xy{0.06, 0.56}, {0.38, 0.08});
    out.lines.box(at, {1, 0.5}).box(at + xy{0, 0.5}, {0.5, 0.5}).box(at + xy{0.5, 0.5}, {0.5, 0.5});
}

inline void add_ladder(tile_paths& out, xy at, const level& whole, std::string_view name) {
    if (is_drawn_as(whole, name, picture_icon::vine)) {
        out.lines.move_to(at + xy{0.5, 0}).curve_to(at + xy{0.8, 0.35}, at + xy{0.2, 0.65}, at + xy{0.5, 1});
        out.body.ellipse(at + xy{0.74, 0.26}, {0.18, 0.09}).ellipse(at + xy{0.26, 0.72}, {0.18, 0.09});
    } else if (is_drawn_as(whole, name, picture_icon::rope)) {
        out.lines.line(at + xy{0.5, 0}, at + xy{0.5, 1});
        out.body.ellipse(at + xy{0.5, 0.2}, {0.16, 0.09}).ellipse(at + xy{0.5, 0.7}, {0.16, 0.09});
    } else if (is_drawn_as(whole, name, picture_icon::chain)) {
        out.lines.ellipse(at + xy{0.5, 0.3}, {0.16, 0.27}).line(at + xy{0.5, 0.5}, at + xy{0.5, 1.08});
    } else {
        for (const double x : {0.2, 0.8}) out.lines.line(at + xy{x, 0}, at + xy{x, 1});
        for (const double y : {0.12, 0.45, 0.78}) out.lines.line(at + xy{0.2, y}, at + xy{0.8, y});
    }
}

inline void add_ledge(tile_paths& out, xy at) {
    out.body.box(at, {0.98, 0.3}, 0.06).polygon({at + xy{0.3, 0.3}, at + xy{0.68, 0.3}, at + xy{0.49, 0.52}});
    out.light.box(at + xy{0.04, 0.02}, {0.9, 0.09});
}

inline void add_spikes(tile_paths& out, xy at) {
    for (const xy tip : {xy{0.18, 0.42}, xy{0.5, 0.18}, xy{0.82, 0.36}}) {
        out.body.polygon({at + tip, at + xy{tip.x + 0.16, 1.12}, at + xy{tip.x - 0.16, 1.12}});
        out.light.polygon({at + tip, at + tip + xy{0.055, 0.26}, at + tip + xy{-0.055, 0.26}});
    }
}

/// It reaches under the rock around it, whose outline is not square.
inline void add_liquid(tile_paths& out, const level& whole, point tile) {
    const xy at = to_xy(tile);
    const bool surface = whole.tiles.get(tile - point{0, 1}, whole.tiles[tile]) != whole.tiles[tile];
    const auto under = [&](point by) { return is_solid(whole, tile + by) ? 0.25 : 0.01; };
    const double top = surface ? 0.25 : 0;
    out.body.box(at + xy{-under({-1, 0}), top}, {1 + under({-1, 0}) + under({1, 0}), 1 - top + under({0, 1})});
    if (surface) out.light.ellipse(at + xy{0.27, 0.27}, {0.3, 0.07}).ellipse(at + xy{0.77, 0.25}, {0.26, 0.06});
    out.light.circle(map::middle_of(tile) + xy{0, 0.2} + map::jitter("bubble", tile).shift(0.15), 0.05);
}

/// Paints the kinds that lie behind the rock, or else the solid ones that lie in front of it.
inline void paint_tiles(const map::sheet& page, const level& whole, bool masonry) {
    std::vector<tile_paths> kinds(whole.legend.size());
    const tile_kind* const plain = plain_kind(whole, masonry ? tile_physics::solid : tile_physics::open);
    for_each_point(whole.tiles.bounds(), [&](point at) {
        const tile_kind& kind = whole.kind_at(at);
        tile_paths& out = kinds[whole.tiles[at]];
        if (&kind == plain || masonry != (kind.physics == tile_physics::solid)) return;
        if (kind.look == tile_look::liquid &&
            (kind.physics == tile_physics::open || kind.physics == tile_physics::hazard)) {
            return add_liquid(out, whole, at);
        }
        switch (kind.physics) {
        case tile_physics::solid:
            return kind.look == tile_look::wall ? add_bricks(out, to_xy(at)) : add_block(out, to_xy(at));
        case tile_physics::open: return add_block(out, to_xy(at));
        case tile_physics::ladder: return add_ladder(out, to_xy(at), whole, kind.name);
        case tile_physics::platform: return add_ledge(out, to_xy(at));
        case tile_physics::hazard: return add_spikes(out, to_xy(at));
        }
    });
    for (std::size_t id = 0; id < kinds.size(); ++id) {
        const tile_kind& kind = whole.legend[id];
        const color own = ground_color(kind, true);
        const bool sharp = kind.physics == tile_physics::hazard && kind.look != tile_look::liquid;
        if (kind.look == tile_look::liquid) page.add(kinds[id].body, {.stroke = faded(own, 0.13), .width = 1.3});
        page.add(kinds[id].body, {.fill = own});
        page.add(kinds[id].light, {.fill = sharp ? rgb(0xe5484d) : lighter(own, masonry ? 0.2 : 0.4)});
        page.add(kinds[id].lines, {.stroke = masonry ? darker(own, 0.55) : own, .width = masonry ? 0.06 : 0.1});
    }
}

} // namespace seedbed::draw::detail::cave
