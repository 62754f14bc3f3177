#pragma once

// Turns the templates of content into prefabs and pieces.

#include <seedbed/core/content.hpp>
#include <seedbed/core/lookup.hpp>
#include <seedbed/layout/content.hpp>
#include <seedbed/layout/glyphs.hpp>
#include <seedbed/layout/piece.hpp>
#include <seedbed/layout/stamp.hpp>
#include <seedbed/level/references.hpp>
#include <seedbed/rooms/drawing.hpp>
#include <seedbed/rooms/prefab.hpp>

#include <string>
#include <utility>
#include <vector>

namespace seedbed::layout::detail {

/// What stands on the tiles of one glyph of a template.
struct glyph_meaning {
    const template_mark* mark = nullptr;
    tile_id decor = 0;
    bool plain = false; ///< Whether it is always free floor.
};

struct template_info {
    array_of<glyph_meaning, 128> glyphs{};
    vector_of<vector_of<point>> spots{}; ///< For each pose: where a start, a goal or a key can go, the best first.

    const glyph_meaning& operator[](char glyph) const { return glyphs[glyph & 127]; }
};

inline bool is_barrier(const template_mark& mark) {
    return mark.role && is_fixture(*mark.role) && mark.role != entity_role::key && mark.role != entity_role::lever;
}

class template_reader {
public:
    template_reader(const content& all, const own_tiles<tile_id>& parts) : all_(all), parts_(parts) {}

    vector_of<rooms::prefab<tile_id>> prefabs;
    vector_of<piece> pieces;
    vector_of<template_info> infos;

    fault add(const room_template& source) {
        path_ = entry_path("layout.templates", source.name);
        palette_ = {};
        physics_ = {};
        // Stretches turn to this wall where no door could be, so it counts as drawn.
        drawn_ = joined(source.rows, "") + '#';
        pieces.push_back({source.name, source.tags, {}, source.weight, source.min_count, source.max_count, ""});
        infos.emplace_back();
        for (const template_mark& each : source.marks) {
            if (auto wrong = add_glyph(each, concat(path_, ".marks"))) return wrong;
        }
        for (const template_mark& each : all_.marks) {
            if (auto wrong = add_glyph(each, "layout.marks")) return wrong;
        }
        for (const template_mark& each : usual_marks()) {
            if (auto wrong = add_glyph(each, path_)) return wrong;
        }
        palette_.add({.glyph = ' ', .use = rooms::glyph_use::blank});
        if (auto wrong = check_fixtures(source)) return wrong;
        const rooms::prefab_rules rules{
            .rotate = source.rotate, .mirror = source.mirror.value_or(source.rotate), .whole_floor = !all_.hero};
        auto read = rooms::prefab<tile_id>::read(without_idle_stretches(source.rows), palette_, rules, path_ + ".rows");
        if (!read) return read.error();
        pieces.back().poses = read->poses();
        pieces.back().physics = [physics = physics_](char glyph) { return physics[glyph & 127]; };
        pieces.back().data = source.data;
        prefabs.push_back(*std::move(read));
        return {};
    }

private:
    bool walks(tile_id id) const {
        return all_.hero ? all_.tiles[id].physics != tile_physics::solid : all_.tiles[id].walk;
    }

    static fault check_mark(const template_mark& mark, std::string_view path) {
        using enum entity_role;
        if (mark.name.size() != 1 || mark.name[0] <= ' ' || mark.name[0] > '~')
            return bad_input(path, ": its name must be one printable ASCII character, and no space");
        if (mark.role == start || mark.role == goal || mark.role == arrival || mark.role == portal)
            return bad_input(path, ".role: a template cannot hold that; for the start or the goal, set \"focus\"");
        if (use_of(mark) != edge_use::none && (mark.role || mark.focus))
            return bad_input(path, ": nothing can stand in the outline; remove its role or focus, or its use");
        if (!is_door(mark) && (!mark.door_type.empty() || mark.way != door_way::either))
            return bad_input(path, ": only a door has a type or a way; set \"use\" to door or stretch");
        if (mark.focus && mark.role && is_fixture(*mark.role))
            return bad_input(path, ": a fixture cannot give its tile to the room's start or key; remove \"focus\"");
        return {};
    }

