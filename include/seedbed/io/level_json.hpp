#pragma once

#include <seedbed/io/json_writer.hpp>
#include <seedbed/level/autotile.hpp>
#include <seedbed/level/level.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::io {

/// Writes a member that holds a grid as rows of glyphs. `glyphs` has one for each id.
inline void write_glyph_rows(json_writer& out, std::string_view name, const grid<tile_id>& tiles,
                             std::span<const std::string_view> glyphs) {
    out.key(name).begin_list();
    int longest = 0;
    for (const std::string_view glyph : glyphs) longest = greater(longest, count_of(glyph));
    vector_of<char> row(longest * tiles.width());
    for (int y = 0; y < tiles.height(); ++y) {
        char* at = row.data();
        for (const tile_id id : tiles.row(y)) {
            if (glyphs[id].size() == 1) *at++ = glyphs[id][0];
            else at += glyphs[id].copy(at, glyphs[id].size());
        }
        out.value(std::string_view(row.data(), at));
    }
    out.end_list();
}

/// The glyph of each kind. A kind without one, such as no decoration, is a space.
inline std::vector<std::string_view> glyphs_of(const std::vector<tile_kind>& legend) {
    std::vector<std::string_view> glyphs;
    glyphs.reserve(legend.size());
    for (const tile_kind& kind : legend) glyphs.push_back(kind.glyph.empty() ? std::string_view(" ") : kind.glyph);
    return glyphs;
}

namespace detail {

inline void write_ground(json_writer& out, const level& map) {
    write_glyph_rows(out, "tiles", map.tiles, glyphs_of(map.legend));
    out.key("legend").begin_object();
    for (const tile_kind& kind : map.legend) {
        out.key(kind.glyph).begin_object().member("name", kind.name);
        if (map.hero) out.member("physics", kind.physics);
        else out.member("walk", kind.walk).member_if_any("needs", kind.needs).member("look", kind.look);
        out.member_if_any("color", kind.color).data(kind.data).end_object();
    }
    out.end_object();
}

inline void write_decor(json_writer& out, const level& map) {
    std::vector<std::string_view> glyphs = glyphs_of(map.decor_legend);
    glyphs.front() = " ";
    write_glyph_rows(out, "decor", map.decor, glyphs);
    out.key("decor_legend").begin_object();
    for (const tile_kind& kind : std::span(map.decor_legend).subspan(1)) {
        out.key(kind.glyph).begin_object().member("name", kind.name);
        out.member_if_any("color", kind.color).data(kind.data).end_object();
    }
    out.end_object();
}

inline json_writer& write_position(json_writer& out, point at) { return out.member("x", at.x).member("y", at.y); }

inline void write_entity(json_writer& out, const entity& thing) {
    write_position(out.member("uid", thing.uid).member("role", thing.role), thing.at);
    out.member_if_any("name", thing.kind).member("facing", thing.facing);
    switch (thing.role) {
    case entity_role::door: out.member("needs", thing.needs).member("consumes", thing.consumes); break;
    case entity_role::valve: out.member("dir", thing.facing); break;
    case entity_role::gate: out.member("switch", thing.id).member("open_when", thing.open_when); break;
    default: out.member_if_any("id", thing.id);
    }
    out.member_if_any("links", thing.links).member_if_any("route", thing.route).data(thing.data);
}

inline void write_room(json_writer& out, const level& map, const room& each) {
    write_position(out, each.bounds.corner()).member("width", each.bounds.width).member("height", each.bounds.height);
    out.member("center", each.center).member("role", each.role).member("name", each.kind);
    out.member("distance", each.distance).member("danger", each.danger);
    if (map.hero) out.member("on_path", each.on_path).member("needs_tools", each.needs_tools);
    else out.member("cycle", each.cycle);
    out.data(each.data);
}

inline void write_room_graph(json_writer& out, const level& map) {
    out.key("graph").begin_object();
    out.objects("nodes", map.rooms, [&](const room& each) {
        write_position(out.member("id", &each - map.rooms.data()).member("role", each.role), each.center);
    });
    out.objects("edges", map.passages, [&](const passage& way) {
        out.member("from", way.from).member("to", way.to).member("kind", way.kind);
        write_position(out, way.at).member("cycle", way.cycle);
    });
    out.end_object();
}

} // namespace detail

/// Writes the members of a tile level's document, between `begin_document` and `end_object`.
inline void write_level(json_writer& out, const level& map) {
    out.member_if_any("theme", map.theme).member("width", map.tiles.width()).member("height", map.tiles.height());
    out.member_if_any("theme_data", map.theme_data).member_if_any("pattern_data", map.pattern_data);
    if (map.hero) {
        out.key("hero").begin_object().member("height", map.hero->height).member("jumps", map.hero->jumps);
        out.member("safe_fall", map.hero->safe_fall).end_object();
    } else {
        out.member("round_trip", map.round_trip).member("cycles", map.cycles);
    }
    detail::write_ground(out, map);
    if (!map.decor.empty() && !map.decor_legend.empty()) detail::write_decor(out, map);
    out.objects("entities", map.entities, [&](const entity& thing) { detail::write_entity(out, thing); });
    out.objects("markers", map.markers, [&](const marker& spot) {
        detail::write_position(out.member("holds", spot.holds), spot.at).member("required", spot.required);
        out.member_if_any("tag", spot.tag).member("facing", spot.facing).member_if_any("route", spot.route);
        out.member_if_any("encounters", spot.encounters);
    });
    out.objects("rooms", map.rooms, [&](const room& each) { detail::write_room(out, map, each); });
    if (!map.passages.empty()) detail::write_room_graph(out, map);
    out.member("walk", map.walk).member_if_any("flips", map.flips);
    out.member_if_any("room_of", map.room_of).member("autotile", autotile_masks(map));
}

/// A tile level as one line of JSON. `kind` is its generator's name: "dungeon".
inline std::string to_json(const level& map, std::string_view kind, std::string_view seed_text) {
    json_writer out;
    write_level(out.begin_document(kind, seed_text), map);
    return out.end_object().take();
}

} // namespace seedbed::io
