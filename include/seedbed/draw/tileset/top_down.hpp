#pragma once

#include <seedbed/draw/level_colors.hpp>
#include <seedbed/draw/map/things.hpp>
#include <seedbed/draw/tileset/atlas.hpp>
#include <seedbed/level/autotile.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

// The tiles of a level seen from above.

namespace seedbed::draw::tileset {

inline void paint_flagstones(const map::sheet& page, const tileset_tile& tile, color own) {
    page.add(whole_tile(), {.fill = darker(own, 0.2)});
    const auto stone = [&](xy corner, xy size, double shade) {
        page.add(path{}.box(corner + xy{0.03, 0.03}, size - xy{0.03, 0.03}, 0.06), {.fill = darker(own, shade)});
    };
    if (tile.variant == 3) {
        stone({0, 0}, {1, 0.5}, 0.05);
        stone({0, 0.5}, {0.5, 0.5}, 0);
        stone({0.5, 0.5}, {0.5, 0.5}, 0.03);
    } else {
        stone({0, 0}, {1, 1}, tile.variant == 1 ? 0.05 : 0);
    }
    if (tile.variant == 2) paint_flecks(page, tile, own, 3, 0.2);
}

inline void paint_floor(const map::sheet& page, const tileset_tile& tile, const tile_kind& kind) {
    const color own = darker(ground_color(kind), 0.12);
    if (kind.look == tile_look::paving) return paint_flagstones(page, tile, own);
    page.add(whole_tile(), {.fill = own});
    paint_flecks(page, tile, own, 2 + tile.variant, 0.1);
}

/// Dark on top, with a rim toward each open side and a face of masonry to the south.
inline void paint_wall(const map::sheet& page, const tileset_tile& tile, color own, color depth) {
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    page.add(blob_outline(mask, 0, 0.12), {.fill = darker(own, 0.7)});
    page.add(blob_outline(mask, 0.03, 0.1), {.fill = own});
    page.add(blob_outline(mask, 0.19, 0.05), {.fill = depth});
    if (mask == surrounded) paint_flecks(page, tile, blend(depth, own, 0.1), tile.variant > 1 ? 2 : 0, 0.15);
    if (joins(mask, direction::south)) return;
    const double left = joins(mask, direction::west) ? 0 : 0.03;
    const double width = (joins(mask, direction::east) ? 1 : 0.97) - left;
    page.add(path{}.box({left, 0.375}, {width, 0.125}), {.fill = own});
    page.add(path{}.box({left, 0.5}, {width, 0.47}), {.fill = darker(own, 0.55)});
    path bricks;
    bricks.box({0.03, 0.53}, {0.44, 0.19}).box({0.5, 0.53}, {0.47, 0.19}).box({0.28, 0.75}, {0.44, 0.19});
    bricks.box({left, 0.75}, {0.25 - left, 0.19}).box({0.75, 0.75}, {left + width - 0.75, 0.19});
    page.add(bricks, {.fill = darker(own, 0.27)});
}

inline void paint_cover(const map::sheet& page, const tileset_tile& tile, const tile_kind& kind) {
    const color own = ground_color(kind);
    const std::uint8_t mask = tile.mask.value_or(surrounded);
    if (kind.look == tile_look::liquid) return paint_pool(page, tile, own);
    if (kind.look == tile_look::pit) {
        page.add(blob_outline(mask, 0.05, 0.3, 0.04), {.fill = blend(own, rgb(0xc4b49c), 0.4)});
        page.add(blob_outline(mask, 0.15, 0.25, -0.02), {.fill = blend(own, rgb(0xc4b49c), 0.12)});
        return page.add(blob_outline(mask, 0.3, 0.2, 0.03), {.fill = darker(own, 0.55)});
    }
    page.add(blob_outline(mask, 0.07, 0.4, 0.05), {.fill = darker(own, 0.25)});
    map::tremor hand = hand_for(tile);
    path stems;
    for (int i = 0; i < 6; ++i) {
        const xy root = xy{0.5, 0.5} + hand.shift(0.26);
        const xy reach = unit(hand.shift(1)) * 0.2;
        stems.move_to(root - reach).bend_to(root + across(reach), root + reach).line(root, root + across(reach));
    }
    page.add(stems, {.stroke = lighter(own, 0.3), .width = 0.05});
}

/// Planks across the way, which leads from west to east before it is turned.
inline void paint_bridge(const map::sheet& page, color own, xy way) {
    path planks;
    for (const double x : {-0.5, -0.25, 0.0, 0.25}) planks.box({x + 0.015, -0.44}, {0.22, 0.88}, 0.03);
    const path beams = path{}.box({-0.5, -0.38}, {1, 0.76});
    page.add(path{}.place(beams, {0.5, 0.5}, way), {.fill = darker(own, 0.55)});
    page.add(path{}.place(planks, {0.5, 0.5}, way), {.fill = own, .stroke = darker(own, 0.4), .width = 0.02});
}

/// Lays out the ground of a level seen from above.
class top_down_ground {
public:
    explicit top_down_ground(const level& whole) : whole_(&whole), beneath_(whole.legend.size()) {
        for (std::size_t id = 0; id < beneath_.size(); ++id) beneath_[id] = static_cast<int>(id);
        find_beneath();
    }

