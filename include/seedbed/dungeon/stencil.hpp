#pragma once

#include <seedbed/core/content.hpp>
#include <seedbed/core/grid.hpp>
#include <seedbed/core/result.hpp>
#include <seedbed/dungeon/content.hpp>
#include <seedbed/dungeon/patch.hpp>
#include <seedbed/rooms/drawing.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::dungeon::detail {

inline constexpr char socket_glyph = '+';
inline constexpr char blank_glyph = ' ';
inline constexpr int longest_template = 32;

/// The index of the entry called `name`, or an error about the reference at `path`.
template <class Entry>
result<int> referent(const std::vector<Entry>& list, std::string_view name, std::string_view what,
                     std::string_view path) {
    const int index = index_named(list, name);
    if (index >= 0) return index;
    return bad_input(path, ": there is no ", what, " \"", name, "\"; ", suggestion(name, names_in(list)));
}

/// A glyph of a template, with its names looked up.
struct ink {
    template_mark mark{};
    int tile = -1; ///< -1 for the theme's pool.
    tile_id decor = 0;
    bool open = false;
};

/// One inked tile of a template.
struct stroke {
    point at{};
    int tile = -1; ///< -1 for the theme's pool.
    tile_id decor = 0;
    bool open = false;
};

/// A template in one orientation.
struct pose {
    grid<char> glyphs{};
    std::array<std::vector<point>, 4> sockets{}; ///< By side.
    unsigned sides = 0;                          ///< A bit for each side that has a socket.
    std::vector<stroke> strokes{};
    std::vector<point> things{}; ///< The tiles with a role or a decoration.
    point focus{};               ///< A tile that the hero can stand on.
};

/// A template that has been checked.
struct stencil {
    std::vector<ink> inks{};
    std::string glyphs{};                   ///< One for each ink.
    std::array<std::uint8_t, 256> places{}; ///< Of each glyph, in `inks`.
    std::vector<pose> poses{};

    bool whole_room() const { return poses[0].sides != 0; }
    bool inked(char glyph) const { return glyph != socket_glyph && glyph != blank_glyph; }
    const ink& ink_of(char glyph) const { return inks[places[static_cast<unsigned char>(glyph)]]; }

    /// Whether the hero can stand on a glyph. A blank is rock in a whole room, and the room's floor in a set piece.
    bool open(char glyph) const { return inked(glyph) ? ink_of(glyph).open : glyph == socket_glyph || !whole_room(); }
};

inline result<ink> ink_for(const template_mark& mark, const content& all, const std::string& list) {
    const std::string path = entry_path(list, mark.name);
    const char glyph = mark.name[0];
    if (mark.name.size() != 1 || glyph == socket_glyph || glyph < '!' || glyph > '~') {
        return bad_input(path, ": a mark's name is one ASCII character, and neither '+' nor a space");
    }
    ink made{mark};
    if (mark.tile != "pool") {
        const result<int> tile = referent(all.tiles, mark.tile, "tile", path + ".tile");
        if (!tile) return tile.error();
        made.tile = *tile;
        made.open = all.tiles[slot(*tile)].walk && all.tiles[slot(*tile)].needs.empty();
    }
    if (!mark.decor.empty()) {
        const result<int> decor = referent(all.decor, mark.decor, "decoration", path + ".decor");
        if (!decor) return decor.error();
        made.decor = static_cast<tile_id>(*decor + 1);
    }
    if (mark.role && *mark.role < entity_role::treasure) {
        return bad_input(path, ".role: only the plan places a ", name_of(*mark.role),
                         "; use enemy, trap, treasure or prop");
    }
    if (!made.open && (mark.focus || (mark.role && *mark.role != entity_role::prop))) {
        return bad_input(path, ".tile: the hero cannot get to what stands on \"", mark.tile, "\"; use plain ground");
    }
    return made;
}

/// Checks one template, and works out its orientations.
class stencil_maker {
public:
    stencil_maker(const room_template& source, const content& all)
        : source_(source), all_(all), path_(entry_path("dungeon.templates", source.name)) {}

    result<stencil> make() && {
        if (source_.min_count > source_.max_count.value_or(source_.min_count))
            return bad_input(path_, ": \"min_count\" is above \"max_count\"");
        if (auto wrong = add_inks(source_.marks, path_ + ".marks")) return *wrong;
        if (auto wrong = add_inks(all_.marks, "dungeon.marks")) return *wrong;
        auto drawn = rooms::read_drawing(source_.rows, concat(made_.glyphs, socket_glyph, blank_glyph), path_);
        if (!drawn) return drawn.error();
        if (greater(drawn->width(), drawn->height()) > longest_template) {
            return bad_input(path_, ": the drawing is too large; the limit is ", longest_template, " tiles a side");
        }
        add_pose(*drawn);
        if (auto wrong = check_border()) return *wrong;
        if (auto wrong = check_ground()) return *wrong;
        for (int turn = 1; source_.rotate && turn < 8; ++turn) {
            const grid<char>& last = made_.poses.back().glyphs;
            add_pose(turn == 4 ? rooms::mirrored(last) : rooms::rotated(last));
        }
        for (pose& each : made_.poses) each.focus = focus_of(each.glyphs);
        return std::move(made_);
    }

private:
    /// Keeps the marks that the drawing uses, so that one which it does not use cannot make it wrong.
    fault add_inks(const std::vector<template_mark>& marks, const std::string& list) {
        for (const template_mark& mark : marks) {
            bool used = false;
            for (const std::string& row : source_.rows) used = used || row.find(mark.name[0]) != std::string::npos;
            if (made_.glyphs.find(mark.name[0]) != std::string::npos && mark.name.size() == 1) continue;
            result<ink> next = used || mark.name.size() != 1 ? ink_for(mark, all_, list) : ink{};
            if (!next) return next.error();
            made_.places[static_cast<unsigned char>(mark.name[0])] = static_cast<std::uint8_t>(made_.inks.size());
            made_.inks.push_back(std::move(*next));
            made_.glyphs += mark.name[0];
        }
        return {};
    }

