#pragma once

#include <seedbed/draw/detail/cave/ground.hpp>
#include <seedbed/draw/detail/map/icons.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/draw/level_colors.hpp>
#include <seedbed/level/level.hpp>

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace seedbed::draw::detail::cave {

inline const icon& hero_icon() { return icons_of<builtin::side_icons>().get("hero"); }

inline const icon& decor_icon(const level& whole, std::string_view name, bool hangs) {
    const icon_set& set = icons_of<builtin::side_decor>();
    return side_icon_for(whole, name, set, set.get(hangs ? "drip" : "tuft"));
}

inline bool is_ability(const level& whole, const entity& thing) {
    return thing.role == entity_role::key && whole.hero &&
           std::ranges::count(whole.hero->abilities, thing.id, &hero_ability::key) != 0;
}

/// A fixture is known by its role, unless the level chooses for it.
inline const icon& icon_for(const level& whole, const entity& thing) {
    const icon_set& set = icons_of<builtin::side_icons>();
    const icon& usual = set.get(is_ability(whole, thing) ? "ability" : name_of(thing.role));
    if (is_fixture(thing.role) && !choice_for(whole, thing.kind)) return usual;
    return side_icon_for(whole, thing.kind, set, usual);
}

/// `outline`, facing left if `leftward`, in the middle of a tile.
inline path posed(const path& outline, xy at, bool leftward) {
    return outline.mapped([&](xy spot) { return at + xy{leftward ? -spot.x : spot.x, spot.y}; });
}

inline void paint_sprite(const map::sheet& page, const icon& drawn, xy at, bool leftward = false,
                         const lock_mark* mark = nullptr) {
    figure facing;
    for (const auto layer : figure::layers()) facing.*layer = posed(drawn.*layer, {}, leftward);
    map::paint_icon(page, {&facing, mark != nullptr ? lighter(mark->paint, 0.2) : drawn.own()}, at);
}

/// A pool of light, as rings that add up toward the middle.
inline void paint_glow(const map::sheet& page, xy at, color light, double radius) {
    constexpr int rings = 6;
    for (int ring = 1; ring <= rings; ++ring)
        page.add(path{}.circle(at, radius * ring / rings), {.fill = faded(light, 0.045)});
}

inline void paint_lights(const map::sheet& page, const level& whole) {
    for (const entity& thing : whole.entities) {
        const bool door = thing.role == entity_role::start || thing.role == entity_role::goal;
        const icon& drawn = icon_for(whole, thing);
        if (door || drawn.glows) paint_glow(page, map::middle_of(thing.at), drawn.own(), door ? 3.4 : 2.6);
    }
}

inline void paint_decor(const map::sheet& page, const level& whole) {
    for (int id = 1; id < count_of(whole.decor_legend); ++id) {
        const tile_kind& kind = whole.decor_legend[id];
        path bodies;
        path strokes;
        for_each_point(whole.decor.bounds().clipped(whole.tiles.bounds()), [&](point at) {
            if (whole.decor[at] != id) return;
            const icon& shape = decor_icon(whole, kind.name, !is_solid(whole, at + step(direction::south)));
            const bool leftward = map::jitter("decor", at).one_in(2);
            for (const path* layer : {&shape.body, &shape.pale})
                bodies.place(posed(*layer, map::middle_of(at), leftward), {});
            strokes.place(posed(shape.strokes, map::middle_of(at), leftward), {});
        });
        const color own = color_from(kind.color, rgb(0x8a7a66));
        page.add(bodies, {.fill = own});
        page.add(strokes, {.stroke = own, .width = 0.07});
    }
}

/// The hero and the two doors grow with the hero's height, from the floor up. A key or a lever has the colour of what
/// it opens.
inline void paint_entities(const map::sheet& page, const level& whole, const lock_marks& marks) {
    const int height = whole.hero ? whole.hero->height : 1;
    for (const entity& thing : whole.entities) {
        const bool leftward = thing.facing == direction::west;
        const bool door = thing.role == entity_role::start || thing.role == entity_role::goal;
        const bool is_prize = thing.role == entity_role::key || thing.role == entity_role::lever;
        const double size = door ? 0.25 + 0.75 * height : is_prize && height > 1 ? 1.5 : 1;
        const map::sheet spot = page.moved(map::middle_of(thing.at) + xy{0, (1 - size) / 2}, size);
        for (int up = 0; up < thing.height && up <= thing.at.y; ++up) {
            paint_sprite(spot, icon_for(whole, thing), to_xy({0, -up}), leftward, marks.find(thing));
        }
        if (thing.role == entity_role::start) paint_sprite(spot, hero_icon(), {}, leftward);
    }
}

} // namespace seedbed::draw::detail::cave
