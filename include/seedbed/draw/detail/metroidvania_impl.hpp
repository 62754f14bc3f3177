#pragma once

#include <seedbed/core/lookup.hpp>
#include <seedbed/draw/detail/cave/overlays.hpp>
#include <seedbed/draw/detail/cave/regions.hpp>
#include <seedbed/draw/metroidvania.hpp>

#include <algorithm>
#include <cmath>

namespace seedbed::draw {

namespace detail::cave {

inline constexpr color night = rgb(0x0e0d12);

/// A key, a lever or an ability, and where in the walk the hero gets it.
struct milestone {
    const entity* thing = nullptr;
    int step = 0; ///< Past the end if the walk does without it.
    color paint{};
};

inline vector_of<milestone> milestones_of(const level& whole, const lock_marks& marks) {
    vector_of<milestone> all;
    for (const entity& thing : whole.entities) {
        if (thing.role != entity_role::key && thing.role != entity_role::lever) continue;
        const int step = index_in(whole.walk, thing.at);
        all.push_back({&thing, step < 0 ? count_of(whole.walk) : step, marks.find(thing)->paint});
    }
    sort_stably(all, [](const milestone& a, const milestone& b) { return a.step < b.step; });
    return all;
}

inline color region_color(const level& whole, int region) {
    constexpr array_of<std::uint32_t, 6> usual{{{0xd9b877, 0x5fc4e0, 0x7fd46b, 0xc08cf0, 0xff8a50, 0xf08cb8}}};
    const int first = index_in(whole.regions, whole.regions[region]);
    return color_from(whole.regions[region].color, rgb(usual[first % 6]));
}

/// An outline round each region, and its name in its first room.
inline void paint_regions(const map::sheet& page, const level& whole) {
    for (int region = 0; region < count_of(whole.regions); ++region) {
        const auto first = std::ranges::find(whole.rooms, region, &room::region);
        if (first == whole.rooms.end()) continue;
        rect area = first->bounds;
        for (const room& each : whole.rooms) {
            if (each.region != region) continue;
            area = joined_bounds(area, each.bounds);
        }
        const path outline = blob(area, 0, [&](point at) {
            const int room = whole.room_of.get(at, -1);
            return room >= 0 && whole.rooms[room].region == region;
        });
        const color own = region_color(whole, region);
        page.clip_to(outline);
        page.add(outline, {.stroke = faded(own, 0.8), .width = 0.3});
        page.clip_to({});
        page.add(outline, {.stroke = night, .width = 0.1});
        page.add(cut_to({.at = to_xy(first->bounds.corner()) + xy{0.5, first->bounds.height - 0.4},
                         .text = whole.regions[region].theme,
                         .size = 0.8,
                         .fill = lighter(own, 0.4),
                         .bold = true,
                         .halo = night},
                        first->bounds.width - 1));
    }
}

/// Each leg of the walk has the colour of what it leads to, and lies a little higher than the one before.
inline void paint_legs(const map::sheet& page, const level& whole, const vector_of<milestone>& milestones) {
    if (whole.walk.empty() || !whole.hero) return;
    level moving{.legend = whole.legend, .tiles = whole.tiles, .hero = whole.hero};
    const span_of<const point> walk(whole.walk);
    verify::side_terrain ground(moving);
    for (int leg = 0, first = 0; first + 1 < count_of(walk); ++leg) {
        const bool is_last = leg == count_of(milestones) || milestones[leg].step >= count_of(walk);
        const int last = is_last ? count_of(walk) - 1 : milestones[leg].step;
        page.moved({0, 0.2 - 0.2 * (leg % 4)})
            .add(trail_of(ground, walk.subspan(first, last + 1 - first)),
                 walk_style(is_last ? walk_color : lighter(milestones[leg].paint, 0.4)));
        first = last;
        if (is_last || !is_ability(whole, *milestones[leg].thing)) continue;
        for (const hero_ability& each : whole.hero->abilities) {
            if (each.key == milestones[leg].thing->id) moving.hero->learn(each.jumps);
        }
        ground = verify::side_terrain(moving);
    }
}

inline void paint_number(const map::sheet& page, int index, color own, xy at, bool is_lock) {
    const map::sheet large = page.moved(at, 1.5);
    if (!is_lock) return map::paint_badge(large, concat(index + 1), own, {});
    large.add(path{}.box({-0.45, -0.45}, {0.9, 0.9}, 0.12),
              {.fill = night, .stroke = lighter(own, 0.3), .width = 0.12});
    map::paint_letter(large, concat(index + 1), {}, lighter(own, 0.5));
}

inline void paint_arrow(const map::sheet& page, xy at, xy way) {
    const path head = path{}.polygon({{0.6, 0}, {-0.4, 0.55}, {-0.15, 0}, {-0.4, -0.55}});
    page.add(path{}.place(head, at, way), {.fill = text_color, .stroke = night, .width = 0.08});
}

/// A disc over each key, and a square with the same number by each passage that it opens.
inline void paint_progress(const map::sheet& page, const level& whole, const vector_of<milestone>& milestones) {
    for (const passage& way : whole.passages) {
        const rect from = whole.rooms[way.from].bounds;
        const bool is_level = way.at.x == from.x - 1 || way.at.x == from.right();
        const xy ahead = is_level ? xy{way.at.x < from.x ? -1.0 : 1.0, 0} : xy{0, way.at.y < from.y ? -1.0 : 1.0};
        const xy at = map::middle_of(way.at);
        if (way.kind == passage_kind::valve) paint_arrow(page, at + (is_level ? xy{0, -1} : xy{0.5, 0}), ahead);
        for (int i = 0; i < count_of(milestones); ++i) {
            if (milestones[i].thing->id != way.needs) continue;
            paint_number(page, i, milestones[i].paint, at + (is_level ? xy{-ahead.x / 2, -3.5} : xy{2.6, 0.5}), true);
        }
    }
    for (int i = 0; i < count_of(milestones); ++i) {
        paint_number(page, i, milestones[i].paint, map::middle_of(milestones[i].thing->at) - xy{0, 2}, false);
    }
}

inline double paint_key(const map::sheet& page, const level& whole, const vector_of<milestone>& milestones,
                        double width) {
    sign_list signs(page, width);
    for (int i = 0; i < count_of(milestones); ++i) {
        const entity& thing = *milestones[i].thing;
        const xy at = signs.add(thing.id == thing.kind ? thing.id : concat(thing.id, ' ', thing.kind));
        map::paint_badge(page, concat(i + 1), milestones[i].paint, at);
    }
    if (!milestones.empty()) {
        paint_number(page.moved(signs.add("what it opens"), 0.66), 0, milestones[0].paint, {}, true);
    }
    if (std::ranges::count(whole.passages, passage_kind::valve, &passage::kind) != 0) {
        paint_arrow(page.moved(signs.add("one way"), 0.7), {}, {1, 0});
    }
    signs.add_line("winning walk", walk_style());
    signs.end_line();
    for (int region = 0; region < count_of(whole.regions); ++region) {
        if (index_in(whole.regions, whole.regions[region]) != region) continue;
        page.add(path{}.box(signs.add(whole.regions[region].theme) - xy{0.45, 0.35}, {0.9, 0.9}, 0.15),
                 {.fill = region_color(whole, region)});
    }
    signs.end_line();
    signs.add_entities(
        whole, [](const entity& thing) { return thing.role != entity_role::key && thing.role != entity_role::lever; });
    return signs.height();
}

} // namespace detail::cave

SEEDBED_FUNC picture metroidvania_picture(const level& whole, const metroidvania_options& options) {
    namespace cave = detail::cave;
    picture out{.background = cave::night, .title = concat("metroidvania, seed ", options.seed_text)};
    const xy size = to_xy({whole.tiles.width(), whole.tiles.height()});
    const double tile_size = lesser(options.tile_size, 7600 / (greater(size.x, size.y) + 4));
    const xy corner = options.legend ? xy{1, 3.4} : xy{};
    const detail::map::sheet page = detail::map::sheet(out, {}, tile_size).moved(corner);
    const bool textured = count_of(whole.tiles.tiles()) <= cave::most_textured_tiles;
    for (const room& each : whole.rooms) {
        cave::paint_room(page, whole, each.bounds.clipped(whole.tiles.bounds()), textured);
    }
    cave::paint_lights(page, whole);
    if (textured) cave::paint_decor(page, whole);
    cave::paint_regions(page, whole);
    const lock_marks marks(whole);
    const vector_of<cave::milestone> milestones = cave::milestones_of(whole, marks);
    if (options.solution) cave::paint_legs(page, whole, milestones);
    cave::paint_entities(page, whole, marks);
    if (options.progress) cave::paint_progress(page, whole, milestones);
    xy whole_size = size + corner + xy{corner.x, 0};
    if (options.legend) {
        constexpr double zoom = 1.4;
        cave::paint_title(page.moved({}, zoom), whole.cycles.empty() ? "" : whole.cycles[0], options.seed_text);
        whole_size.y +=
            zoom * cave::paint_key(page.moved({0, size.y + 0.2}, zoom), whole, milestones, size.x / zoom) + 0.4;
    }
    out.width = std::ceil(whole_size.x * tile_size);
    out.height = std::ceil(whole_size.y * tile_size);
    return out;
}

} // namespace seedbed::draw
