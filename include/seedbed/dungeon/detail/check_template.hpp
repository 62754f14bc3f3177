#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/detail/patch.hpp>
#include <seedbed/dungeon/detail/stencil.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a template must be: before a stencil can be made of it, and then for the hero to get about in it.

namespace seedbed::dungeon::detail {

inline constexpr int longest_template = 32;

inline fault check_mark(const template_mark& mark, const content& all, std::string_view list) {
    const std::string path = entry_path(list, mark.name);
    const char glyph = mark.name[0];
    if (mark.name.size() != 1 || glyph == socket_glyph || glyph < '!' || glyph > '~') {
        return bad_input(path, ": a mark's name is one ASCII character, and neither '+' nor a space");
    }
    const int tile = mark.tile == pool_tile ? -1 : index_named(all.tiles, mark.tile);
    if (tile < 0 && mark.tile != pool_tile)
        return no_such(names_in(all.tiles), mark.tile, "tile", concat(path, ".tile"));
    if (!mark.decor.empty() && index_named(all.decor, mark.decor) < 0) {
        return no_such(names_in(all.decor), mark.decor, "decoration", concat(path, ".decor"));
    }
    if (mark.role && *mark.role < entity_role::treasure) {
        return bad_input(path, ".role: only the plan places a ", name_of(*mark.role),
                         "; use enemy, trap, treasure or prop");
    }
    const bool is_visited = mark.focus || (mark.role && *mark.role != entity_role::prop);
    if (!is_visited || (tile >= 0 && is_plain_ground(all.tiles[tile]))) return {};
    return bad_input(path, ".tile: the hero cannot get to what stands on \"", mark.tile, "\"; use plain ground");
}

/// Checks a template's counts, its glyphs, and the marks that it uses. One that it does not use cannot make it wrong.
inline fault check_template(const room_template& source, const content& all, std::string_view path) {
    const int most = source.max_count.value_or(source.min_count);
    if (auto wrong = check_bounds(path, "min_count", source.min_count, "max_count", most)) return wrong;
    std::string glyphs;
    for (const std::vector<template_mark>* marks : {&source.marks, &all.marks}) {
        const std::string list = concat(marks == &all.marks ? "dungeon" : path, ".marks");
        for (const template_mark& mark : *marks) {
            if (mark.name.size() == 1 && is_listed(glyphs, mark.name[0])) continue;
            const bool matters = mark.name.size() != 1 || is_drawn(source, mark.name[0]);
            if (auto wrong = matters ? check_mark(mark, all, list) : fault{}) return wrong;
            glyphs += mark.name[0];
        }
    }
    const result<grid<char>> drawn = rooms::read_drawing(source.rows, concat(glyphs, socket_glyph, blank_glyph), path);
    if (!drawn) return drawn.error();
    if (greater(drawn->width(), drawn->height()) <= longest_template) return {};
    return bad_input(path, ": the drawing is too large; the limit is ", longest_template, " tiles a side");
}

inline error refusal_at(std::string_view path, point at, std::string_view cause) {
    return bad_input(path, ": in row ", at.y + 1, ", column ", at.x + 1, ", ", cause);
}

inline fault check_border(const stencil& made, std::string_view path) {
    const grid<char>& glyphs = made.glyphs;
    for (int i = 0; i < count_of(glyphs.tiles()); ++i) {
        const point at = glyphs.point_at(i);
        if (glyphs[at] != socket_glyph) continue;
        const std::optional<direction> side = side_of(glyphs.bounds(), at);
        if (!side)
            return refusal_at(path, at, "a socket is not on a side of the drawing; move it to one, off the corners");
        const bool has_floor = made.ink_of(glyphs.get(at - step(*side), blank_glyph)).open;
        if (!has_floor) return refusal_at(path, at, "a socket has no floor behind it; draw some");
    }
    for (const stroke& each : made.poses[0].strokes) {
        if (!made.whole_room || !each.drawn.open || glyphs.bounds().inset(1).contains(each.at)) continue;
        return refusal_at(path, each.at, "the floor reaches the edge of a room with sockets; draw a wall there");
    }
    return {};
}

inline fault check_ground(const stencil& made, std::string_view path) {
    const rect frame = made.glyphs.bounds().inset(-1);
    patch ground(frame, made.whole_room ? rect{} : frame);
    for_each_point(made.glyphs.bounds(),
                   [&](point at) { ground.set(at, made.glyphs[at] != socket_glyph && made.is_open(made.glyphs[at])); });
    stream any(seed::from_bits(0));
    const point start = made.whole_room ? *ground.any(any) : frame.corner();
    if (const auto apart = (ground - ground.part_at(start)).any(any)) {
        return refusal_at(path, *apart,
                          concat("the floor is cut off from the rest; draw a way to it",
                                 made.whole_room ? "" : ", or for a whole room put a socket (+) in its wall"));
    }
    const std::optional<point> gap = ground.mend_corners(frame);
    if (!gap) return {};
    return refusal_at(path, *gap, "floor tiles beside this one meet only at a corner; clear it, or fill one of them");
}

} // namespace seedbed::dungeon::detail
