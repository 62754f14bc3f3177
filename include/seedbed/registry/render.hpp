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

/// A result as the bytes of a file, in any format but PNG. For Tiled that is the main map: `product::tiled` has the
/// others and the tilesets.
inline std::string render(const product& made, format as, bool colored = false) {
    SEEDBED_ASSERT(as != format::png, "paint a PNG from picture()");
    if (as == format::ascii) return made.text(colored);
    if (as == format::json) return made.json() + '\n';
    if (is_tiled(as)) return render(made.tiled().front(), as);
    return as == format::dot ? made.dot() : io::to_svg(made.picture());
}

} // namespace seedbed::registry
