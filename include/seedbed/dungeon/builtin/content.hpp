#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/dungeon/builtin/rules.hpp>
#include <seedbed/dungeon/builtin/templates.hpp>
#include <seedbed/dungeon/builtin/themes.hpp>
#include <seedbed/dungeon/entries.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/level/tile.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Turns the built-in rows into entries. These typed rows take two thirds of the time of `read_rows` to compile.

namespace seedbed::dungeon::builtin {

inline std::vector<std::string> lines_of(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '|');
    std::vector<std::string> lines(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) lines[i] = parts[i];
    return lines;
}

template <class Entry> void read_rule(const rule_row& row, Entry& made, std::string& text) {
    text = row.text;
    made.group = row.group;
    made.weight = row.weight;
}

inline void read(const rule_row& row, grammar::rule& made) { read_rule(row, made, made.text); }
inline void read(const rule_row& row, grammar::recipe& made) { read_rule(row, made, made.steps); }

inline void read(const pattern_row& row, cycle_pattern& made) {
    made.steps = row.steps;
    made.min_cells = row.min_cells;
}

inline void read(const tile_row& row, tile_kind& made) {
    made.glyph = row.glyph;
    made.walk = row.walk;
    made.needs = words_of(row.needs);
    made.look = row.look;
    made.color = row.color;
}

inline void read(const theme_row& row, theme_style& made) {
    made.caves = row.caves;
    made.river = row.river;
    made.river_chance = row.river_chance;
    made.pool = row.pool;
    made.goals = lines_of(row.goals);
    made.door = row.door;
    made.valve = row.valve;
    made.secret = row.secret;
    made.hint = row.hint;
    const std::vector<std::string> shapes = words_of(row.shapes);
    made.shapes = std::vector<shape_odds>(shapes.size() / 2);
    for (std::size_t i = 0; i < made.shapes.size(); ++i) {
        std::string_view weight = shapes[2 * i + 1];
        made.shapes[i].name = shapes[2 * i];
        made.shapes[i].weight = take_number(weight).value_or(0);
    }
    const std::vector<std::string> tints = words_of(row.tints);
    made.tints = std::vector<tint>(tints.size() / 2);
    for (std::size_t i = 0; i < made.tints.size(); ++i) {
        made.tints[i].name = tints[2 * i];
        made.tints[i].color = tints[2 * i + 1];
    }
}

inline void read(const lock_row& row, lock_kind& made) {
    made.type = row.type;
    made.key = row.key;
    made.themes = words_of(row.themes);
    made.weight = row.weight;
}

inline void read(const treasure_row& row, treasure_kind& made) {
    made.tier = row.tier;
    made.themes = words_of(row.themes);
}

inline void read(const decor_row& row, decor_kind& made) {
    made.glyph = row.glyph;
    made.color = row.color;
    made.place = row.place;
    made.ground = row.ground;
    made.count = row.count;
    made.themes = words_of(row.themes);
    made.weight = row.weight;
}

inline void read(const mark_row& row, template_mark& made) {
    made.tile = row.tile;
    made.decor = row.decor;
    made.role = row.role;
    made.tag = row.tag;
    made.focus = row.focus;
}

inline void read(const template_row& row, room_template& made) {
    made.rows = lines_of(row.rows);
    made.tags = words_of(row.tags);
    made.themes = words_of(row.themes);
    made.max_count = 1;
}

/// Lists that a catalog holds by name start out so, which spares `generate` from compiling a sort for each.
enum class order : std::uint8_t { as_written, by_name };

template <class Entry, class Row, std::size_t Count>
std::vector<Entry> entries(const Row (&rows)[Count], order wanted = order::as_written) {
    std::vector<Entry> all(Count);
    for (std::size_t i = 0; i < Count; ++i) {
        std::size_t before = 0;
        for (const Row& other : rows) before += other.name < rows[i].name ? 1 : 0;
        Entry& made = all[wanted == order::by_name ? before : i];
        made.name = rows[i].name;
        read(rows[i], made);
    }
    return all;
}

} // namespace seedbed::dungeon::builtin