    /// The side that a border tile is on. Corners and inner tiles have none.
    static std::optional<direction> side_of(const grid<char>& glyphs, point at) {
        std::optional<direction> side;
        for (const direction way : directions) {
            if (glyphs.contains(at + step(way))) continue;
            if (side) return std::nullopt;
            side = way;
        }
        return side;
    }

    void add_pose(grid<char> glyphs) {
        pose next{std::move(glyphs)};
        for (int i = 0; i < count_of(next.glyphs.tiles()); ++i) {
            const point at = next.glyphs.point_at(i);
            const ink* mark = made_.inked(next.glyphs[at]) ? &made_.ink_of(next.glyphs[at]) : nullptr;
            if (mark != nullptr) next.strokes.push_back({at, mark->tile, mark->decor, mark->open});
            if (mark != nullptr && (mark->mark.role || mark->decor != 0)) next.things.push_back(at);
            const std::optional<direction> side =
                next.glyphs[at] == socket_glyph ? side_of(next.glyphs, at) : std::nullopt;
            if (!side) continue;
            next.sockets[static_cast<std::size_t>(*side)].push_back(at);
            next.sides |= 1U << static_cast<unsigned>(*side);
        }
        made_.poses.push_back(std::move(next));
    }

    error refusal(point at, std::string_view cause) const {
        return bad_input(path_, ": in row ", at.y + 1, ", column ", at.x + 1, ", ", cause);
    }

    fault check_border() const {
        const grid<char>& glyphs = made_.poses[0].glyphs;
        for (int i = 0; i < count_of(glyphs.tiles()); ++i) {
            const point at = glyphs.point_at(i);
            const std::optional<direction> side = side_of(glyphs, at);
            if (glyphs[at] == socket_glyph) {
                if (!side)
                    return refusal(at, "a socket is not on a side of the drawing; move it to one, off the corners");
                const char inner = glyphs[at - step(*side)];
                if (!made_.inked(inner) || !made_.open(inner))
                    return refusal(at, "a socket has no floor behind it; draw some");
            } else if (made_.whole_room() && made_.open(glyphs[at]) && !glyphs.bounds().inset(1).contains(at)) {
                return refusal(at, "the floor reaches the edge of a room with sockets; draw a wall there");
            }
        }
        return {};
    }

    fault check_ground() const {
        const grid<char>& glyphs = made_.poses[0].glyphs;
        const rect frame = glyphs.bounds().inset(-1);
        patch ground(frame, made_.whole_room() ? rect{} : frame);
        ground.drop(glyphs.bounds());
        for (int i = 0; i < count_of(glyphs.tiles()); ++i) {
            const char glyph = glyphs.tiles()[slot(i)];
            if (glyph != socket_glyph && made_.open(glyph)) ground.add(glyphs.point_at(i));
        }
        stream any(seed::from_bits(0));
        if (const auto apart =
                (ground - ground.part_at(made_.whole_room() ? *ground.any(any) : frame.corner())).any(any)) {
            return refusal(*apart,
                           concat("the floor is cut off from the rest; draw a way to it",
                                  made_.whole_room() ? "" : ", or for a whole room put a socket (+) in its wall"));
        }
        if (const auto gap = ground.mend_corners(patch(frame, frame))) {
            return refusal(*gap, "floor tiles beside this one meet only at a corner; clear it, or fill one of them");
        }
        return {};
    }

    /// The marked focus, or else the plain tile nearest the middle. A set piece may have to use the floor around it.
    point focus_of(const grid<char>& glyphs) const {
        point best{glyphs.width() / 2, -1};
        int least = 1000;
        for (int i = 0; i < count_of(glyphs.tiles()); ++i) {
            const point at = glyphs.point_at(i);
            if (glyphs[at] == socket_glyph || !made_.open(glyphs[at])) continue;
            const template_mark* mark = made_.inked(glyphs[at]) ? &made_.ink_of(glyphs[at]).mark : nullptr;
            if (mark != nullptr && mark->focus) return at;
            const int off = steps_between(at, glyphs.bounds().center()) + (mark != nullptr && mark->role ? 100 : 0);
            if (off < least) best = at;
            least = lesser(least, off);
        }
        return best;
    }

    const room_template& source_;
    const content& all_;
    std::string path_;
    stencil made_;
};

} // namespace seedbed::dungeon::detail
