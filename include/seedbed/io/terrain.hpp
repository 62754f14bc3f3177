#pragma once

#include <seedbed/core/text.hpp>
#include <seedbed/draw/terrain.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/terrain/map.hpp>

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace seedbed::io {

/// The heights as a list of rows.
inline json_writer& write_heights(json_writer& out, const terrain::map& land) {
    out.begin_list();
    for (int y = 0; y < land.heights.height(); ++y) {
        out.begin_list();
        for (const std::int32_t height : land.heights.row(y)) out.value(terrain::height_of(height));
        out.end_list();
    }
    return out.end_list();
}

/// The members of a `terrain` document.
inline void write_terrain(json_writer& out, const terrain::map& land) {
    out.member("x", land.area.x).member("y", land.area.y);
    out.member("width", land.area.width).member("height", land.area.height);
    write_heights(out.key("heights"), land);

    std::vector<std::string_view> glyphs;
    glyphs.reserve(land.legend.size());
    for (const terrain::band& ground : land.legend) glyphs.emplace_back(ground.glyph);
    write_glyph_rows(out, "tiles", land.tiles, glyphs);
    out.key("legend").begin_object();
    for (const terrain::band& ground : land.legend) {
        out.key(ground.glyph).begin_object().member("name", ground.name).member("from", ground.from);
        out.member("walk", ground.walk).member("water", ground.water);
        out.member_if_any("color", ground.color).data(ground.data).end_object();
    }
    out.end_object();
    out.objects("features", land.features, [&](terrain::placed_feature one) {
        const terrain::feature& kind = land.kind_of(one);
        out.member("name", kind.name).member("x", one.at.x).member("y", one.at.y).data(kind.data);
    });
}

/// The tiles with their features, and a key.
inline void print_terrain(text_writer& out, const terrain::map& land) {
    std::vector<text_style> styles;
    styles.reserve(land.legend.size());
    for (const terrain::band& ground : land.legend) {
        styles.push_back({.fill = draw::darker(draw::color_of(ground), 0.3), .background = draw::color_of(ground)});
    }
    auto next = land.features.begin();
    for (int y = 0; y < land.tiles.height(); ++y) {
        for (int x = 0; x < land.tiles.width(); ++x) {
            const point at{x, y};
            const text_style& ground = styles[land.tiles[at]];
            if (next != land.features.end() && next->at == at) {
                const terrain::feature& kind = land.kind_of(*next++);
                out.add(kind.glyph, {draw::color_of(kind), ground.background, true});
            } else {
                out.add(land.band_at(at).glyph, ground);
            }
        }
        out.end_line();
    }
    for (std::size_t id = 0; id < styles.size(); ++id) {
        out.add(id == 0 ? "" : "   ").add(land.legend[id].glyph, styles[id]).add(concat(' ', land.legend[id].name));
    }
    std::string_view before;
    if (!land.features.empty()) out.end_line();
    for (const terrain::feature* kind : terrain::kinds_on(land)) {
        out.add(std::exchange(before, "   ")).add(kind->glyph, {.bold = true}).add(concat(' ', kind->name));
    }
    out.end_line();
}

} // namespace seedbed::io
