#pragma once

#include <seedbed/core/containers.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/hash.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::dungeon::detail {

inline constexpr char socket_glyph = '+';
inline constexpr char blank_glyph = ' ';
inline constexpr std::string_view pool_tile = "pool";

inline bool is_plain_ground(const tile_kind& tile) { return tile.walk && tile.needs.empty(); }

/// A glyph of a template, with its names looked up.
struct ink {
    const template_mark* mark = nullptr; ///< Null for a socket, a blank, and a glyph that the drawing lacks.
    std::int16_t tile = -1;              ///< -1 for the theme's pool.
    tile_id decor = 0;
    bool open = false;
};

/// One inked tile of a template.
struct stroke {
    point at{};
    ink drawn{};
};

/// A template in one orientation.
struct pose {
    rect bounds{};
    std::array<vector_of<point>, 4> sockets{}; ///< By side.
    unsigned sides = 0;                        ///< A bit for each side that has a socket.
    vector_of<stroke> strokes{};
    vector_of<stroke> things{}; ///< Those with a role or a decoration.
    point focus{};              ///< A tile that the hero can stand on.
};

/// One bit for a room's role. Several roles may share it.
constexpr std::uint64_t role_bit(std::string_view role) { return std::uint64_t{1} << (hash_text(role) & 63U); }

/// The side of a drawing that a border tile is on. Corners and inner tiles have none.
inline std::optional<direction> side_of(rect drawing, point at) {
    std::optional<direction> side;
    for (const direction way : directions) {
        if (drawing.contains(at + step(way))) continue;
        if (side) return std::nullopt;
        side = way;
    }
    return side;
}

inline bool is_drawn(const room_template& source, char glyph) {
    bool drawn = false;
    for (const std::string& row : source.rows) drawn = drawn || row.find(glyph) != std::string::npos;
    return drawn;
}

/// A template, ready to be stamped. It points into the content, whose names and drawings must have been checked.
class stencil {
public:
    stencil(const room_template& source, const content& all) : glyphs(count_of(source.rows[0]), count_of(source.rows)) {
        for (int y = 0; y < glyphs.height(); ++y) source.rows[y].copy(glyphs.row(y).data(), slot(glyphs.width()));
        for (const std::string& tag : source.tags) roles |= role_bit(tag);
        for (const std::vector<template_mark>* marks : {&source.marks, &all.marks}) {
            for (const template_mark& mark : *marks) {
                if (is_drawn(source, mark.name[0])) add_ink(mark, all);
            }
        }
        whole_room = is_drawn(source, socket_glyph);
        grid<char> turned_glyphs = glyphs;
        for (int turn = 1; turn <= (source.rotate ? 8 : 1); ++turn) {
            add_pose(turned_glyphs);
            turned_glyphs = turn == 4 ? rooms::mirrored(turned_glyphs) : rooms::rotated(turned_glyphs);
        }
    }

    grid<char> glyphs;
    vector_of<pose> poses;
    std::uint64_t roles = 0; ///< The `role_bit` of each of its tags.
    bool whole_room = false;

    const ink& ink_of(char glyph) const { return inks_[place_of(glyph)]; }

    /// Whether the hero can stand on a glyph. A blank is rock in a whole room, and the room's floor in a set piece.
    bool is_open(char glyph) const {
        return ink_of(glyph).mark != nullptr ? ink_of(glyph).open : glyph == socket_glyph || !whole_room;
    }

private:
    static std::size_t place_of(char glyph) { return static_cast<unsigned char>(glyph) % 128U; }

    void add_ink(const template_mark& mark, const content& all) {
        ink& made = inks_[place_of(mark.name[0])];
        if (made.mark != nullptr) return;
        const int tile = mark.tile == pool_tile ? -1 : index_named(all.tiles, mark.tile);
        made = {&mark, static_cast<std::int16_t>(tile), static_cast<tile_id>(index_named(all.decor, mark.decor) + 1),
                tile >= 0 && is_plain_ground(all.tiles[tile])};
    }

    void add_pose(const grid<char>& drawing) {
        pose& made = poses.emplace_back();
        made.bounds = drawing.bounds();
        // The marked focus, or else the plain tile nearest the middle. A set piece may have to use the floor around it.
        made.focus = {drawing.width() / 2, -1};
        int nearest = INT32_MAX;
        for_each_point(made.bounds, [&](point at) {
            const char glyph = drawing[at];
            const ink& drawn = ink_of(glyph);
            const bool has_role = drawn.mark != nullptr && drawn.mark->role;
            if (drawn.mark != nullptr) made.strokes.push_back({at, drawn});
            if (has_role || drawn.decor != 0) made.things.push_back({at, drawn});
            if (const auto side = glyph == socket_glyph ? side_of(made.bounds, at) : std::nullopt) {
                made.sockets[static_cast<std::size_t>(*side)].push_back(at);
                made.sides |= 1U << static_cast<unsigned>(*side);
            }
            const bool is_focus = drawn.mark != nullptr && drawn.mark->focus;
            const int off = is_focus ? -1 : steps_between(at, made.bounds.center()) + (has_role ? 100 : 0);
            if (glyph == socket_glyph || !is_open(glyph) || off >= nearest) return;
            made.focus = at;
            nearest = off;
        });
    }

    std::array<ink, 128> inks_{}; ///< By ASCII glyph.
};

} // namespace seedbed::dungeon::detail
