#pragma once

#include <seedbed/core/result.hpp>
#include <seedbed/io/detail/tiled/restyler.hpp>
#include <seedbed/io/detail/tiled/tree.hpp>
#include <seedbed/io/tiled/map.hpp>
#include <seedbed/io/tiled/style.hpp>

#include <algorithm>
#include <string_view>

namespace seedbed::io::tiled {

/// A map from `level_map`, `level_maps`, `terrain_map` or `collapse_map`, on a style's tileset and with its templates'
/// art. What a game has added to it stays. `notes` then says what the tileset lacked.
inline result<map> restyled(map plain, const style& how) {
    const auto has = [&](std::string_view name) { return std::ranges::count(plain.layers, name, &layer::name) > 0; };
    if (plain.source == nullptr || !has("ground") || (!has("decor") && !plain.source->decor.empty()) ||
        (!has("entities") && !plain.source->entities.empty()))
        return bad_input("the map has a style already, or lacks a layer of its own; restyle it first, and only once");
    if (auto wrong = detail::restyler(plain, how).run()) return *wrong;
    plain.source = nullptr;
    return plain;
}

/// Puts `rename(path)` in the place of each path that a map has from a style. They start from the working folder, and
/// Tiled takes them from that of the map.
template <class Rename> void rename_files(map& whole, const Rename& rename) {
    for (linked_tileset& each : whole.tilesets) {
        if (!each.file.empty()) each.file = rename(each.file);
        detail::rename_files(each.tree, rename);
    }
    for (layer& each : whole.layers) {
        for (json_value& thing : each.drawn) detail::rename_files(thing, rename);
        for (json_value& property : each.properties.drawn) detail::rename_files(property, rename);
    }
}

} // namespace seedbed::io::tiled
