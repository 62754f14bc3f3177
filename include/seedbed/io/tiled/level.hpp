#pragma once

#include <seedbed/draw/level_tiling.hpp>
#include <seedbed/io/tiled/map.hpp>
#include <seedbed/level/level.hpp>

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io::tiled {

/// A polyline through the middles of some tiles, with a point at each turn.
inline object line_through(std::string type, std::span<const point> tiles) {
    const point first = tiles.empty() ? point{} : tiles.front();
    object out{.type = std::move(type),
               .area = {first.x * tile_size + tile_size / 2, first.y * tile_size + tile_size / 2}};
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const bool is_straight = i > 0 && i + 1 < tiles.size() && tiles[i] - tiles[i - 1] == tiles[i + 1] - tiles[i];
        if (!is_straight) out.line.push_back((tiles[i] - first) * tile_size);
    }
    return out;
}

namespace detail {

/// What the rules of play read of an entity.
inline properties rules_of(const entity& thing) {
    properties out;
    switch (thing.role) {
    case entity_role::door: return out.add("needs", thing.needs).add("consumes", thing.consumes);
    case entity_role::valve: return out.add("dir", thing.facing);
    case entity_role::gate: return out.add("switch", thing.id).add("open_when", thing.open_when);
    case entity_role::key:
    case entity_role::lever: return out.add("id", thing.id);
    default: return out.add_if_any("id", thing.id);
    }
}

inline tile described_tile(const draw::tileset_tile& shown, const draw::tiling& laid, const level& whole) {
    if (shown.use == draw::tile_use::thing) {
        const entity& sample = laid.samples[shown.index];
        return {std::string(name_of(sample.role)), rules_of(sample)};
    }
    const bool is_ground = shown.use == draw::tile_use::ground;
    const tile_kind& kind = (is_ground ? whole.legend : whole.decor_legend)[shown.index];
    tile out{is_ground ? "ground" : "decor"};
    out.properties.add("name", kind.name).data(kind.data);
    if (is_ground && whole.hero) out.properties.add("physics", kind.physics);
    else if (is_ground) out.properties.add("walk", kind.walk).add_if_any("needs", kind.needs);
    return out;
}

constexpr rect in_pixels(rect area) {
    return {area.x * tile_size, area.y * tile_size, area.width * tile_size, area.height * tile_size};
}

/// Puts a route among the `routes`, which get their ids after `ids_before`, and returns the property that names it.
inline property add_route(std::vector<object>& routes, const std::vector<point>& route, int ids_before) {
    routes.push_back(line_through("route", route));
    return {"route", property_type::object, concat(ids_before + count_of(routes))};
}

inline void add_objects(map& out, const level& whole, const std::vector<int>& tiles) {
    std::vector<object> routes;
    const int ids_before = count_of(whole.entities) + count_of(whole.markers);
    out.layers.push_back({.name = "entities"});
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        const entity& thing = whole.entities[i];
        properties own = rules_of(thing);
        own.add("uid", thing.uid).add("facing", thing.facing).add_if_any("links", thing.links).data(thing.data);
        if (!thing.route.empty()) own.all.push_back(add_route(routes, thing.route, ids_before));
        out.add({0, thing.kind, std::string(name_of(thing.role)), standing_on(thing.at), tiles[i], {}, std::move(own)});
    }
    out.layers.push_back({.name = "markers", .visible = false});
    for (const marker& spot : whole.markers) {
        properties& own = out.add({0, spot.tag, "marker", in_pixels({spot.at.x, spot.at.y, 1, 1})}).properties;
        own.add("holds", spot.holds).add("required", spot.required).add("facing", spot.facing);
        own.add_if_any("encounters", spot.encounters);
        if (!spot.route.empty()) own.all.push_back(add_route(routes, spot.route, ids_before));
    }
    out.layers.push_back({.name = "routes", .visible = false});
    for (object& route : routes) out.add(std::move(route));
}

inline void add_rooms(map& out, const level& whole) {
    out.layers.push_back({.name = "rooms", .visible = false});
    for (const room& each : whole.rooms) {
        properties& own = out.add({0, each.kind, "room", in_pixels(each.bounds)}).properties;
        own.add("role", each.role).add("distance", each.distance).add("danger", each.danger).data(each.data);
        if (whole.hero) own.add("on_path", each.on_path).add("needs_tools", each.needs_tools);
    }
}

} // namespace detail

/// A level as a map, with a tileset drawn for it. `kind` is its generator's name: "dungeon".
inline map level_map(const level& whole, std::string_view kind, std::string_view seed_text) {
    draw::tiling laid = draw::level_tiling(whole);
    map out = detail::tile_layers(laid, kind, seed_text, [&](const draw::tileset_tile& shown) {
        return detail::described_tile(shown, laid, whole);
    });
    out.properties.add("view", whole.hero ? "side" : "top_down").add_if_any("theme", whole.theme);
    out.properties.add_if_any("theme_data", whole.theme_data.text).add_if_any("pattern_data", whole.pattern_data.text);
    if (whole.hero) {
        out.properties.add("hero_height", whole.hero->height).add("jumps", whole.hero->jumps);
        out.properties.add("safe_fall", whole.hero->safe_fall);
    } else {
        out.properties.add("round_trip", whole.round_trip).add_if_any("cycles", whole.cycles);
    }
    detail::add_objects(out, whole, laid.things);
    detail::add_rooms(out, whole);
    out.layers.push_back({.name = "paths", .visible = false});
    if (!whole.walk.empty()) out.add(line_through("walk", whole.walk));
    return out;
}

} // namespace seedbed::io::tiled
