#pragma once

#include <seedbed/io/svg.hpp>
#include <seedbed/io/tiled/tmj.hpp>
#include <seedbed/io/tiled/tmx.hpp>
#include <seedbed/registry/row.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace seedbed::registry {

constexpr bool is_tiled(format as) { return as == format::tmj || as == format::tmx; }

/// A map as the bytes of a .tmj or a .tmx.
inline std::string render(const io::tiled::map& whole, format as) {
    return as == format::tmx ? io::tiled::to_tmx(whole) : io::tiled::to_tmj(whole);
}

/// The name of a further map's file, from that of the main one: "temple.tmj" gives "temple.below.tmj".
inline std::string file_name_of(const io::tiled::map& further, std::string_view main_name) {
    const std::size_t dot = lesser(main_name.rfind('.'), main_name.size());
    return concat(main_name.substr(0, dot), '.', further.part, main_name.substr(dot));
}

/// The maps of a result whose row offers Tiled's formats, the main one first.
inline result<std::vector<io::tiled::map>> tiled_maps(const product& made) {
    std::vector<io::tiled::map> maps = made.tiled();
    if (maps.empty()) return bad_input("there is no level to make a Tiled map of; build at least one, or use json");
    for (const io::tiled::map& each : maps) {
        if (count_of(each.tiles) <= io::tiled::most_tiles) continue;
        return bad_input("the tileset would have ", each.tiles.size(), " tiles; the limit is ", io::tiled::most_tiles,
                         ", so use fewer kinds of ground");
    }
    return maps;
}

/// A result as the bytes of a file, in any format but PNG. For Tiled that is the main map, or nothing if it
/// has none: `tiled_maps` has the others and the tilesets.
inline std::string render(const product& made, format as, bool colored = false) {
    SEEDBED_ASSERT(as != format::png, "paint a PNG from picture()");
    if (as == format::ascii) return made.text(colored);
    if (as == format::json) return made.json() + '\n';
    if (is_tiled(as)) {
        const std::vector<io::tiled::map> maps = made.tiled();
        return maps.empty() ? std::string() : render(maps.front(), as);
    }
    return as == format::dot ? made.dot() : io::to_svg(made.picture());
}

} // namespace seedbed::registry
