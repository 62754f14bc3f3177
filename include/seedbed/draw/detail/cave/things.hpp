#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/detail/cave/sprite_rows.hpp>
#include <seedbed/draw/detail/map/icons.hpp>
#include <seedbed/draw/detail/map/sheet.hpp>
#include <seedbed/level/level.hpp>

#include <functional>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace seedbed::draw::detail::cave {

struct sprite {
    color own;
    map::icon shape;
};

/// Sprites by each word that stands for them.
class sprite_book {
public:
    explicit sprite_book(std::span<const sprite_row> rows) {
        for (const sprite_row& row : rows) {
            using map::spelled_path;
            const map::icon_row& is = row.shape;
            const map::icon shape{spelled_path(is.body), spelled_path(is.pale), spelled_path(is.lines),
                                  spelled_path(is.solid), spelled_path(is.strokes)};
            for (const std::string_view word : split(is.names, ' ')) sprites_[word] = {rgb(row.hex), shape};
        }
    }

    /// The sprite for the first of `words` that has one. Some word must.
    const sprite& first_of(std::string_view words) const {
        auto found = sprites_.end();
        for (const std::string_view word : split(words, ' ')) {
            if (found == sprites_.end()) found = sprites_.find(word);
        }
        return found->second;
    }

private:
    std::map<std::string_view, sprite> sprites_;
};

/// The sprite for the first word of an entity's `name` that has one, or else the one called `otherwise`, or a prop's.
inline const sprite& sprite_for(std::string_view name, std::string_view otherwise) {
    static const sprite_book things(sprite_rows);
    return things.first_of(concat(name, ' ', otherwise, " prop"));
}

/// The shape of a decoration. These have a book of their own, or a snow hare would be drawn as snow.
inline const map::icon& decor_shape(std::string_view name, bool hangs) {
    static const sprite_book decor(decor_rows);
    return decor.first_of(concat(name, hangs ? " drip" : " tuft")).shape;
}

inline const sprite& sprite_for(const entity& thing) {
    return sprite_for(is_fixture(thing.role) ? std::string_view() : thing.kind, name_of(thing.role));
}

/// `outline`, facing left if `leftward`, in the middle of a tile.
inline path posed(const path& outline, xy at, bool leftward) {
    return outline.mapped([&](xy spot) { return at + xy{leftward ? -spot.x : spot.x, spot.y}; });
}

inline void paint_sprite(const map::sheet& page, const sprite& drawn, xy at, bool leftward = false) {
    map::icon facing = drawn.shape;
    for (path* layer : {&facing.body, &facing.pale, &facing.lines, &facing.solid, &facing.strokes}) {
        *layer = posed(*layer, {}, leftward);
    }
    map::paint_icon(page, {&facing, drawn.own}, at);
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
        if (door || thing.kind.ends_with("lantern"))
            paint_glow(page, map::middle_of(thing.at), sprite_for(thing).own, door ? 3.4 : 2.6);
    }
}

inline void paint_decor(const map::sheet& page, const level& whole) {
    for (int id = 1; id < count_of(whole.decor_legend); ++id) {
        const tile_kind& kind = whole.decor_legend[id];
        path bodies;
        path strokes;
        for_each_point(whole.decor.bounds().clipped(whole.tiles.bounds()), [&](point at) {
            if (whole.decor[at] != id) return;
            const point below = at + step(direction::south);
            const bool stands = !whole.tiles.contains(below) || whole.kind_at(below).physics == tile_physics::solid;
            const map::icon& shape = decor_shape(kind.name, !stands);
            const bool leftward = map::tremor("decor", at).one_in(2);
            bodies.place(posed(shape.body, map::middle_of(at), leftward), {});
            strokes.place(posed(shape.strokes, map::middle_of(at), leftward), {});
        });
        const color own = color_from(kind.color, rgb(0x8a7a66));
        page.add(bodies, {.fill = own});
        page.add(strokes, {.stroke = own, .width = 0.07});
    }
}

/// The hero and the two doors grow with the hero's height, from the floor up.
inline void paint_entities(const map::sheet& page, const level& whole) {
    const int height = whole.hero ? whole.hero->height : 1;
    for (const entity& thing : whole.entities) {
        const bool leftward = thing.facing == direction::west;
        const bool door = thing.role == entity_role::start || thing.role == entity_role::goal;
        const double size = door ? 0.25 + 0.75 * height : 1;
        const map::sheet spot = page.moved(map::middle_of(thing.at) + xy{0, (1 - size) / 2}, size);
        paint_sprite(spot, sprite_for(thing), {}, leftward);
        if (thing.role == entity_role::start) paint_sprite(spot, sprite_for("", "hero"), {}, leftward);
    }
}

} // namespace seedbed::draw::detail::cave
