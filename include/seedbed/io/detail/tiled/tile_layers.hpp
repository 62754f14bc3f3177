#pragma once

// The tileset and the tile layers of a map that is written.

#include <seedbed/core/hash.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/tiled/map.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace seedbed::io::tiled::detail {

/// A file name that follows from what the image shows, so that maps in one folder never spoil each other's.
inline std::string image_name(const draw::picture& sheet) {
    std::uint64_t hash = 0;
    for (const auto& item : sheet.items) {
        if (const auto* letter = std::get_if<draw::label>(&item)) hash = combine(hash, hash_text(letter->text));
        const auto* figure = std::get_if<draw::shape>(&item);
        if (figure == nullptr) continue;
        hash = combine(hash, std::uint64_t{figure->paint.fill.hex()} << 32U | figure->paint.stroke.hex());
        for (const draw::xy at : figure->outline.points()) {
            const std::int64_t place =
                io::detail::hundredths(at.x * 0.1) * 1'000'003 + io::detail::hundredths(at.y * 0.1);
            hash = hash * 0x100000001b3U + static_cast<std::uint64_t>(place);
        }
    }
    return fmt::format("tiles-{:012x}.png", mix(hash) >> 16U);
}

/// A map with the tileset and the two tile layers of a tiling. `describe(tileset_tile)` gives each `tile`, and its
/// first property is its name.
template <class Describe>
map tile_layers(draw::tiling& laid, std::string_view kind, std::string_view seed_text, Describe describe) {
    map out{.width = laid.ground.width(), .height = laid.ground.height(), .image = image_name(laid.sheet)};
    out.properties.add("kind", kind).add("format", json_writer::document_format).add("seed", seed_text);
    out.sheet = std::move(laid.sheet);
    std::map<int, brush> brushes;
    for (const draw::tileset_tile& each : laid.tiles) {
        const tile& added = out.tiles.emplace_back(describe(each));
        // The lone tile joins nothing, which to a brush means that it is not of this ground.
        if (each.mask.value_or(0) == 0) continue;
        brushes[each.index].name = added.properties.all.front().value;
        brushes[each.index].tiles.emplace_back(count_of(out.tiles) - 1, *each.mask);
    }
    for (auto& [index, each] : brushes) {
        if (count_of(each.tiles) > draw::tiling::textures) out.brushes.push_back(std::move(each));
    }
    out.layers.push_back({.name = "ground", .tiles = std::move(laid.ground)});
    out.layers.push_back({.name = "decor", .tiles = std::move(laid.decor)});
    out.layers.back().properties.add("decor", true);
    return out;
}

} // namespace seedbed::io::tiled::detail