    /// The first meaning of a glyph holds. One that the drawing lacks is passed over, and may name tiles that are gone.
    fault add_glyph(const template_mark& mark, std::string_view list) {
        const std::string path = entry_path(list, mark.name);
        if (auto wrong = check_mark(mark, path)) return wrong;
        const char glyph = mark.name[0];
        if (palette_.has(glyph)) return {};
        references names;
        const bool is_drawn = drawn_.find(glyph) != std::string::npos;
        vector_of<rooms::outcome<tile_id>> outcomes;
        for (const std::string& name : is_drawn ? mark.tiles : vector_of<std::string>{})
            outcomes.push_back({names.tile(all_.tiles, name, concat(path, ".tiles"))});
        if (outcomes.empty()) outcomes.push_back({use_of(mark) == edge_use::none ? parts_.floor : parts_.wall});
        glyph_meaning& meaning = infos.back().glyphs[int{glyph}];
        meaning = {.mark = is_drawn ? &mark : nullptr, .plain = !mark.role && mark.decor.empty() && !mark.focus};
        for (rooms::outcome<tile_id>& each : outcomes) {
            each.walk = walks(each.tile);
            meaning.plain = meaning.plain && each.walk && all_.tiles[each.tile].needs.empty();
            if (each.walk && use_of(mark) != edge_use::none)
                names.note(bad_input(path, ".tiles: the hero can walk on one, so it cannot be a wall; name another"));
        }
        if (is_drawn && !mark.decor.empty()) {
            meaning.decor =
                static_cast<tile_id>(1 + names.found(look_up(all_.decor, mark.decor, "decoration", path + ".decor")));
        }
        if (names.wrong) return names.wrong;
        physics_[int{glyph}] =
            mark.role == entity_role::block ? tile_physics::solid : all_.tiles[outcomes[0].tile].physics;
        if (use_of(mark) == edge_use::wall) pieces.back().walls += glyph;
        if (mark.way != door_way::either)
            (mark.way == door_way::exit ? pieces.back().exits : pieces.back().entrances) += glyph;
        return palette_.add(rule_of(mark), outcomes, path);
    }

    rooms::glyph_rule rule_of(const template_mark& mark) {
        using enum entity_role;
        add_once(door_types_, mark.door_type);
        const rooms::glyph_use opening =
            use_of(mark) == edge_use::door ? rooms::glyph_use::door : rooms::glyph_use::door_stretch;
        return {.glyph = mark.name[0],
                .use = is_door(mark) ? opening : rooms::glyph_use::tile,
                .marks = mark.role || mark.focus || !mark.decor.empty(),
                .visited = mark.focus || mark.role == treasure || mark.role == key || mark.role == lever,
                .group = mark.group,
                .door_type = index_in(door_types_, mark.door_type)};
    }

    /// The error for what is wrong at the first place of a mark that is drawn.
    error wrong_at_mark(const room_template& source, const template_mark& mark, std::string_view cause) const {
        int y = 0;
        while (source.rows[y].find(mark.name) == std::string::npos) ++y;
        return rooms::wrong_at(path_ + ".rows", {static_cast<int>(source.rows[y].find(mark.name)), y}, cause);
    }

    fault check_fixtures(const room_template& source) const {
        using enum entity_role;
        const auto& glyphs = infos.back().glyphs;
        for (const glyph_meaning& each : glyphs) {
            const template_mark* lock = each.mark;
            if (lock == nullptr) continue;
            if (all_.hero && (lock->role == valve || lock->role == secret))
                return wrong_at_mark(
                    source, *lock,
                    concat("a ", name_of(*lock->role), " has no rules from the side; remove the '", lock->name, '\''));
            if (lock->role != door && lock->role != gate) continue;
            const entity_role opener = lock->role == door ? key : lever;
            const auto opens = [&](const glyph_meaning& other) {
                return other.mark != nullptr && other.mark->role == opener && other.mark->id == lock->id;
            };
            if (std::any_of(glyphs.begin(), glyphs.end(), opens)) continue;
            return wrong_at_mark(source, *lock,
                                 concat("its ", name_of(*lock->role), " '", lock->name, "' has no ", name_of(opener),
                                        " with the id \"", lock->id, "\" in the same drawing; draw one"));
        }
        return {};
    }

    /// A stretch may be drawn round corners and past pillars. It is plain wall where no door could be.
    std::vector<std::string> without_idle_stretches(const vector_of<std::string>& rows) const {
        const auto glyph_at = [&](point at) {
            const bool inside = at.y >= 0 && at.y < count_of(rows) && at.x >= 0 && at.x < count_of(rows[at.y]);
            return inside ? span_of<const char>(rows[at.y])[at.x] : ' ';
        };
        const auto is_floor = [&](char glyph) {
            bool always = palette_.has(glyph) && palette_[glyph].count > 0;
            for (int i = 0; always && i < palette_[glyph].count; ++i) always = palette_.walks(glyph, i);
            return always;
        };
        vector_of<std::string> kept = rows;
        for (int y = 0; y < count_of(rows); ++y) {
            for (int x = 0; x < count_of(rows[y]); ++x) {
                const char glyph = glyph_at({x, y});
                const template_mark* mark = palette_.has(glyph) ? infos.back()[glyph].mark : nullptr;
                if (mark == nullptr || use_of(*mark) != edge_use::stretch) continue;
                int outsides = 0;
                bool has_floor = false;
                for (const direction way : directions) {
                    if (glyph_at(point{x, y} + step(way)) != ' ') continue;
                    ++outsides;
                    has_floor = is_floor(glyph_at(point{x, y} - step(way)));
                }
                if (outsides != 1 || !has_floor) kept[y].begin()[x] = '#';
            }
        }
        return kept;
    }

    const content& all_;
    own_tiles<tile_id> parts_;
    vector_of<std::string> door_types_{""};
    std::string path_;
    std::string drawn_;
    rooms::palette<tile_id> palette_;
    array_of<tile_physics, 128> physics_{};
};

} // namespace seedbed::layout::detail
