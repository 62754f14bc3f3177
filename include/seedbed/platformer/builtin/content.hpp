#pragma once

// Turns the rows of text in builtin/ into the entries that `content` starts with.

#include <seedbed/core/text.hpp>
#include <seedbed/level/tile.hpp>
#include <seedbed/platformer/builtin/chunks.hpp>
#include <seedbed/platformer/builtin/glyphs.hpp>
#include <seedbed/platformer/builtin/halls.hpp>
#include <seedbed/platformer/builtin/shafts.hpp>
#include <seedbed/platformer/builtin/side_rooms.hpp>
#include <seedbed/platformer/builtin/spawns.hpp>
#include <seedbed/platformer/entries.hpp>
#include <seedbed/rooms/content.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::platformer::builtin {

inline std::vector<tile_kind> tiles() {
    std::vector<tile_kind> all;
    for (const tile_row& row : tile_rows)
        all.push_back({.name = row.name, .glyph = row.glyph, .physics = row.physics, .look = row.look});
    return all;
}

inline std::vector<theme> themes() {
    const auto styled = [](std::string_view text) {
        std::vector<styled_glyph> all;
        for (const std::string_view part : split(text, ',')) {
            const std::string_view item = trimmed(part);
            all.push_back(
                {std::string(item.substr(10)), std::string(item.substr(0, 1)), std::string(item.substr(2, 7))});
        }
        return all;
    };
    std::vector<theme> all;
    for (const theme_row& row : theme_rows)
        all.push_back({row.name, styled(row.tiles), styled(row.floor), styled(row.ceiling)});
    return all;
}

inline std::vector<rooms::chance_glyph> chances() {
    std::vector<rooms::chance_glyph> all;
    for (const chance_row& row : chance_rows) all.push_back({row.name, row.glyph, row.tiles, row.group});
    return all;
}

inline std::vector<prop> props() {
    std::vector<prop> all;
    for (const prop_row& row : prop_rows) all.push_back({row.name, row.glyph, row.role});
    return all;
}

inline std::vector<rooms::room_template> templates() {
    std::vector<rooms::room_template> all;
    const auto add = [&](std::span<const drawing_row> rows, bool needs_tools) {
        for (const drawing_row& row : rows) {
            all.push_back({row.name, row.use, words_of(row.rows), words_of(row.themes), true, needs_tools});
        }
    };
    add(hall_rows, false);
    add(shaft_rows, false);
    add(side_room_rows, false);
    add(rope_room_rows, true);
    return all;
}

inline std::vector<rooms::chunk> chunks() {
    std::vector<rooms::chunk> all;
    for (const drawing_row& row : chunk_rows)
        all.push_back({row.name, row.use, words_of(row.rows), words_of(row.themes)});
    return all;
}

inline std::vector<spawn_rule> rules(std::span<const rule_row> rows) {
    std::vector<spawn_rule> all;
    for (const rule_row& row : rows) {
        all.push_back({row.name, words_of(row.pattern), row.cost, 1, row.debut, row.group, words_of(row.themes)});
    }
    return all;
}

} // namespace seedbed::platformer::builtin