    void add_to(atlas& tiles) const {
        const auto paint = [this](const map::sheet& page, const tileset_tile& tile) { paint_tile(page, tile); };
        const grid<std::uint8_t> masks =
            autotile_masks(whole_->tiles, [this](tile_id own, tile_id other) { return is_joined(own, other); });
        std::vector<std::uint8_t> shows_edge(whole_->legend.size());
        map::each_tile(masks.bounds(),
                       [&](point at) { shows_edge[whole_->tiles[at]] |= masks[at] != surrounded ? 1 : 0; });
        for (int id = 0; id < count_of(whole_->legend); ++id) {
            if (has_edges(kind(id)) && shows_edge[slot(id)] != 0) tiles.add_blobs(tile_use::ground, id, paint);
            else if (has_edges(kind(id))) tiles.add({tile_use::ground, id, surrounded}, paint);
            else if (stands(kind(id))) tiles.add({tile_use::ground, id, {}, 2 * beneath_[slot(id)]}, paint);
            else
                for (int variant = 0; variant < textures; ++variant)
                    tiles.add({tile_use::ground, id, {}, variant}, paint);
        }
        map::each_tile(masks.bounds(),
                       [&](point at) { tiles.made.ground[at] = tiles.add(tile_at(at, masks[at]), paint); });
    }

private:
    static bool has_edges(const tile_kind& each) { return map::is_mass(each) || map::is_cover(each); }
    /// Whether it stands on other ground, as a pillar does. Its variant is twice that kind, plus 1 if it is turned.
    static bool stands(const tile_kind& each) { return !has_edges(each) && !map::is_floor(each); }

    const tile_kind& kind(int id) const { return whole_->legend[slot(id)]; }

    bool is_joined(tile_id own, tile_id other) const {
        if (own == other || map::is_mass(kind(other))) return true;
        return map::is_cover(kind(own)) && kind(other).look == tile_look::bridge;
    }

    bool can_bear(int id, int upper) const {
        return kind(upper).look == tile_look::bridge ? map::is_cover(kind(id)) : map::is_floor(kind(id));
    }

    /// Under each kind lies the floor that it meets most often.
    void find_beneath() {
        const int kinds = count_of(whole_->legend);
        grid<int> meetings(kinds, kinds);
        map::each_tile(whole_->tiles.bounds(), [&](point at) {
            const tile_id own = whole_->tiles[at];
            for (const direction way : directions) ++meetings[{whole_->tiles.get(at + step(way), own), own}];
        });
        for (int upper = 0; upper < kinds; ++upper) {
            int most = -1;
            for (int id = 0; id < kinds; ++id) {
                if (!can_bear(id, upper) || meetings[{id, upper}] <= most) continue;
                most = meetings[{id, upper}];
                beneath_[slot(upper)] = id;
            }
        }
    }

