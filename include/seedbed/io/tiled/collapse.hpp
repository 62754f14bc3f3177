#pragma once

#include <seedbed/collapse/content.hpp>
#include <seedbed/collapse/map.hpp>
#include <seedbed/draw/collapse.hpp>
#include <seedbed/io/detail/tiled/collapse_source.hpp>
#include <seedbed/io/detail/tiled/tile_layers.hpp>
#include <seedbed/io/detail/tiled/tree.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/field_writer.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/tiled/files.hpp>
#include <seedbed/io/tiled/load.hpp>
#include <seedbed/io/tiled/map.hpp>
#include <seedbed/level/level.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace seedbed::io::tiled {

/// Content that learns from a tile layer of a map, or from a terrain set of a tileset. `part` is its name, and may be
/// empty if the file has only one.
inline result<collapse::content> load_collapse(const std::string& path, std::string_view part,
                                               const file_reader& files) {
    const auto from = [&](const auto& loaded) -> result<collapse::content> {
        if (!loaded) return loaded.error();
        result<collapse::content> made = detail::content_from(*loaded, part);
        if (!made) return bad_input(place_in(path, 0), made.error().message);
        made->rotate = made->mirror = false;
        return made;
    };
    const bool is_tileset = has_extension(path, ".tsx") || has_extension(path, ".tsj");
    return is_tileset ? from(load_tileset(path, files)) : from(load_map(path, files));
}

/// For `section::expand`: puts what the file in "tiled" holds in the place of its name.
inline fault expand_collapse(json_value& given, const std::string& file, const file_reader& files) {
    const std::string source(detail::text_at(given, "tiled"));
    if (source.empty()) return {};
    const json_value place{.line = given.find("tiled")->line};
    const auto refuse = [&](std::string_view cause) {
        return io::detail::refusal(file, place, "collapse.tiled", cause);
    };
    if (given.find("sample") != nullptr || given.find("tiles") != nullptr)
        return refuse(R"(it gives the "sample" and the "tiles"; leave those out)");
    // A folder may have a # in its name.
    const std::size_t mark = source.find('#', source.find_last_of("/\\") + 1);
    const result<collapse::content> learnt = load_collapse(
        path_beside(file, source.substr(0, mark)), mark == std::string::npos ? "" : source.substr(mark + 1), files);
    if (!learnt) return refuse(learnt.error().message);
    json_writer text;
    write_fields(text, *learnt);
    result<json_value> tree = parse_json(json_source::text(text.take()));
    if (!tree) return refuse(tree.error().message);
    set_lines(*tree, place.line);
    for (const std::string_view key :
         {"sample", "tiles", "art", "walkable", "rotate", "mirror", "wrap_sample", "window"}) {
        if (given.find(key) == nullptr) set_member(given, key, *tree->find(key));
    }
    drop_member(given, "tiled");
    return {};
}

namespace detail {

inline void link_tilesets(map& out, const json_value& art) {
    const auto whole = [](const json_value& from, std::string_view key) {
        return static_cast<int>(clamped(number_at(from, key), 1.0, 1.0 * (1 << 28)));
    };
    out.cell = {whole(art, "tilewidth"), whole(art, "tileheight")};
    for (const json_value& each : items_at(art, "tilesets")) {
        const json_value* embedded = each.find("embedded");
        out.tilesets.push_back({whole(each, "firstgid") - 1, std::string(text_at(each, "source")),
                                embedded == nullptr ? json_value{} : *embedded});
    }
}

/// A square of colour with its glyph, for each kind.
inline void draw_tileset(map& out, const vector_of<tile_kind>& legend) {
    out.sheet = {1.0 * draw::tiling::columns * tile_size, 1.0 * draw::tiling::area_of(count_of(legend) - 1).bottom()};
    for (const tile_kind& kind : legend) {
        const draw::xy corner = draw::to_xy(draw::tiling::area_of(count_of(out.tiles)).corner());
        const draw::color paint = draw::glyph_color(kind);
        out.sheet.add(draw::path{}.box(corner, {tile_size, tile_size}), {.fill = paint, .crisp = true});
        out.sheet.add(
            {corner + draw::xy{tile_size / 2.0, 21}, kind.glyph, 14, draw::darker(paint, 0.3), draw::anchor::middle});
        out.tiles.push_back(
            {"ground",
             properties{}.add("name", kind.name).add("glyph", kind.glyph).add("walk", kind.walk).data(kind.data)});
    }
    out.image = image_name(out.sheet);
}

/// What the choice of tiles needs of a map. Null if it has more kinds of tile than a level can.
inline std::shared_ptr<const level> level_of(const collapse::map& made) {
    if (count_of(made.legend) > most_tile_kinds) return nullptr;
    const auto id_of = [](int tile) { return static_cast<tile_id>(tile); };
    return std::make_shared<const level>(level{.legend = made.legend, .tiles = made.tiles.map(id_of)});
}

} // namespace detail

/// A collapsed map on the tilesets that it was learnt from, or else on plain squares, which can be `restyled`.
inline map collapse_map(const collapse::map& made, std::string_view seed_text) {
    map out{.width = made.tiles.width(), .height = made.tiles.height()};
    out.properties.add("kind", "collapse").add("format", json_writer::document_format).add("seed", seed_text);
    const result<json_value> art = parse_json(json_source::text(made.art.text));
    const bool is_linked = art && made.gids.size() == made.legend.size() && !detail::items_at(*art, "tilesets").empty();
    if (is_linked) {
        detail::link_tilesets(out, *art);
    } else {
        detail::draw_tileset(out, made.legend);
        out.source = detail::level_of(made);
    }
    const auto index_of = [&](int tile) {
        return is_linked ? static_cast<int>(static_cast<std::uint32_t>(made.gids[tile] - 1)) : tile;
    };
    out.layers.push_back({.name = "ground", .tiles = made.tiles.map(index_of)});
    return out;
}

} // namespace seedbed::io::tiled