    tileset_tile tile_at(point at, std::uint8_t mask) const {
        const int id = whole_->tiles[at];
        if (has_edges(kind(id))) return atlas::blob_at(id, mask, at);
        if (!stands(kind(id))) return {tile_use::ground, id, {}, texture_at(at)};
        int under = beneath_[slot(id)];
        int eastward = 0;
        for (const direction way : directions) {
            const int next = whole_->tiles.get(at + step(way), whole_->tiles[at]);
            if (can_bear(next, id)) under = next;
            if (kind(next).walk && !map::is_cover(kind(next))) eastward += is_horizontal(way) ? 1 : -1;
        }
        return {tile_use::ground, id, {}, 2 * under + (eastward < 0 && kind(id).look != tile_look::pillar ? 1 : 0)};
    }

    void paint_beneath(const map::sheet& page, int id) const {
        if (map::is_cover(kind(id))) paint_cover(page, {.mask = surrounded}, kind(id));
        else paint_floor(page, {}, kind(id));
    }

    void paint_tile(const map::sheet& page, const tileset_tile& tile) const {
        const tile_kind& own = kind(tile.index);
        if (map::is_floor(own)) return paint_floor(page, tile, own);
        if (has_edges(own)) {
            if (tile.mask != surrounded) paint_floor(page, {}, kind(beneath_[slot(tile.index)]));
            if (map::is_cover(own)) return paint_cover(page, tile, own);
            return paint_wall(page, tile, ground_color(own), darker(ground_color({}), 0.55));
        }
        paint_beneath(page, tile.variant / 2);
        const xy way = tile.variant % 2 == 0 ? xy{1, 0} : xy{0, 1};
        if (own.look == tile_look::bridge) return paint_bridge(page, ground_color(own), way);
        const bool barred = own.look == tile_look::bars;
        if (!barred) page.add(path{}.circle({0.55, 0.57}, 0.42), {.fill = faded(map::ink, 0.25)});
        const map::icon& shape = barred ? map::icon_for("bars") : map::icon_for(own.name, "pillar");
        map::paint_icon(page, {&shape, ground_color(own), barred ? 1 : fitting_size(shape), way}, {0.5, 0.5});
    }

    const level* whole_;
    std::vector<int> beneath_;
};

inline void paint_top_down_decor(const map::sheet& page, const tile_kind& kind, direction way) {
    const color own = color_from(kind.color, rgb(0x8a8074));
    if (kind.name.ends_with("carpet")) {
        page.add(whole_tile(), {.fill = own});
        return page.add(path{}.polygon({{0.5, 0.2}, {0.8, 0.5}, {0.5, 0.8}, {0.2, 0.5}}),
                        {.stroke = faded(rgb(0xf0d898), 0.6), .width = 0.04});
    }
    const map::icon& shape = map::icon_for(kind.name);
    map::paint_icon(page,
                    {.shape = &shape,
                     .own = own,
                     .size = lesser(1.0, fitting_size(shape)),
                     .way = map::as_xy(step(way)),
                     .faint = true},
                    {0.5, 0.5});
}

/// An entity, with the letter that pairs keys and levers with what they open.
inline void paint_top_down_thing(const map::sheet& page, const entity& thing, map::stamp how, const lock_marks& marks) {
    const bool fills = thing.role > entity_role::key && thing.role <= entity_role::gate && !map::is_sought(thing);
    if (!fills && !map::is_door(thing)) how.size = lesser(how.size, fitting_size(*how.shape));
    map::paint_icon(page, how, {0.5, 0.5});
    if (thing.role == entity_role::secret) map::paint_letter(page, "S", {0.5, 0.5});
    xy corner{0.56, 0.56};
    for (const lock_mark* mark : marks.all_of(thing)) {
        if (mark != nullptr) map::paint_badge(page.moved(corner, 0.42), mark->letter, mark->paint, {0.5, 0.5});
        corner.x -= 0.44;
    }
}

} // namespace seedbed::draw::tileset
